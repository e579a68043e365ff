// A batch as bytes, which is also how it waits in memory: a backlog of objects would keep the collector busy.
//
//   a JSON list of deliveries with their counts of records, a newline, and all the records as one chunk
//
// A batch with a value that no chunk can hold is plain JSON, as every batch was in format 3 and before.
import { Buffer } from "node:buffer";
import { asStored, ChunkWriter, readChunk } from "@/domain/tracking/mod.ts";
import type { Delivery } from "@/domain/workflows/mod.ts";

type Head = [accountId: string, unitId: string, receivedAtMs: number, records: number, unowned: boolean];

const NEWLINE = 10;

export function packBatch(deliveries: readonly Delivery[]): Uint8Array {
  const chunk = new ChunkWriter();
  try {
    for (const { records } of deliveries) for (const record of records) chunk.append(asStored(record));
  } catch (cause) {
    if (cause instanceof RangeError) return Buffer.from(JSON.stringify(deliveries));
    throw cause;
  }
  const heads = deliveries.map((
    one,
  ): Head => [one.accountId, one.unitId, one.receivedAtMs, one.records.length, one.unowned ?? false]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(heads)}\n`), chunk.bytes()]);
}

export function unpackBatch(bytes: Uint8Array): Delivery[] {
  const end = bytes.indexOf(NEWLINE);
  if (end === -1) return JSON.parse(new TextDecoder().decode(bytes));
  const heads: Head[] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const all = readChunk(bytes.subarray(end + 1));
  let next = 0;
  return heads.map(([accountId, unitId, receivedAtMs, count, unowned]) => {
    const delivery = { accountId, unitId, receivedAtMs, records: all.slice(next, next += count) };
    return unowned ? { ...delivery, unowned } : delivery;
  });
}
