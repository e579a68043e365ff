// A calendar shows a booking once on each day that it touches.
import { DAY_MS, MINUTE_MS, type Period, wallClockAt } from "@/domain/kernel/mod.ts";
import type { ListedBooking } from "./access.ts";

export interface CalendarDay extends Period {
  /** `YYYY-MM-DD`. */
  day: string;
}

export interface Slot {
  booking: ListedBooking;
  day: string;
  /** `HH:mm`. A booking that fills the day runs from 00:00 to 24:00. */
  startTime: string;
  endTime: string;
  fromDayBefore: boolean;
  intoNextDay: boolean;
}

export function calendarDays(first: Temporal.PlainDate, count: number, timeZone: string): CalendarDay[] {
  const startOf = (days: number): number => first.add({ days }).toZonedDateTime(timeZone).epochMilliseconds;
  return Array.from({ length: count }, (_, days) => ({
    day: `${first.add({ days })}`,
    fromMs: startOf(days),
    untilMs: startOf(days + 1),
  }));
}

/** By day, and within a day in the bookings' order. */
export function slotsOf(
  bookings: readonly ListedBooking[],
  days: readonly CalendarDay[],
  timeZone: string,
): Slot[] {
  return days.flatMap((day) =>
    bookings.filter(({ fromMs, untilMs }) => fromMs < day.untilMs && day.fromMs < untilMs).map((booking) => ({
      booking,
      day: day.day,
      startTime: timeOfDay(Math.max(booking.fromMs, day.fromMs), day, timeZone),
      endTime: booking.untilMs < day.untilMs ? timeOfDay(booking.untilMs, day, timeZone) : "24:00",
      fromDayBefore: booking.fromMs < day.fromMs,
      intoNextDay: booking.untilMs > day.untilMs,
    }))
  );
}

/** Asking the time zone is slow, and needed only on a day when the clocks change. */
function timeOfDay(atMs: number, { fromMs, untilMs }: Period, timeZone: string): string {
  if (untilMs - fromMs !== DAY_MS) return wallClockAt(atMs, timeZone).slice(11);
  const minutes = (atMs - fromMs) / MINUTE_MS;
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}
