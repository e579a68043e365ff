// A path sums up the fixes of one run without keeping them.
import { MINUTE_MS } from "@/domain/kernel/mod.ts";
import { type OdometerWatch, watchOdometer } from "./device-odometer.ts";
import {
  addLeg,
  addSpeeds,
  bestLengthM,
  EMPTY_SHAPE,
  EMPTY_SPEED_SUM,
  type Shape,
  type SpeedSum,
} from "./length.ts";
import { BRIDGED_AFTER_MS, DRIFT_RADIUS_M, MOVING_KMH } from "./rules.ts";
import { apartM, type TimedFix } from "./screen.ts";

/** The shortest leg at speed. Shorter ones would add up the receiver's noise. */
const MIN_MOVING_LEG_M = 10;

/** How much longer than it seems a leg can really be: a little always, and double after ten minutes. */
const MIN_DETOUR_FACTOR = 1.05;
const DOUBLE_DETOUR_MS = 10 * MINUTE_MS;

/** An odometer may read this much of the straight lines between the fixes: tyres wear, and fixes are noisy. */
const MIN_ODOMETER_SHARE = 0.95;

export interface Path {
  first: TimedFix;
  /** Where the last counted leg ended. Drift around it adds nothing. */
  anchor: TimedFix;
  last: TimedFix;
  /** Whether any leg has been counted. */
  departed: boolean;
  shape: Shape;
  speeds: SpeedSum;
  /** The most that could have been driven along these fixes. */
  ceilingM: number;
  bridgedM: number;
  farthestM: number;
  /** Fixes outside the drift radius of the first. */
  awayFixes: number;
  topSpeedKmh: number;
  /** Some senders always write the same heading. */
  headingVaries: boolean;
  odometer: OdometerWatch | null;
}

export function startPath(fix: TimedFix): Path {
  return {
    first: fix,
    anchor: fix,
    last: fix,
    departed: false,
    shape: EMPTY_SHAPE,
    speeds: EMPTY_SPEED_SUM,
    ceilingM: 0,
    bridgedM: 0,
    farthestM: 0,
    awayFixes: 0,
    topSpeedKmh: fix.speedKmh ?? 0,
    headingVaries: false,
    odometer: watchOdometer(null, fix, 0),
  };
}

export function extendPath(path: Path, fix: TimedFix): Path {
  const { anchor, last } = path;
  const headingVaries = path.headingVaries ||
    (fix.headingDeg !== null && last.headingDeg !== null && fix.headingDeg !== last.headingDeg);
  const counts = leavesAnchor(path, fix);
  const unseenMs = fix.atMs - last.atMs;
  const shape = counts
    ? addLeg(path.shape, {
      from: anchor,
      to: fix,
      fromHeadingDeg: headingVaries ? travelHeadingDeg(anchor) : null,
      toHeadingDeg: headingVaries ? travelHeadingDeg(fix) : null,
      unseenMs,
    })
    : path.shape;
  const legM = shape.roadM - path.shape.roadM;
  const bridged = unseenMs > BRIDGED_AFTER_MS && shape.chordsM - path.shape.chordsM >= DRIFT_RADIUS_M;
  // The speeds of a standing receiver are drift too.
  const moved = counts || isAtSpeed(last) || isAtSpeed(fix);
  const fromFirstM = apartM(path.first, fix);
  return {
    first: path.first,
    anchor: counts ? fix : anchor,
    last: fix,
    departed: path.departed || counts,
    shape,
    speeds: moved ? addSpeeds(path.speeds, last, fix, legM) : path.speeds,
    ceilingM: path.ceilingM + legM * (MIN_DETOUR_FACTOR + Math.min(1, unseenMs / DOUBLE_DETOUR_MS)),
    bridgedM: path.bridgedM + (bridged ? shape.arcsM - path.shape.arcsM : 0),
    farthestM: Math.max(path.farthestM, fromFirstM),
    awayFixes: path.awayFixes + (fromFirstM >= DRIFT_RADIUS_M ? 1 : 0),
    topSpeedKmh: Math.max(path.topSpeedKmh, fix.speedKmh ?? 0),
    headingVaries,
    odometer: watchOdometer(path.odometer, fix, shape.chordsM),
  };
}

/** Carries on from `fix` without counting the way there. */
export function jumpPath(path: Path, fix: TimedFix): Path {
  return { ...path, anchor: fix, last: fix, shape: { ...path.shape, lastLeg: null } };
}

/** From the first fix to the last, by GPS. */
export function gpsLengthM({ shape, speeds, topSpeedKmh, anchor, last }: Path): number {
  // Some senders always write a speed of 0.
  return (topSpeedKmh >= MOVING_KMH ? bestLengthM(shape, speeds) : shape.roadM) + apartM(anchor, last);
}

/** From the first fix to the last, by the odometer. Null when that is missing, or froze, was reset or jumped. */
export function odometerLengthM({ first, last, shape, ceilingM, odometer }: Path): number | null {
  if (first.odometerM === null || last.odometerM === null || odometer?.faulty) return null;
  const drivenM = last.odometerM - first.odometerM;
  const leastM = Math.max(1, shape.chordsM * MIN_ODOMETER_SHARE - DRIFT_RADIUS_M);
  return drivenM >= leastM && drivenM <= ceilingM + 2 * DRIFT_RADIUS_M ? drivenM : null;
}

export function leavesAnchor(path: Path, fix: TimedFix): boolean {
  return apartM(path.anchor, fix) >= (isAtSpeed(fix) ? MIN_MOVING_LEG_M : DRIFT_RADIUS_M);
}

export function isAtSpeed({ speedKmh }: TimedFix): boolean {
  return speedKmh !== null && speedKmh >= MOVING_KMH;
}

/** Null when the heading means nothing, as at a standstill. */
function travelHeadingDeg(fix: TimedFix): number | null {
  return fix.speedKmh === null || isAtSpeed(fix) ? fix.headingDeg : null;
}
