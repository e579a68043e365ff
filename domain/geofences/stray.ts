import { CLOCK_LEEWAY_MS } from "@/domain/alarms/mod.ts";
import { type Clock, DAY_MS, distanceM, HOUR_MS, type Store, type UnitRef } from "@/domain/kernel/mod.ts";
import { readRecords } from "@/domain/tracking/mod.ts";
import { DRIFT_RADIUS_M, fixesDuring, MOVING_KMH } from "@/domain/trips/mod.ts";
import type { ZoneFix } from "./crossing.ts";

/** A parked tracker reports about once an hour. One that reports less often is taken at its word. */
const LOOK_BACK_MS = 2 * HOUR_MS;

/** Where the unit stood just before, when its last fix may be a stray one: a jump with no sign of a journey. */
export async function standBefore(store: Store, unit: UnitRef, last: ZoneFix): Promise<ZoneFix | null> {
  if ((last.speedKmh ?? 0) >= MOVING_KMH) return null;
  const records = await readRecords(store, unit, { fromMs: last.atMs - LOOK_BACK_MS, untilMs: last.atMs });
  const since = records.slice(Math.max(0, records.findLastIndex(({ fix }) => fix)));
  const [{ fix, atMs } = { fix: null, atMs: 0 }] = since;
  if (!fix || (fix.speedKmh ?? 0) >= MOVING_KMH || since.some(({ ignition }) => ignition)) return null;
  return distanceM(fix, last) > DRIFT_RADIUS_M ? { ...fix, atMs } : null;
}

/** The fold's last fix, unless that is dated ahead and records have come on time after it. */
export async function lastTimelyFix(
  { store, clock }: { store: Store; clock: Clock },
  unit: UnitRef,
  last: ZoneFix | null,
  arriving: readonly { atMs: number }[],
): Promise<ZoneFix | null> {
  const untilMs = clock.nowMs() + CLOCK_LEEWAY_MS;
  if (!last || last.atMs <= untilMs || arriving.every(({ atMs }) => atMs > untilMs)) return last;
  const fixes = await fixesDuring(store, unit, { startMs: untilMs - DAY_MS, stopMs: untilMs - 1 });
  return fixes.at(-1) ?? null;
}
