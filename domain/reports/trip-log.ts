import { DAY_MS, operation, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import {
  asLogged,
  assemble,
  type LoggedTrip,
  mayKnowOf,
  type TripDeps,
  type TripFigures,
  type UnitEntry,
} from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { filterInput } from "./filter.ts";
import { type Selection, selectTrips } from "./selection.ts";
import { summarize, type Summary } from "./summary.ts";

export interface TripLog extends Summary {
  /** Some of the trips, unit by unit as a logbook has them. */
  byUnitAndTime(offset: number, limit: number): Promise<LoggedTrip[]>;
  /** Some of the trips, oldest first. */
  byTime(offset: number, limit: number): Promise<LoggedTrip[]>;
}

export interface UnitTrip {
  unit: Unit;
  trip: TripFigures;
}

/** Trips that lie farther apart are read apart, since a narrow filter can leave months between them. */
const READ_TOGETHER_MS = 3 * DAY_MS;

export const tripLogReport = operation({
  access: "seeReports",
  input: filterInput,
  async run(deps: TripDeps, actor, filter) {
    const selection = await selectTrips(deps, actor, filter);
    if (!selection.ok) return selection;
    const all = tripsOf(selection.value);
    let inTime: UnitTrip[] | undefined;
    return succeed<TripLog>({
      ...await summarize(deps.store, actor, selection.value),
      byUnitAndTime: (offset, limit) => inFull(deps, actor, all.slice(offset, offset + limit)),
      byTime(offset, limit) {
        inTime ??= all.toSorted((a, b) => a.trip.startMs - b.trip.startMs);
        return inFull(deps, actor, inTime.slice(offset, offset + limit));
      },
    });
  },
});

export function tripsOf({ units }: Selection): UnitTrip[] {
  return ([] as UnitTrip[]).concat(...units.map(({ unit, trips }) => trips.map((trip) => ({ unit, trip }))));
}

/** The trips as the logbook shows them to the actor. Each unit's must be in order. One that has since gone is left out. */
export async function inFull(
  deps: TripDeps,
  actor: UserActor,
  wanted: readonly UnitTrip[],
): Promise<LoggedTrip[]> {
  const entries = new Map<TripFigures, UnitEntry>();
  for (const [unit, ofUnit] of Map.groupBy(wanted, ({ unit }) => unit)) {
    for (const trips of nearEachOther(ofUnit.map(({ trip }) => trip))) {
      const period = { fromMs: trips[0]?.startMs ?? 0, untilMs: (trips.at(-1)?.startMs ?? 0) + 1 };
      const byStart = Map.groupBy((await assemble(deps, unit, period)).entries, ({ startMs }) => startMs);
      for (const trip of trips) {
        const entry = byStart.get(trip.startMs)?.shift();
        if (entry && mayKnowOf(actor, { unit, entry })) entries.set(trip, { unit, entry });
      }
    }
  }
  return await asLogged(deps, actor, wanted.flatMap(({ trip }) => entries.get(trip) ?? []));
}

function nearEachOther(trips: readonly TripFigures[]): TripFigures[][] {
  const runs: TripFigures[][] = [];
  for (const [index, trip] of trips.entries()) {
    if (trip.startMs - (trips[index - 1]?.startMs ?? -Infinity) > READ_TOGETHER_MS) runs.push([]);
    runs.at(-1)?.push(trip);
  }
  return runs;
}
