import { type DayRange, isWithin } from "@/domain/kernel/mod.ts";
import { addDays, LocalDays, monthsOf } from "@/domain/tax/mod.ts";
import type { Grouping } from "./filter.ts";

/** A day, a week from Monday or a calendar month, as far as it lies within a report's range. */
export interface ReportPeriod extends DayRange {
  fromMs: number;
}

export function groupingFor(range: DayRange): Grouping {
  return isWithin(range, { days: 31 }) ? "day" : isWithin(range, { months: 3 }) ? "week" : "month";
}

/** They meet with no gap and no overlap, so that they add up to the range. */
export function periodsOf(range: DayRange, grouping: Grouping, timeZone: string): ReportPeriod[] {
  const days = new LocalDays(timeZone);
  const parts = grouping === "month" ? monthsOf(range) : runsOf(range, grouping);
  return parts.map(({ from, to }) => ({ from, to, fromMs: days.startOf(from) }));
}

function runsOf(range: DayRange, grouping: "day" | "week"): DayRange[] {
  const runs: DayRange[] = [];
  for (let from = range.from; from <= range.to;) {
    const end = grouping === "day" ? from : addDays(from, 7 - Temporal.PlainDate.from(from).dayOfWeek);
    runs.push({ from, to: end < range.to ? end : range.to });
    from = addDays(end, 1);
  }
  return runs;
}
