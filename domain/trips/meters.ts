import { HOUR_MS } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { upToDate } from "./access.ts";
import { foldsOf, type TripDeps } from "./folds.ts";

/** What a unit's odometer and hour meter read now, as far as its records tell. */
export interface Meters {
  odometerM: number;
  /** To a tenth. */
  operatingHours: number;
}

export async function metersOf(deps: TripDeps, unit: Unit): Promise<Meters> {
  const [fold] = await foldsOf(deps, [unit]);
  const trip = fold?.newestTrip && upToDate(deps, fold, fold.newestTrip);
  const hours = unit.initialOperatingHours + (fold?.state.ignitionOnMs ?? 0) / HOUR_MS;
  return {
    odometerM: unit.initialOdometerM + (trip ? trip.drivenBeforeM + trip.distanceM : 0),
    operatingHours: Math.round(hours * 10) / 10,
  };
}
