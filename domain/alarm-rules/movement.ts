// A unit sets off when two fixes in a row lie well away from where it has rested, whatever its ignition says.
import { distanceM, metresBetween, MINUTE_MS, type Point } from "@/domain/kernel/mod.ts";
import { MAX_SILENCE_MS } from "@/domain/trips/mod.ts";

/** Beyond a parked receiver's wandering, and a boat's swing at its mooring. */
const AWAY_M = 200;

/** A shorter stop belongs to the same outing. */
export const REST_MS = MAX_SILENCE_MS;

/** A tracker may report only hourly on the way, and a gap between two moves is then no rest. */
const SPARSE_FIXES_MS = 65 * MINUTE_MS;

export interface Movement {
  /** Where it last showed that it was under way, and where it came to rest after that. */
  anchor: Point | null;
  rest: Point | null;
  movedAtMs: number;
  /** The last fix was the first one away. */
  leaving: boolean;
  /** The last fix showed it under way. */
  justMoved: boolean;
}

/** It changes the movement in place, since it runs for every fix. */
export function setsOff(movement: Movement, fix: Point, atMs: number): boolean {
  const { anchor, rest, movedAtMs, leaving, justMoved } = movement;
  const isAway = anchor !== null && metresBetween(anchor.lat, anchor.lon, fix.lat, fix.lon) > AWAY_M;
  const isUnderWay = atMs - movedAtMs < (justMoved && isAway ? SPARSE_FIXES_MS : REST_MS);
  movement.anchor ??= fix;
  movement.justMoved = false;
  movement.leaving = isAway && (isUnderWay || !rest || distanceM(rest, fix) > AWAY_M);
  if (isUnderWay) movement.rest = fix;
  if (!movement.leaving || !(isUnderWay || leaving)) return false;
  movement.anchor = movement.rest = fix;
  movement.movedAtMs = atMs;
  movement.leaving = false;
  movement.justMoved = true;
  return !isUnderWay;
}
