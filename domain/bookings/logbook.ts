import { findAccount, removedUserIds } from "@/domain/accounts/mod.ts";
import type { Period, Store, UnitRef } from "@/domain/kernel/mod.ts";
import type { BookedTime } from "@/domain/trips/mod.ts";
import { bookingsDuring } from "./store.ts";

/** What the logbook may go by: nothing while the schedule is switched off, and nothing of a removed user's. */
export async function bookingsForLogbook(store: Store, unit: UnitRef, period: Period): Promise<BookedTime[]> {
  const bookings = await bookingsDuring(store, unit, period);
  if (bookings.length === 0) return [];
  const [account, removedIds] = await Promise.all([
    findAccount(store, unit.accountId),
    removedUserIds(store, unit.accountId),
  ]);
  return account?.switches.carSchedule
    ? bookings.filter(({ driverId }) => !removedIds.includes(driverId))
    : [];
}
