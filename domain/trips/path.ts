// A path sums up the fixes of one run without keeping them.
import { bearingDeg, distanceM, MINUTE_MS, RADIANS_PER_DEGREE, turnDeg } from "@/domain/kernel/mod.ts";
import { BRIDGED_AFTER_MS, DRIFT_RADIUS_M, MOVING_KMH } from "./rules.ts";
import type { TimedFix } from "./screen.ts";

/** The shortest leg at speed. Shorter ones would add up the receiver's noise. */
const MIN_MOVING_LEG_M = 10;

/** The arc formula holds for moderate bends, so a U-turn counts as no sharper than this. */
const MAX_BEND_RAD = 2;

/** How much longer than its arc a leg can really be: a little always, and double after ten minutes. */
const MIN_DETOUR_FACTOR = 1.05;
const DOUBLE_DETOUR_MS = 10 * MINUTE_MS;

export interface Path {
  first: TimedFix;
  /** Where the last counted leg ended. Drift around it adds nothing. */
  anchor: TimedFix;
  last: TimedFix;
  /** Whether any leg has been counted. */
  departed: boolean;
  chordsM: number;
  arcsM: number;
  /** The most that could have been driven along these fixes. */
  ceilingM: number;
  bridgedM: number;
  farthestM: number;
  /** Fixes outside the drift radius of the first. */
  awayFixes: number;
  topSpeedKmh: number;
  /** Some senders always write the same heading. */
  headingVaries: boolean;
  odometerFell: boolean;
}

export function startPath(fix: TimedFix): Path {
  return {
    first: fix,
    anchor: fix,
    last: fix,
    departed: false,
    chordsM: 0,
    arcsM: 0,
    ceilingM: 0,
    bridgedM: 0,
    farthestM: 0,
    awayFixes: 0,
    topSpeedKmh: fix.speedKmh ?? 0,
    headingVaries: false,
    odometerFell: false,
  };
}

export function extendPath(path: Path, fix: TimedFix): Path {
  const fromFirstM = distanceM(path.first, fix);
  const { last } = path;
  const extended: Path = {
    ...path,
    last: fix,
    farthestM: Math.max(path.farthestM, fromFirstM),
    awayFixes: path.awayFixes + (fromFirstM >= DRIFT_RADIUS_M ? 1 : 0),
    topSpeedKmh: Math.max(path.topSpeedKmh, fix.speedKmh ?? 0),
    headingVaries: path.headingVaries ||
      (fix.headingDeg !== null && last.headingDeg !== null && fix.headingDeg !== last.headingDeg),
    odometerFell: path.odometerFell || (fix.odometerM ?? Infinity) < (last.odometerM ?? 0),
  };
  if (!leavesAnchor(path, fix)) return extended;

  const chordM = distanceM(path.anchor, fix);
  const arcM = extended.headingVaries ? chordM * bendFactor(path.anchor, fix) : chordM;
  const unseenMs = fix.atMs - last.atMs;
  return {
    ...extended,
    anchor: fix,
    departed: true,
    chordsM: path.chordsM + chordM,
    arcsM: path.arcsM + arcM,
    ceilingM: path.ceilingM + arcM * (MIN_DETOUR_FACTOR + Math.min(1, unseenMs / DOUBLE_DETOUR_MS)),
    bridgedM: path.bridgedM + (unseenMs > BRIDGED_AFTER_MS && chordM >= DRIFT_RADIUS_M ? arcM : 0),
  };
}

/** Carries on from `fix` without counting the way there. */
export function jumpPath(path: Path, fix: TimedFix): Path {
  return { ...path, anchor: fix, last: fix };
}

export function leavesAnchor(path: Path, fix: TimedFix): boolean {
  return distanceM(path.anchor, fix) >= (isAtSpeed(fix) ? MIN_MOVING_LEG_M : DRIFT_RADIUS_M);
}

export function isAtSpeed({ speedKmh }: TimedFix): boolean {
  return speedKmh !== null && speedKmh >= MOVING_KMH;
}

/** Arc over chord, for the smooth curve that leaves and arrives along the two headings. */
function bendFactor(from: TimedFix, to: TimedFix): number {
  const chordDeg = bearingDeg(from, to);
  const leaving = bendRad(chordDeg, from);
  const arriving = bendRad(chordDeg, to);
  // With one heading unknown, the shortest such curve has half the angle at that end.
  const x = leaving ?? -(arriving ?? 0) / 2;
  const y = arriving ?? -x / 2;
  return 1 + (2 * x * x - x * y + 2 * y * y) / 30;
}

/** Null when the heading means nothing, as at a standstill. */
function bendRad(chordDeg: number, fix: TimedFix): number | null {
  if (fix.headingDeg === null || (fix.speedKmh !== null && !isAtSpeed(fix))) return null;
  const bend = turnDeg(chordDeg, fix.headingDeg) * RADIANS_PER_DEGREE;
  return Math.max(-MAX_BEND_RAD, Math.min(MAX_BEND_RAD, bend));
}
