// From the two times that someone has typed to the period that can be booked.
import { z } from "zod";
import {
  dateAt,
  DAY_MS,
  HOUR_MS,
  joinRefusals,
  MINUTE_MS,
  momentInput,
  msOfMoment,
  type Outcome,
  type Period,
  refuseField,
  says,
  succeed,
  typed,
  wallClockAt,
} from "@/domain/kernel/mod.ts";

export const MIN_BOOKING_MS = 10 * MINUTE_MS;
const MAX_BOOKING_DAYS = 366;

export const TIME_CORRECTIONS = ["SetToCurrentTime", "SetToOneHourAhead"] as const;

export interface WantedPeriod extends Period {
  corrections: typeof TIME_CORRECTIONS[number][];
}

/** As the calendar gives the end of a booking that lasts the day out. */
const END_OF_DAY = /^(.{10})[Tt ]24:00((?::00)?(?:[Zz]|[+-][\d:]+)?)$/;

const timeInput = typed(
  z.string(says("SpecifyBookingTime")).refine(
    (text) => momentInput.safeParse(text.replace(END_OF_DAY, "$1 00:00$2")).success,
    says("InvalidMoment"),
  ),
).describe("`YYYY-MM-DD HH:mm` in local time, or ISO 8601 with an offset.");

export const periodInput = { startDate: timeInput, endDate: timeInput };

/** A time earlier today is moved forward, and an earlier day is refused. */
export function wantedPeriod(
  { startDate, endDate }: { startDate: string; endDate: string },
  { nowMs, timeZone }: { nowMs: number; timeZone: string },
): Outcome<WantedPeriod> {
  const [start, end] = [minuteOf("startDate", startDate, timeZone), minuteOf("endDate", endDate, timeZone)];
  if (!start.ok || !end.ok) return joinRefusals(start, end);
  const todayMs = dateAt(nowMs, timeZone).toZonedDateTime(timeZone).epochMilliseconds;
  if (start.value < todayMs) return refuseField("startDate", "ErrSavePastDateMsg");
  if (end.value < todayMs) return refuseField("endDate", "ErrPastDateMsg");
  if (start.value === end.value) return refuseField("endDate", "StartTimeAndEndTimeCannotBeSame");
  if (end.value < start.value) return refuseField("endDate", "EndDateMustBeAfterStart");

  const thisMinuteMs = wholeMinute(nowMs);
  const fromMs = Math.max(start.value, thisMinuteMs);
  const untilMs = end.value < thisMinuteMs ? thisMinuteMs + HOUR_MS : end.value;
  if (untilMs - fromMs < MIN_BOOKING_MS) {
    return fromMs === start.value
      ? refuseField("endDate", "EndAtLeast10MinutesAfterStart")
      : refuseField("endDate", "EndAtLeast10MinutesFromNow", {
        time: wallClockAt(fromMs, timeZone).slice(11),
      });
  }
  if (untilMs - fromMs > MAX_BOOKING_DAYS * DAY_MS) {
    return refuseField("endDate", "BookingTooLong", { max: MAX_BOOKING_DAYS });
  }
  const corrections: WantedPeriod["corrections"] = [];
  if (fromMs !== start.value) corrections.push("SetToCurrentTime");
  if (untilMs !== end.value) corrections.push("SetToOneHourAhead");
  return succeed({ fromMs, untilMs, corrections });
}

/** A time that is left out, or sent back as it was shown, stays: the second 02:30 in autumn reads like the first. */
export function keptTime(text: string | undefined, storedMs: number, timeZone: string): string {
  return text === undefined || text.replace("T", " ") === wallClockAt(storedMs, timeZone)
    ? Temporal.Instant.fromEpochMilliseconds(storedMs).toString()
    : text;
}

export function liesWithin(inner: Period, outer: Period): boolean {
  return outer.fromMs <= inner.fromMs && inner.untilMs <= outer.untilMs;
}

export function wholeMinute(atMs: number): number {
  return Math.floor(atMs / MINUTE_MS) * MINUTE_MS;
}

/** For messages, in a form that reads the same in every language. */
export function periodText({ fromMs, untilMs }: Period, timeZone: string): string {
  const [from, until] = [wallClockAt(fromMs, timeZone), wallClockAt(untilMs, timeZone)];
  const [day = "", time] = until.split(" ");
  return from.startsWith(day) ? `${from}–${time}` : `${from} – ${until}`;
}

/** Of a local time that occurs twice, `msOfMoment` takes the first. */
function minuteOf(field: string, text: string, timeZone: string): Outcome<number> {
  const [, day, rest] = END_OF_DAY.exec(text) ?? [];
  if (day) return minuteOf(field, `${Temporal.PlainDate.from(day).add({ days: 1 })} 00:00${rest}`, timeZone);
  const atMs = wholeMinute(msOfMoment(text, timeZone));
  const isLocal = /^.{11}[\d:.,]+$/.test(text);
  const time = `${text.slice(0, 10)} ${text.slice(11, 16)}`;
  return isLocal && wallClockAt(atMs, timeZone) !== time
    ? refuseField(field, "BookingTimeSkipped", { time })
    : succeed(atMs);
}
