import {
  below,
  commitInOrder,
  DAY_MS,
  purge,
  type Store,
  type UnitRef,
  utcDayOf,
} from "@/domain/kernel/mod.ts";
import { readChunk, writeChunks } from "./chunk.ts";
import type { RecordDeps } from "./open-chunks.ts";
import { sortedOnce } from "./record.ts";
import { keys, replaceChunks } from "./store.ts";

/** When the first UTC day with records begins, of those from an instant's day on. */
export async function firstDayWithRecordsMs(store: Store, unit: UnitRef, fromMs = 0): Promise<number | null> {
  const selector = { prefix: keys.records(unit), start: keys.day(unit, utcDayOf(fromMs)) };
  const [first] = await Array.fromAsync(store.list(selector, { limit: 1 }));
  return first ? Number(first.key[3]) * DAY_MS : null;
}

/** The caller holds the unit's lock. It is safe to repeat. */
export async function removeRecordsBefore(
  { store, openChunks }: RecordDeps,
  unit: UnitRef,
  untilMs: number,
): Promise<void> {
  openChunks.delete(unit.unitId);
  const day = utcDayOf(untilMs);
  await purge(store, below(keys.records(unit), day));
  if (untilMs === day * DAY_MS) return;

  const old = await Array.fromAsync(store.list<Uint8Array>({ prefix: keys.day(unit, day) }));
  const records = old.flatMap(({ value }) => readChunk(value));
  const kept = records.filter(({ atMs }) => atMs >= untilMs);
  if (kept.length === records.length) return;
  const fresh = writeChunks(sortedOnce(kept));
  await commitInOrder(store, await replaceChunks(store, unit, day, { old, fresh }));
}

/** By when they came, since their own dates are what is in doubt. */
export async function removeSetAsideBefore(store: Store, accountId: string, untilMs: number): Promise<void> {
  const prefix = [...keys.setAside(), accountId];
  await purge<{ receivedAtMs: number }>(store, { prefix }, ({ value }) => value.receivedAtMs < untilMs);
}
