// How a car was used, as tax sees it.
import type { Ledger } from "./ledger.ts";
import type { LocalDays } from "./local-days.ts";

/** One trip, or one unexplained distance. */
export interface Stretch {
  day: string;
  distanceM: number;
  driverId: string | null;
  kind: "business" | "private" | "toReview" | "unexplained";
}

export interface Use {
  businessM: number;
  /** All that is not known to be business, so with the two below. */
  privateM: number;
  toReviewM: number;
  unexplainedM: number;
  /** A trip there and back is one occasion of private use, so occasions are counted as days. */
  privateDays: number;
}

/** Trips that are longer than the odometer's rise take nothing off the private distance. */
export function stretchesOf({ trips, unexplained }: Ledger, days: LocalDays): Stretch[] {
  const stretches = trips.map(({ startMs, distanceM, traits }): Stretch => ({
    day: days.dayAt(startMs),
    distanceM,
    driverId: traits.driverId,
    kind: traits.businessForTax ? "business" : traits.toReview ? "toReview" : "private",
  }));
  for (const { atMs, distanceM } of unexplained) {
    if (distanceM > 0) {
      stretches.push({ day: days.dayAt(atMs), distanceM, driverId: null, kind: "unexplained" });
    }
  }
  return stretches;
}

export function useOf(stretches: readonly Stretch[]): Use {
  const sums = { business: 0, private: 0, toReview: 0, unexplained: 0 };
  const privateDays = new Set<string>();
  for (const { day, distanceM, kind } of stretches) {
    sums[kind] += distanceM;
    if (kind !== "business") privateDays.add(day);
  }
  return {
    businessM: sums.business,
    privateM: sums.private + sums.toReview + sums.unexplained,
    toReviewM: sums.toReview,
    unexplainedM: sums.unexplained,
    privateDays: privateDays.size,
  };
}
