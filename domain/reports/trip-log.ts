import { operation, succeed } from "@/domain/kernel/mod.ts";
import type { TollDeps } from "@/domain/tolls/mod.ts";
import { congestionOf, type CongestionReport } from "./congestion.ts";
import { filterInput } from "./filter.ts";
import { inTaxCurrency, selectTrips } from "./selection.ts";
import { summarize, type Summary } from "./summary.ts";
import { listOfTrips, type TripPager } from "./trip-list.ts";
import { withEcoScores } from "./trip-scores.ts";

export interface TripLog extends Summary {
  /** Unit by unit, as a logbook has them. */
  byUnitAndTime: TripPager;
  /** A Swedish logbook has its passages too. Null elsewhere. */
  tolls: CongestionReport | null;
}

export const tripLogReport = operation({
  access: "seeReports",
  input: filterInput,
  async run(deps: TollDeps, actor, filter) {
    const selection = await selectTrips(deps, actor, filter);
    if (!selection.ok) return selection;
    const { scope, units } = selection.value;
    const summary = await summarize(deps.store, actor, selection.value);
    const tolls = scope.account.country === "se"
      ? await congestionOf(deps, actor, scope, units.map(({ unit }) => unit))
      : null;
    return succeed<TripLog>({
      ...summary,
      scope: inTaxCurrency(scope),
      tolls,
      byUnitAndTime: listOfTrips(deps, actor, units).byUnitAndTime,
    });
  },
});

/** The trip log's trips, oldest first, without the work of its sums. */
export const listReportTrips = operation({
  access: "seeReports",
  input: filterInput,
  async run(deps: TollDeps, actor, filter) {
    const selection = await selectTrips(deps, actor, filter);
    if (!selection.ok) return selection;
    const { count, byTime } = listOfTrips(deps, actor, selection.value.units);
    return succeed({
      count,
      byTime: async (offset: number, limit: number) =>
        withEcoScores(deps, actor, await byTime(offset, limit)),
    });
  },
});
