import { z } from "zod";
import {
  idInput,
  isSamePoint,
  operation,
  type Point,
  refuse,
  SECOND_MS,
  succeed,
} from "@/domain/kernel/mod.ts";
import { type Fix, readRecords } from "@/domain/tracking/mod.ts";
import { type TripDeps, tripRoute } from "@/domain/trips/mod.ts";

/** Long enough for any vehicle to get from where it stood to a first fix that still belongs to the trip. */
const LEAD_IN_MS = 30 * SECOND_MS;

export interface ExportedPoint extends Fix {
  atMs: number;
  /** False where the tracker had no fix, and the place is only where it was last seen. */
  measured: boolean;
  /** The trip runs from the first point with this to the next without. */
  driving: boolean;
  odometerM: number | null;
}

export interface ExportedRoute {
  unitName: string;
  /** The zone of the one who asked. */
  timeZone: string;
  startMs: number;
  points: ExportedPoint[];
}

/** A trip's route with all that its distance and times were measured from, so that it imports as the same trip. */
export const exportRoute = operation({
  access: "user",
  input: z.object({ id: idInput }),
  async run(deps: TripDeps, actor, { id }) {
    const route = await tripRoute(deps, actor, { id, full: true });
    if (!route.ok) return route;
    const { trip: { unit, startMs, stopMs }, points: shown } = route.value;
    if (route.value.trip.routeDeleted) return refuse("notFound", "RouteDeletedAdvice");
    const [start, stop] = [shown[0], shown.at(-1)];
    if (!start || !stop) return refuse("forbidden", "RouteHidden");

    // Only what the route shows is looked up, so this gives away no more than the route does.
    const records = await readRecords(deps.store, unit, { fromMs: startMs, untilMs: stopMs + 1 });
    const byTime = Map.groupBy(records, ({ atMs }) => atMs);
    const fixes = shown.flatMap((point): ExportedPoint[] => {
      const record = byTime.get(point.atMs)?.find(({ fix }) => fix && isSamePoint(fix, point));
      if (!record?.fix) return [];
      const { atMs, fix, odometerM } = record;
      return [{ ...fix, atMs, odometerM, measured: true, driving: atMs < stopMs }];
    });
    const unmeasured = (place: Point, atMs: number): ExportedPoint => ({
      ...standing(place, atMs),
      measured: false,
      driving: atMs < stopMs,
      odometerM: byTime.get(atMs)?.at(-1)?.odometerM ?? null,
    });
    const [first, last] = [fixes[0], fixes.at(-1)];
    const points = [
      ...first && isSamePoint(first, start) ? [] : [standing(start, startMs - LEAD_IN_MS)],
      ...first?.atMs === startMs ? [] : [unmeasured(start, startMs)],
      ...fixes,
      ...last?.atMs === stopMs ? [] : [unmeasured(stop, stopMs)],
    ];
    return succeed<ExportedRoute>({ unitName: unit.name, timeZone: actor.timeZone, startMs, points });
  },
});

function standing({ lat, lon }: Point, atMs: number): ExportedPoint {
  const unknown = { speedKmh: null, headingDeg: null, altitudeM: null, odometerM: null };
  return { lat, lon, atMs, ...unknown, measured: true, driving: false };
}
