import { dateAt } from "@/domain/kernel/mod.ts";
import type { TripType } from "@/domain/units/mod.ts";
import type { LoggedTrip } from "./list.ts";

export interface Totals {
  trips: number;
  distanceM: number;
  byTypeM: Record<TripType, number>;
  /** Moves that belong to no trip. They are not part of `distanceM`. */
  gapsM: number;
  toReview: number;
}

export function addUp(trips: readonly LoggedTrip[]): Totals {
  const totals: Totals = {
    trips: trips.length,
    distanceM: 0,
    byTypeM: { business: 0, private: 0, other: 0 },
    gapsM: 0,
    toReview: 0,
  };
  for (const trip of trips) {
    totals.distanceM += trip.distanceM;
    totals.byTypeM[trip.type] += trip.distanceM;
    totals.gapsM += trip.gapBefore?.distanceM ?? 0;
    if (trip.toReview) totals.toReview++;
  }
  return totals;
}

/** A trip belongs to the day on which it starts. Days come in the trips' own order. */
export function tripsByDay(
  trips: readonly LoggedTrip[],
  timeZone: string,
): { day: string; trips: LoggedTrip[] }[] {
  return [...Map.groupBy(trips, ({ startMs }) => `${dateAt(startMs, timeZone)}`)].map(([day, trips]) => ({
    day,
    trips,
  }));
}
