// What the logbook takes from the car schedule.
import { MINUTE_MS, type Period, tenureAt, type UnitRef } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";

/** People set off a little early. */
export const EARLY_START_MS = 5 * MINUTE_MS;

/** What a trip keeps of its booking. */
export interface Booked {
  driverId: string;
  purpose: string;
  sinceMs?: number;
  /** The car has a holder, so it takes a check-in or a tag to make the trip this driver's. */
  purposeOnly?: true;
}

export interface BookedTime extends Period {
  driverId: string;
  purpose: string;
  /** On whose word the driver has the car for this time. */
  savedById: string;
  savedAtMs: number;
  /** When it was ended early. `untilMs` is the start of that minute. */
  endedAtMs?: number;
}

export interface BookingDeps {
  /** Those that share any time with the period, in order. */
  bookingsDuring(unit: UnitRef, period: Period): Promise<BookedTime[]>;
}

/**
 * The booking that a trip began in, or just before. Anyone who sees a car can book it, so a booking takes no trip
 * that had already begun, and none from a holder or a locker without their own word.
 */
export function bookedAt(bookings: readonly BookedTime[], unit: Unit, startMs: number): Booked | undefined {
  const booking = bookings.find(({ fromMs, untilMs }) =>
    fromMs - EARLY_START_MS <= startMs && startMs < untilMs
  );
  if (!booking || booking.savedAtMs > startMs || isLockedAgainst(booking, unit)) return undefined;
  const { driverId, purpose } = booking;
  return {
    ...{ driverId, purpose, sinceMs: inForceFromMs(booking) },
    ...needsCheckIn(booking, unit, startMs) && { purposeOnly: true },
  };
}

export async function readBookedAt(
  deps: BookingDeps,
  unit: Unit,
  startMs: number,
): Promise<Booked | undefined> {
  const bookings = await deps.bookingsDuring(unit, {
    fromMs: startMs,
    untilMs: startMs + EARLY_START_MS + 1,
  });
  return bookedAt(bookings, unit, startMs);
}

/** The car has a holder, who is not the driver and did not book it for them. */
export function needsCheckIn({ driverId, savedById }: BookedTime, { holders }: Unit, atMs: number): boolean {
  const holderId = tenureAt(holders, atMs)?.userId;
  return holderId !== undefined && holderId !== driverId && holderId !== savedById;
}

export function isLockedAgainst({ driverId }: BookedTime, { lock }: Unit): boolean {
  return lock !== null && lock.userId !== driverId;
}

/** A booking from "now" starts at a whole minute, a little before it was made. */
export function inForceFromMs({ fromMs, savedAtMs }: BookedTime): number {
  return Math.max(fromMs, savedAtMs);
}
