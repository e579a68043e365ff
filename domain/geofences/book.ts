// An account's geofences. Every record is held against them, so they are kept in memory.
import { listValues, type Locks, type Store, type UnitRef, type WeeklyHours } from "@/domain/kernel/mod.ts";
import type { Shape } from "./shape.ts";

export const CROSSINGS = ["exit", "enter"] as const;

export interface Geofence {
  id: string;
  name: string;
  address: string | null;
  shape: Shape;
  unitIds: string[];
  alarmOn: typeof CROSSINGS[number][];
  active: boolean;
  /** A crossing at these times, in the account's zone, raises nothing. */
  pausedHours: WeeklyHours | null;
  /** Leaving it raises an alarm and starts theft mode. */
  theftMode?: boolean;
  /** For one that was put around a parked unit. That may be a private place, so only this user sees the zone. */
  guard?: { userId: string; name: string };
  /** New whenever it is moved, switched or taken from a unit, since what is stored of who is inside may then go stale. */
  watchId: string;
  createdAtMs: number;
}

export interface FenceBook {
  /** Oldest first. */
  geofences: readonly Geofence[];
  activeByUnit: ReadonlyMap<string, readonly Geofence[]>;
}

/** By account id. Every write drops the account's entry, which works because one process writes the store. */
export type FenceBooks = Map<string, Promise<FenceBook>>;

export interface FenceDeps {
  store: Store;
  locks: Locks;
  fenceBooks: FenceBooks;
}

export const keys = {
  geofences: (accountId: string): Deno.KvKey => ["geofences", accountId],
  geofence: (accountId: string, id: string): Deno.KvKey => ["geofences", accountId, id],
  sides: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["geofenceSides", accountId, unitId],
};

/** Every change to an account's geofences is decided and committed within this. */
export function withZonesLocked<T>(deps: FenceDeps, accountId: string, work: () => Promise<T>): Promise<T> {
  return deps.locks.hold(
    [`geofences ${accountId}`],
    () => work().finally(() => deps.fenceBooks.delete(accountId)),
  );
}

export function fenceBookOf({ store, fenceBooks }: FenceDeps, accountId: string): Promise<FenceBook> {
  const book = fenceBooks.get(accountId) ?? readBook(store, accountId).catch((cause: unknown) => {
    fenceBooks.delete(accountId);
    throw cause;
  });
  fenceBooks.set(accountId, book);
  return book;
}

async function readBook(store: Store, accountId: string): Promise<FenceBook> {
  const geofences = (await listValues<Geofence>(store, { prefix: keys.geofences(accountId) }))
    .sort((a, b) => a.createdAtMs - b.createdAtMs);
  const activeByUnit = new Map<string, Geofence[]>();
  for (const geofence of geofences.filter(({ active }) => active)) {
    for (const unitId of geofence.unitIds) {
      const ofUnit = activeByUnit.get(unitId) ?? [];
      ofUnit.push(geofence);
      activeByUnit.set(unitId, ofUnit);
    }
  }
  return { geofences, activeByUnit };
}
