// The only place where tax and tolls read the logbook. They need no places, and nothing that anyone has written.
import type { Period } from "@/domain/kernel/mod.ts";
import { type Entry, figuresIn, type TripDeps } from "@/domain/trips/mod.ts";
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
  const { trips, unexplained } = await figuresIn(deps, unit, period);
  return { trips: trips(), unexplained };
}
