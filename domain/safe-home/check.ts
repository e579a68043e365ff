// Each unit that is watched has one check waiting, which books the next. So those that fell due while the
// server was down are made once, at its start.
import { findAccount } from "@/domain/accounts/mod.ts";
import { believedDriveOf, type LookoutDeps } from "@/domain/alarm-rules/mod.ts";
import { prepareAlarm } from "@/domain/alarms/mod.ts";
import {
  type Change,
  distanceM,
  enqueue,
  MINUTE_MS,
  type Outbox,
  type Point,
  pointOf,
  type UnitRef,
  workOff,
  type Write,
} from "@/domain/kernel/mod.ts";
import { PARKED_SILENCE_MS } from "@/domain/live/mod.ts";
import { storedUnit } from "@/domain/units/mod.ts";
import { nextCheckMs, type Schedule } from "./schedule.ts";

const CHECKS: Outbox = { name: "safeHomeChecks", longestRetryMs: MINUTE_MS };

/** A unit that came home while the server was down has not been able to say so. */
const RECONNECTING_MS = 3 * MINUTE_MS;

export interface Home extends Point {
  radiusM: number;
  address: string;
}

export interface SafeHome {
  on: boolean;
  home: Home | null;
  schedule: Schedule | null;
  /** Rises with every change, which books a check of its own. */
  version: number;
}

interface Check extends UnitRef {
  version: number;
  dueMs: number;
}

export function safeHomeKey({ accountId, unitId }: UnitRef): Deno.KvKey {
  return ["safeHomes", accountId, unitId];
}

export function nextCheck(
  { accountId, unitId }: UnitRef,
  { on, schedule, version }: SafeHome,
  nowMs: number,
): Write[] {
  if (!on || !schedule) return [];
  const dueMs = nextCheckMs(schedule, nowMs);
  return [enqueue<Check>(CHECKS, [unitId], { accountId, unitId, version, dueMs }, dueMs)];
}

export function checkSafeHomes(
  deps: LookoutDeps & { startedAtMs: number },
  stop: AbortSignal,
): Promise<void> {
  return workOff<Check>(deps, CHECKS, {
    ...{ stop, atOnce: 4 },
    async perform(check) {
      const { value: safeHome } = await deps.store.get<SafeHome>(safeHomeKey(check));
      if (safeHome?.version !== check.version || !safeHome.home) return;
      const [nowMs, heardByMs] = [deps.clock.nowMs(), deps.startedAtMs + RECONNECTING_MS];
      const alarms = await look(deps, check, safeHome.home);
      const waits = alarms.length > 0 && check.dueMs < deps.startedAtMs && nowMs < heardByMs;
      return waits
        ? [{ writes: [enqueue(CHECKS, [check.unitId], check, heardByMs)] }]
        : [...alarms, { writes: nextCheck(check, safeHome, nowMs) }];
    },
  });
}

async function look(deps: LookoutDeps, check: Check, home: Home): Promise<Change[]> {
  const { value: unit } = await storedUnit(deps.store, check);
  const account = await findAccount(deps.store, check.accountId);
  if (unit?.archivedAtMs !== null || !account?.switches.safeReturnHome) return [];
  const nowMs = deps.clock.nowMs();
  const drive = await believedDriveOf(deps, unit);
  const fix = drive && nowMs - drive.lastRecordMs <= PARKED_SILENCE_MS ? drive.fix : null;
  if (fix && distanceM(home, fix) <= home.radiusM) return [];
  // A check that is late is dated by the position that it went by, which decides who may know of it.
  const atMs = Math.max(check.dueMs, fix?.atMs ?? 0);
  const facts = fix
    ? { type: "not_home", atMs, position: pointOf(fix) } as const
    : { type: "home_unknown", atMs, position: null } as const;
  return [await prepareAlarm(deps, unit, facts)];
}
