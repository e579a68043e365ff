import { believedUntilMs, type LookoutDeps } from "@/domain/alarm-rules/mod.ts";
import { DAY_MS } from "@/domain/kernel/mod.ts";
import { readRecords } from "@/domain/tracking/mod.ts";
import { believableFixes, currentDrive, foldsOf, type RoutePoint } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";

/** It passes over a stray fix that is dated ahead. It checks nothing. */
export async function lastFixOf(deps: LookoutDeps, unit: Unit): Promise<RoutePoint | null> {
  const [fold] = await foldsOf(deps, [unit]);
  const newest = fold && currentDrive(fold.state, deps.clock.nowMs())?.fix;
  const untilMs = believedUntilMs(deps, unit);
  if (!newest || newest.atMs <= untilMs) return newest ?? null;
  const records = await readRecords(deps.store, unit, { fromMs: untilMs - DAY_MS, untilMs });
  return believableFixes(records).at(-1) ?? newest;
}
