// The only place where tax and tolls read the logbook. They need no places, and nothing that anyone has written.
import type { Period } from "@/domain/kernel/mod.ts";
import { entriesOf, type Entry, isBusiness, type TripDeps } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";

export interface LedgerTrip extends Pick<Entry, "startMs" | "stopMs" | "distanceM"> {
  /** A trip that is still to review is never `businessForTax`. */
  traits: Pick<Entry, "toReview" | "confidential" | "driverId" | "ongoing"> & { businessForTax: boolean };
}

/** Both oldest first. */
export interface Ledger {
  trips: LedgerTrip[];
  unexplained: { atMs: number; distanceM: number }[];
}

/** It checks nothing. */
export async function ledgerOf(deps: TripDeps, unit: Unit, period: Period): Promise<Ledger> {
  const { trips, unexplained } = await entriesOf(deps, [unit], period);
  return {
    unexplained,
    trips: trips.map(({ entry }) => {
      const { startMs, stopMs, distanceM, toReview, confidential, driverId, ongoing } = entry;
      const businessForTax = isBusiness(entry) && !toReview;
      return {
        startMs,
        stopMs,
        distanceM,
        traits: { toReview, confidential, driverId, ongoing, businessForTax },
      };
    }),
  };
}
