// Finds when a course is inside London's zone.
import type { Point } from "@/domain/kernel/mod.ts";
import { type Leg, pointOn, slackAt, timeOn } from "./course.ts";
import { nearestOn } from "./plane.ts";
import { type Area, type Crossing, LONDON } from "./station.ts";

const STEP_M = 50;

/** The ring road that bounds the zone is free, and a receiver's noise reaches this far in from it. */
const EDGE_M = 30;
const SURELY_INSIDE_M = 60;

export class Zone {
  readonly #box: { south: number; north: number; west: number; east: number };

  constructor(private readonly area: Area) {
    const [lats, lons] = [area.flat(2).map(({ lat }) => lat), area.flat(2).map(({ lon }) => lon)];
    this.#box = {
      south: Math.min(...lats),
      north: Math.max(...lats),
      west: Math.min(...lons),
      east: Math.max(...lons),
    };
  }

  /** One for each stay. */
  staysOn(legs: readonly Leg[]): Crossing[] {
    const stays: (Crossing & { isIn: boolean })[] = [];
    let stay: typeof stays[number] | null = null;
    for (const leg of legs) {
      if (!this.#isNear(leg)) {
        stay = null;
        continue;
      }
      const steps = Math.ceil(leg.lengthM / STEP_M);
      for (let step = 0; step <= steps; step++) {
        const share = step / steps;
        const [point, atMs] = [pointOn(leg, share), timeOn(leg, share)];
        if (!this.#holds(point)) {
          stay = null;
          continue;
        }
        if (!stay) {
          stay = { stationId: LONDON.id, atMs, untilMs: atMs, headingDeg: 0, doubt: "zoneEdge", isIn: false };
          stays.push(stay);
        }
        stay.untilMs = atMs;
        if (stay.doubt === null) continue;
        const depthM = this.#depthOf(point);
        const isGuess = leg.unseen && step > 0 && step < steps;
        stay.isIn ||= depthM > EDGE_M;
        if (depthM - slackAt(leg, share) > SURELY_INSIDE_M) stay.doubt = isGuess ? "noFixes" : null;
      }
    }
    return stays.flatMap(({ isIn, ...crossing }) => isIn ? crossing : []);
  }

  #isNear({ from, to }: Leg): boolean {
    const { south, north, west, east } = this.#box;
    return Math.max(from.lat, to.lat) >= south && Math.min(from.lat, to.lat) <= north &&
      Math.max(from.lon, to.lon) >= west && Math.min(from.lon, to.lon) <= east;
  }

  #holds(point: Point): boolean {
    return this.area.some((rings) => isInRings(rings, point));
  }

  #depthOf(point: Point): number {
    let depthM = Infinity;
    for (const ring of this.area.flat()) {
      for (let index = 1; index < ring.length; index++) {
        depthM = Math.min(depthM, nearestOn(ring[index - 1] as Point, ring[index] as Point, point).offM);
      }
    }
    return depthM;
  }
}

/** A ray from a point inside crosses an odd number of a polygon's sides. */
export function isInRings(rings: readonly Point[][], { lat, lon }: Point): boolean {
  let inside = false;
  for (const ring of rings) {
    for (let index = 1; index < ring.length; index++) {
      const a = ring[index - 1] as Point;
      const b = ring[index] as Point;
      if (a.lat > lat === b.lat > lat) continue;
      if (lon < a.lon + (b.lon - a.lon) * (lat - a.lat) / (b.lat - a.lat)) inside = !inside;
    }
  }
  return inside;
}
