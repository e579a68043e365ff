import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { Field, type Options, Select } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { Section } from "@/components/Section.tsx";
import { loadPairingOptions, SensorHints } from "@/components/units/bluetooth.tsx";
import { addBluetoothUnit } from "@/domain/bluetooth/mod.ts";

export const handler = formHandlers<PortalState, Options>({
  title: "AddUnit",
  load: ({ state }) => loadPairingOptions(asker(state)),
  actions: {
    add: submitThen(addBluetoothUnit, ({ mac }) => withQuery(PATHS.bluetoothUnit, { mac, notice: "Saved" })),
  },
});

export default definePortal.page<FormPage<Options>>(
  function AddBluetooth({ data: { loaded: hosts, form }, state: { t }, url }) {
    return (
      <PostForm form={form("add", { imei: url.searchParams.get("imei") })} submit="AddUnit" once>
        <Section heading={t("SensorOrTag")} advice={t("AddBluetoothAdvice")}>
          <div class="columns">
            <Field name="mac" label="MacAddress" hint="MacHint" maxlength={20} autocomplete="off" />
            <Field name="name" label="Name" maxlength={50} />
            <Select name="imei" label="PairWith" hint="PairWithHint" options={[["", t("None")], ...hosts]} />
          </div>
          <SensorHints t={t} />
        </Section>
      </PostForm>
    );
  },
);
