import type { ReactElement } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import type { ReportPageData } from "@/adapters/http/report-page.ts";
import { type CellFormat, cellFormat } from "@/adapters/reports/cells.ts";
import type { Note, Report } from "@/adapters/reports/description.ts";
import { reportPath } from "@/adapters/reports/parts.ts";
import { REPORT_FORMATS } from "@/domain/reports/mod.ts";
import { BarChart } from "../charts/BarChart.tsx";
import { FormDialog } from "../Dialog.tsx";
import { EmptyState } from "../EmptyState.tsx";
import { Select } from "../forms/Field.tsx";
import { ProblemSummary } from "../forms/ProblemSummary.tsx";
import { Icon } from "../Icon.tsx";
import { downloadIcon, mailIcon, reportIcon } from "../icons.ts";
import { Notice } from "../Notice.tsx";
import { NoUnits } from "../NoUnits.tsx";
import { optionsOf } from "../options.ts";
import { RemarkText } from "./RemarkText.tsx";
import { ReportFilters } from "./ReportFilters.tsx";
import { filterUrl, FORMAT_NAMES, INTERVAL_LABELS, ReportsFrame } from "./ReportsFrame.tsx";
import { ReportTable } from "./ReportTable.tsx";

interface Props {
  data: ReportPageData;
  state: PortalState;
  url: URL;
}

export function ReportPage({ data, state, url }: Props): ReactElement {
  const { t } = state;
  const { report, filterForm, options } = data;
  if (options.imei.length === 0 && report?.scope.lockedUnits === 0) return <NoUnits t={t} />;
  // A report that is served at a second address has its own tab all the same.
  const tabUrl = new URL(reportPath(data.listed.id, {}) + url.search, url);
  return (
    <ReportsFrame state={state} url={tabUrl}>
      <ProblemSummary form={filterForm} />
      <ReportFilters data={data} state={state} url={url} />
      {report && <Body data={data} state={state} url={url} report={report} />}
      <FormDialog form={data.mailForm} url={url} heading={t("MailThisReport")} submit="Save">
        <p>{t("MailThisReportAdvice")}</p>
        <Select name="every" label="MailHowOften" options={optionsOf(t, INTERVAL_LABELS)} />
        <Select name="format" label="ReportFormat" options={Object.entries(FORMAT_NAMES)} />
      </FormDialog>
    </ReportsFrame>
  );
}

function Body({ data, state, url, report }: Props & { report: Report }): ReactElement {
  const { t } = state;
  const format = cellFormat(state, report.scope.account.currency);
  const notes = (kind: Note["kind"]): ReactElement[] =>
    report.notes.filter((note) => note.kind === kind).map((note) => (
      <p key={note.text}>
        <RemarkText remark={note} url={new URL(filterUrl(url), url)} />
      </p>
    ));
  const warnings = notes("warning");
  const warning = warnings.length > 0 && <Notice kind="warning">{warnings}</Notice>;
  const mailLink = (
    <a class="button" href={filterUrl(url, { dialog: "mail" })}>
      <Icon of={mailIcon} />
      {t("MailRegularly")}
    </a>
  );
  if (report.isEmpty) {
    return (
      <>
        {warning}
        <EmptyState icon={reportIcon} heading={t("NoDataForDateRange")} advice={t("NoReportDataAdvice")}>
          {mailLink}
        </EmptyState>
      </>
    );
  }
  return (
    <>
      <div class="report-heading">
        <div>
          <h2>{report.title}</h2>
          <p>
            {report.facts.map(([label, text], index) => (
              <span key={label}>
                {index > 0 && " · "}
                <span>{text}</span>
              </span>
            ))}
          </p>
        </div>
        <div class="actions">
          {REPORT_FORMATS.map((one) => (
            <a key={one} class="button" href={filterUrl(url, { format: one })}>
              <Icon of={downloadIcon} />
              {FORMAT_NAMES[one]}
            </a>
          ))}
          {mailLink}
        </div>
      </div>
      {warning}
      <Figures report={report} format={format} />
      {report.chart && <BarChart chart={report.chart} format={format} />}
      {data.tables.map((shown) => (
        <ReportTable key={shown.table.key} shown={shown} format={format} url={url} t={t} />
      ))}
      <div class="report-methods">{notes("method")}</div>
    </>
  );
}

function Figures({ report, format }: { report: Report; format: CellFormat }): ReactElement {
  return (
    <dl class="report-figures">
      {report.figures.filter(({ dataOnly }) => !dataOnly).map((figure) => (
        <div key={figure.key} class="card">
          <dt>{figure.label}</dt>
          <dd>
            {figure.link ? <a href={figure.link}>{format.withUnit(figure)}</a> : format.withUnit(figure)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
