// A CSV or XLSX file with a heading, as rows for an import. Headings and keywords may be in any of the three languages.
import { LANGUAGES, type MessageKey, translator } from "@/adapters/i18n/mod.ts";
import { type ImportRow, MAX_ROWS_IN_IMPORT } from "@/domain/row-imports/mod.ts";
import { type Outcome, type ProblemKey, refuseField, succeed } from "@/domain/kernel/mod.ts";
import {
  dayOf,
  type DayOrder,
  dayOrderOf,
  type DecimalMark,
  decimalMarkOf,
  numberOf,
  plainWord,
} from "./cells.ts";
import { isRounded, withoutNumberFormat } from "./imei-cell.ts";
import { readSheets } from "./spreadsheet.ts";
import type { Row } from "./table.ts";

export const MAX_ROW_FILE_KB = 2048;

/** Each cell that might be a heading is tried against every name, which is slow. */
const HEADING_WITHIN_ROWS = 100;
const MAX_HEADINGS = 500;

export interface FileColumn {
  /** It is understood under this name in every language. */
  label: MessageKey;
  /** Other names, matched against a heading's plain word. */
  also?: RegExp;
  /** `code` is a text that may be all digits. `names` has commas between its items. By default the cell is text. */
  kind?: "imei" | "code" | "number" | "money" | "day" | "flag" | "names";
  /** For a cell that is one of a few values: what each is called. */
  keywords?: Record<string, MessageKey>;
  /** Other words for those values, as plain words. */
  synonyms?: Record<string, string>;
  /** For a number whose heading can name its unit. */
  convert?(number: number, heading: string): number;
  /** A unit that may end the cell, and then stands in for the heading. */
  unit?: RegExp;
}

export interface FileFormat {
  /** By field. `departments` and `tags` name items of those lists. */
  columns: Record<string, FileColumn>;
  /** Whether a row with these fields among its cells is the heading. */
  isHeading(fields: ReadonlySet<string>): boolean;
  whenNoHeading: ProblemKey;
}

export interface RowFile {
  rows: ImportRow[];
  /** The headings that were not understood, whose columns are left out. */
  ignored: string[];
}

interface FoundColumn extends FileColumn {
  field: string;
  index: number;
  heading: string;
}

type Unreadable = ImportRow["unreadable"][number]["key"];
type CellReader = (cell: string) => ImportRow["fields"][string] | { unreadable: Unreadable };

const NOTHING = /^(-|–|n\/?a|null|none)$/i;
const CURRENCY = /sek|nok|gbp|kr\.?|£|[:,.]-$/gi;

export async function readRowFile(bytes: Uint8Array, format: FileFormat): Promise<Outcome<RowFile>> {
  const sheets = await readSheets(bytes, MAX_ROWS_IN_IMPORT);
  if (!sheets.ok) return sheets;
  const columnsOf = columnFinder(format);
  for (const rows of sheets.value) {
    const heading = rows.slice(0, HEADING_WITHIN_ROWS).find((row) =>
      row.cells.filter(Boolean).length <= MAX_HEADINGS &&
      format.isHeading(new Set(columnsOf(row).map(({ field }) => field)))
    );
    if (!heading) continue;
    const data = rows.filter(({ line, cells }) => line > heading.line && `${cells}` !== `${heading.cells}`);
    if (data.length > MAX_ROWS_IN_IMPORT) {
      return refuseField("file", "TooManyRows", { max: MAX_ROWS_IN_IMPORT });
    }
    if (data.length === 0) return refuseField("file", "NoRowsInFile");
    const columns = columnsOf(heading);
    const ignored = heading.cells.filter((cell, index) =>
      cell !== "" && !columns.some((one) => one.index === index)
    );
    return succeed({ rows: rowsOf(data, columns, heading.cells.length), ignored });
  }
  return refuseField("file", format.whenNoHeading, { rows: HEADING_WITHIN_ROWS, headings: MAX_HEADINGS });
}

