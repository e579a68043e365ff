// Reads CSV as people and spreadsheets really save it.
import { CsvError, parse } from "csv-parse/sync";
import { type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import { encodingOf } from "./text.ts";

export interface Row {
  line: number;
  cells: string[];
}

export const DELIMITERS = [",", ";", "\t", "|"];

export const FORGIVING = { relax_column_count: true, relax_quotes: true, ltrim: true };

/** A spreadsheet can end with a million of these. */
const BLANK_ROW = /^[,;\t| ]+$/gm;

/**
 * The rows that hold anything. Problems are put on the field `file`. Reading is
 * given up at twice `maxDataRows`, which leaves room for titles. The exact count is the caller's to check.
 */
export function readTable(bytes: Uint8Array, maxDataRows?: number): Outcome<Row[]> {
  const decoded = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (decoded.includes("\0")) return refuseField("file", "FileNotText");
  // Excel's own hint stays as an empty line, so that line numbers hold.
  const [hint = "", declared] = decoded.match(/^"?sep=(.)"?/i) ?? [];
  const text = decoded.slice(hint.length).replaceAll(/\r\n?/g, "\n").replaceAll("\x1a", "");
  const rows: Row[] = [];
  const lastRecord = maxDataRows && 2 * maxDataRows;
  let recordsRead = 0;
  try {
    parse(text.replaceAll(BLANK_ROW, ""), {
      delimiter: declared ?? likeliestDelimiter(text),
      ...FORGIVING,
      skip_empty_lines: true,
      to: lastRecord,
      on_record(cells: string[], { lines }) {
        recordsRead++;
        const tidy = cells.map(tidyCell);
        if (tidy.some(Boolean) && !isComment(tidy[0] ?? "")) rows.push({ line: lines, cells: tidy });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuseField("file", "FileUnreadableAt", { line: (rows.at(-1)?.line ?? 0) + 1 });
  }
  return recordsRead === lastRecord
    ? refuseField("file", "TooManyRows", { max: recordsRead / 2 })
    : succeed(rows);
}

/** Without the marks by which a spreadsheet keeps digits as text. */
export function tidyCell(cell: string): string {
  // Digits of other widths become plain ones, while a text keeps its symbols.
  return cell.normalize(/\p{L}/u.test(cell) ? "NFC" : "NFKC").replaceAll(/[\s\p{Cc}]+/gu, " ").trim().replace(
    /^="(.*)"$|^'(.*?)'?$/,
    "$1$2",
  );
}

/** A spreadsheet's errors also begin with #, and those are data gone wrong. */
export function isComment(cell: string): boolean {
  return cell.startsWith("#") && !/^#[\p{Lu}/\d]+[!?]?$|^#{3,}$/u.test(cell);
}

/** The one that most lines have outside quotes. */
function likeliestDelimiter(text: string): string {
  const lines = text.replaceAll(/"[^"]*"/g, "").split("\n", 200);
  const linesWith = (delimiter: string): number => lines.filter((line) => line.includes(delimiter)).length;
  return DELIMITERS.reduce((best, delimiter) => linesWith(delimiter) >= linesWith(best) ? delimiter : best);
}
