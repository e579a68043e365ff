import type { Fix, TrackerRecord } from "@/domain/tracking/mod.ts";
import { EMPTY_FOLD, foldRecords, type FoldState, isUnderWay, openTrip } from "./fold.ts";
import { isAtSpeed } from "./path.ts";
import { STOP_MS } from "./rules.ts";
import { newestFix } from "./screen.ts";

/** What a unit is doing, as far as its records tell. */
export interface Drive {
  /** `cutOff`: it fell silent in mid-drive. */
  phase: "driving" | "parked" | "cutOff";
  sinceMs: number;
  lastRecordMs: number;
  fix: (Fix & { atMs: number }) | null;
  ignition: boolean | null;
}

/** As if these sorted records were all that the unit had sent. */
export function driveAfter(records: readonly TrackerRecord[], nowMs: number): Drive | null {
  return currentDrive(foldRecords(EMPTY_FOLD, records).state, nowMs);
}

/** Null for a unit that has never reported. */
export function currentDrive(state: FoldState, nowMs: number): Drive | null {
  const { firstRecordMs, lastRecordMs, lastTrip, run } = state;
  if (firstRecordMs === null) return null;
  const fix = newestFix(state.screen);
  const known = { lastRecordMs, fix, ignition: state.ignition?.on ?? null };
  const setOff = run?.path && (run.path.departed || isAtSpeed(run.path.last));
  if (setOff && isUnderWay(state, nowMs)) return { ...known, phase: "driving", sinceMs: run.startMs };
  if (setOff && run.offAtMs === null && !run.halt) {
    return { ...known, phase: "cutOff", sinceMs: lastRecordMs };
  }
  const sinceMs = (openTrip(state) ?? lastTrip)?.stopMs ?? firstRecordMs;
  // Towed or stolen: it makes no trip, but it is not parked either.
  if (!run && fix && isAtSpeed(fix) && fix.atMs > sinceMs && nowMs - fix.atMs < STOP_MS) {
    return { ...known, phase: "driving", sinceMs };
  }
  // The speed of the last fix before a garage no longer holds.
  return {
    ...known,
    phase: "parked",
    sinceMs,
    fix: fix && fix.atMs < lastRecordMs ? { ...fix, speedKmh: 0 } : fix,
  };
}
