import {
  type Change,
  lastEntry,
  type Period,
  put,
  remove,
  type Store,
  type UnitRef,
  utcDayOf,
} from "@/domain/kernel/mod.ts";
import { type ChunkWriter, readChunk } from "./chunk.ts";
import { sortedOnce, type TrackerRecord } from "./record.ts";

export const keys = {
  records: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["records", accountId, unitId],
  day: (unit: UnitRef, day: number): Deno.KvKey => [...keys.records(unit), day],
  chunk: (unit: UnitRef, day: number, sequence: number): Deno.KvKey => [...keys.records(unit), day, sequence],
  unmergedDays: (): Deno.KvKey => ["unmergedDays"],
  unmergedDay: (
    { accountId, unitId }: UnitRef,
    day: number,
  ): Deno.KvKey => ["unmergedDays", day, accountId, unitId],
  setAside: (): Deno.KvKey => ["setAside"],
  setAsideRecord: ({ accountId, unitId }: UnitRef, digest: string): Deno.KvKey => [
    "setAside",
    accountId,
    unitId,
    digest,
  ],
};

/** More records than this take long enough to decode or fold that other requests must get a turn between. */
export const RECORDS_IN_A_TURN = 2000;

/** About 10,000 records. */
const DENSE_DAY_BYTES = 100_000;

// Deno has it, but does not declare it. A timer would cost 2 ms a turn.
declare function setImmediate(callback: () => void): unknown;

export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/**
 * A unit's records in order, one UTC day at a time, so that a long period never fills the memory.
 * A dense day comes in several parts, so that it holds up nobody else.
 */
export async function* readDays(
  store: Store,
  unit: UnitRef,
  period: Period,
): AsyncGenerator<TrackerRecord[]> {
  const chunks = store.list<Uint8Array>({
    start: keys.day(unit, utcDayOf(period.fromMs)),
    end: keys.day(unit, utcDayOf(period.untilMs - 1) + 1),
  });
  let day: number | null = null;
  let ofDay: Uint8Array[] = [];
  let readInTurn = 0;
  async function* finishDay(): AsyncGenerator<TrackerRecord[]> {
    for await (const records of inOrder(ofDay, period)) {
      if (records.length > 0) yield records;
      if ((readInTurn += records.length) < RECORDS_IN_A_TURN) continue;
      await nextTurn();
      readInTurn = 0;
    }
    ofDay = [];
  }
  for await (const { key, value } of chunks) {
    if (dayOfChunk(key) !== day) yield* finishDay();
    day = dayOfChunk(key);
    ofDay.push(value);
  }
  yield* finishDay();
}

/** A dense day is decoded twice, first to order its chunks. That costs less than holding all its records at once. */
async function* inOrder(chunks: Uint8Array[], { fromMs, untilMs }: Period): AsyncGenerator<TrackerRecord[]> {
  const read = (chunk: Uint8Array): TrackerRecord[] =>
    readChunk(chunk).filter(({ atMs }) => atMs >= fromMs && atMs < untilMs);
  if (chunks.reduce((sum, { length }) => sum + length, 0) <= DENSE_DAY_BYTES) {
    return yield sortedOnce(chunks.flatMap(read));
  }
  const starts: { chunk: Uint8Array; firstMs: number }[] = [];
  let bytesInTurn = 0;
  for (const chunk of chunks) {
    const firstMs = read(chunk).reduce((first, { atMs }) => Math.min(first, atMs), Infinity);
    if (firstMs < Infinity) starts.push({ chunk, firstMs });
    if ((bytesInTurn += chunk.length) < DENSE_DAY_BYTES) continue;
    await nextTurn();
    bytesInTurn = 0;
  }
  starts.sort((a, b) => a.firstMs - b.firstMs);
  let held: TrackerRecord[] = [];
  let unsorted = 0;
  for (const [index, { chunk }] of starts.entries()) {
    const nextMs = starts[index + 1]?.firstMs ?? Infinity;
    const records = read(chunk);
    held.push(...records);
    if ((unsorted += records.length) < RECORDS_IN_A_TURN && nextMs < Infinity) continue;
    // No later chunk has anything before its own start, and records of one instant stay together.
    yield sortedOnce(held.filter(({ atMs }) => atMs < nextMs));
    held = held.filter(({ atMs }) => atMs >= nextMs);
    unsorted = 0;
  }
}

export async function readRecords(store: Store, unit: UnitRef, period: Period): Promise<TrackerRecord[]> {
  return (await Array.fromAsync(readDays(store, unit, period))).flat();
}

export async function lastDayWithRecords(store: Store, unit: UnitRef): Promise<number | null> {
  const last = await lastEntry(store, { prefix: keys.records(unit) });
  return last && dayOfChunk(last.key);
}

export async function nextSequence(store: Store, unit: UnitRef, day: number): Promise<number> {
  const last = await lastEntry(store, { prefix: keys.day(unit, day) });
  return last ? Number(last.key[4]) + 1 : 0;
}

/** New chunks are written before the old are removed. Reading drops repeats, so any crash is harmless. */
export async function replaceChunks(
  store: Store,
  unit: UnitRef,
  day: number,
  { old, fresh }: { old: readonly Deno.KvEntry<Uint8Array>[]; fresh: readonly ChunkWriter[] },
): Promise<Change[]> {
  const first = await nextSequence(store, unit, day);
  return [
    ...fresh.map((chunk, index) => put(keys.chunk(unit, day, first + index), chunk.bytes())),
    ...old.map(({ key }) => remove(key)),
  ].map((write) => ({ writes: [write] }));
}

function dayOfChunk(key: Deno.KvKey): number {
  return Number(key[3]);
}
