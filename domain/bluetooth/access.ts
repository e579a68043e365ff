// A user sees the Bluetooth units that they were given, and the sensors of the GPS units that they may open.
import {
  listValues,
  type Outcome,
  refuse,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { findUnitById, isGiven, isLockedOut, storedUnit, type Unit } from "@/domain/units/mod.ts";
import { type BluetoothUnit, keys } from "./store.ts";

/** Oldest first. */
export async function visibleBluetoothUnits(store: Store, actor: UserActor): Promise<BluetoothUnit[]> {
  const units = await listValues<BluetoothUnit>(store, { prefix: keys.units(actor.accountId) });
  const seen = await Promise.all(units.map((unit) => maySee(store, actor, unit)));
  return units.filter((_, index) => seen[index]).sort((a, b) => a.createdAtMs - b.createdAtMs);
}

export async function findBluetoothUnit(
  store: Store,
  actor: UserActor,
  mac: string,
): Promise<Outcome<Deno.KvEntry<BluetoothUnit>>> {
  const entry = await store.get<BluetoothUnit>(keys.unit(actor.accountId, mac));
  return entry.value && await maySee(store, actor, entry.value)
    ? succeed(entry)
    : refuse("notFound", "SensorNotRegistered");
}

/** A paired sensor belongs to its tracker's settings, so changing it takes access to that unit too. */
export async function findEditable(
  store: Store,
  actor: UserActor,
  mac: string,
): Promise<Outcome<Deno.KvEntry<BluetoothUnit>>> {
  const entry = await findBluetoothUnit(store, actor, mac);
  const pairing = entry.ok && entry.value.value.pairing;
  return pairing && !await findUnitById(store, actor, pairing.unitId)
    ? refuse("forbidden", "PairedSensorNoAccess")
    : entry;
}

/** A sensor's readings tell when its car is used, so a lock that keeps the actor out of the car covers them. */
export async function lockOnSensor(
  store: Store,
  actor: UserActor,
  { accountId, pairing }: BluetoothUnit,
): Promise<Unit["lock"]> {
  const host = pairing && (await storedUnit(store, { accountId, unitId: pairing.unitId })).value;
  return host && isLockedOut(actor, host) ? host.lock : null;
}

/** For the server's own work. It checks nothing. */
export async function storedBluetoothUnit(
  store: Store,
  accountId: string,
  mac: string,
): Promise<BluetoothUnit | null> {
  return (await store.get<BluetoothUnit>(keys.unit(accountId, mac))).value;
}

async function maySee(store: Store, actor: UserActor, { unitId, pairing }: BluetoothUnit): Promise<boolean> {
  if (isGiven(actor, unitId)) return true;
  return pairing !== null && await findUnitById(store, actor, pairing.unitId) !== null;
}
