// Tells which stored figures late records have overtaken, without reading any of them.
import { type Change, put, type Store, type UnitRef } from "@/domain/kernel/mod.ts";
import { keys } from "../book/keys.ts";

/** Oldest first. Each reaches less far back than the one before, since a deeper one makes that needless. */
export type Refolds = { number: number; fromMs: number }[];

const MAX_REFOLDS = 16;

export async function refoldsOf(store: Store, unit: UnitRef): Promise<Refolds> {
  return (await store.get<Refolds>(keys.refolds(unit))).value ?? [];
}

/** Commit it before the trips that change from `fromMs` on. */
export async function prepareRefoldNote(store: Store, unit: UnitRef, fromMs: number): Promise<Change> {
  const earlier = await refoldsOf(store, unit);
  const all = [...earlier.filter((one) => one.fromMs < fromMs), { number: lastRefold(earlier) + 1, fromMs }];
  const [first, second, ...rest] = all;
  const kept = first && second && all.length > MAX_REFOLDS
    ? [{ ...first, number: second.number }, ...rest]
    : all;
  return { writes: [put(keys.refolds(unit), kept)] };
}

export function lastRefold(refolds: Refolds): number {
  return refolds.at(-1)?.number ?? 0;
}
