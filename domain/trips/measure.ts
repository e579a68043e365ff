import { distanceM, HOUR_MS, type Point, pointOf } from "@/domain/kernel/mod.ts";
import { type Path, startPath } from "./path.ts";
import { DRIFT_RADIUS_M, MAX_LEAD_IN_M, MOVING_KMH } from "./rules.ts";
import { drivenPath, type Reading, type Run } from "./run.ts";
import type { TimedFix } from "./screen.ts";

/** How far a move must reach to be believed on one kind of evidence alone. */
const CONVINCING_M = 200;

/** The most that an odometer may rise while there is no fix to check it against. */
const MAX_BLIND_M_PER_MS = 200_000 / HOUR_MS;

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
  /** Its last fix, with the odometer as the trip ended. */
  stop: TimedFix;
  /** How far it went after that fix, as into a garage. */
  beyondStopM: number;
  drivenAfterM: number;
}

/** The run as a trip if it ended now, and as the next run would look back on it. Null if it is no trip. */
export function measureRun(
  run: Run,
  lastTrip: LastTrip | null,
): { trip: MeasuredTrip; asLast: LastTrip } | null {
  const path = drivenPath(run) ?? pathWithoutFixes(run, lastTrip);
  if (!path) return null;
  const odometerM = plausibleOdometerM(path);
  const readings = odometerM !== null || !path.departed ? run.odometer : null;
  const [headM, tailM] = readings
    ? [blindM(readings.first, path.first), blindM(path.last, readings.last)]
    : [0, 0];
  const unplacedM = lastTrip?.beyondStopM ?? 0;
  const reachM = MAX_LEAD_IN_M + headM + unplacedM;
  const start = [lastTrip?.stop, run.cameFrom].find((fix) => fix && distanceM(fix, path.first) <= reachM) ??
    path.first;
  if (headM + tailM < DRIFT_RADIUS_M && !isTrip(run, distanceM(start, path.last) - unplacedM)) return null;

  const leadIn = Math.max(
    headM,
    leadInM(start, path.first, { unplacedM, odometerTrusted: odometerM !== null }),
  );
  const drivenM = Math.round(leadIn + (odometerM ?? path.arcsM + distanceM(path.anchor, path.last)) + tailM);
  const gapM = lastTrip ? Math.round(distanceM(lastTrip.stop, start)) : 0;
  const span = {
    startMs: run.startMs,
    stopMs: Math.max(run.startMs, run.offAtMs ?? (tailM > 0 && readings ? readings.last : path.last).atMs),
  };
  const trip: MeasuredTrip = {
    ...span,
    start: pointOf(start),
    stop: pointOf(path.last),
    distanceM: drivenM,
    distanceSource: odometerM !== null || headM + tailM > 0 ? "odometer" : "gps",
    bridgedM: Math.min(
      drivenM,
      Math.round(
        [leadIn, tailM].reduce((sum, metres) => metres >= CONVINCING_M ? sum + metres : sum, path.bridgedM),
      ),
    ),
    topSpeedKmh: path.topSpeedKmh,
    drivenBeforeM: lastTrip?.drivenAfterM ?? 0,
    gapBefore: lastTrip && gapM > 0
      ? { fromMs: lastTrip.stopMs, from: pointOf(lastTrip.stop), distanceM: gapM }
      : null,
  };
  const stop = { ...path.last, odometerM: readings?.last.odometerM ?? path.last.odometerM };
  return {
    trip,
    asLast: {
      ...span,
      stop,
      beyondStopM: tailM + (run.path ? 0 : unplacedM),
      drivenAfterM: trip.drivenBeforeM + drivenM,
    },
  };
}

/** One stray fix must never make a trip, so getting away needs a second witness. */
function isTrip({ byIgnition, cameFrom, path }: Run, startToStopM: number): boolean {
  if (!path) return false;
  const hadSpeed = path.topSpeedKmh >= MOVING_KMH;
  const stayedAway = path.awayFixes >= 2;
  if (startToStopM < DRIFT_RADIUS_M) {
    return (hadSpeed || stayedAway) &&
      path.farthestM >= (hadSpeed && stayedAway ? DRIFT_RADIUS_M : CONVINCING_M);
  }
  if (!byIgnition) return path.departed && (hadSpeed || stayedAway);
  // It never moved while it was watched, so only a first fix well away from the one before shows a drive.
  return path.departed || hadSpeed || (cameFrom !== null && distanceM(cameFrom, path.first) >= CONVINCING_M);
}

/** A drive that only the odometer saw is put where the unit was last seen. */
function pathWithoutFixes({ cameFrom, odometer }: Run, lastTrip: LastTrip | null): Path | null {
  const place = lastTrip?.beyondStopM ? lastTrip.stop : cameFrom;
  return place && odometer && startPath({ ...place, ...odometer.first, speedKmh: null });
}

function blindM(from: Reading, to: Reading): number {
  if (from.odometerM === null || to.odometerM === null) return 0;
  const drivenM = to.odometerM - from.odometerM;
  return drivenM > 0 && drivenM <= (to.atMs - from.atMs) * MAX_BLIND_M_PER_MS ? drivenM : 0;
}

/** Null when the odometer is missing, or froze, was reset or jumped. */
function plausibleOdometerM({ first, last, chordsM, ceilingM, odometerFell }: Path): number | null {
  if (first.odometerM === null || last.odometerM === null || odometerFell) return null;
  const drivenM = last.odometerM - first.odometerM;
  const leastM = Math.max(1, chordsM * MIN_ODOMETER_SHARE - DRIFT_RADIUS_M);
  return drivenM >= leastM && drivenM <= ceilingM + 2 * DRIFT_RADIUS_M ? drivenM : null;
}

/** The way to the first fix. An odometer that itself runs on GPS misses it, and then the straight line counts. */
function leadInM(
  start: TimedFix,
  first: TimedFix,
  { unplacedM, odometerTrusted }: { unplacedM: number; odometerTrusted: boolean },
): number {
  // The last trip has already counted what it drove beyond its last fix.
  const straightM = Math.max(0, distanceM(start, first) - unplacedM);
  if (!odometerTrusted || start.odometerM === null || first.odometerM === null) return straightM;
  const drivenM = first.odometerM - start.odometerM;
  const plausible = drivenM >= Math.max(0, straightM - DRIFT_RADIUS_M) &&
    drivenM <= 2 * straightM + DRIFT_RADIUS_M;
  return plausible ? drivenM : straightM;
}
