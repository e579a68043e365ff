// The only way to a unit, and so to its positions and trips. What an actor may not see is "not found".
import { findInstallation } from "@/domain/devices/mod.ts";
import {
  isWithinHours,
  listValues,
  type Outcome,
  refuse,
  type StaffActor,
  type Store,
  succeed,
  type UnitRef,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { keys, type Unit } from "./unit.ts";

/** Oldest first. */
export async function visibleUnits(store: Store, actor: UserActor): Promise<Unit[]> {
  const units = actor.administrator
    ? await listValues<Unit>(store, { prefix: keys.units(actor.accountId) })
    : (await Promise.all(actor.unitIds.map((unitId) => findUnitById(store, actor, unitId))))
      .filter((unit) => unit !== null);
  return units.sort((a, b) => a.createdAtMs - b.createdAtMs || (a.tracker.imei < b.tracker.imei ? -1 : 1));
}

export async function findUnit(store: Store, actor: UserActor, imei: string): Promise<Outcome<Unit>> {
  const installation = await findInstallation(store, imei);
  const unit = installation && await findUnitById(store, actor, installation.unitId);
  return unit ? succeed(unit) : refuse("notFound", "UnitNotFound");
}

export async function findUnits(store: Store, actor: UserActor, imeis: string[]): Promise<Outcome<Unit[]>> {
  const units: Unit[] = [];
  for (const found of await Promise.all([...new Set(imeis)].map((imei) => findUnit(store, actor, imei)))) {
    if (!found.ok) return found;
    units.push(found.value);
  }
  return succeed(units);
}

export async function findUnitById(store: Store, actor: UserActor, unitId: string): Promise<Unit | null> {
  if (!actor.administrator && !actor.unitIds.includes(unitId)) return null;
  return (await store.get<Unit>(keys.unit({ accountId: actor.accountId, unitId }))).value;
}

/** Changes whenever `visibleUnits` or `maySeePlace` could give this actor another answer. */
export async function unitsVersion(store: Store, actor: UserActor): Promise<string> {
  const { versionstamp } = await store.get(keys.unitsVersion(actor.accountId));
  return JSON.stringify([versionstamp, actor.administrator, actor.unitIds, actor.viewHours]);
}

/** Whether the actor may know where the unit was at that time. Every position and address passes this. */
export function maySeePlace({ viewHours, unitIds }: UserActor, { unitId }: UnitRef, atMs: number): boolean {
  return !viewHours || unitIds.includes(unitId) || isWithinHours(viewHours.hours, atMs, viewHours.timeZone);
}

/** For staff, who see that a unit exists and never where it is. Without an account, the whole installation's. */
export function unitsForStaff(
  store: Store,
  _actor: StaffActor,
  accountId?: string,
): AsyncIterable<Deno.KvEntry<Unit>> {
  return store.list<Unit>({ prefix: accountId ? keys.units(accountId) : keys.allUnits() }, {
    batchSize: 500,
  });
}
