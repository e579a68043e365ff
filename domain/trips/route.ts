import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  distanceM,
  idInput,
  isWithin,
  operation,
  type Point,
  refuseField,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { readRecords, type TrackerRecord } from "@/domain/tracking/mod.ts";
import { findUnit, maySeePlace, type Unit } from "@/domain/units/mod.ts";
import { findTrip, upToDate } from "./access.ts";
import { decisionsAbout } from "./decisions.ts";
import { foldsOf, type TripDeps } from "./folds.ts";
import { asLogged, type LoggedTrip, searchInput, searchTrips } from "./list.ts";
import { DRIFT_RADIUS_M } from "./rules.ts";
import { EMPTY_SCREEN, screenRecord } from "./screen.ts";
import type { StoredTrip } from "./store.ts";

export const MAX_DAYS_ON_MAP = 7;

const MAX_POINTS_IN_ROUTE = 1000;
const MAX_POINTS_IN_OVERVIEW = 20_000;
const MIN_POINTS_IN_ROUTE = 10;

export interface RoutePoint extends Point {
  atMs: number;
  speedKmh: number | null;
}

export interface Route {
  trip: LoggedTrip;
  /** Empty when the trip's places are hidden. */
  points: RoutePoint[];
}

export const tripRoute = operation({
  access: "user",
  input: z.object({ id: idInput }),
  async run(deps: TripDeps, actor, { id }) {
    const found = await findTrip(deps, actor, id);
    if (!found.ok) return found;
    return succeed(await readRoute(deps.store, actor, found.value.unit, found.value.trip));
  },
});

export const listRoutes = operation({
  access: "user",
  input: z.object(searchInput),
  async run(deps: TripDeps, actor, search) {
    if (!isWithin(search, { days: MAX_DAYS_ON_MAP })) return refuseField("to", "MaxSevenDaysOnMap");
    const trips = await searchTrips(deps, actor, search);
    if (!trips.ok) return trips;
    const share = Math.floor(MAX_POINTS_IN_OVERVIEW / trips.value.length);
    const maxPoints = Math.min(MAX_POINTS_IN_ROUTE, Math.max(MIN_POINTS_IN_ROUTE, share));
    const routes: Route[] = [];
    for (const [unit, ofUnit] of Map.groupBy(trips.value, (trip) => trip.unit)) {
      const records = await recordsDuring(deps.store, unit, ofUnit);
      routes.push(...ofUnit.map((trip) => routeOf(actor, trip, records, maxPoints)));
    }
    return succeed(routes);
  },
});

/** The route of a unit's ongoing or latest trip: its trail on the live map. */
export const latestRoute = operation({
  access: "liveMap",
  input: z.object({ imei: imeiInput }),
  async run(deps: TripDeps, actor, { imei }) {
    const unit = await findUnit(deps.store, actor, imei);
    if (!unit.ok) return unit;
    const [fold] = await foldsOf(deps, [unit.value]);
    if (!fold?.newestTrip) return succeed<RoutePoint[]>([]);
    return succeed(
      (await readRoute(deps.store, actor, unit.value, upToDate(deps, fold, fold.newestTrip))).points,
    );
  },
});

async function readRoute(store: Store, actor: UserActor, unit: Unit, stored: StoredTrip): Promise<Route> {
  const [decision] = await decisionsAbout(store, unit, [stored]);
  const trip = asLogged(actor, unit, stored, decision);
  return routeOf(actor, trip, await recordsDuring(store, unit, [trip]), MAX_POINTS_IN_ROUTE);
}

function recordsDuring(store: Store, unit: Unit, trips: LoggedTrip[]): Promise<TrackerRecord[]> {
  return readRecords(store, unit, {
    fromMs: trips[0]?.startMs ?? 0,
    untilMs: (trips.at(-1)?.stopMs ?? 0) + 1,
  });
}

function routeOf(actor: UserActor, trip: LoggedTrip, records: TrackerRecord[], maxPoints: number): Route {
  if (!trip.places) return { trip, points: [] };
  const { start } = trip.places;
  const during = records.filter(({ atMs }) =>
    atMs >= trip.startMs && atMs <= trip.stopMs && maySeePlace(actor, trip.unit, atMs)
  );
  const points = believableFixes(during);
  const first = points[0];
  if (!first || distanceM(start, first) >= 1) points.unshift({ ...start, atMs: trip.startMs, speedKmh: 0 });
  const stride = Math.ceil(points.length / maxPoints);
  return { trip, points: points.filter((_, index) => index % stride === 0 || index === points.length - 1) };
}

/** Leaves out stray fixes, and stretches between impossible jumps that go nowhere. */
function believableFixes(records: TrackerRecord[]): RoutePoint[] {
  const stretches: RoutePoint[][] = [];
  let screen = EMPTY_SCREEN;
  for (const record of records) {
    const screened = screenRecord(screen, record);
    screen = screened.screen;
    if (screened.jumped || stretches.length === 0) stretches.push([]);
    stretches.at(-1)?.push(
      ...screened.fixes.map(({ lat, lon, atMs, speedKmh }) => ({ lat, lon, atMs, speedKmh })),
    );
  }
  const goesSomewhere = (stretch: RoutePoint[]): boolean =>
    stretch.some((point) => distanceM(stretch[0] ?? point, point) >= DRIFT_RADIUS_M);
  return (stretches.length > 1 ? stretches.filter(goesSomewhere) : stretches).flat();
}
