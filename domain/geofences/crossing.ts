// A unit has crossed a zone's edge when two fixes in a row lie beyond it, and noise explains neither.
import { distanceM, isSamePoint, MINUTE_MS, type Point, SECOND_MS } from "@/domain/kernel/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { DRIFT_RADIUS_M, MOVING_KMH } from "@/domain/trips/mod.ts";

/** How long after a crossing a unit that keeps to the edge must go clearly back, for that to count. */
const SETTLING_MS = 10 * MINUTE_MS;

/** The same point this soon is the same fix. An event carries the last one that the tracker had. */
const SAME_FIX_MS = { periodic: 2 * SECOND_MS, event: MINUTE_MS };

/** A tracker looks every second, so it reports a real exit near the edge. */
const MAX_REPORTED_EXIT_M = 500;

export interface ZoneFix extends Point {
  atMs: number;
  speedKmh: number | null;
  trigger?: TrackerRecord["trigger"];
}

export interface Side {
  inside: boolean;
  /** When it last crossed, until it has been well clear of the edge. */
  crossedAtMs: number | null;
  /** The first fix beyond the edge, with the two fixes before that one. */
  pending: { fix: ZoneFix; before: readonly ZoneFix[] } | null;
}

/** It gives the same object when nothing has changed. `before` is the unit's last two fixes. */
export function sideAfter(side: Side, fix: ZoneFix, outsideM: number, before: readonly ZoneFix[]): Side {
  const { inside, crossedAtMs, pending } = side;
  if (pending && isSameFix(pending.fix, fix)) return side;
  const beyondM = inside ? outsideM : -outsideM;
  const isSettling = crossedAtMs !== null && fix.atMs - crossedAtMs < SETTLING_MS;
  const isBeyond = beyondM > DRIFT_RADIUS_M ||
    (beyondM > 0 && !isSettling && hasMoved(fix, pending?.before ?? before));
  if (isBeyond && !pending) return { ...side, pending: { fix, before } };
  if (isBeyond) return crossed(side, fix, beyondM);
  const staysSettling = isSettling && beyondM >= -DRIFT_RADIUS_M;
  if (!pending && (crossedAtMs === null || staysSettling)) return side;
  return { inside, crossedAtMs: staysSettling ? crossedAtMs : null, pending: null };
}

export function crossed({ inside }: Side, { atMs }: ZoneFix, beyondM: number): Side {
  return { inside: !inside, crossedAtMs: beyondM > DRIFT_RADIUS_M ? null : atMs, pending: null };
}

/** A tracker sends its newest record first, so the second fix beyond the edge can be an earlier one. */
export function bearsOut({ inside, pending }: Side, old: ZoneFix, outsideM: number): boolean {
  if (!pending || isSameFix(pending.fix, old)) return false;
  const isBetween = old.atMs > (pending.before.at(-1)?.atMs ?? Infinity);
  return isBetween && (inside ? outsideM : -outsideM) > DRIFT_RADIUS_M;
}

/** The tracker's own event of leaving a guard needs no second fix if it is under way, as a thief may allow none. */
export function isDrivenOut({ trigger, speedKmh }: ZoneFix, outsideM: number): boolean {
  return trigger === "zone5" && (speedKmh ?? 0) >= MOVING_KMH && outsideM > -DRIFT_RADIUS_M &&
    outsideM < MAX_REPORTED_EXIT_M;
}

function isSameFix(a: ZoneFix, b: ZoneFix): boolean {
  const withinMs = SAME_FIX_MS[a.trigger || b.trigger ? "event" : "periodic"];
  return isSamePoint(a, b) && Math.abs(a.atMs - b.atMs) < withinMs;
}

/** From both of the earlier fixes, since the way back from one stray fix is no move. */
function hasMoved(fix: ZoneFix, before: readonly Point[]): boolean {
  if ((fix.speedKmh ?? 0) >= MOVING_KMH) return true;
  return before.length > 0 && before.every((earlier) => distanceM(earlier, fix) > DRIFT_RADIUS_M);
}
