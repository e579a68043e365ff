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

/** A unit by its tracker's IMEI, or by its own id. */
export type UnitKey = { imei: string } | { unitId: string };

interface Lookup {
  /** For what a lock leaves open: who may see the unit, and its benefit value and summary. */
  evenIfLocked?: boolean;
}

/** Oldest first, with those that are archived or that someone else has locked. */
export async function knownUnits(store: Store, actor: UserActor): Promise<Unit[]> {
  const { accountId, administrator, unitIds } = actor;
  const units = administrator
    ? await listValues<Unit>(store, { prefix: keys.units(accountId) })
    : (await Promise.all(unitIds.map((unitId) => storedUnit(store, { accountId, unitId }))))
      .flatMap(({ value }) => value ?? []);
  return units.sort((a, b) => a.createdAtMs - b.createdAtMs || (a.tracker.imei < b.tracker.imei ? -1 : 1));
}

/** Those whose history the actor may open. Oldest first. */
export async function visibleUnits(store: Store, actor: UserActor): Promise<Unit[]> {
  return (await knownUnits(store, actor)).filter((unit) => !isLockedOut(actor, unit));
}

export async function findUnitEntry(
  store: Store,
  actor: UserActor,
  key: UnitKey,
  { evenIfLocked = false }: Lookup = {},
): Promise<Outcome<Deno.KvEntry<Unit>>> {
  const { accountId } = actor;
  const unitId = "unitId" in key ? key.unitId : await unitIdOf(store, accountId, key.imei);
  const entry = unitId === null ? null : await storedUnit(store, { accountId, unitId });
  if (!entry?.value) return refuse("notFound", "UnitNotFound");
  // A colleague learns whom to ask, and nothing of the unit: not its name, nor that it is locked.
  if (!isGiven(actor, entry.value.unitId)) return refuse("notFound", "NoAccessToTracker");
  const { lock } = entry.value;
  return lock && !evenIfLocked && isLockedOut(actor, entry.value)
    ? refuse("forbidden", "TrackerLockedBy", { name: lock.name })
    : succeed(entry);
}

export async function findUnit(
  store: Store,
  actor: UserActor,
  imei: string,
  lookup?: Lookup,
): Promise<Outcome<Unit>> {
  const entry = await findUnitEntry(store, actor, { imei }, lookup);
  return entry.ok ? succeed(entry.value.value) : entry;
}

export async function findUnits(
  store: Store,
  actor: UserActor,
  imeis: string[],
  lookup?: Lookup,
): Promise<Outcome<Unit[]>> {
  const units = new Map<string, Unit>();
  for (
    const found of await Promise.all([...new Set(imeis)].map((imei) => findUnit(store, actor, imei, lookup)))
  ) {
    if (!found.ok) return found;
    units.set(found.value.unitId, found.value);
  }
  return succeed([...units.values()]);
}

export async function findUnitById(store: Store, actor: UserActor, unitId: string): Promise<Unit | null> {
  const entry = await findUnitEntry(store, actor, { unitId });
  return entry.ok ? entry.value.value : null;
}

/** For GPS and Bluetooth units alike. A lock can still keep the actor out. */
export function isGiven({ administrator, unitIds }: UserActor, unitId: string): boolean {
  return administrator || unitIds.includes(unitId);
}

export function isLockedOut({ userId }: UserActor, { lock }: Unit): boolean {
  return lock !== null && lock.userId !== userId;
}

/** Changes whenever `knownUnits` or `maySeePlace` could give this actor another answer. */
export async function unitsVersion(store: Store, actor: UserActor): Promise<string> {
  const { versionstamp } = await store.get(keys.unitsVersion(actor.accountId));
  return JSON.stringify([versionstamp, actor.administrator, actor.unitIds, actor.viewHours]);
}

/** What locks and viewing hours allow. A position must also pass `siftPositions`, which knows private trips. */
export function maySeePlace(actor: UserActor, unit: Unit, atMs: number): boolean {
  const { viewHours, unitIds } = actor;
  if (isLockedOut(actor, unit)) return false;
  return !viewHours || unitIds.includes(unit.unitId) ||
    isWithinHours(viewHours.hours, atMs, viewHours.timeZone);
}

/** For staff, who see that a unit exists and never where it is. Without an account, the whole installation's. */
export function unitsForStaff(
  store: Store,
  _actor: StaffActor,
  accountId?: string,
): AsyncIterable<Deno.KvEntry<Unit>> {
  return everyUnit(store, accountId);
}

/** For the server's own rounds. It checks nothing. */
export function everyUnit(store: Store, accountId?: string): AsyncIterable<Deno.KvEntry<Unit>> {
  return store.list<Unit>({ prefix: accountId ? keys.units(accountId) : keys.allUnits() }, {
    batchSize: 200,
  });
}

/** For the server's own work, and for deciding what an actor may know. It checks nothing. */
export function storedUnit(store: Store, unit: UnitRef): Promise<Deno.KvEntryMaybe<Unit>> {
  return store.get<Unit>(keys.unit(unit));
}

async function unitIdOf(store: Store, accountId: string, imei: string): Promise<string | null> {
  const installation = await findInstallation(store, imei);
  if (installation?.accountId === accountId) return installation.unitId;
  return (await store.get<string>(keys.unitByFormerImei(accountId, imei))).value;
}
