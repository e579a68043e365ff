import { distanceM, type Point, pointOf } from "@/domain/kernel/mod.ts";
import type { Path } from "./path.ts";
import { DRIFT_RADIUS_M, MAX_LEAD_IN_M, MOVING_KMH } from "./rules.ts";
import { drivenPath, type Run } from "./run.ts";
import type { TimedFix } from "./screen.ts";

/** How far a round trip must reach to be believed when no speed backs it. */
const MIN_SILENT_ROUND_TRIP_M = 200;

/** An odometer may read this much of the straight lines between the fixes: tyres wear, and fixes are noisy. */
const MIN_ODOMETER_SHARE = 0.95;

/** A move that no trip accounts for, as on a ferry or with the tracker unplugged. */
export interface Gap {
  fromMs: number;
  from: Point;
  distanceM: number;
}

/** What the records alone say about a trip. */
export interface MeasuredTrip {
  startMs: number;
  stopMs: number;
  start: Point;
  stop: Point;
  distanceM: number;
  distanceSource: "odometer" | "gps";
  /** The part that was driven without fixes. */
  bridgedM: number;
  topSpeedKmh: number;
  /** The sum of all the unit's earlier trips. */
  drivenBeforeM: number;
  gapBefore: Gap | null;
}

export interface LastTrip {
  startMs: number;
  stopMs: number;
  stop: TimedFix;
  drivenAfterM: number;
}

/** The run as a trip if it ended now, or null if it is none. */
export function measureRun(run: Run, lastTrip: LastTrip | null): MeasuredTrip | null {
  const path = drivenPath(run);
  if (!path || !run.path) return null;
  const start =
    [lastTrip?.stop, run.cameFrom].find((fix) => fix && distanceM(fix, path.first) <= MAX_LEAD_IN_M) ??
      path.first;
  if (!isTrip(run.byIgnition, run.path, distanceM(start, path.last))) return null;

  const odometerM = plausibleOdometerM(path);
  const leadIn = leadInM(start, path.first, odometerM !== null);
  const gapM = lastTrip ? Math.round(distanceM(lastTrip.stop, start)) : 0;
  return {
    startMs: run.startMs,
    stopMs: Math.max(run.startMs, run.offAtMs ?? path.last.atMs),
    start: pointOf(start),
    stop: pointOf(path.last),
    distanceM: Math.round(leadIn + (odometerM ?? path.arcsM + distanceM(path.anchor, path.last))),
    distanceSource: odometerM === null ? "gps" : "odometer",
    bridgedM: Math.round(path.bridgedM + (leadIn >= 4 * DRIFT_RADIUS_M ? leadIn : 0)),
    topSpeedKmh: path.topSpeedKmh,
    drivenBeforeM: lastTrip?.drivenAfterM ?? 0,
    gapBefore: lastTrip && gapM > 0
      ? { fromMs: lastTrip.stopMs, from: pointOf(lastTrip.stop), distanceM: gapM }
      : null,
  };
}

/** One stray fix must never make a trip, so getting away needs a second witness. */
function isTrip(byIgnition: boolean, path: Path, startToStopM: number): boolean {
  const hadSpeed = path.topSpeedKmh >= MOVING_KMH;
  const stayedAway = path.awayFixes >= 2;
  if (startToStopM >= DRIFT_RADIUS_M) return byIgnition || (path.departed && (hadSpeed || stayedAway));
  return path.farthestM >= (hadSpeed ? DRIFT_RADIUS_M : stayedAway ? MIN_SILENT_ROUND_TRIP_M : Infinity);
}

/** Null when the odometer is missing, or froze, was reset or jumped. */
function plausibleOdometerM({ first, last, chordsM, ceilingM, odometerFell }: Path): number | null {
  if (first.odometerM === null || last.odometerM === null || odometerFell) return null;
  const drivenM = last.odometerM - first.odometerM;
  const leastM = Math.max(1, chordsM * MIN_ODOMETER_SHARE - DRIFT_RADIUS_M);
  return drivenM >= leastM && drivenM <= ceilingM + 2 * DRIFT_RADIUS_M ? drivenM : null;
}

/** The way to the first fix. An odometer that itself runs on GPS misses it, and then the straight line counts. */
function leadInM(start: TimedFix, first: TimedFix, odometerTrusted: boolean): number {
  const straightM = distanceM(start, first);
  if (!odometerTrusted || start.odometerM === null || first.odometerM === null) return straightM;
  const drivenM = first.odometerM - start.odometerM;
  const plausible = drivenM >= Math.max(0, straightM - DRIFT_RADIUS_M) &&
    drivenM <= 2 * straightM + DRIFT_RADIUS_M;
  return plausible ? drivenM : straightM;
}
