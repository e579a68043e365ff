// The only place where tax and tolls read the logbook. They need no places, and nothing that anyone has written.
import type { Period } from "@/domain/kernel/mod.ts";
import { figuresIn, type TripDeps, type TripFigures } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";

export type LedgerTrip = TripFigures;

/** Whether a report's filter lets a trip through. */
export type TripTest = (unit: Unit, trip: LedgerTrip) => boolean;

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
