import type { ReactElement } from "react";
import { Field, Select } from "../forms/Field.tsx";
import { useForm } from "../forms/form.ts";

export function TrackerFields({ imeiName }: { imeiName: string }): ReactElement {
  const { t } = useForm();
  const protocols = [["", t("FoundWhenItConnects")], ["teltonika", t("ProtocolTeltonika")], [
    "gt06",
    t("ProtocolGt06"),
  ]] as const;
  return (
    <div class="columns">
      <Field
        name={imeiName}
        label="Imei"
        hint="ImeiHint"
        inputmode="numeric"
        maxlength={20}
        autocomplete="off"
      />
      <Field name="claimCode" label="ClaimCode" hint="ClaimCodeHint" maxlength={20} autocomplete="off" />
      <Select name="protocol" label="TrackerType" options={protocols} />
    </div>
  );
}
