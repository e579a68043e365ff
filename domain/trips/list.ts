import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  dayInput,
  type DayRange,
  isWithin,
  listed,
  operation,
  type Outcome,
  pageOf,
  pagingInput,
  type Period,
  periodOfDays,
  refuseField,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { findUnits, maySeePlace, type TripType, type Unit, visibleUnits } from "@/domain/units/mod.ts";
import { upToDate } from "./access.ts";
import { type Decision, decisionsAbout } from "./decisions.ts";
import { foldsOf, type TripDeps } from "./folds.ts";
import { type StoredTrip, tripsStartingIn } from "./store.ts";

export const MAX_UNITS_IN_SEARCH = 200;

type Places = Pick<StoredTrip, "start" | "stop" | "startAddress" | "stopAddress">;

/** A trip as the logbook shows it: what was measured, with what was decided. */
export interface LoggedTrip extends Omit<StoredTrip, keyof Places | "gapBefore"> {
  /** Null when the actor may not know where the trip went. */
  places: Places | null;
  gapBefore: { fromMs: number; distanceM: number } | null;
  unit: Unit;
  type: TripType;
  /** Nobody has decided the type, so it is the unit's default. */
  toReview: boolean;
  odometerStartM: number;
  odometerStopM: number;
}

export const searchInput = {
  imeis: listed(z.array(imeiInput).default([])).describe(
    "One IMEI, or several. Leave it out for all your units.",
  ),
  from: dayInput,
  to: dayInput,
};

export const listTrips = operation({
  access: "user",
  input: z.object({ ...searchInput, ...pagingInput }),
  async run(deps: TripDeps, actor, input) {
    if (!isWithin(input, { months: 12 })) return refuseField("to", "MaxTwelveMonths");
    const trips = await searchTrips(deps, actor, input);
    return trips.ok ? succeed(pageOf(trips.value, input)) : trips;
  },
});

/** When the newest trip of these units began, or null if they have none. */
export const latestTripStart = operation({
  access: "user",
  input: z.object({ imeis: searchInput.imeis }),
  async run(deps: TripDeps, actor, { imeis }) {
    const units = await unitsInSearch(deps, actor, imeis);
    if (!units.ok) return units;
    const starts = (await foldsOf(deps, units.value)).flatMap(({ newestTrip }) => newestTrip?.startMs ?? []);
    return succeed(starts.length > 0 ? Math.max(...starts) : null);
  },
});

/** Oldest first. A trip belongs to the day on which it starts. */
export async function searchTrips(
  deps: TripDeps,
  actor: UserActor,
  search: DayRange & { imeis: string[] },
): Promise<Outcome<LoggedTrip[]>> {
  const period = periodOfDays(search, actor.timeZone);
  if (!period.ok) return period;
  const units = await unitsInSearch(deps, actor, search.imeis);
  if (!units.ok) return units;
  const trips = await Promise.all(units.value.map((unit) => tripsOfUnit(deps, actor, unit, period.value)));
  return succeed(trips.flat().sort((a, b) => a.startMs - b.startMs));
}

async function unitsInSearch(
  { store }: TripDeps,
  actor: UserActor,
  imeis: string[],
): Promise<Outcome<Unit[]>> {
  const tooMany = refuseField("imeis", "TooManyUnits", { max: MAX_UNITS_IN_SEARCH });
  if (imeis.length > 0) {
    return imeis.length > MAX_UNITS_IN_SEARCH ? tooMany : await findUnits(store, actor, imeis);
  }
  const units = await visibleUnits(store, actor);
  return units.length > MAX_UNITS_IN_SEARCH ? tooMany : succeed(units);
}

async function tripsOfUnit(
  deps: TripDeps,
  actor: UserActor,
  unit: Unit,
  period: Period,
): Promise<LoggedTrip[]> {
  const [fold] = await foldsOf(deps, [unit]);
  const trips = (await tripsStartingIn(deps.store, unit, period)).map((trip) => upToDate(deps, fold, trip));
  const decisions = await decisionsAbout(deps.store, unit, trips);
  return trips.map((trip, index) => asLogged(actor, unit, trip, decisions[index]));
}

export function asLogged(
  actor: UserActor,
  unit: Unit,
  stored: StoredTrip,
  decision: Decision | undefined,
): LoggedTrip {
  const { start, stop, startAddress, stopAddress, gapBefore, ...trip } = stored;
  const odometerStartM = unit.initialOdometerM + trip.drivenBeforeM;
  // The end of an ongoing trip is the live position.
  const visible = (actor.liveMap || !trip.ongoing) &&
    [trip.startMs, trip.stopMs].every((atMs) => maySeePlace(actor, unit, atMs));
  return {
    ...trip,
    places: visible ? { start, stop, startAddress, stopAddress } : null,
    gapBefore: gapBefore && { fromMs: gapBefore.fromMs, distanceM: gapBefore.distanceM },
    unit,
    type: decision?.type ?? unit.defaultTripType,
    toReview: decision === undefined,
    odometerStartM,
    odometerStopM: odometerStartM + trip.distanceM,
  };
}
