// A value as people read it, and as spreadsheets and programs take it.
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { METRES_IN } from "@/components/format.ts";
import { HOUR_MS, MINUTE_MS } from "@/domain/kernel/mod.ts";
import { LocalDays } from "@/domain/tax/mod.ts";
import type { Column, Figure, Kind, Reader, Value } from "./description.ts";

export const UNKNOWN = "–";

export interface CellFormat {
  /** Without its unit, which the column's heading has. */
  text(value: Value, kind: Kind): string;
  withUnit(figure: Pick<Figure, "value" | "kind" | "unit">): string;
  heading(column: Pick<Column, "heading" | "kind">): string;
  /** In the reader's unit, to the metre, so that a spreadsheet's sums meet the report's. A duration is in hours. */
  number(value: number, kind: Kind): number;
  /** `YYYY-MM-DD HH:mm` in the reader's zone. */
  wallClock(atMs: number): string;
}

const DECIMALS: Partial<Record<Kind, [least: number, most: number]>> = {
  decimal: [1, 1],
  precise: [0, 5],
  distance: [1, 1],
  money: [2, 2],
  anyMoney: [2, 2],
};

/** `Intl` formats are slow to make. */
const numberFormats = new Map<string, Intl.NumberFormat>();

export function cellFormat(
  { actor: { distanceUnit, timeZone }, language }: Pick<Reader, "actor" | "language">,
  currency: string,
): CellFormat {
  const locale = LOCALES[language];
  const units: Partial<Record<Kind, string>> = {
    distance: distanceUnit,
    odometer: distanceUnit,
    duration: language === "no" ? "t" : "h",
    money: currency,
    percent: "%",
  };
  const days = new LocalDays(timeZone);
  const wallClock = (atMs: number): string => days.wallClockAt(atMs);

  function inUnit(value: number, kind: Kind): number {
    if (kind === "distance") return value / METRES_IN[distanceUnit];
    if (kind === "odometer") return Math.floor(value / METRES_IN[distanceUnit]);
    return kind === "duration" ? value / HOUR_MS : value;
  }

  function day(text: string): string {
    return language === "sv" ? text : text.split("-").reverse().join(language === "no" ? "." : "/");
  }

  function text(value: Value, kind: Kind): string {
    if (value === undefined) return "";
    if (value === null) return UNKNOWN;
    if (typeof value === "string") return kind === "day" ? day(value) : value;
    if (kind === "time") return wallClock(value).slice(11);
    if (kind === "moment") return wallClock(value).replace(/^\S+/, day);
    if (kind === "duration") {
      const minutes = Math.round(value / MINUTE_MS);
      return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
    }
    const [minimumFractionDigits, maximumFractionDigits] = DECIMALS[kind] ?? [0, 0];
    const format = numberFormats.get(`${locale} ${kind}`) ??
      new Intl.NumberFormat(locale, {
        minimumFractionDigits,
        maximumFractionDigits,
        signDisplay: "negative",
      });
    numberFormats.set(`${locale} ${kind}`, format);
    return format.format(inUnit(value, kind));
  }

  return {
    text,
    wallClock,
    withUnit: ({ value, kind, unit = units[kind] }) =>
      typeof value === "number" && unit ? `${text(value, kind)}\u00a0${unit}` : text(value, kind),
    heading: ({ heading, kind }) => units[kind] ? `${heading} (${units[kind]})` : heading,
    number: (value, kind) => rounded(inUnit(value, kind), kind),
  };
}

/** Takes off what floating point has added. */
export function rounded(value: number, kind: Kind): number {
  return Number(value.toFixed(kind === "money" || kind === "anyMoney" ? 2 : kind === "precise" ? 5 : 3)) + 0;
}
