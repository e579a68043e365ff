import type { ReactElement } from "react";
import { Field, Select } from "@/components/forms/Field.tsx";
import type { Form } from "@/components/forms/form.ts";
import { PostForm } from "@/components/forms/Forms.tsx";
import { optionsOf } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { VEHICLE_LABELS } from "./labels.ts";

/** An account's first unit is a car, and may be named by its IMEI, until its owner says what it is. */
export function NameUnit({ form }: { form: Form }): ReactElement {
  const { t } = form;
  return (
    <Section heading={t("NameUnitQuestion")} advice={t("NameUnitAdvice")}>
      <PostForm form={form} submit="Save">
        <div class="columns">
          <Field name="name" label="Name" maxlength={50} />
          <Select name="vehicleType" label="ObjectType" options={optionsOf(t, VEHICLE_LABELS)} />
        </div>
      </PostForm>
    </Section>
  );
}
