// A run is a stretch of time that may turn out to be a trip.
import { distanceM, MINUTE_MS, SECOND_MS } from "@/domain/kernel/mod.ts";
import { type ConductSoFar, NO_CONDUCT } from "./conduct.ts";
import type { Reading } from "./device-odometer.ts";
import { extendPath, isAtSpeed, jumpPath, leavesAnchor, type Path, startPath } from "./path.ts";
import { DRIFT_RADIUS_M, MAX_LEAD_IN_M, MAX_SILENCE_MS, MOVING_KMH, STOP_MS } from "./rules.ts";
import { canFollow, type TimedFix } from "./screen.ts";

/** Town pace, for guessing when a unit set off between two fixes that are far apart in time. */
const SETTING_OFF_M_PER_MS = 5 / SECOND_MS;

export interface Run {
  startMs: number;
  /** Whether the ignition decides its end. If not, a stop does. */
  byIgnition: boolean;
  /** Set while the ignition is off, which may yet prove to be a short pause. */
  offAtMs: number | null;
  /** The last fix before the run. */
  cameFrom: TimedFix | null;
  /** Null until the first fix. */
  path: Path | null;
  /** The path as it was when the unit may have come to rest. */
  halt: Path | null;
  /** The path as it was before a jump, in case the fixes come back. */
  beforeJump: Path | null;
  /** The first and the latest reading while the ignition was on, also from records without a fix. */
  odometer: { first: Reading; last: Reading } | null;
  conduct: ConductSoFar;
  /** The tracker had lately reported a harsh event, or has during the run. */
  watched: boolean;
}

export function startRun(startMs: number, byIgnition: boolean, cameFrom: TimedFix | null): Run {
  return {
    startMs,
    byIgnition,
    offAtMs: null,
    cameFrom,
    path: null,
    halt: null,
    beforeJump: null,
    odometer: null,
    conduct: NO_CONDUCT,
    watched: false,
  };
}

export function addReading(run: Run, { atMs, odometerM }: Reading): Run {
  if (odometerM === null || !run.byIgnition || run.offAtMs !== null) return run;
  const last = { atMs, odometerM };
  return { ...run, odometer: { first: run.odometer?.first ?? last, last } };
}

export function addFix(run: Run, fix: TimedFix): Run {
  if (!run.path || (!run.path.departed && beganInWrongPlace(run, fix))) {
    return { ...run, path: startPath(fix) };
  }
  const path = extendPath(run.path, fix);
  if (run.byIgnition) return { ...run, path };
  if (path.anchor !== fix) {
    return { ...run, path, halt: run.halt ?? (path.departed && !isAtSpeed(fix) ? path : null) };
  }
  const startMs = run.path.departed ? run.startMs : Math.max(run.startMs, settingOffMs(run.path.last, fix));
  return { ...run, startMs, path, halt: isAtSpeed(fix) ? null : path };
}

/** Adds a fix that cannot follow the one before it. */
export function addJump(run: Run, fix: TimedFix): Run {
  const { path, beforeJump } = run;
  const wentNowhere = path &&
    path.farthestM < (path.topSpeedKmh < MOVING_KMH ? MAX_LEAD_IN_M : DRIFT_RADIUS_M);
  if (!path || wentNowhere) return { ...run, path: startPath(fix), halt: null };
  const cameBack = beforeJump && fix.atMs - beforeJump.last.atMs <= MAX_SILENCE_MS &&
    canFollow(beforeJump.last, fix);
  if (cameBack) return addFix({ ...run, path: beforeJump, halt: null, beforeJump: null }, fix);
  return { ...run, path: jumpPath(path, fix), halt: null, beforeJump: path };
}

/** Whether `fix` shows that the unit stood still for long enough to end a run without ignition. */
export function stoodStillBefore({ byIgnition, path, halt }: Run, fix: TimedFix): boolean {
  if (byIgnition || !path) return false;
  if (leavesAnchor(path, fix)) {
    return halt !== null && settingOffMs(path.last, fix) - halt.last.atMs >= STOP_MS;
  }
  return path.departed && fix.atMs - (halt ?? path).last.atMs >= STOP_MS;
}

/** The path up to the arrival, without the time spent standing there afterwards. */
export function drivenPath({ byIgnition, path, halt }: Run): Path | null {
  return !byIgnition && path && halt && path.last.atMs - halt.last.atMs >= MINUTE_MS ? halt : path;
}

/** A cold start can guess wrong. It shows when the unit has reported no speed, and is then found nearer to where it was. */
function beganInWrongPlace({ cameFrom, path }: Run, fix: TimedFix): boolean {
  if (!cameFrom || !path || path.first.speedKmh === null || path.topSpeedKmh >= MOVING_KMH) return false;
  return distanceM(cameFrom, path.first) >= DRIFT_RADIUS_M &&
    distanceM(cameFrom, fix) < distanceM(path.first, fix);
}

function settingOffMs(still: TimedFix, moved: TimedFix): number {
  if (isAtSpeed(still) || moved.atMs - still.atMs <= MINUTE_MS) return still.atMs;
  return Math.max(still.atMs, Math.round(moved.atMs - distanceM(still, moved) / SETTING_OFF_M_PER_MS));
}
