// The logbook's trips, each with the score that the eco report gives it.
import { periodsWithFeature } from "@/domain/commands/mod.ts";
import { hasAccess, operation, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import {
  figuresIn,
  foldsOf,
  getTrip,
  listTrips,
  type LoggedTrip,
  type TripDeps,
} from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { isScored, tripScore } from "./eco.ts";

export interface ScoredTrip extends LoggedTrip {
  /** Null when it has none, and when the actor may not know it. */
  ecoScore: number | null;
}

export const listScoredTrips = operation({
  access: "user",
  input: listTrips.input,
  async run(deps: TripDeps, actor, input) {
    const trips = await listTrips(deps, actor, input);
    return trips.ok ? succeed(await withEcoScores(deps, actor, trips.value)) : trips;
  },
});

export const getScoredTrip = operation({
  access: "user",
  input: getTrip.input,
  async run(deps: TripDeps, actor, input) {
    const found = await getTrip(deps, actor, input);
    if (!found.ok) return found;
    const [trip] = await withEcoScores(deps, actor, [found.value.trip]);
    return succeed({ ...found.value, trip: trip as ScoredTrip });
  },
});

/** A colleague's score takes the right to see reports. */
export async function withEcoScores(
  deps: TripDeps,
  actor: UserActor,
  trips: readonly LoggedTrip[],
): Promise<ScoredTrip[]> {
  const open = trips.filter(({ places, driverId }) =>
    places && (driverId === actor.userId || hasAccess(actor, "seeReports"))
  );
  const scores = new Map<LoggedTrip, number | null>();
  for (const [unit, ofUnit] of Map.groupBy(open, ({ unit }) => unit)) {
    const byStart = await scoresByStart(deps, unit, ofUnit.map(({ startMs }) => startMs));
    for (const trip of ofUnit) scores.set(trip, byStart.get(trip.startMs) ?? null);
  }
  return trips.map((trip) => ({ ...trip, ecoScore: scores.get(trip) ?? null }));
}

async function scoresByStart(
  deps: TripDeps,
  unit: Unit,
  startsMs: readonly number[],
): Promise<Map<number, number | null>> {
  const [switchedOn, [fold]] = await Promise.all([
    periodsWithFeature(deps.store, unit, "ecoDriving"),
    foldsOf(deps, [unit]),
  ]);
  // Most trackers have never watched the driving, and their figures need not be worked out.
  if (switchedOn.length === 0 && fold?.state.lastHarshEventMs === null) return new Map();
  const period = { fromMs: Math.min(...startsMs), untilMs: Math.max(...startsMs) + 1 };
  const { trips } = await figuresIn(deps, unit, period, { withConduct: true });
  return new Map(
    trips().filter((trip) => isScored(trip, switchedOn)).map((trip) => [trip.startMs, tripScore(trip)]),
  );
}
