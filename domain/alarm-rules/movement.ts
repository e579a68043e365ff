// A unit sets off when two fixes in a row lie well away from where it has rested, whatever its ignition says.
import { distanceM, type Point } from "@/domain/kernel/mod.ts";
import { MAX_SILENCE_MS } from "@/domain/trips/mod.ts";

/** Beyond a parked receiver's wandering, and a boat's swing at its mooring. */
const AWAY_M = 200;

/** A shorter stop belongs to the same outing. */
export const REST_MS = MAX_SILENCE_MS;

export interface Movement {
  /** Where it last showed that it was under way, and where it came to rest after that. */
  anchor: Point | null;
  rest: Point | null;
  movedAtMs: number;
  /** The last fix was the first one away. */
  leaving: boolean;
}

/** It changes the movement in place, since it runs for every fix. */
export function setsOff(movement: Movement, fix: Point, atMs: number): boolean {
  const { anchor, rest, movedAtMs, leaving } = movement;
  const isUnderWay = atMs - movedAtMs < REST_MS;
  movement.anchor ??= fix;
  movement.leaving = anchor !== null && distanceM(anchor, fix) > AWAY_M &&
    (isUnderWay || !rest || distanceM(rest, fix) > AWAY_M);
  if (isUnderWay) movement.rest = fix;
  if (!movement.leaving || !(isUnderWay || leaving)) return false;
  movement.anchor = movement.rest = fix;
  movement.movedAtMs = atMs;
  movement.leaving = false;
  return !isUnderWay;
}
