import { distanceM, type Point, pointOf } from "@/domain/kernel/mod.ts";
import { type Conduct, conductOf } from "./conduct.ts";
import { blindM, type Reading } from "./device-odometer.ts";
import { type Mark, marksDuring, type TripMarks } from "./marks.ts";
import { gpsLengthM, odometerLengthM, type Path, startPath } from "./path.ts";
import { DRIFT_RADIUS_M, MAX_LEAD_IN_M, MOVING_KMH } from "./rules.ts";
import { drivenPath, type Run } from "./run.ts";
import type { TimedFix } from "./screen.ts";

/** How far a move must reach to be believed on one kind of evidence alone. */
const CONVINCING_M = 200;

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
  marks: TripMarks;
  /** A trip that was added by hand has none. */
  conduct?: Conduct;
}

export interface LastTrip {
  startMs: number;
  stopMs: number;
  /** Its last fix, with the odometer as the trip ended. Null once it has been deleted. */
  stop: TimedFix | null;
  /** How far it went after that fix, as into a garage. */
  beyondStopM: number;
  drivenAfterM: number;
}

/** What only the odometer saw of a run: before its first fix, and after its last. */
interface BlindEnds {
  headM: number;
  tailM: number;
  /** Null when the run has no readings to believe. */
  lastReading: Reading | null;
}

const NO_BLIND_ENDS: BlindEnds = { headM: 0, tailM: 0, lastReading: null };

/** The run as a trip if it ended now, and as the next run would look back on it. Null if it is no trip. */
export function measureRun(
  run: Run,
  lastTrip: LastTrip | null,
  marks: readonly Mark[],
): { trip: MeasuredTrip; asLast: LastTrip } | null {
  const path = drivenPath(run) ?? pathWithoutFixes(run, lastTrip);
  if (!path) return null;
  const odometerM = odometerLengthM(path);
  const odometerTrusted = odometerM !== null;
  const ends = odometerTrusted || !path.departed ? blindEnds(run, path) : NO_BLIND_ENDS;
  const { headM, tailM } = ends;
  const unplacedM = lastTrip?.beyondStopM ?? 0;
  const start = startFix([lastTrip?.stop, run.cameFrom], path.first, headM + unplacedM);
  if (headM + tailM < DRIFT_RADIUS_M && !isTrip(run, distanceM(start, path.last) - unplacedM)) return null;

  const toFirstFixM = Math.max(headM, leadInM(start, path.first, { unplacedM, odometerTrusted }));
  const drivenM = Math.round(toFirstFixM + (odometerM ?? gpsLengthM(path)) + tailM);
  const span = { startMs: run.startMs, stopMs: stopMs(run, path, ends) };
  const trip: MeasuredTrip = {
    startMs: span.startMs,
    stopMs: span.stopMs,
    start: pointOf(start),
    stop: pointOf(path.last),
    distanceM: drivenM,
    distanceSource: odometerTrusted || headM + tailM > 0 ? "odometer" : "gps",
    bridgedM: Math.min(drivenM, Math.round(path.bridgedM + markedM(toFirstFixM) + markedM(tailM))),
    topSpeedKmh: path.topSpeedKmh,
    drivenBeforeM: lastTrip?.drivenAfterM ?? 0,
    gapBefore: lastTrip && gapAfter(lastTrip, start),
    marks: marksDuring(marks, span),
    conduct: conductOf(run.conduct, run.watched),
  };
  const asLast: LastTrip = {
    startMs: trip.startMs,
    stopMs: trip.stopMs,
    stop: { ...path.last, odometerM: ends.lastReading?.odometerM ?? path.last.odometerM },
    beyondStopM: tailM + (run.path ? 0 : unplacedM),
    drivenAfterM: trip.drivenBeforeM + drivenM,
  };
  return { trip, asLast };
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

function blindEnds({ odometer }: Run, path: Path): BlindEnds {
  if (!odometer) return NO_BLIND_ENDS;
  const { first, last } = odometer;
  return { headM: blindM(first, path.first), tailM: blindM(path.last, last), lastReading: last };
}

/** The first of the earlier places that is within reach of the first fix, or else that fix. */
function startFix(earlier: (TimedFix | null | undefined)[], first: TimedFix, explainedM: number): TimedFix {
  return earlier.find((fix) => fix && distanceM(fix, first) <= MAX_LEAD_IN_M + explainedM) ?? first;
}

function stopMs({ startMs, offAtMs }: Run, path: Path, { tailM, lastReading }: BlindEnds): number {
  const lastMoved = tailM > 0 && lastReading ? lastReading : path.last;
  return Math.max(startMs, offAtMs ?? lastMoved.atMs);
}

/** Most trips have a few metres without a fix at their ends, which are not worth marking as bridged. */
function markedM(unseenM: number): number {
  return unseenM >= CONVINCING_M ? unseenM : 0;
}

function gapAfter({ stop, stopMs }: LastTrip, start: Point): Gap | null {
  if (!stop) return null;
  const gapM = Math.round(distanceM(stop, start));
  return gapM > 0 ? { fromMs: stopMs, from: pointOf(stop), distanceM: gapM } : null;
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
