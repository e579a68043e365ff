// CSV as Excel opens it in the reader's language. It has no total, so that a column can be summed.
import type { Language } from "@/adapters/i18n/mod.ts";
import type { CellFormat } from "@/adapters/reports/cells.ts";
import { type Kind, richCell, type Table, type Value } from "@/adapters/reports/description.ts";
import { rowsInTurns } from "./rows.ts";

/** Without it Excel reads the file in the machine's old code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** A remark on the whole file gets a last column, filled in the first row, or in the heading when there are no rows. */
export async function* csvOf(
  table: Table,
  format: CellFormat,
  language: Language,
  { remark }: { remark?: { heading: string; text: string } } = {},
): AsyncGenerator<Uint8Array> {
  const { separator, decimalMark } = dialectOf(language);
  const encoder = new TextEncoder();
  const line = (fields: string[]): string => `${fields.join(separator)}\r\n`;

  function field(value: Value, kind: Kind): string {
    if (value === null || value === undefined) return "";
    if (typeof value === "string") return quoted(value);
    if (kind === "time" || kind === "moment") return format.wallClock(value).slice(kind === "time" ? 11 : 0);
    return String(format.number(value, kind)).replace(".", decimalMark);
  }

  const headings = table.columns.map(format.heading);
  if (remark) headings.push([remark.heading, table.rowCount === 0 && remark.text].filter(Boolean).join(": "));
  yield encoder.encode(csvHeading(headings, language));
  let unsaid = remark?.text ?? "";
  for await (const rows of rowsInTurns(table)) {
    const lines = rows.map(({ cells }) => {
      const fields = table.columns.map((column, index) => {
        const { value, kind = column.kind } = richCell(cells[index]);
        return field(value, kind);
      });
      if (remark) fields.push(quoted(unsaid));
      unsaid = "";
      return line(fields);
    });
    yield encoder.encode(lines.join(""));
  }
}

/** The beginning of a file. */
export function csvHeading(headings: readonly string[], language: Language): string {
  return `${BYTE_ORDER_MARK}${headings.map(quoted).join(dialectOf(language).separator)}\r\n`;
}

function dialectOf(language: Language): { separator: string; decimalMark: string } {
  return language === "en" ? { separator: ",", decimalMark: "." } : { separator: ";", decimalMark: "," };
}

/** A spreadsheet would run a text that begins like a formula, so that gets an apostrophe first. */
export function quoted(text: string): string {
  const safe = /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
