import type { ReactElement, ReactNode } from "react";
import { FormDialog } from "../Dialog.tsx";
import { Field } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { withQuery } from "../links.ts";
import { Notice } from "../Notice.tsx";
import { Section } from "../Section.tsx";

/** The children are further fields of its dialog. */
export function EraseAccount(
  { form, url, name, children }: { form: Form; url: URL; name: string; children?: ReactNode },
): ReactElement {
  const { t } = form;
  return (
    <Section heading={t("EraseAccount")} advice={t("EraseAccountAdvice")}>
      <p>{t("EraseWhatGoes")}</p>
      <div class="actions">
        <a class="button button-danger" href={withQuery(url.pathname, { dialog: form.action })}>
          {t("EraseAccount")}…
        </a>
      </div>
      <FormDialog form={form} url={url} heading={t("EraseQuestion", { name })} submit="EraseForGood" danger>
        <Notice kind="warning">{t("EraseWarning")}</Notice>
        <Field name="confirmation" label="TypeToConfirm" values={{ name }} autocomplete="off" />
        {children}
      </FormDialog>
    </Section>
  );
}
