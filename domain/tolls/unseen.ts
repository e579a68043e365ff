// Trips whose passages cannot be found, so that their tolls are unknown and not zero.
import { type LedgerTrip, type UnitName, unitNameOf } from "@/domain/tax/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";

/** For one unit, driver and period. */
export interface UnseenTolls extends UnitName {
  driverId: string | null;
  period: string;
  /** The trips were added by hand, or the country's toll data has not been imported. */
  reason: "noRoute" | "noTollData";
  /** A toll on one of them would be a taxable benefit. */
  mayBeBenefit: boolean;
}

export function unseenTollsOf(
  unit: Unit,
  trips: readonly LedgerTrip[],
  { isCharted, periodAt, isBenefit }: {
    isCharted: boolean;
    periodAt(atMs: number): string;
    isBenefit(trip: LedgerTrip): boolean;
  },
): UnseenTolls[] {
  const unseen = new Map<string, UnseenTolls>();
  const reason = isCharted ? "noRoute" : "noTollData";
  for (const trip of trips) {
    const { byHand, driverId } = trip.traits;
    if (isCharted && !byHand) continue;
    const period = periodAt(trip.startMs);
    const row = unseen.get(period + driverId) ??
      { ...unitNameOf(unit), driverId, period, reason, mayBeBenefit: false };
    row.mayBeBenefit ||= isBenefit(trip);
    unseen.set(period + driverId, row);
  }
  return [...unseen.values()];
}
