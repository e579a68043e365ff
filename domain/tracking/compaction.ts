import {
  type Clock,
  commitInOrder,
  type Locks,
  remove,
  type UnitRef,
  utcDayOf,
} from "@/domain/kernel/mod.ts";
import { readChunk, writeChunks } from "./chunk.ts";
import type { RecordDeps } from "./open-chunks.ts";
import { sortedOnce } from "./record.ts";
import { keys, replaceChunks } from "./store.ts";

interface CompactionDeps extends RecordDeps {
  clock: Clock;
  locks: Locks;
}

/** A value of 1 to 4 kB costs 4.7 kB on disk, so a day of up to three pieces is cheaper in pieces. */
const PIECE_BYTES = 840;

/** Merges the small chunks of days that are over into as few as possible. */
export async function mergeFinishedDays(deps: CompactionDeps, stop: AbortSignal): Promise<void> {
  const prefix = keys.unmergedDays();
  for await (const { key } of deps.store.list({ prefix, end: [...prefix, utcDayOf(deps.clock.nowMs())] })) {
    if (stop.aborted) return;
    const unit: UnitRef = { accountId: String(key[2]), unitId: String(key[3]) };
    await deps.locks.hold([unit.unitId], () => mergeDay(deps, unit, Number(key[1])));
  }
}

async function mergeDay({ store, openChunks }: RecordDeps, unit: UnitRef, day: number): Promise<void> {
  const tail = openChunks.get(unit.unitId);
  if (tail?.open?.day === day) tail.open = null;
  const old = await Array.fromAsync(store.list<Uint8Array>({ prefix: keys.day(unit, day) }));
  const done = remove(keys.unmergedDay(unit, day));
  const isCompact = old.length <= 1 && !old.some(({ value }) => isWasteful(value));
  if (isCompact) return await commitInOrder(store, [{ writes: [done] }]);
  const records = sortedOnce(old.flatMap(({ value }) => readChunk(value)));
  const whole = writeChunks(records);
  const fresh = whole.length === 1 && whole.some(isWasteful) ? writeChunks(records, PIECE_BYTES) : whole;
  await commitInOrder(store, [...await replaceChunks(store, unit, day, { old, fresh }), { writes: [done] }]);
}

function isWasteful({ length }: { length: number }): boolean {
  return PIECE_BYTES < length && length < 3 * PIECE_BYTES;
}
