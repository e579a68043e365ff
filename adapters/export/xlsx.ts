// A workbook with a sheet for each table. It is written as it is sent, since the libraries keep it all in memory.
import type { CellFormat } from "@/adapters/reports/cells.ts";
import {
  type Cell,
  isNumeric,
  type Kind,
  richCell,
  type Row,
  type Table,
} from "@/adapters/reports/description.ts";
import { DAY_MS } from "@/domain/kernel/mod.ts";
import { rowsInTurns } from "./rows.ts";
import { xmlAttribute, xmlText } from "./xml.ts";
import { type ZipEntry, zipOf } from "./zip.ts";

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** Excel counts days from the end of 1899. */
const DAYS_BEFORE_1970 = 25_569;
const MAX_SHEET_NAME_LENGTH = 31;

const NUMBER_FORMATS: Record<Kind, string> = {
  text: "@",
  count: "#,##0",
  decimal: "#,##0.0",
  precise: "General",
  percent: "0",
  distance: "#,##0.0",
  odometer: "#,##0",
  duration: "[h]:mm",
  money: "#,##0.00",
  anyMoney: "#,##0.00",
  day: "yyyy\\-mm\\-dd",
  time: "hh:mm",
  moment: "yyyy\\-mm\\-dd\\ hh:mm",
};
const KINDS = Object.keys(NUMBER_FORMATS) as Kind[];

export function xlsxOf(tables: Table[], format: CellFormat, createdAtMs: number): AsyncGenerator<Uint8Array> {
  const parts = [
    { path: "styles.xml", type: "styles", content: styles() },
    ...tables.map((table, index) => ({
      path: `worksheets/sheet${index + 1}.xml`,
      type: "worksheet",
      content: sheetOf(table, format),
    })),
  ];
  const relations = (items: { path: string; type: string }[]): string =>
    `${XML}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${
      items.map(({ path, type }, index) =>
        `<Relationship Id="rId${index + 1}" Type="${RELATION}/${type}" Target="${path}"/>`
      )
        .join("")
    }</Relationships>`;
  const overrides = [{ path: "workbook.xml", type: "sheet.main" }, ...parts]
    .map(({ path, type }) => `<Override PartName="/xl/${path}" ContentType="${TYPE}.${type}+xml"/>`);
  const sheets = sheetNames(tables)
    .map((name, index) =>
      `<sheet name="${xmlAttribute(name)}" sheetId="${index + 1}" r:id="rId${index + 2}"/>`
    );
  const entries: ZipEntry[] = [
    {
      name: "[Content_Types].xml",
      content: `${XML}<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
        `<Default Extension="xml" ContentType="application/xml"/>${overrides.join("")}</Types>`,
    },
    { name: "_rels/.rels", content: relations([{ path: "xl/workbook.xml", type: "officeDocument" }]) },
    {
      name: "xl/workbook.xml",
      content: `${XML}<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><sheets>${
        sheets.join("")
      }</sheets></workbook>`,
    },
    { name: "xl/_rels/workbook.xml.rels", content: relations(parts) },
    ...parts.map(({ path, content }) => ({ name: `xl/${path}`, content })),
  ];
  return zipOf(entries, createdAtMs);
}

async function* sheetOf(table: Table, format: CellFormat): AsyncGenerator<Uint8Array> {
  const { columns, total } = table;
  const encoder = new TextEncoder();
  const letters = columns.map((_, index) => columnLetters(index));
  let line = 0;
  function rowXml({ cells, strong = false }: Row): string {
    line++;
    const xml = columns.map(({ kind }, index) =>
      cellXml(`${letters[index]}${line}`, cells[index], { kind, strong }, format)
    );
    return `<row r="${line}">${xml.join("")}</row>`;
  }

  const headings = columns.map((column) => format.heading(column));
  const sample = await table.rows(0, 50);
  const widths = columns.map(({ kind }, index) => {
    const lengths = sample.map(({ cells }) => format.text(richCell(cells[index]).value, kind).length);
    const width = Math.min(70, Math.max(isNumeric(kind) ? 10 : 8, headings[index]?.length ?? 0, ...lengths)) +
      3;
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
  });
  yield encoder.encode(
    `${XML}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">` +
      '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>' +
      `<cols>${widths.join("")}</cols><sheetData>` +
      rowXml({ strong: true, cells: headings.map((value) => ({ value, kind: "text" })) }),
  );
  for await (const rows of rowsInTurns(table)) yield encoder.encode(rows.map(rowXml).join(""));
  yield encoder.encode(`${total ? rowXml(total) : ""}</sheetData></worksheet>`);
}

/** A text is always an inline string in a text cell, which no spreadsheet runs as a formula. */
function cellXml(name: string, cell: Cell, row: { kind: Kind; strong: boolean }, format: CellFormat): string {
  const { value, kind = row.kind } = richCell(cell);
  if (value === null || value === undefined) return "";
  const style = (of: Kind): number => 1 + 2 * KINDS.indexOf(of) + Number(row.strong);
  if (typeof value === "string" && kind !== "day") {
    return `<c r="${name}" s="${style("text")}" t="inlineStr"><is><t xml:space="preserve">${
      xmlText(value)
    }</t></is></c>`;
  }
  return `<c r="${name}" s="${style(kind)}"><v>${serialOf(value, kind, format)}</v></c>`;
}

function serialOf(value: string | number, kind: Kind, format: CellFormat): number {
  if (kind === "duration") return Number(value) / DAY_MS;
  if (typeof value === "number" && isNumeric(kind)) return format.number(value, kind);
  const local = typeof value === "string" ? value : `${format.wallClock(value).replace(" ", "T")}Z`;
  return Date.parse(local) / DAY_MS + DAYS_BEFORE_1970;
}

function styles(): string {
  const numbered = KINDS.map((kind, index) => ({ id: 164 + index, code: NUMBER_FORMATS[kind] }));
  const font = (weight: string): string => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;
  const xf = (id: number, fontId: number): string =>
    `<xf numFmtId="${id}" fontId="${fontId}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
  return `${XML}<styleSheet xmlns="${MAIN}"><numFmts count="${numbered.length}">` +
    numbered.map(({ id, code }) => `<numFmt numFmtId="${id}" formatCode="${code}"/>`).join("") +
    `</numFmts><fonts count="2">${font("")}${font("<b/>")}</fonts>` +
    '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>' +
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>' +
    `<cellXfs count="${1 + 2 * numbered.length}">${xf(0, 0)}${
      numbered.map(({ id }) => xf(id, 0) + xf(id, 1)).join("")
    }` +
    '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>';
}

/** Excel refuses a workbook whose names are too long, alike, or hold some signs. */
function sheetNames(tables: Table[]): string[] {
  const names: string[] = [];
  for (const { title } of tables) {
    const name = title.replaceAll(/[\\/?*:[\]']/g, " ").slice(0, MAX_SHEET_NAME_LENGTH).trim();
    const isTaken = names.some((other) => other.toLowerCase() === name.toLowerCase());
    names.push(isTaken || !name ? `${name.slice(0, MAX_SHEET_NAME_LENGTH - 4)} ${names.length + 1}` : name);
  }
  return names;
}

function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : "") +
    String.fromCharCode(65 + index % 26);
}
