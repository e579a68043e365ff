import { MIN_BOOKING_MS } from "@/domain/bookings/mod.ts";
import { type DayRange, HOUR_MS, MINUTE_MS, msOfMoment, type Period } from "@/domain/kernel/mod.ts";

const WORKING_DAY = { from: "08:00", to: "17:00" };
const STEP_MS = 5 * MINUTE_MS;

/** What a new booking's form starts with: the working hours of those days, less what has passed or is booked at either end. */
export function suggestedPeriod(
  { from, to }: DayRange,
  booked: readonly Period[],
  { nowMs, timeZone }: { nowMs: number; timeZone: string },
): Period {
  const at = (day: string, time: string): number => msOfMoment(`${day}T${time}`, timeZone);
  let fromMs = Math.max(at(from, WORKING_DAY.from), Math.ceil((nowMs + 1) / STEP_MS) * STEP_MS);
  for (const other of booked) {
    const isInTheWay = from < to || other.fromMs < fromMs + MIN_BOOKING_MS;
    if (isInTheWay && other.untilMs <= at(from, "23:59")) fromMs = Math.max(fromMs, other.untilMs);
  }
  const next = booked.find((other) => other.fromMs >= Math.max(fromMs + MIN_BOOKING_MS, at(to, "00:00")));
  return {
    fromMs,
    untilMs: Math.min(next?.fromMs ?? Infinity, Math.max(at(to, WORKING_DAY.to), fromMs + HOUR_MS)),
  };
}
