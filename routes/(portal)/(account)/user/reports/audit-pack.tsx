import { auditPackOf, collectPack } from "@/adapters/audit/pack.ts";
import { ownFingerprint } from "@/adapters/audit/signing.ts";
import { adminCommand } from "@/adapters/cli/invocation.ts";
import { formHandlers, type FormPage } from "@/adapters/http/form-page.ts";
import { definePortal, type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { downloadOf } from "@/adapters/reports/files.ts";
import { Field, Select } from "@/components/forms/Field.tsx";
import { PostForm } from "@/components/forms/Forms.tsx";
import { NoUnits } from "@/components/NoUnits.tsx";
import { ReportsFrame } from "@/components/reports/ReportsFrame.tsx";
import { Section } from "@/components/Section.tsx";
import { byName } from "@/components/name-order.ts";
import { unitOptions } from "@/components/options.ts";
import { succeed } from "@/domain/kernel/mod.ts";
import { type Unit, visibleUnits } from "@/domain/units/mod.ts";

interface Data {
  units: Unit[];
  fingerprint: string;
}

export const handler = formHandlers<PortalState, Data>({
  title: "Reports",
  load: async ({ state: { deps, actor, language } }) => ({
    units: (await visibleUnits(deps.store, actor)).sort(byName(LOCALES[language])),
    fingerprint: await ownFingerprint(deps.store),
  }),
  actions: {
    async pack({ state }, fields) {
      const audit = await collectPack(state.deps, state.actor, fields);
      return audit.ok
        ? succeed(downloadOf(auditPackOf(audit.value, state), state, state.stopping).response())
        : audit;
    },
  },
});

export default definePortal.page<FormPage<Data>>(function AuditPack({ data, state, url }) {
  const { t } = state;
  const { units, fingerprint } = data.loaded;
  if (units.length === 0) return <NoUnits t={t} />;
  return (
    <ReportsFrame state={state} url={url}>
      <div class="stack report-narrow">
        <Section heading={t("AuditPack")} advice={t("AuditPackAdvice")}>
          <PostForm form={data.form("pack", { year: todayOf(state).year })} submit="DownloadAuditPack">
            <Select name="imei" label="Vehicle" options={unitOptions(units)} />
            <Field name="year" label="AuditYear" hint="AuditPrivacyHint" inputmode="numeric" maxlength={4} />
          </PostForm>
        </Section>
        <Section heading={t("AuditSignature")} advice={t("AuditSignatureAdvice")}>
          <div class="stack">
            <p>{t("AuditKeyIs")}</p>
            <code class="report-code">{fingerprint}</code>
            <code class="report-code">{`${adminCommand()} verify FILE --key …`}</code>
          </div>
        </Section>
      </div>
    </ReportsFrame>
  );
});
