import { z } from "zod";
import { dateAt, numeric, says, timeOfDayInput } from "@/domain/kernel/mod.ts";

export const MAX_WEEKS = 3;
const MAX_CHECKS_A_WEEK = 28;

/** Day 0 is Monday. */
export interface CheckTime {
  day: number;
  time: string;
}

export interface Schedule {
  /** They take turns, from the week of the start date. */
  weeks: CheckTime[][];
  startDate: string;
  timeZone: string;
}

const checkTimeInput = z.preprocess(
  (entry) =>
    typeof entry === "object" && entry !== null && "id" in entry ? { ...entry, day: entry.id } : entry,
  z.object({
    day: numeric(z.int().min(0).max(6)).describe("0 is Monday. It may also be called `id`."),
    time: timeOfDayInput.refine((time) => /^(?!24)\d\d:(00|15|30|45)$/.test(time), says("TimeInQuarters")),
  }),
);

/** A list for each week, also as JSON text. One week may be given as its list alone. */
export const weeksInput = z.preprocess(
  (value) => {
    const weeks: unknown = typeof value === "string" ? parsedOr(value) : value;
    return Array.isArray(weeks) && !Array.isArray(weeks[0]) ? [weeks] : weeks;
  },
  z.array(z.array(checkTimeInput).max(MAX_CHECKS_A_WEEK), says("SelectCheckDay")).max(
    MAX_WEEKS,
    says("TooManyItems"),
  ),
);

/** By the wall clock: a time that the spring change skips comes an hour later, and a repeated one counts once. */
export function nextCheckMs({ weeks, startDate, timeZone }: Schedule, afterMs: number): number {
  const start = Temporal.PlainDate.from(startDate);
  const firstMonday = start.subtract({ days: start.dayOfWeek - 1 });
  const today = dateAt(afterMs, timeZone);
  const first = Temporal.PlainDate.compare(start, today) > 0 ? start : today;
  const coming = Array.from({ length: 7 * weeks.length + 1 }, (_, days) => first.add({ days })).flatMap(
    (date) => {
      const week = weeks[Math.floor(firstMonday.until(date).days / 7) % weeks.length] ?? [];
      return week.filter(({ day }) => day === date.dayOfWeek - 1)
        .map(({ time }) => date.toZonedDateTime({ timeZone, plainTime: time }).epochMilliseconds);
    },
  );
  return Math.min(...coming.filter((atMs) => atMs > afterMs));
}

function parsedOr(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
