import {
  lastEntry,
  listValues,
  type Period,
  type Store,
  type UnitRef,
  utcDayOf,
} from "@/domain/kernel/mod.ts";
import type { Address } from "@/domain/places/mod.ts";
import { under } from "./book/keys.ts";
import type { Settled } from "./book/settle.ts";
import { EMPTY_FOLD, type FoldState } from "./fold.ts";
import type { MeasuredTrip } from "./measure.ts";

export interface StoredTrip extends MeasuredTrip {
  id: string;
  startAddress: Address;
  stopAddress: Address;
  /** The stop of an ongoing trip is only the latest fix. */
  ongoing: boolean;
  settled: Settled;
  /** How far it had come at each instant where it can be cut. Stored as its records are deleted. */
  metresAt?: Record<number, number>;
}

/** Stands in for a unit's deleted records. Unlike a checkpoint, it cannot be made again. */
export interface Seal {
  /** Records before this are gone, and no more are taken. */
  untilMs: number;
  /** After all of them, with no trip open. */
  state: FoldState;
}

export interface TripLocation {
  unitId: string;
  startMs: number;
}

export const keys = {
  trips: (unit: UnitRef): Deno.KvKey => under("trips", unit),
  trip: (unit: UnitRef, startMs: number): Deno.KvKey => [...keys.trips(unit), startMs],
  tripById: (accountId: string, tripId: string): Deno.KvKey => ["tripById", accountId, tripId],
  checkpoints: (unit: UnitRef): Deno.KvKey => under("tripCheckpoints", unit),
  /** One for each UTC day: the state after some record of that day. */
  checkpoint: (unit: UnitRef, atMs: number): Deno.KvKey => [...keys.checkpoints(unit), utcDayOf(atMs)],
  seal: (unit: UnitRef): Deno.KvKey => under("recordSeals", unit),
  lateStretches: (): Deno.KvKey => ["lateStretches"],
  /** Holds the time of the oldest record that the trips do not reflect yet. */
  lateStretch: (unit: UnitRef): Deno.KvKey => under("lateStretches", unit),
};

export function tripsStartingIn(
  store: Store,
  unit: UnitRef,
  { fromMs, untilMs }: Period,
): Promise<StoredTrip[]> {
  return listValues(store, { start: keys.trip(unit, fromMs), end: keys.trip(unit, untilMs) });
}

export async function lastStoredTrip(store: Store, unit: UnitRef): Promise<StoredTrip | null> {
  return (await lastEntry<StoredTrip>(store, { prefix: keys.trips(unit) }))?.value ?? null;
}

export async function storedTripById(
  store: Store,
  accountId: string,
  tripId: string,
): Promise<{ unitId: string; trip: StoredTrip } | null> {
  const { value: at } = await store.get<TripLocation>(keys.tripById(accountId, tripId));
  const trip = at &&
    (await store.get<StoredTrip>(keys.trip({ accountId, unitId: at.unitId }, at.startMs))).value;
  return trip && { unitId: at.unitId, trip };
}

export async function sealOf(store: Store, unit: UnitRef): Promise<Seal | null> {
  return (await store.get<Seal>(keys.seal(unit))).value;
}

/** The newest state that has seen no record from `atMs` on, but none from before the unit's seal. */
export async function checkpointBefore(store: Store, unit: UnitRef, atMs: number): Promise<FoldState> {
  const prefix = keys.checkpoints(unit);
  const selector = atMs === Infinity ? { prefix } : { prefix, end: [...prefix, utcDayOf(atMs) + 1] };
  const newest = await listValues<FoldState>(store, selector, { reverse: true, limit: 2 });
  return newest.find((state) => state.lastRecordMs < atMs) ?? (await sealOf(store, unit))?.state ??
    EMPTY_FOLD;
}
