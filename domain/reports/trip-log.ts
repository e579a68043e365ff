import { operation, succeed } from "@/domain/kernel/mod.ts";
import type { TripDeps } from "@/domain/trips/mod.ts";
import { filterInput } from "./filter.ts";
import { selectTrips } from "./selection.ts";
import { summarize, type Summary } from "./summary.ts";
import { listOfTrips, type TripPager } from "./trip-list.ts";

export interface TripLog extends Summary {
  /** Unit by unit, as a logbook has them. */
  byUnitAndTime: TripPager;
  /** Oldest first. */
  byTime: TripPager;
}

export const tripLogReport = operation({
  access: "seeReports",
  input: filterInput,
  async run(deps: TripDeps, actor, filter) {
    const selection = await selectTrips(deps, actor, filter);
    if (!selection.ok) return selection;
    return succeed<TripLog>({
      ...await summarize(deps.store, actor, selection.value),
      ...listOfTrips(deps, actor, selection.value.units),
    });
  },
});