/** Of two columns for the same field, the first counts. */
function columnFinder({ columns }: FileFormat): (row: Row) => FoundColumn[] {
  const entries = Object.entries(columns);
  const fieldOfWord = valuesByWord(Object.fromEntries(entries.map(([field, { label }]) => [field, label])));
  return ({ cells }) => {
    const found = new Map<string, FoundColumn>();
    for (const [index, heading] of cells.entries()) {
      if (heading === "") continue;
      const word = plainWord(heading);
      const named = fieldOfWord.get(word) ?? fieldOfWord.get(plainWord(heading.replace(/[(,[].*/, "")));
      const [field, column] = entries.find(([field, { also }]) =>
        named ? field === named : also?.test(word)
      ) ?? [];
      if (field && column && !found.has(field)) found.set(field, { ...column, field, index, heading });
    }
    return [...found.values()];
  };
}

function rowsOf(data: Row[], columns: FoundColumn[], width: number): ImportRow[] {
  const cellsOf = (...kinds: FileColumn["kind"][]): string[] =>
    columns.filter(({ kind }) => kinds.includes(kind)).flatMap(({ index }) =>
      data.map(({ cells }) => cells[index] ?? "")
    );
  const habits = { mark: decimalMarkOf(cellsOf("number", "money")), order: dayOrderOf(cellsOf("day")) };
  const readers = columns.map((column) => ({ ...column, read: readerOf(column, habits) }));

  return data.map(({ line, cells }) => {
    const row: ImportRow = { line, fields: {}, departments: [], tags: [], unreadable: [] };
    // A comma that should have been quoted has then moved every later cell.
    if (cells.slice(width).some(Boolean)) {
      row.unreadable.push({ field: "line", key: "RowHasOtherLength", value: String(cells.length) });
    }
    for (const { field, index, kind, read } of readers) {
      const cell = cells[index] ?? "";
      if (cell === "" || (field !== "name" && NOTHING.test(cell))) continue;
      if (field === "departments" || field === "tags") {
        row[field] = kind === "names"
          ? cell.split(/[;,|]/).map((name) => name.trim()).filter(Boolean)
          : [cell];
        continue;
      }
      const value = read(cell);
      if (typeof value === "object") row.unreadable.push({ field, key: value.unreadable, value: cell });
      row.fields[field] = typeof value === "object" ? cell : value;
    }
    return row;
  });
}

/** A cell that is not of its kind passes as it is, for the operation to refuse. */
function readerOf(
  { kind, keywords, synonyms = {}, convert = (number) => number, unit, heading }: FoundColumn,
  { mark, order }: { mark: DecimalMark | null; order: DayOrder | null },
): CellReader {
  if (keywords) {
    const values = new Map([...valuesByWord(keywords), ...Object.entries(synonyms)]);
    return (cell) => values.get(plainWord(cell)) ?? cell;
  }
  switch (kind) {
    case "imei":
      return (cell) => isRounded(cell) ? { unreadable: "RoundedImei" } : withoutNumberFormat(cell);
    case "code":
      return codeOf;
    case "flag":
      return (cell) => flagOf(cell) ?? { unreadable: "NotYesOrNo" };
    case "day":
      return (cell) => {
        const day = dayOf(cell, order);
        return day === "ambiguous" ? { unreadable: "AmbiguousDay" } : day?.day ?? cell;
      };
    case "number":
      return (cell) => {
        const [ownUnit = ""] = unit?.exec(cell) ?? [];
        const number = numberOf(cell.replace(ownUnit, ""), mark);
        if (number === "ambiguous") return { unreadable: "AmbiguousNumber" };
        return Number.isFinite(number) ? convert(number, ownUnit || heading) : cell;
      };
    case "money":
      return (cell) => {
        const digits = cell.replaceAll(CURRENCY, "");
        // No price has three decimals, so 389,900 is thousands, unless that is the file's decimal mark.
        if (mark && digits.includes(mark) && numberOf(digits, null) === "ambiguous") {
          return { unreadable: "AmbiguousNumber" };
        }
        const amount = numberOf(digits, digits.includes(",") ? "." : ",");
        return Number.isFinite(amount) ? amount : cell;
      };
    default:
      return (cell) => cell;
  }
}

/** A spreadsheet that takes it for a number adds separators, zero decimals or an exponent. */
function codeOf(cell: string): ReturnType<CellReader> {
  if (/^[1-9]\d{0,2}([.,]\d{3})+([.,]0+)?$|^\d[.,]?\d*e\+\d+$/i.test(cell)) {
    return { unreadable: "AmbiguousNumber" };
  }
  return /^(\d+|[1-9]\d{0,2}( \d{3})+)([.,]0{1,2})?$/.test(cell) ? cell.replaceAll(/ |[.,]0+$/g, "") : cell;
}

function flagOf(cell: string): boolean | null {
  if (/^(y|yes|j|ja|x|true|sann?t?|1)$/i.test(cell)) return true;
  return /^(n|no|nej|nei|false|falskt|usann|0)$/i.test(cell) ? false : null;
}

function valuesByWord(labels: Record<string, MessageKey>): Map<string, string> {
  return new Map(
    LANGUAGES.map(translator).flatMap((t) =>
      Object.entries(labels).map(([value, label]) => [plainWord(t(label)), value] as const)
    ),
  );
}
