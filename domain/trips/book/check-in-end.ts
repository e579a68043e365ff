// People forget to check out, so the car schedule ends a check-in for them.
import { MINUTE_MS, tenureAt } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { type BookedTime, type BookingDeps, inForceFromMs, isLockedAgainst, needsCheckIn } from "./booked.ts";
import type { CheckIn } from "./drivers.ts";

/** A check-in this long before the driver's own booking is for that booking. */
const FOR_BOOKING_WITHIN_MS = 30 * MINUTE_MS;

/** When the driver's own booking ends or another driver's begins, whichever is first. Infinity if neither does. */
export function checkInEndMs(checkIn: CheckIn, bookings: readonly BookedTime[], unit: Unit): number {
  let ownEndMs: number | undefined;
  for (const booking of bookings) {
    if (booking.driverId !== checkIn.driverId) {
      if (takesOver(booking, checkIn, unit)) return Math.min(ownEndMs ?? Infinity, inForceFromMs(booking));
    } else if (isFor(booking, checkIn) || booking.fromMs === ownEndMs) {
      ownEndMs = booking.endedAtMs ?? booking.untilMs;
    }
  }
  return ownEndMs ?? Infinity;
}

export async function readCheckInEndMs(
  deps: BookingDeps,
  unit: Unit,
  checkIn: CheckIn | null,
): Promise<number> {
  if (!checkIn?.driverId) return Infinity;
  const bookings = await deps.bookingsDuring(unit, {
    fromMs: bookingsMatterFromMs(checkIn),
    untilMs: Infinity,
  });
  return checkInEndMs(checkIn, bookings, unit);
}

/** A booking that is ended early is cut back to a whole minute, which can lie before its check-in. */
export function bookingsMatterFromMs({ atMs }: CheckIn): number {
  return atMs - MINUTE_MS;
}

function isFor({ fromMs, untilMs, endedAtMs }: BookedTime, { atMs }: CheckIn): boolean {
  return fromMs - FOR_BOOKING_WITHIN_MS <= atMs && (endedAtMs ? atMs <= endedAtMs : atMs < untilMs);
}

/** A colleague's booking does not undo what the holder herself has said. */
function takesOver(booking: BookedTime, { atMs, byUserId }: CheckIn, unit: Unit): boolean {
  const fromMs = inForceFromMs(booking);
  if (fromMs <= atMs || isLockedAgainst(booking, unit)) return false;
  return !needsCheckIn(booking, unit, fromMs) || tenureAt(unit.holders, fromMs)?.userId !== byUserId;
}
