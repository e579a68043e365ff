// A long list of trips, kept as nothing but their starts until some of them are asked for.
import { DAY_MS, type UserActor } from "@/domain/kernel/mod.ts";
import {
  asLogged,
  assemble,
  type LoggedTrip,
  mayKnowOf,
  type TripDeps,
  type UnitEntry,
} from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import type { SelectedUnit } from "./selection.ts";

/** Each trip is one number: its start times this, plus its unit's place. That also sorts them by time. */
const PLACES = 1024;

/** Trips that lie farther apart are read apart, since a narrow filter can leave months between them. */
const READ_TOGETHER_MS = 3 * DAY_MS;

/** Gives some of the trips as the logbook shows them to the actor. One that has since gone is left out. */
export type TripPager = (offset: number, limit: number) => Promise<LoggedTrip[]>;

export function listOfTrips(
  deps: TripDeps,
  actor: UserActor,
  units: readonly Pick<SelectedUnit, "unit" | "trips">[],
): { count: number; byUnitAndTime: TripPager; byTime: TripPager } {
  const parts = units.map(({ trips }, place) =>
    new Float64Array(trips().map(({ startMs }) => startMs * PLACES + place))
  );
  const all = new Float64Array(parts.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const part of parts) {
    all.set(part, filled);
    filled += part.length;
  }
  const pager = (order: () => Float64Array): TripPager => (offset, limit) =>
    inFull(
      deps,
      actor,
      Array.from(order().subarray(offset, offset + limit), (code) => ({
        unit: units[code % PLACES]?.unit as Unit,
        startMs: Math.floor(code / PLACES),
      })),
    );
  let sorted: Float64Array | undefined;
  return {
    count: all.length,
    byUnitAndTime: pager(() => all),
    byTime: pager(() => sorted ??= all.toSorted()),
  };
}

interface Wanted {
  unit: Unit;
  startMs: number;
}

async function inFull(deps: TripDeps, actor: UserActor, wanted: readonly Wanted[]): Promise<LoggedTrip[]> {
  const entries = new Map<Wanted, UnitEntry>();
  for (const [unit, ofUnit] of Map.groupBy(wanted, ({ unit }) => unit)) {
    for (const trips of nearEachOther(ofUnit)) {
      const period = { fromMs: trips[0]?.startMs ?? 0, untilMs: (trips.at(-1)?.startMs ?? 0) + 1 };
      const byStart = Map.groupBy((await assemble(deps, unit, period)).entries, ({ startMs }) => startMs);
      for (const trip of trips) {
        const entry = byStart.get(trip.startMs)?.shift();
        if (entry && mayKnowOf(actor, { unit, entry })) entries.set(trip, { unit, entry });
      }
    }
  }
  return await asLogged(deps, actor, wanted.flatMap((trip) => entries.get(trip) ?? []));
}

function nearEachOther(trips: readonly Wanted[]): Wanted[][] {
  const runs: Wanted[][] = [];
  for (const [index, trip] of trips.entries()) {
    if (trip.startMs - (trips[index - 1]?.startMs ?? -Infinity) > READ_TOGETHER_MS) runs.push([]);
    runs.at(-1)?.push(trip);
  }
  return runs;
}
