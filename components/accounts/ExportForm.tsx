import type { ReactElement } from "react";
import { Field } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { PostForm } from "../forms/Forms.tsx";

export function ExportForm({ form }: { form: Form }): ReactElement {
  return (
    <PostForm form={form} class="inline-form" submit="DownloadZip">
      <Field
        name="year"
        label="ExportYear"
        placeholder={form.t("ExportAllYears")}
        inputmode="numeric"
        maxlength={4}
      />
    </PostForm>
  );
}
