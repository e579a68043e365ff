// A tracker's odometer beats GPS when it works, but it can freeze, be reset or jump.
import { HOUR_MS } from "@/domain/kernel/mod.ts";
import { MAX_POSSIBLE_M_PER_MS } from "./rules.ts";

/** Some vehicles report whole kilometres. */
const COARSEST_STEP_M = 1000;

/** The most that an odometer may rise while there is no fix to check it against. */
const MAX_BLIND_M_PER_MS = 200_000 / HOUR_MS;

export interface Reading {
  atMs: number;
  odometerM: number | null;
}

/** Follows the readings one by one, since a fault can be too small to show in a long trip's total. */
export interface OdometerWatch {
  atMs: number;
  odometerM: number;
  /** The path's chords when the reading last changed. */
  changedAtChordsM: number;
  faulty: boolean;
}

export function watchOdometer(
  watch: OdometerWatch | null,
  { atMs, odometerM }: Reading,
  chordsM: number,
): OdometerWatch | null {
  if (odometerM === null || watch?.faulty) return watch;
  if (!watch) return { atMs, odometerM, changedAtChordsM: chordsM, faulty: false };
  const riseM = odometerM - watch.odometerM;
  const changedAtChordsM = riseM === 0 ? watch.changedAtChordsM : chordsM;
  const froze = chordsM - changedAtChordsM > 2 * COARSEST_STEP_M;
  const jumped = riseM > COARSEST_STEP_M + (atMs - watch.atMs) * MAX_POSSIBLE_M_PER_MS;
  return { atMs, odometerM, changedAtChordsM, faulty: riseM < 0 || froze || jumped };
}

/** What was driven between two readings with no fix between them, or 0 if that cannot be believed. */
export function blindM(from: Reading, to: Reading): number {
  if (from.odometerM === null || to.odometerM === null) return 0;
  const drivenM = to.odometerM - from.odometerM;
  return drivenM > 0 && drivenM <= (to.atMs - from.atMs) * MAX_BLIND_M_PER_MS ? drivenM : 0;
}
