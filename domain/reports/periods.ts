import { type DayRange, isWithin } from "@/domain/kernel/mod.ts";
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
  const periods: ReportPeriod[] = [];
  const last = Temporal.PlainDate.from(range.to);
  for (let first = Temporal.PlainDate.from(range.from); Temporal.PlainDate.compare(first, last) <= 0;) {
    const days = grouping === "day"
      ? 0
      : grouping === "week"
      ? 7 - first.dayOfWeek
      : first.daysInMonth - first.day;
    const end = first.add({ days: Math.min(days, first.until(last).days) });
    periods.push({
      from: `${first}`,
      to: `${end}`,
      fromMs: first.toZonedDateTime(timeZone).epochMilliseconds,
    });
    first = end.add({ days: 1 });
  }
  return periods;
}
