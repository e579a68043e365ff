import { z } from "zod";
import { csvOf } from "@/adapters/export/csv.ts";
import { pdfBrandOf } from "@/adapters/export/pdf/brand.ts";
import type { Slot } from "@/adapters/export/slots.ts";
import { streamOf } from "@/adapters/export/stream.ts";
import { xlsxOf } from "@/adapters/export/xlsx.ts";
import { Download } from "@/adapters/http/download.ts";
import { lowerCased, optionalText, type Outcome, refuse, refuseField, succeed } from "@/domain/kernel/mod.ts";
import { REPORT_FORMATS, type ReportFormat } from "@/domain/reports/mod.ts";
import { findSubsite } from "@/domain/sites/mod.ts";
import { type CellFormat, cellFormat } from "./cells.ts";
import {
  type Cell,
  mainTableOf,
  type Reader,
  type Report,
  type Table,
  tableOf,
  textOf,
} from "./description.ts";

export const MEDIA_TYPES: Record<ReportFormat, string> = {
  pdf: "application/pdf",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  csv: "text/csv",
};

export const fileInput = z.object({
  format: lowerCased(z.enum(REPORT_FORMATS).optional()).optional().describe("Gives a file instead."),
  table: optionalText(50).describe("The table that a CSV file holds, by its name in `data`."),
});

const MAX_SHORT_ROWS = 300;

export interface ReportFile {
  name: string;
  extension: string;
  mediaType: string;
  /** It is made in a moment, and so needs none of the slots for exports. */
  isShort?: boolean;
  /** Nothing is made until it is read. */
  content: AsyncGenerator<Uint8Array>;
}

/** A CSV file holds one table: the one that `table` names, or else the main one. */
export function fileOf(
  report: Report,
  reader: Reader,
  { format, table: key }: { format: ReportFormat; table?: string },
): Outcome<ReportFile> {
  const { tables, title, scope: { filter, chosen, account } } = report;
  const table = key === undefined ? mainTableOf(report) : tables.find((one) => one.key === key);
  if (report.isEmpty) return refuse("invalid", "NoDataForDateRange");
  if (!table) {
    return refuseField("table", "ChooseOneOf", { options: tables.map(({ key }) => key).join(", ") });
  }
  const cells = cellFormat(reader, account.currency);
  const others = tables.filter((other) => other !== table && other.rowCount > 0);
  const sheets = [table, ...others, aboutTable(report, reader, cells)];
  const warnings = report.notes.filter(({ kind }) => kind === "warning");
  const remark = { heading: reader.t("ReportWarnings"), text: warnings.map(textOf).join(" ") };
  const rowCount = (format === "csv" ? [table] : tables).reduce((sum, { rowCount }) => sum + rowCount, 0);
  const about = [
    format === "csv" && key !== undefined && table.title,
    chosen.units.length === 1 && chosen.units[0],
  ];
  return succeed({
    name: [title, filter.from, filter.to, ...about.filter(Boolean)].join(" "),
    extension: format,
    isShort: rowCount <= MAX_SHORT_ROWS,
    mediaType: contentTypeOf(format),
    content: format === "csv"
      ? csvOf(table, cells, reader.language, { remark })
      : format === "xlsx"
      ? xlsxOf(sheets, cells, reader.deps.clock.nowMs())
      : pdfOf(report, reader),
  });
}

export function contentTypeOf(format: ReportFormat): string {
  return format === "csv" ? `${MEDIA_TYPES.csv}; charset=utf-8` : MEDIA_TYPES[format];
}

/** It is refused while too many long files are being made. */
export function reportDownloadOf(
  report: Report,
  reader: Reader,
  wanted: Parameters<typeof fileOf>[2],
  stopping: AbortSignal,
): Outcome<Download> {
  const file = fileOf(report, reader, wanted);
  if (!file.ok) return file;
  const refusal = file.value.isShort ? null : reader.deps.exports.refusalFor(reader.actor.accountId);
  return refusal ?? succeed(downloadOf(file.value, reader, stopping));
}

export function downloadOf(
  { content, isShort, ...file }: ReportFile,
  { deps, actor }: Reader,
  stopping: AbortSignal,
): Download {
  const takeSlot = (breakOff: () => void): Slot => deps.exports.take(actor.accountId, breakOff);
  return new Download(file, streamOf(content, deps.log, stopping, isShort ? undefined : takeSlot));
}

export async function* pdfOf(report: Report, reader: Reader): AsyncGenerator<Uint8Array> {
  const { deps, actor, language } = reader;
  const { account, filter } = report.scope;
  const format = cellFormat(reader, account.currency);
  const { reportPdfOf } = await import("@/adapters/export/pdf/report.ts");
  yield* reportPdfOf(report, format, {
    brand: await pdfBrandOf(deps.store, await findSubsite(deps, actor.subsiteId)),
    title: `${report.title} · ${format.text(filter.from, "day")} – ${format.text(filter.to, "day")}`,
    footer: `${account.name} · ${madeBy(reader, format)}`,
    language,
    createdAtMs: deps.clock.nowMs(),
  });
}

function madeBy({ deps, actor, t }: Reader, format: CellFormat): string {
  return t("ReportMadeBy", {
    name: actor.name,
    at: format.text(deps.clock.nowMs(), "moment"),
    zone: actor.timeZone,
  });
}

/** What the page has around its tables. */
function aboutTable({ title, facts, figures, notes }: Report, reader: Reader, format: CellFormat): Table {
  const { t } = reader;
  return tableOf<[string | undefined, Cell]>({
    key: "about",
    title: t("AboutReport"),
    columns: [
      { key: "label", heading: title, kind: "text", cell: ([label]) => label },
      { key: "value", heading: madeBy(reader, format), kind: "text", cell: ([, value]) => value },
    ],
    items: [
      ...facts,
      ...figures.filter(({ dataOnly }) => !dataOnly).map(({ label, unit, value, kind }): [string, Cell] => [
        unit ? `${label} (${unit})` : format.heading({ heading: label, kind }),
        { value, kind },
      ]),
      ...notes.map((note): [string, Cell] => [t("Note"), textOf(note)]),
    ],
  });
}
