import { asker } from "@/adapters/http/answers.ts";
import { fieldsOf } from "@/adapters/http/body.ts";
import { submitExport } from "@/adapters/http/export-action.ts";
import { formHandlers, type FormPage, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { EraseAccount } from "@/components/accounts/EraseAccount.tsx";
import { ExportForm } from "@/components/accounts/ExportForm.tsx";
import { RetentionDialog, RetentionSection } from "@/components/accounts/retention.tsx";
import { PasswordField } from "@/components/forms/Field.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { Section } from "@/components/Section.tsx";
import { eraseOwnAccount } from "@/domain/erasure/mod.ts";
import { exportAccount } from "@/domain/exports/mod.ts";
import {
  getRetention,
  previewRetention,
  type Retention,
  type RetentionPreview,
  setRetention,
} from "@/domain/retention/mod.ts";

const HERE = `${PATHS.settings}/data`;

interface Data {
  retention: Retention;
  preview: RetentionPreview | null;
}

export const handler = formHandlers<PortalState, Data>({
  title: "AccountSettings",
  async load({ state, url }) {
    const { dialog, positionMonths = "", tripMonths = "" } = fieldsOf(url.searchParams);
    return {
      retention: await asker(state)(getRetention),
      preview: dialog === "retention"
        ? await asker(state)(previewRetention, { positionMonths, tripMonths })
        : null,
    };
  },
  actions: {
    review: submitThen(
      previewRetention,
      ({ positionMonths, tripMonths }) =>
        withQuery(HERE, {
          dialog: "retention",
          positionMonths: positionMonths?.toString() ?? null,
          tripMonths: tripMonths?.toString() ?? null,
        }),
    ),
    retention: submitThen(setRetention, () => withQuery(HERE, { notice: "Saved" })),
    export: submitExport(exportAccount),
    erase: submitThen(eraseOwnAccount, () => withQuery(PATHS.login, { notice: "AccountErased" })),
  },
});

export default definePortal.page<FormPage<Data>>(
  function AccountData({ data: { loaded, form }, state, url }) {
    const { t, actor } = state;
    const { retention, preview } = loaded;
    return (
      <>
        <RetentionSection retention={retention} form={form("review", preview ?? retention)} state={state} />
        <Section heading={t("ExportAccount")} advice={t("ExportAccountAdvice")}>
          <p>{t("ExportAccountPrivacy")}</p>
          <ExportForm form={form("export")} />
        </Section>
        <EraseAccount form={form("erase")} url={url} name={actor.accountName}>
          <PasswordField name="currentPassword" label="CurrentPassword" />
        </EraseAccount>
        {preview && <RetentionDialog retention={preview} form={form("retention")} state={state} url={url} />}
      </>
    );
  },
);
