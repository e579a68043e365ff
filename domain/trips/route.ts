import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  dateAt,
  distanceM,
  idInput,
  isWithin,
  listed,
  operation,
  optionalFlag,
  refuseField,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { readRecords, type TrackerRecord } from "@/domain/tracking/mod.ts";
import { findUnit, maySeePlace } from "@/domain/units/mod.ts";
import { findTrip, findTrips } from "./access.ts";
import { newestEntry } from "./book/assemble.ts";
import { believableFixes, type RoutePoint } from "./fixes.ts";
import { catchUp, type TripDeps } from "./folds.ts";
import { searchEntries, searchInput } from "./list.ts";
import { asLogged, type LoggedTrip, type UnitEntry } from "./logged.ts";

export const MAX_DAYS_ON_MAP = 7;

const MAX_POINTS_IN_ROUTE = 1000;
const MAX_POINTS_IN_OVERVIEW = 20_000;
const MIN_POINTS_IN_ROUTE = 10;
const MAX_TRIPS_IN_ONE_ROUTE = 100;

export interface Route {
  trip: LoggedTrip;
  /** Empty when the trip's places are hidden, it was added by hand, or its positions are deleted. */
  points: RoutePoint[];
}

export const tripRoute = operation({
  access: "user",
  input: z.object({
    id: idInput,
    full: optionalFlag.describe(`Every fix. Otherwise a long route is thinned to ${MAX_POINTS_IN_ROUTE}.`),
  }),
  async run(deps: TripDeps, actor, { id, full }) {
    const found = await findTrip(deps, actor, id);
    if (!found.ok) return found;
    const [route] = await routesOf(deps, actor, [found.value], full ? Infinity : undefined);
    return succeed(route as Route);
  },
});

export const listRoutes = operation({
  access: "user",
  input: z.object(searchInput),
  async run(deps: TripDeps, actor, search) {
    if (!isWithin(search, { days: MAX_DAYS_ON_MAP })) return refuseField("to", "MaxSevenDaysOnMap");
    const found = await searchEntries(deps, actor, search);
    return found.ok ? succeed(await routesOf(deps, actor, found.value.trips)) : found;
  },
});

/** Several chosen trips, to be shown as one route. */
export const chosenRoutes = operation({
  access: "user",
  input: z.object({ ids: listed(z.array(idInput).min(1).max(MAX_TRIPS_IN_ONE_ROUTE)) }),
  async run(deps: TripDeps, actor, { ids }) {
    const found = await findTrips(deps, actor, ids);
    if (!found.ok) return found;
    const entries = found.value.map(({ entry }) => entry);
    if (new Set(entries.map(({ startMs }) => `${dateAt(startMs, actor.timeZone)}`)).size > 1) {
      return refuseField("ids", "OneRouteSameDay");
    }
    if (entries.some(({ type }) => type !== "business")) return refuseField("ids", "OneRouteBusinessOnly");
    return succeed(await routesOf(deps, actor, found.value));
  },
});

/** The route of a unit's ongoing or latest trip: its trail on the live map. */
export const latestRoute = operation({
  access: "liveMap",
  input: z.object({ imei: imeiInput }),
  async run(deps: TripDeps, actor, { imei }) {
    const found = await findUnit(deps.store, actor, imei);
    if (!found.ok) return found;
    const unit = found.value;
    const entry = await newestEntry(deps, unit, (await catchUp(deps, unit)).newestTrip);
    const [route] = entry ? await routesOf(deps, actor, [{ unit, entry }]) : [];
    return succeed(route?.points ?? []);
  },
});

export async function routesOf(
  deps: TripDeps,
  actor: UserActor,
  found: readonly UnitEntry[],
  maxPoints = Math.min(
    MAX_POINTS_IN_ROUTE,
    Math.max(MIN_POINTS_IN_ROUTE, Math.floor(MAX_POINTS_IN_OVERVIEW / found.length)),
  ),
): Promise<Route[]> {
  const routes: Route[] = [];
  for (const [unit, trips] of Map.groupBy(await asLogged(deps, actor, found, "route"), (trip) => trip.unit)) {
    const period = { fromMs: trips[0]?.startMs ?? 0, untilMs: (trips.at(-1)?.stopMs ?? 0) + 1 };
    const records = await readRecords(deps.store, unit, period);
    routes.push(...trips.map((trip) => ({ trip, points: pointsOf(actor, trip, records, maxPoints) })));
  }
  return routes;
}

function pointsOf(
  actor: UserActor,
  trip: LoggedTrip,
  records: TrackerRecord[],
  maxPoints: number,
): RoutePoint[] {
  const start = trip.places?.start;
  if (!start || trip.routeDeleted) return [];
  const during = records.filter(({ atMs }) =>
    atMs >= trip.startMs && atMs <= trip.stopMs && maySeePlace(actor, trip.unit, atMs)
  );
  const points = believableFixes(during);
  const first = points[0];
  if (!first || distanceM(start, first) >= 1) points.unshift({ ...start, atMs: trip.startMs, speedKmh: 0 });
  const stride = Math.max(1, Math.ceil(points.length / maxPoints));
  return points.filter((_, index) => index % stride === 0 || index === points.length - 1);
}
