import { BY_ALARM, type CommandDeps, type CommandState, type Order, Queue } from "@/domain/commands/mod.ts";
import {
  type Change,
  type Clock,
  type Outcome,
  put,
  refuse,
  succeed,
  tenureAt,
  type UnitRef,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import type { TripDeps } from "@/domain/trips/mod.ts";
import { findUnit, type SiftDeps, type Unit } from "@/domain/units/mod.ts";

export type TheftDeps = CommandDeps & TripDeps & SiftDeps;

export type Reporting = CommandState & { order: Extract<Order, { kind: "reportingLimit" }> };

export const THEFT_DEEDS = ["started", "ended", "revealed", "linkMade", "linkRevoked"] as const;

export interface TheftLogEntry {
  atMs: number;
  deed: typeof THEFT_DEEDS[number];
  /** Null when leaving a zone did it. */
  byName: string | null;
  /** The reason for lifting privacy, whom a link is for, or an ended theft's police number. */
  note: string | null;
}

export const keys = {
  log: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["theftLog", accountId, unitId],
  file: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["theftFiles", accountId, unitId],
  links: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["policeLinks", accountId, unitId],
  linkByDigest: (digest: string): Deno.KvKey => ["policeLinkByDigest", digest],
};

export function logged(unit: UnitRef, entry: TheftLogEntry): Change {
  // The process's timer keeps entries of the same millisecond in order.
  return { writes: [put([...keys.log(unit), entry.atMs, performance.now()], entry)] };
}

/** Those who may edit units, the unit's holder, and whoever reported it stolen. */
export function mayManage(actor: UserActor, { holders, theft }: Unit, clock: Clock): boolean {
  return actor.rights.includes("editUnits") ||
    [tenureAt(holders, clock.nowMs())?.userId, theft?.startedBy?.userId].includes(actor.userId);
}

export async function findManaged(
  { store, clock }: CommandDeps,
  actor: UserActor,
  imei: string,
): Promise<Outcome<Unit>> {
  const unit = await findUnit(store, actor, imei);
  return !unit.ok || mayManage(actor, unit.value, clock) ? unit : refuse("forbidden", "NotAllowed");
}

/** That a zone has started theft mode tells where the unit was, so it is hidden whenever that is. */
export async function withKnownTheft(deps: SiftDeps, actor: UserActor, unit: Unit): Promise<Unit> {
  const { theft } = unit;
  const isKnown = !theft || theft.startedBy || await mayKnowOf(deps, actor, unit, theft.sinceMs);
  return isKnown ? unit : { ...unit, theft: undefined };
}

/** Whether the actor may know where the unit was then. */
export async function mayKnowOf(
  deps: SiftDeps,
  actor: UserActor,
  unit: Unit,
  atMs: number,
): Promise<boolean> {
  return (await deps.siftPositions(actor, unit, [{ atMs }])).length > 0;
}

/** The newest order that quickens or restores reporting, unless a private trip's alarm gave it. */
export async function knownReporting(
  deps: TheftDeps,
  actor: UserActor,
  unit: Unit,
): Promise<Reporting | null> {
  const { latest } = (await Queue.of(deps.store, unit, deps.clock.nowMs())).setting("reportingLimit");
  if (latest?.byName !== BY_ALARM) return latest;
  return await mayKnowOf(deps, actor, unit, unit.theft?.sinceMs ?? latest.createdAtMs) ? latest : null;
}

export async function findStolen(deps: TheftDeps, actor: UserActor, imei: string): Promise<Outcome<Unit>> {
  const found = await findManaged(deps, actor, imei);
  if (!found.ok) return found;
  return (await withKnownTheft(deps, actor, found.value)).theft
    ? succeed(found.value)
    : refuse("invalid", "NotInTheftMode");
}
