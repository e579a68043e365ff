// All that a tax audit may ask about one vehicle's year, as the actor may see it.
import { z } from "zod";
import { type Closing, closingsOf } from "@/domain/attestation/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  countWhile,
  dateAt,
  numeric,
  operation,
  refuse,
  refuseField,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import type { TollDeps } from "@/domain/tolls/mod.ts";
import { nextTurn } from "@/domain/tracking/mod.ts";
import {
  assemble,
  getOdometer,
  type OdometerBook,
  type Route,
  routesOf,
  type TripWithHistory,
  withHistories,
} from "@/domain/trips/mod.ts";
import { findUnit } from "@/domain/units/mod.ts";
import { type Outage, outagesIn } from "./outages.ts";
import { periodsOf } from "./periods.ts";
import { type ReportUnit, reportUnitOf } from "./selection.ts";
import { type TripLog, tripLogReport } from "./trip-log.ts";

export interface Audit extends Pick<OdometerBook, "readings" | "unexplained" | "removedTrips"> {
  /** Whom it was collected for. */
  actor: UserActor;
  unit: ReportUnit;
  year: number;
  tripLog: TripLog;
  trips: TripWithHistory[];
  closings: Closing[];
  outages: Outage[];
  /** Null unless the account has deleted some of the year's positions, or of its trips. */
  positionsDeletedUntilMs: number | null;
  tripsDeletedUntilMs: number | null;
  /** Every fix of each trip, a day at a time. A trip whose places are hidden has none. */
  routes(): AsyncIterable<Route[]>;
}

export const collectAudit = operation({
  access: "seeReports",
  input: z.object({ imei: imeiInput, year: numeric(z.int().min(2010).max(2099)) }),
  async run(deps: TollDeps, actor, { imei, year }) {
    const { store, clock } = deps;
    const found = await findUnit(store, actor, imei);
    if (!found.ok) return found;
    if (year > dateAt(clock.nowMs(), actor.timeZone).year) return refuseField("year", "YearNotBegun");
    const [unit, range] = [found.value, { from: `${year}-01-01`, to: `${year}-12-31` }];
    const tripLog = await tripLogReport(deps, actor, { imeis: [imei], ...range });
    if (!tripLog.ok) return tripLog;
    const odometer = await getOdometer(deps, actor, { imei });
    if (!odometer.ok) return odometer;

    const { fromMs, untilMs } = tripLog.value.scope.period;
    const { readings, removedTrips } = odometer.value;
    // The readings on each side of the year are those that its first and last trips are scaled to.
    const standing = readings.filter(({ stands }) => stands);
    const before = standing.findLast(({ atMs }) => atMs < fromMs);
    const after = standing.find(({ atMs }) => atMs >= untilMs);
    const [firstMs, lastMs] = [before?.atMs ?? fromMs, after?.atMs ?? untilMs - 1];
    const isRead = (before && after) || readings.some(({ atMs }) => fromMs <= atMs && atMs < untilMs);
    if (tripLog.value.byUnit.length === 0 && !isRead) return refuse("invalid", "NoDataForDateRange");
    const book = await assemble(deps, unit, { fromMs, untilMs });
    const later = after && await assemble(deps, unit, { fromMs: lastMs, untilMs: lastMs + 1 });
    await nextTurn();
    const entries = book.entries.map((entry) => ({ unit, entry, book }));
    const trips = await withHistories(deps, actor, entries);
    const sealedUntilMs = deps.folds.get(unit.unitId)?.sealedUntilMs ?? 0;
    const ifInYear = (atMs = 0): number | null => atMs > fromMs ? atMs : null;
    const inUse = {
      // Deleted records are no outage.
      fromMs: Math.max(
        fromMs,
        sealedUntilMs,
        Math.min(unit.createdAtMs, book.around[0]?.startMs ?? Infinity, standing[0]?.atMs ?? Infinity),
      ),
      untilMs: Math.min(untilMs, clock.nowMs(), unit.archivedAtMs ?? Infinity),
    };
    const days = periodsOf(range, "day", actor.timeZone);
    return succeed<Audit>({
      unit: reportUnitOf(actor, unit),
      year,
      tripLog: tripLog.value,
      trips,
      unexplained: [...book.unexplained, ...later?.unexplained ?? []],
      actor,
      positionsDeletedUntilMs: ifInYear(sealedUntilMs),
      tripsDeletedUntilMs: ifInYear(book.carried?.untilMs),
      readings: readings.filter(({ atMs }) => firstMs <= atMs && atMs <= lastMs),
      removedTrips: removedTrips.filter(({ startMs }) => fromMs <= startMs && startMs < untilMs),
      closings: await closingsOf(store, actor, book.entries),
      outages: await outagesIn(store, unit, inUse, trips.map(({ trip }) => trip)),
      async *routes() {
        const dayOf = ({ entry }: typeof entries[number]): number =>
          countWhile(days, (day) => day.fromMs <= entry.startMs);
        for (const ofDay of Map.groupBy(entries, dayOf).values()) {
          yield await routesOf(deps, actor, ofDay, Infinity);
        }
      },
    });
  },
});
