// What the logbook takes from the car schedule.
import { type Period, tenureAt, type UnitRef } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";

export interface Booked {
  driverId: string;
  purpose: string;
}

export interface BookedTime extends Booked, Period {
  /** Who made it or last changed it, and when. */
  savedById: string;
  savedAtMs: number;
}

export interface BookingDeps {
  /** Those that share any time with the period, in order. */
  bookingsDuring(unit: UnitRef, period: Period): Promise<BookedTime[]>;
}

/**
 * The booking that a trip began in. Anyone who sees a car can book it, so a booking takes no trip that had
 * already begun, and none from a holder or a locker without their own word.
 */
export function bookedAt(bookings: readonly BookedTime[], unit: Unit, startMs: number): Booked | undefined {
  const booking = bookings.find(({ fromMs, untilMs }) => fromMs <= startMs && startMs < untilMs);
  if (!booking || booking.savedAtMs > startMs) return undefined;
  const { driverId, purpose, savedById } = booking;
  const holderId = tenureAt(unit.holders, startMs)?.userId;
  if (holderId && holderId !== driverId && holderId !== savedById) return undefined;
  return unit.lock && unit.lock.userId !== driverId ? undefined : { driverId, purpose };
}
