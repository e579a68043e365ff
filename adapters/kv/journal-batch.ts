// A batch as bytes, which is also how it waits in memory: a backlog of objects would keep the collector busy.
//
//   a JSON list of deliveries with their counts of records, a newline, and all the records as one chunk
//
// A delivery with a value that no chunk can hold is a batch of plain JSON, as all were in format 3 and before.
import { Buffer } from "node:buffer";
import { asStored, ChunkWriter, readChunk } from "@/domain/tracking/mod.ts";
import type { Delivery } from "@/domain/workflows/mod.ts";

type Head = [accountId: string, unitId: string, receivedAtMs: number, records: number, unowned: boolean];

const NEWLINE = 10;

// A batch is one commit.
const MAX_RECORDS = 4000;
const MAX_CHUNK_BYTES = 150_000;

/** Takes deliveries until it is written. */
export class OpenBatch {
  readonly written = Promise.withResolvers<void>();
  records = 0;
  readonly #heads: Head[] = [];
  readonly #chunk = new ChunkWriter();
  /** Where the last whole delivery ends. Nothing can follow one that failed half way. */
  #wholeBytes = 0;
  #plain: string | null = null;

  get frames(): number {
    return this.#heads.length;
  }

  /** False when it needs a new batch, which takes anything. */
  add(delivery: Delivery): boolean {
    const isFull = this.records >= MAX_RECORDS || this.frames >= MAX_RECORDS ||
      this.#wholeBytes >= MAX_CHUNK_BYTES;
    if (isFull || this.#plain || this.#chunk.length > this.#wholeBytes) return false;
    const { accountId, unitId, receivedAtMs, records, unowned = false } = delivery;
    try {
      for (const record of records) this.#chunk.append(asStored(record));
      this.#wholeBytes = this.#chunk.length;
    } catch {
      if (this.frames > 0) return false;
      this.#plain = JSON.stringify([delivery]);
    }
    this.#heads.push([accountId, unitId, receivedAtMs, records.length, unowned]);
    this.records += records.length;
    return true;
  }

  bytes(): Uint8Array {
    if (this.#plain) return Buffer.from(this.#plain);
    const heads = Buffer.from(`${JSON.stringify(this.#heads)}\n`);
    return Buffer.concat([heads, this.#chunk.bytes().subarray(0, this.#wholeBytes)]);
  }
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
