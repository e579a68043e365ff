// A report is described once, in the reader's language. The page, the API and every file are made from that.
import type { z } from "zod";
import type { Language, MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import type { Operation, UserActor } from "@/domain/kernel/mod.ts";
import type { ReportId, Scope } from "@/domain/reports/mod.ts";

/** What a value is given in. Each is converted to the reader's unit and zone only where it is shown. */
export type Kind =
  | "text"
  | "count"
  /** Shown with one decimal, and `precise` with up to five. */
  | "decimal"
  | "precise"
  /** From 0 to 100. */
  | "percent"
  /** Metres. */
  | "distance"
  | "odometer"
  /** Milliseconds. */
  | "duration"
  /** The main unit of the account's currency. */
  | "money"
  /** In a currency that another column names. */
  | "anyMoney"
  /** `YYYY-MM-DD`. */
  | "day"
  /** An instant in milliseconds, shown as its time of day, or with its date too. */
  | "time"
  | "moment";

/** Null is unknown, and is never shown as zero. Undefined does not apply, and is left blank. */
export type Value = string | number | null | undefined;

export interface RichCell {
  value: Value;
  /** In place of its column's, as in a working where each line has its own. */
  kind?: Kind;
  /** A local address, such as that of the trips behind the figure. */
  link?: string;
  /** What the API gives in place of words that depend on the language. */
  code?: string | null;
  /** The row above has said it, so only the API and spreadsheets have it again. */
  isRepeat?: boolean;
}

export type Cell = Value | RichCell;

export interface Column {
  /** Its name in the API, in snake_case and with its unit: `distance_m`. */
  key: string;
  /** Without the unit of a distance, a duration or money, which is added. */
  heading: string;
  kind: Kind;
  /** The page and the PDF show it as a second line in the column before. */
  under?: boolean;
  /** For identifiers, which only the API and spreadsheets have room for. */
  dataOnly?: boolean;
  /** The amount that a phone keeps in sight. By default the first money column. */
  isResult?: boolean;
}

export interface Row {
  /** One for each column. */
  cells: Cell[];
  /** A sum, or the result of a working. */
  strong?: boolean;
}

export interface Table {
  /** Its name in the API, and in `table=`. */
  key: string;
  title: string;
  columns: Column[];
  rowCount: number;
  /** Asked for a few at a time, so that a long table is never whole in memory. */
  rows(offset: number, limit: number): Row[] | Promise<Row[]>;
  total?: Row;
}

/** A headline figure. In the API it is a field of `data`. */
export interface Figure extends RichCell {
  key: string;
  label: string;
  kind: Kind;
  /** For a kind that has none of its own: `kg`. */
  unit?: string;
  dataOnly?: boolean;
}

export interface RemarkLink {
  text: string;
  /** Null when the reader cannot mend it. */
  path: string | null;
  /** It is only a way on, which files leave out. */
  isAction?: boolean;
  /** Saving there comes back to the page that has the remark. */
  leadsBack?: boolean;
}

export interface Remark {
  text: string;
  /** What it is about, each with where to mend it. */
  links?: RemarkLink[];
}

export interface Note extends Remark {
  /** A warning stands above the figures, and a method below them. */
  kind: "warning" | "method";
}

export type Tone = "brand" | "business" | "private" | "other";

/** Stacked bars. Their figures must also be in one of the tables. */
export interface Chart {
  title: string;
  kind: Kind;
  series: { label: string; tone: Tone }[];
  bars: { label: string; values: (number | null)[] }[];
}

export interface Description {
  /** The page then says "No data for the date range", and a file is refused. */
  isEmpty: boolean;
  figures: Figure[];
  notes: Note[];
  chart?: Chart;
  tables: Table[];
  /** The key of the table that a CSV file holds, and a workbook opens with. By default the first. */
  mainTable?: string;
}

export interface Reader {
  deps: Deps;
  actor: UserActor;
  language: Language;
  t: Translate;
}

export interface ReportDefinition<Found extends { scope: Scope }> {
  id: ReportId;
  title: MessageKey;
  /** It checks access and works out the figures. Its input extends `filterInput`. */
  operation: Operation<Deps, Found, z.ZodObject>;
  describe(found: Found, reader: Reader): Description;
  /** It has a table by day, week or month, so the page offers that choice. */
  hasPeriods?: boolean;
  /** It is open for units that someone else has locked, so the page offers those too. */
  evenIfLocked?: boolean;
  landscape?: boolean;
}

/** A description with what every report has around it. */
export interface Report extends Description {
  title: string;
  scope: Scope;
  /** The account, the period and the filters, as label and text. */
  facts: [string, string][];
  landscape: boolean;
}

export interface ColumnOf<Item> extends Column {
  cell(item: Item): Cell;
}

/** A table of items that are at hand. */
export function tableOf<Item>(
  { items, isStrong, ...table }: Pick<Table, "key" | "title" | "total"> & {
    columns: ColumnOf<Item>[];
    items: readonly Item[];
    isStrong?(item: Item): boolean;
  },
): Table {
  return {
    ...table,
    rowCount: items.length,
    rows: (offset, limit) =>
      items.slice(offset, offset + limit).map((item) => ({
        ...rowOf(table.columns, item),
        strong: isStrong?.(item),
      })),
  };
}

export function rowOf<Item>(columns: readonly ColumnOf<Item>[], item: Item): Row {
  return { cells: columns.map(({ cell }) => cell(item)) };
}

/** `sums` are by their columns' keys. */
export function totalOf(columns: readonly Column[], t: Translate, sums: Record<string, number | null>): Row {
  return {
    strong: true,
    cells: columns.map(({ key }, index) => index === 0 ? { value: t("Total"), kind: "text" } : sums[key]),
  };
}

/** A figure that only the API has. */
export function dataFigure(key: string, kind: Kind, value: number | null): Figure {
  return { key, label: key, kind, value, dataOnly: true };
}

export interface WorkingLine extends RichCell {
  label: string;
  /** The rule or the arithmetic: `0.29 × 59,200`. */
  how?: string;
  kind: Kind;
  strong?: boolean;
}

/** A calculation, line by line. */
export function workingOf(key: string, title: string, lines: readonly WorkingLine[], t: Translate): Table {
  return {
    key,
    title,
    rowCount: lines.length,
    columns: [
      { key: "line", heading: t("WorkingLine"), kind: "text" },
      { key: "how", heading: t("WorkingHow"), kind: "text" },
      { key: "value", heading: t("Result"), kind: "decimal" },
    ],
    rows: (offset, limit) =>
      lines.slice(offset, offset + limit).map(({ label, how, strong, ...cell }) => ({
        cells: [label, how, cell],
        strong,
      })),
  };
}

export function richCell(cell: Cell): RichCell {
  return typeof cell === "object" && cell !== null ? cell : { value: cell };
}

export function mainTableOf({ tables, mainTable }: Description): Table | undefined {
  return tables.find(({ key }) => key === mainTable) ?? tables[0];
}

/** Each column that the page and the PDF show, with those under it, by their places among the cells. */
export function stacksOf({ columns }: Table): { index: number; column: Column }[][] {
  const stacks: ReturnType<typeof stacksOf> = [];
  for (const [index, column] of columns.entries()) {
    if (column.dataOnly) continue;
    if (!column.under) stacks.push([]);
    stacks.at(-1)?.push({ index, column });
  }
  return stacks;
}

export function isNumeric(kind: Kind): boolean {
  return !["text", "day", "time", "moment"].includes(kind);
}

/** A note where nothing can be followed. */
export function textOf({ text, links = [] }: Note): string {
  const names = links.filter(({ isAction }) => !isAction).map((link) => link.text);
  return names.length > 0 ? `${text} ${names.join(", ")}.` : text;
}
