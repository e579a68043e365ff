// The journal is what lets a tracker forget a record. It has its own file, so that its commits never
// wait for the store's. A batch is deleted only after its effects are committed.
import { Buffer } from "node:buffer";
import { setImmediate } from "node:timers";
import { pause } from "@/adapters/server/pause.ts";
import { commitInOrder, type Log, put, remove, SECOND_MS, type Store } from "@/domain/kernel/mod.ts";
import type { Delivery } from "@/domain/workflows/mod.ts";

/** Above this many records `append` waits, the sockets go unread, and the trackers keep their own copies. */
const MAX_BACKLOG_RECORDS = 200_000;
const MAX_DRAIN_RECORDS = 4000;

// A batch is one commit of JSON, cut into parts that each fit a KV value.
const MAX_BATCH_CHARACTERS = 400_000;
const PART_BYTES = 60_000;

interface Waiting {
  delivery: Delivery;
  json: string;
  written: PromiseWithResolvers<void>;
}

interface Batch {
  keys: Deno.KvKey[];
  deliveries: Delivery[];
  records: number;
}

interface JournalOptions {
  /** Must be safe to repeat. If it throws, it is called again with the same deliveries. */
  process(deliveries: Delivery[]): Promise<void>;
  log: Log;
  maxBacklogRecords?: number;
}

export class Journal implements AsyncDisposable {
  /** Records that are on disk here and not yet processed. */
  backlog = 0;
  /** How many of those an earlier process left. */
  leftOver = 0;

  readonly #waiting: Waiting[] = [];
  readonly #batches: Batch[] = [];
  readonly #closing = new AbortController();
  #nextBatch = 0;
  #flushing: Promise<void> | null = null;
  #draining: Promise<void> | null = null;
  #room = Promise.withResolvers<void>();

  private constructor(private readonly file: Store, private readonly options: JournalOptions) {}

  /** Whatever an earlier process left is processed first. */
  static async open(file: Store, options: JournalOptions): Promise<Journal> {
    const journal = new Journal(file, options);
    const parts = await Array.fromAsync(file.list<Uint8Array>({ prefix: [] }));
    for (const [number, ofBatch] of Map.groupBy(parts, ({ key }) => Number(key[0]))) {
      const deliveries: Delivery[] = JSON.parse(Buffer.concat(ofBatch.map(({ value }) => value)).toString());
      journal.#nextBatch = number + 1;
      journal.#enqueue(ofBatch.map(({ key }) => key), deliveries);
    }
    journal.leftOver = journal.backlog;
    return journal;
  }

  /** Resolves once the delivery is on disk. */
  async append(delivery: Delivery): Promise<void> {
    const { maxBacklogRecords = MAX_BACKLOG_RECORDS } = this.options;
    while (this.backlog >= maxBacklogRecords && !this.#closing.signal.aborted) await this.#room.promise;
    this.#closing.signal.throwIfAborted();
    const written = Promise.withResolvers<void>();
    this.#waiting.push({ delivery, json: JSON.stringify(delivery), written });
    this.#flushing ??= this.#flush();
    await written.promise;
  }

  /** Stops after the batch in hand. The rest stays on disk for the next start. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort();
    this.#room.resolve();
    await this.#flushing;
    await this.#draining;
  }

  async #flush(): Promise<void> {
    do {
      // Every socket that is ready in this turn of the event loop joins the same commit.
      await new Promise((resolve) => setImmediate(resolve));
      const group = takeUpTo(this.#waiting, MAX_BATCH_CHARACTERS, ({ json }) => json.length);
      try {
        await this.#write(group);
        for (const { written } of group) written.resolve();
      } catch (cause) {
        this.options.log.error("journal.writeFailed", cause);
        for (const { written } of group) written.reject(cause);
      }
    } while (this.#waiting.length > 0);
    this.#flushing = null;
  }

  async #write(group: Waiting[]): Promise<void> {
    const bytes = new TextEncoder().encode(`[${group.map(({ json }) => json).join()}]`);
    const number = this.#nextBatch++;
    const writes = Array.from(
      { length: Math.ceil(bytes.length / PART_BYTES) },
      (_, part) => put([number, part], bytes.slice(part * PART_BYTES, (part + 1) * PART_BYTES)),
    );
    await commitInOrder(this.file, [{ writes }]);
    this.#enqueue(writes.map(({ key }) => key), group.map(({ delivery }) => delivery));
  }

  #enqueue(keys: Deno.KvKey[], deliveries: Delivery[]): void {
    const records = deliveries.reduce((sum, delivery) => sum + delivery.records.length, 0);
    this.#batches.push({ keys, deliveries, records });
    this.backlog += records;
    this.#draining ??= this.#drain();
  }

  async #drain(): Promise<void> {
    const { process, log } = this.options;
    // Acknowledgements go out before the work begins.
    await new Promise((resolve) => setImmediate(resolve));
    while (this.#batches.length > 0 && !this.#closing.signal.aborted) {
      const batches = takeUpTo(this.#batches, MAX_DRAIN_RECORDS, ({ records }) => records);
      try {
        await process(batches.flatMap(({ deliveries }) => deliveries));
        await commitInOrder(this.file, batches.map(({ keys }) => ({ writes: keys.map(remove) })));
        const done = batches.reduce((sum, { records }) => sum + records, 0);
        this.backlog -= done;
        this.leftOver = Math.max(0, this.leftOver - done);
        this.#room.resolve();
        this.#room = Promise.withResolvers();
      } catch (cause) {
        log.error("journal.drainFailed", cause, { backlog: this.backlog });
        this.#batches.unshift(...batches);
        await pause(SECOND_MS, this.#closing.signal);
      }
    }
    this.#draining = null;
  }
}

/** Removes and returns the first items that fit the limit together, and always at least one. */
function takeUpTo<T>(queue: T[], limit: number, sizeOf: (item: T) => number): T[] {
  let total = 0;
  const firstLeft = queue.findIndex((item, index) => (total += sizeOf(item)) > limit && index > 0);
  return queue.splice(0, firstLeft === -1 ? queue.length : firstLeft);
}
