// The first stage of the fold: it holds back fixes that the unit cannot have reached.
import { isSamePoint, metresBetween } from "@/domain/kernel/mod.ts";
import type { Fix, TrackerRecord } from "@/domain/tracking/mod.ts";
import { DRIFT_RADIUS_M, MAX_POSSIBLE_M_PER_MS, MAX_SILENCE_MS } from "./rules.ts";

const ABSURD_JUMP_M = 100_000;

export interface TimedFix extends Fix {
  atMs: number;
  odometerM: number | null;
}

export interface Screen {
  accepted: TimedFix | null;
  /** Since when the fixes have been exactly `accepted`. A receiver in a tunnel can repeat its last position. */
  sameSinceMs: number;
  /** The fix before `accepted`, if that came after a long silence and so may be a cold start's wrong guess. */
  beforeColdStart: TimedFix | null;
  /** Whether a recent fix agrees with `accepted`. */
  confirmed: boolean;
  /** Fixes that agree with each other but not with `accepted`. */
  suspects: TimedFix[];
}

export interface Screened {
  screen: Screen;
  fixes: TimedFix[];
  /** The fixes cannot follow the ones before them, so the way between is no distance. */
  jumped: boolean;
}

export const EMPTY_SCREEN: Screen = {
  accepted: null,
  sameSinceMs: 0,
  beforeColdStart: null,
  confirmed: false,
  suspects: [],
};

export function screenRecord(screen: Screen, { atMs, fix: raw, odometerM }: TrackerRecord): Screened {
  if (!raw) return { screen, fixes: [], jumped: false };
  const { lat, lon, speedKmh, headingDeg, altitudeM } = raw;
  const fix: TimedFix = { lat, lon, speedKmh, headingDeg, altitudeM, atMs, odometerM };
  const { accepted, beforeColdStart } = screen;
  const accepting: Screen = {
    accepted: fix,
    sameSinceMs: atMs,
    beforeColdStart: null,
    confirmed: true,
    suspects: [],
  };
  if (!accepted || atMs - accepted.atMs > MAX_SILENCE_MS && canFollow(accepted, fix)) {
    return {
      screen: { ...accepting, beforeColdStart: accepted, confirmed: false },
      fixes: [fix],
      jumped: false,
    };
  }
  if (canFollow(accepted, fix)) {
    const sameSinceMs = isSamePoint(accepted, fix) ? screen.sameSinceMs : atMs;
    return { screen: { ...accepting, sameSinceMs }, fixes: [fix], jumped: false };
  }

  const lastSuspect = screen.suspects.at(-1);
  const suspects = lastSuspect && canFollow(lastSuspect, fix) ? [...screen.suspects, fix] : [fix];
  const cameBack = beforeColdStart !== null &&
    apartM(beforeColdStart, fix) < apartM(beforeColdStart, accepted);
  if (!cameBack && suspects.length < (screen.confirmed ? 3 : 2)) {
    return { screen: { ...screen, suspects }, fixes: [], jumped: false };
  }
  const lastTrue = { ...accepted, atMs: Math.max(screen.sameSinceMs, accepted.atMs - MAX_SILENCE_MS) };
  return { screen: accepting, fixes: suspects, jumped: !canFollow(lastTrue, suspects[0] ?? fix) };
}

export function apartM(from: TimedFix, to: TimedFix): number {
  return metresBetween(from.lat, from.lon, to.lat, to.lon);
}

export function canFollow(from: TimedFix, to: TimedFix): boolean {
  return apartM(from, to) <= DRIFT_RADIUS_M + (to.atMs - from.atMs) * MAX_POSSIBLE_M_PER_MS;
}

/** The live map takes a doubtful fix at its word, unless it is absurdly far from a run of good ones. */
export function newestFix({ accepted, confirmed, suspects }: Screen): TimedFix | null {
  const suspect = suspects.at(-1);
  return suspect && !(accepted && confirmed && apartM(accepted, suspect) > ABSURD_JUMP_M)
    ? suspect
    : accepted;
}

/** Doubtful or not. */
export function newestFixMs({ accepted, suspects }: Screen): number {
  return (suspects.at(-1) ?? accepted)?.atMs ?? 0;
}
