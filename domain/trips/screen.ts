// The first stage of the fold: it holds back fixes that the unit cannot have reached.
import { distanceM, HOUR_MS } from "@/domain/kernel/mod.ts";
import type { Fix, TrackerRecord } from "@/domain/tracking/mod.ts";
import { DRIFT_RADIUS_M, MAX_SILENCE_MS } from "./rules.ts";

const MAX_POSSIBLE_M_PER_MS = 300_000 / HOUR_MS;

export interface TimedFix extends Fix {
  atMs: number;
  odometerM: number | null;
}

export interface Screen {
  accepted: TimedFix | null;
  /** Whether a recent fix agrees with `accepted`. The first after a cold start can be far off. */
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

export const EMPTY_SCREEN: Screen = { accepted: null, confirmed: false, suspects: [] };

export function screenRecord(screen: Screen, { atMs, fix: raw, odometerM }: TrackerRecord): Screened {
  if (!raw) return { screen, fixes: [], jumped: false };
  const { lat, lon, speedKmh, headingDeg, altitudeM } = raw;
  const fix: TimedFix = { lat, lon, speedKmh, headingDeg, altitudeM, atMs, odometerM };
  const { accepted } = screen;
  if (!accepted || canFollow(accepted, fix)) {
    const confirmed = accepted !== null && atMs - accepted.atMs <= MAX_SILENCE_MS;
    return { screen: { accepted: fix, confirmed, suspects: [] }, fixes: [fix], jumped: false };
  }
  const lastSuspect = screen.suspects.at(-1);
  const suspects = lastSuspect && canFollow(lastSuspect, fix) ? [...screen.suspects, fix] : [fix];
  const outvoted = suspects.length >= (screen.confirmed ? 3 : 2);
  if (!outvoted) return { screen: { ...screen, suspects }, fixes: [], jumped: false };
  return { screen: { accepted: fix, confirmed: true, suspects: [] }, fixes: suspects, jumped: true };
}

export function canFollow(from: TimedFix, to: TimedFix): boolean {
  return distanceM(from, to) <= DRIFT_RADIUS_M + (to.atMs - from.atMs) * MAX_POSSIBLE_M_PER_MS;
}

/** The newest fix of all, screened or not. */
export function newestFix({ accepted, suspects }: Screen): TimedFix | null {
  return suspects.at(-1) ?? accepted;
}
