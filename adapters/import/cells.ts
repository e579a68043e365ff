// Numbers and days as people write them. What one cell leaves open, the rest of the file often settles.

export type DecimalMark = "." | ",";

/** The mark that the file's unambiguous numbers use, if they agree. */
export function decimalMarkOf(cells: Iterable<string>): DecimalMark | null {
  const marks = new Set<string>();
  for (const cell of cells) {
    const digits = bare(cell);
    const decimal = digits.match(/^-?(?:[\d.,]*([.,])(?:\d{1,2}|\d{4,})|(?:0|\d{4,})([.,])\d{3})$/);
    const grouping = digits.match(/^-?\d{1,3}([.,])\d{3}\1\d{3}$/)?.[1];
    if (decimal) marks.add(decimal[1] ?? decimal[2] ?? "");
    else if (grouping) marks.add(grouping === "." ? "," : ".");
  }
  return marks.size === 1 ? [...marks][0] as DecimalMark : null;
}

/** NaN when it is no number. `ambiguous` for one like 1,234 when the file does not tell its decimal mark. */
export function numberOf(cell: string, mark: DecimalMark | null): number | "ambiguous" {
  const text = bare(cell);
  if (/^-?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    return mark === null
      ? "ambiguous"
      : Number(text.includes(mark) ? text.replace(",", ".") : text.replace(/[.,]/, ""));
  }
  const ungrouped = text.replace(
    /^-?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?=$|(?!\1)[.,]\d+$)/,
    (whole) => whole.replaceAll(/[.,]/g, ""),
  );
  return /^-?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(ungrouped) ? Number(ungrouped.replace(",", ".")) : NaN;
}

export type DayOrder = "dayFirst" | "monthFirst";

const NUMERIC_DAY = /^(\d{1,2})([./-])(\d{1,2})\2(\d{4}|\d\d)(?![\d])/;
const MONTHS = ["jan", "feb", "mar", "apr", "ma[yji]", "jun", "jul", "aug", "sep", "o[ck]t", "nov", "de[cs]"];

/** A spreadsheet counts days from here. */
const SERIAL_DAY_ZERO = Temporal.PlainDate.from("1899-12-30");

/** The order that the file's unambiguous days use, if they agree. */
export function dayOrderOf(cells: Iterable<string>): DayOrder | null {
  const orders = new Set<DayOrder>();
  for (const cell of cells) {
    const [, first, , second] = cell.match(NUMERIC_DAY) ?? [];
    if (Number(first) > 12) orders.add("dayFirst");
    if (Number(second) > 12) orders.add("monthFirst");
  }
  return orders.size === 1 ? [...orders][0] ?? null : null;
}

/** The day that the cell begins with, as `YYYY-MM-DD`, and what follows it. Null when it begins with none. */
export function dayOf(
  cell: string,
  order: DayOrder | null,
): { day: string; rest: string } | "ambiguous" | null {
  const found = (whole: string, ...parts: (string | number | undefined)[]): ReturnType<typeof dayOf> => {
    const [year = 0, month = 0, day = 0] = parts.map(Number);
    try {
      const date = Temporal.PlainDate.from({ year: year < 100 ? 2000 + year : year, month, day }, {
        overflow: "reject",
      });
      return { day: `${date}`, rest: cell.slice(whole.length) };
    } catch {
      return null;
    }
  };
  const yearFirst = cell.match(/^(\d{4})[./-](\d{1,2})[./-](\d{1,2})/) ??
    cell.match(/^((?:19|20)\d\d)(\d\d)(\d\d)(?!\d)/);
  if (yearFirst) return found(yearFirst[0], ...yearFirst.slice(1));

  const [numeric, first, separator, second, year] = cell.match(NUMERIC_DAY) ?? [];
  if (numeric) {
    // Nobody writes the month first with dots.
    const known = order ?? dayOrderOf([cell]) ??
      (separator === "." || Number(first) === Number(second) ? "dayFirst" : null);
    if (known === null) return "ambiguous";
    return known === "dayFirst" ? found(numeric, year, second, first) : found(numeric, year, first, second);
  }
  const named = cell.match(
    /^(?:\p{L}+,? )?(?<day>\d{1,2})(?:st|nd|rd|th|\.)?[ -](?<month>\p{L}{3,})\.?,?[ -](?<year>\d{4}|\d\d)/u,
  ) ??
    cell.match(/^(?:\p{L}+,? )?(?<month>\p{L}{3,})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})/u);
  if (named?.groups) {
    const { month = "", day, year } = named.groups;
    return found(
      named[0],
      year,
      MONTHS.findIndex((name) => new RegExp(`^${name}`, "i").test(month)) + 1,
      day,
    );
  }
  const serial = cell.match(/^[3-6]\d{4}(?=$|[.,]\d+$)/)?.[0];
  return serial
    ? { day: `${SERIAL_DAY_ZERO.add({ days: Number(serial) })}`, rest: cell.slice(serial.length) }
    : null;
}

/** A heading or a keyword with case, accents, spaces and punctuation taken out. */
export function plainWord(cell: string): string {
  return cell.toLowerCase().replaceAll("ø", "o").replaceAll("æ", "a").normalize("NFKD").replaceAll(
    /[^a-z\d]/g,
    "",
  );
}

function bare(cell: string): string {
  return cell.replaceAll(/[\s'’]/g, "").replace(/^\+/, "").replace(/^[−–]/, "-");
}
