// Made only from what was frozen, and not from who asks or when, so every download has the same bytes.
import { csvOf } from "@/adapters/export/csv.ts";
import { streamOf } from "@/adapters/export/stream.ts";
import { xlsxOf } from "@/adapters/export/xlsx.ts";
import { Download } from "@/adapters/http/download.ts";
import type { Services } from "@/adapters/http/services.ts";
import { type Translate, translator } from "@/adapters/i18n/mod.ts";
import { cellFormat } from "@/adapters/reports/cells.ts";
import { type Table, tableOf } from "@/adapters/reports/description.ts";
import { contentTypeOf } from "@/adapters/reports/files.ts";
import { KIND_LABELS, TYPE_LABELS } from "@/components/payroll/words.ts";
import { type PayrollFile, type PayRow, type PayTotal, totalsOf } from "@/domain/payroll/mod.ts";

export function payrollDownload(file: PayrollFile, { deps, stopping }: Services): Download {
  const { format, language, distanceUnit, currency, month } = file;
  const t = translator(language);
  const cells = cellFormat({ actor: { ...file.actor, distanceUnit }, language }, currency);
  const rows = rowTable(file, t);
  const content = format === "csv"
    ? csvOf(rows, cells, language)
    : xlsxOf([rows, totalTable(file, t)], cells, file.exportedAtMs);
  return new Download(
    { name: `${t("Payroll")} ${month}`, extension: format, mediaType: contentTypeOf(format) },
    streamOf(content, deps.log, stopping),
  );
}

/** It has no total, which a payroll system would read as one more row. */
function rowTable({ month, rows }: PayrollFile, t: Translate): Table {
  return tableOf<PayRow>({
    key: "rows",
    title: t("Payroll"),
    items: rows,
    columns: [
      {
        key: "employee_number",
        heading: t("EmployeeNumber"),
        kind: "text",
        cell: (row) => row.employeeNumber,
      },
      { key: "code", heading: t("PayCode"), kind: "text", cell: ({ code }) => code },
      { key: "amount", heading: t("PayAmount"), kind: "money", cell: ({ amount }) => amount },
      { key: "distance_m", heading: t("Distance"), kind: "distance", cell: ({ distanceM }) => distanceM },
      { key: "month", heading: t("PayMonth"), kind: "text", cell: () => month },
      {
        key: "month_of_use",
        heading: t("PayMonthOfUse"),
        kind: "text",
        cell: ({ monthOfUse }) => monthOfUse,
      },
      { key: "type", heading: t("PayRowType"), kind: "text", cell: ({ type }) => t(TYPE_LABELS[type]) },
      { key: "name", heading: t("Name"), kind: "text", cell: ({ name }) => name },
      { key: "kind", heading: t("PayKind"), kind: "text", cell: ({ kind }) => t(KIND_LABELS[kind]) },
      { key: "unit_name", heading: t("Vehicle"), kind: "text", cell: ({ unitName }) => unitName },
      { key: "plate", heading: t("RegistrationNumber"), kind: "text", cell: (row) => row.registrationNumber },
    ],
  });
}

function totalTable({ rows }: PayrollFile, t: Translate): Table {
  return tableOf<PayTotal>({
    key: "totals",
    title: t("Total"),
    items: totalsOf(rows),
    columns: [
      { key: "code", heading: t("PayCode"), kind: "text", cell: ({ code }) => code },
      { key: "kind", heading: t("PayKind"), kind: "text", cell: ({ kind }) => t(KIND_LABELS[kind]) },
      { key: "amount", heading: t("PayAmount"), kind: "money", cell: ({ amount }) => amount },
      {
        key: "corrections",
        heading: t("PayOfWhichCorrections"),
        kind: "money",
        cell: (one) => one.corrections,
      },
    ],
  });
}
