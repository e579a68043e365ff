import { z } from "zod";
import { numeric, says, typed } from "./input.ts";

/** Day 0 is Monday. A span whose end is not after its start runs over midnight into the next day. */
export interface DaySpan {
  day: number;
  /** Local `HH:mm`. The start is inside the span, and the end is not. */
  from: string;
  to: string;
}

export type WeeklyHours = DaySpan[];

const MAX_SPANS = 28;

export const timeOfDayInput = typed(
  z.string(says("InvalidTimeOfDay")).regex(/^([01]\d|2[0-3]):[0-5]\d$|^24:00$/, says("InvalidTimeOfDay")),
  (text) => text.replace(".", ":").padStart(5, "0"),
);

export const weeklyHoursInput = z
  .array(z.object({ day: numeric(z.int().min(0).max(6)), from: timeOfDayInput, to: timeOfDayInput }))
  .min(1, says("SelectWorkingDay"))
  .max(MAX_SPANS);

/** By the wall clock, so the hours hold across clock changes. */
export function isWithinHours(hours: WeeklyHours, atMs: number, timeZone: string): boolean {
  const local = Temporal.Instant.fromEpochMilliseconds(atMs).toZonedDateTimeISO(timeZone);
  const today = local.dayOfWeek - 1;
  const time = local.toPlainTime().toString({ smallestUnit: "minute" });
  return hours.some(({ day, from, to }) =>
    from < to
      ? day === today && time >= from && time < to
      : (day === today && time >= from) || ((day + 1) % 7 === today && time < to)
  );
}
