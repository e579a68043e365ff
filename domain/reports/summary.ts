import { operation, type Store, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import type { Mileage } from "@/domain/tax/mod.ts";
import type { TripDeps, TripFigures } from "@/domain/trips/mod.ts";
import { filterInput } from "./filter.ts";
import { mileageIn } from "./mileage.ts";
import { inTaxCurrency, type Selection, selectTrips } from "./selection.ts";
import { type Tallied, tally } from "./tally.ts";

const NO_DISTANCES = {
  trips: 0,
  distanceM: 0,
  businessM: 0,
  privateM: 0,
  otherM: 0,
  toReview: 0,
  toReviewM: 0,
  /** Decided as business, or as a kind that is taxed so. */
  businessForTaxM: 0,
  gapsM: 0,
  unexplainedM: 0,
};

export type Distances = typeof NO_DISTANCES;
export type Summary = Tallied<Distances>;

export interface SummaryReport extends Summary {
  mileage: Mileage;
}

/** It tells no places, so it is open also for a unit that someone has locked. */
export const summaryReport = operation({
  access: "seeReports",
  input: filterInput,
  async run(deps: TripDeps, actor, filter) {
    const selection = await selectTrips(deps, actor, filter, { evenIfLocked: true });
    if (!selection.ok) return selection;
    const [summary, mileage] = await Promise.all([
      summarize(deps.store, actor, selection.value),
      mileageIn(deps, actor, selection.value),
    ]);
    return succeed<SummaryReport>({ ...summary, scope: inTaxCurrency(summary.scope), mileage });
  },
});

export function summarize(store: Store, actor: UserActor, selection: Selection): Promise<Summary> {
  return tally(store, actor, selection, {
    none: NO_DISTANCES,
    forUnit: () => addTrip,
    addUnexplained: (sums, distanceM) => sums.unexplainedM += distanceM,
  });
}

/** Unreviewed and unexplained distance counts as private. Trips that are too long for the odometer take nothing off. */
export function privateForTaxM({ total, byUnit }: Summary): number {
  const unexplainedM = byUnit.reduce((sum, unit) => sum + Math.max(0, unit.unexplainedM), 0);
  return total.distanceM - total.businessForTaxM + unexplainedM;
}

function addTrip(sums: Distances, { distanceM, gapM, traits }: TripFigures): void {
  sums.trips++;
  sums.distanceM += distanceM;
  sums.gapsM += gapM;
  if (traits.type === "business") sums.businessM += distanceM;
  else if (traits.type === "private") sums.privateM += distanceM;
  else sums.otherM += distanceM;
  if (traits.businessForTax) sums.businessForTaxM += distanceM;
  if (!traits.toReview) return;
  sums.toReview++;
  sums.toReviewM += distanceM;
}
