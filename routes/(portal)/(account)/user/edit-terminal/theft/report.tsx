import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf } from "@/adapters/http/page-state.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { FormDialog } from "@/components/Dialog.tsx";
import { Facts } from "@/components/Facts.tsx";
import { Field, TextArea } from "@/components/forms/Field.tsx";
import { withQuery } from "@/components/links.ts";
import { Section } from "@/components/Section.tsx";
import { OWNER_LABELS, positionFacts, THEFT_LABELS } from "@/components/theft/facts.ts";
import { PdfLink, ReportView } from "@/components/theft/ReportView.tsx";
import { theftFileUrl, TheftFrame } from "@/components/theft/TheftFrame.tsx";
import { getProfile } from "@/domain/accounts/mod.ts";
import { wallClockAt } from "@/domain/kernel/mod.ts";
import {
  getTheftReport,
  getTheftState,
  LONG_TEXT_LENGTH,
  saveTheftReport,
  SHORT_TEXT_LENGTH,
  type TheftReport,
} from "@/domain/theft/mod.ts";

interface Data {
  report: TheftReport;
  mayManage: boolean;
  /** What a report that has never been saved starts from. */
  owner: object;
}

export const handler = unitHandlers<Data>({
  async load(ask, _unit, { state: { actor } }) {
    const user = await ask(getProfile);
    return {
      report: await ask(getTheftReport),
      mayManage: (await ask(getTheftState)).mayManage,
      owner: { ownerName: actor.accountName, ownerEmail: user.email, ownerPhone: user.phone },
    };
  },
  actions: { edit: submit(saveTheftReport, "Saved") },
});

export default definePortal.page<UnitPage<Data>>(
  function TheftReportPage({ data: { loaded, form }, state, url }) {
    const { report, mayManage, owner } = loaded;
    const { unit, theft } = report;
    const { t, actor } = state;
    const [format, fileUrl] = [formatOf(state), theftFileUrl(unit)];
    const stolenAtMs = theft.stolenAtMs ?? unit.theft?.sinceMs;
    const stolenAt = stolenAtMs && wallClockAt(stolenAtMs, actor.timeZone).replace(" ", "T");
    return (
      <TheftFrame unit={unit} state={state} url={url}>
        <div class="actions">
          {mayManage && (
            <a class="button button-primary" href={withQuery(url, { dialog: "edit" })}>
              {t("FillInTheftReport")}
            </a>
          )}
          <PdfLink fileUrl={fileUrl} t={t} />
        </div>
        <Section heading={t("LastKnownPosition")}>
          <Facts facts={positionFacts(report, t, format)} />
        </Section>
        <ReportView report={report} fileUrl={fileUrl} format={format} t={t} />
        <FormDialog
          form={form("edit", { ...owner, ...theft, stolenAt })}
          url={url}
          heading={t("TheftReport")}
          submit="Save"
          wide
        >
          <div class="columns">
            <Field name="stolenAt" label="StolenAt" type="datetime-local" />
            {Object.entries(THEFT_LABELS).map(([name, label]) => (
              <Field key={name} name={name} label={label} maxlength={SHORT_TEXT_LENGTH} />
            ))}
          </div>
          <TextArea name="whatIsStolen" label="WhatIsStolen" maxlength={LONG_TEXT_LENGTH} />
          <TextArea name="otherInfo" label="OtherTheftInfo" maxlength={LONG_TEXT_LENGTH} />
          <h3>{t("ObjectOwner")}</h3>
          <div class="columns">
            {Object.entries(OWNER_LABELS).map(([name, label]) => (
              <Field key={name} name={name} label={label} maxlength={SHORT_TEXT_LENGTH} />
            ))}
          </div>
        </FormDialog>
      </TheftFrame>
    );
  },
);
