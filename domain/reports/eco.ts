// No authority defines an eco score, so this is the product's own. The manual explains it.
import { periodsWithFeature } from "@/domain/commands/mod.ts";
import { operation, type Period, succeed } from "@/domain/kernel/mod.ts";
import { isOpenTo, type LoggedTrip, type TripDeps, type TripFigures } from "@/domain/trips/mod.ts";
import { filterInput } from "./filter.ts";
import { selectTrips } from "./selection.ts";
import { type Tallied, tally } from "./tally.ts";
import { listOfTrips } from "./trip-list.ts";

/** What is taken off 100: points for each event in 100 km and each percent of the time idling, up to a limit. */
export const ECO_PENALTIES = {
  harsh: { points: 2, most: 50 },
  speeding: { points: 3, most: 30 },
  idling: { points: 1, most: 20 },
} as const;

/** A shorter trip counts as this long, or one braking on the way to the shop would ruin it. */
export const MIN_SCORED_M = 10_000;

const NO_ECO = {
  trips: 0,
  /** The rest is of the trips that have a score. */
  scored: 0,
  distanceM: 0,
  accelerations: 0,
  brakings: 0,
  turns: 0,
  speedings: 0,
  /** Of those whose idling is known. */
  timedMs: 0,
  idleMs: 0,
  scoreTimesM: 0,
};

export type EcoSums = typeof NO_ECO;

export interface EcoReport extends Tallied<EcoSums> {
  /** Trips that the actor may not know more of than their distance. They are in no figure. */
  hiddenTrips: number;
  /** Some of the trips that have a score, unit by unit. */
  scoredTrips(offset: number, limit: number): Promise<(EcoSums & { trip: LoggedTrip })[]>;
}

export const ecoReport = operation({
  access: "seeReports",
  input: filterInput,
  async run(deps: TripDeps, actor, filter) {
    const found = await selectTrips(deps, actor, filter, { withConduct: true });
    if (!found.ok) return found;
    const { scope } = found.value;
    const units = await Promise.all(found.value.units.map(async (selected) => {
      const { unit } = selected;
      const switchedOn = await periodsWithFeature(deps.store, unit, "ecoDriving");
      const hasScore = (trip: TripFigures): boolean => isScored(trip, switchedOn);
      const trips = (): TripFigures[] => selected.trips().filter((trip) => isOpenTo(actor, unit, trip));
      return { ...selected, trips, hasScore, hiddenTrips: selected.trips().length - trips().length };
    }));
    const byId = new Map(units.map((one) => [one.unit.unitId, one]));
    const tallied = await tally(deps.store, actor, { scope, units }, {
      none: NO_ECO,
      forUnit({ unit }) {
        const hasScore = byId.get(unit.unitId)?.hasScore;
        return (sums, trip) => hasScore?.(trip) ? addScored(sums, trip) : sums.trips++;
      },
    });
    const scored = units.map(({ unit, trips, hasScore }) => ({
      unit,
      trips: () => trips().filter(hasScore),
    }));
    const { byUnitAndTime } = listOfTrips(deps, actor, scored);
    return succeed<EcoReport>({
      ...tallied,
      hiddenTrips: units.reduce((sum, { hiddenTrips }) => sum + hiddenTrips, 0),
      async scoredTrips(offset, limit) {
        const byUnit = Map.groupBy(await byUnitAndTime(offset, limit), ({ unit }) => unit.unitId);
        return [...byUnit].flatMap(([unitId, trips]) => {
          const figures = new Map(byId.get(unitId)?.trips().map((one) => [one.startMs, one]));
          return trips.flatMap((trip) => {
            const own = figures.get(trip.startMs);
            return own && trip.places ? { ...addScored({ ...NO_ECO }, own), trip } : [];
          });
        });
      },
    });
  },
});

/** `switchedOn` is when the unit's tracker had the feature. */
export function isScored({ conduct, startMs }: TripFigures, switchedOn: readonly Period[]): boolean {
  return conduct !== null &&
    (conduct.watched || switchedOn.some(({ fromMs, untilMs }) => fromMs <= startMs && startMs < untilMs));
}

/** The mean of the trips' scores, weighted by distance. Null when none has one. */
export function meanScore({ scored, scoreTimesM, distanceM }: EcoSums): number | null {
  return scored > 0 && distanceM > 0 ? Math.round(scoreTimesM / distanceM) : null;
}

export function tripScore(
  { distanceM, startMs, stopMs, conduct }: Pick<TripFigures, "distanceM" | "startMs" | "stopMs" | "conduct">,
): number | null {
  if (!conduct) return null;
  const in100Km = 100_000 / Math.max(distanceM, MIN_SCORED_M);
  const off = (kind: keyof typeof ECO_PENALTIES, amount: number): number =>
    Math.min(ECO_PENALTIES[kind].most, amount * ECO_PENALTIES[kind].points);
  return Math.round(
    100 - off("harsh", (conduct.accelerations + conduct.brakings + conduct.turns) * in100Km) -
      off("speeding", conduct.speedings * in100Km) -
      off("idling", 100 * (conduct.idleMs ?? 0) / Math.max(1, stopMs - startMs)),
  );
}

function addScored(sums: EcoSums, trip: TripFigures): EcoSums {
  const { conduct, distanceM } = trip;
  sums.trips++;
  if (!conduct) return sums;
  sums.scored++;
  sums.distanceM += distanceM;
  sums.accelerations += conduct.accelerations;
  sums.brakings += conduct.brakings;
  sums.turns += conduct.turns;
  sums.speedings += conduct.speedings;
  sums.scoreTimesM += (tripScore(trip) ?? 0) * distanceM;
  if (conduct.idleMs === null) return sums;
  sums.timedMs += trip.stopMs - trip.startMs;
  sums.idleMs += conduct.idleMs;
  return sums;
}
