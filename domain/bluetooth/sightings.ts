// A tag has no receiver of its own. It is where one of the account's trackers last heard it.
import {
  type Change,
  commitInOrder,
  type Point,
  purge,
  put,
  type Store,
  type UnitRef,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { beaconsIn, type TrackerRecord } from "@/domain/tracking/mod.ts";
import { isGiven, type SiftDeps, storedUnit } from "@/domain/units/mod.ts";
import { type BluetoothUnit, keys, type Sighting } from "./store.ts";

export interface Hearing {
  unit: UnitRef;
  records: readonly TrackerRecord[];
  /** Where the unit stands, for records without a fix, as from a garage. */
  parkedAt: (Point & { atMs: number }) | null;
}

/** What an actor may know of a tag's whereabouts. */
export interface TagPosition extends Point {
  atMs: number;
  signalDbm: number;
  /** Null when the actor may not see that unit. */
  heardBy: string | null;
}

/** For many units at once, since two trackers can hear the same tag. The newest sighting wins in any order. */
export async function prepareSightings(store: Store, hearings: readonly Hearing[]): Promise<Change[]> {
  const newest = new Map<string, { accountId: string; mac: string; sighting: Sighting }>();
  for (const { unit: { accountId, unitId }, records, parkedAt } of hearings) {
    for (const record of records) {
      const place = record.fix ?? (parkedAt && parkedAt.atMs <= record.atMs ? parkedAt : null);
      if (!place) continue;
      for (const { id: mac, signalDbm } of beaconsIn(record)) {
        const sighting = {
          atMs: record.atMs,
          lat: place.lat,
          lon: place.lon,
          heardByUnitId: unitId,
          signalDbm,
        };
        if (mac.length === 12 && isBetter(sighting, newest.get(`${accountId} ${mac}`)?.sighting)) {
          newest.set(`${accountId} ${mac}`, { accountId, mac, sighting });
        }
      }
    }
  }
  const changes = await Promise.all([...newest.values()].map(async ({ accountId, mac, sighting }) => {
    const { value: tag } = await store.get<BluetoothUnit>(keys.unit(accountId, mac));
    if (tag?.kind !== "tag" || !isBetter(sighting, (await store.get<Sighting>(keys.sighting(tag))).value)) {
      return [];
    }
    return { writes: [put(keys.sighting(tag), sighting), put(keys.version(accountId), null)] };
  }));
  return changes.flat();
}

/** A sighting tells where the hearing unit was, so it is hidden whenever that is. */
export async function positionOfTag(
  { store, siftPositions }: SiftDeps & { store: Store },
  actor: UserActor,
  tag: BluetoothUnit,
): Promise<TagPosition | "hidden" | null> {
  const { value: sighting } = await store.get<Sighting>(keys.sighting(tag));
  if (!sighting) return null;
  const { heardByUnitId: unitId, ...position } = sighting;
  const { value: hearer } = await storedUnit(store, { accountId: tag.accountId, unitId });
  if (!hearer || !actor.liveMap || (await siftPositions(actor, hearer, [sighting])).length === 0) {
    return "hidden";
  }
  return { ...position, heardBy: isGiven(actor, unitId) ? hearer.name : null };
}

/** Changes whenever a Bluetooth unit or a sighting of the account does. */
export async function bluetoothVersion(store: Store, { accountId }: UserActor): Promise<string | null> {
  return (await store.get(keys.version(accountId))).versionstamp;
}

/** Of two at the same instant, the stronger signal is the nearer tracker. */
function isBetter(sighting: Sighting, other: Sighting | null | undefined): boolean {
  if (!other) return true;
  return sighting.atMs === other.atMs ? sighting.signalDbm > other.signalDbm : sighting.atMs > other.atMs;
}

export async function removeSightingsBefore(store: Store, accountId: string, untilMs: number): Promise<void> {
  const count = await purge<Sighting>(
    store,
    { prefix: keys.sightings(accountId) },
    ({ value }) => value.atMs < untilMs,
  );
  if (count > 0) await commitInOrder(store, [{ writes: [put(keys.version(accountId), null)] }]);
}
