import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf } from "@/adapters/http/page-state.ts";
import { loadTheftFile, type TheftFileData } from "@/adapters/http/theft.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { Facts } from "@/components/Facts.tsx";
import { withQuery } from "@/components/links.ts";
import { Section } from "@/components/Section.tsx";
import { positionFacts } from "@/components/theft/facts.ts";
import { PdfLink, ReportView } from "@/components/theft/ReportView.tsx";
import { theftFileUrl, TheftFrame } from "@/components/theft/TheftFrame.tsx";
import { ReportDialog } from "@/components/theft/dialogs.tsx";
import { saveTheftReport } from "@/domain/theft/mod.ts";

export const handler = unitHandlers<TheftFileData>({
  load: loadTheftFile,
  actions: { edit: submit(saveTheftReport, "Saved") },
});

export default definePortal.page<UnitPage<TheftFileData>>(
  function TheftReportPage({ data: { loaded, form }, state, url }) {
    const { report, mayManage } = loaded;
    const { unit } = report;
    const { t } = state;
    const [format, fileUrl] = [formatOf(state), theftFileUrl(unit)];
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
        <ReportDialog report={report} form={form} state={state} url={url} />
      </TheftFrame>
    );
  },
);
