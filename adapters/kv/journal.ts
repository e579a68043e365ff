// The journal is what lets a tracker forget a record. It has its own file, so that its commits never
// wait for the store's. A batch is deleted only after its effects are committed.
import { Buffer } from "node:buffer";
import { pause } from "@/adapters/server/pause.ts";
import { commitInOrder, type Log, put, remove, SECOND_MS, type Store } from "@/domain/kernel/mod.ts";
import { nextTurn } from "@/domain/tracking/mod.ts";
import type { Delivery } from "@/domain/workflows/mod.ts";
import { OpenBatch, unpackBatch } from "./journal-batch.ts";

/** Above this many records `append` waits, the sockets go unread, and the trackers keep their own copies. */
const MAX_BACKLOG_RECORDS = 200_000;

/** The thread idles while a round's last commits are synced, so a large backlog is taken in few rounds. */
const MAX_DRAIN_RECORDS = 40_000;

/** A few records wait this long for company, since each round of draining costs two syncs. */
const GATHER_MS = 20;
const FEW_RECORDS = 500;

/** In a burst, acknowledgements go first. Several records of a unit then cost little more than one. */
const MAX_BURST_GATHER_MS = 800;
const BURST_LOOK_MS = 50;
const BURST_FRAMES_A_SECOND = 15_000;

/** In a steady trickle, a sync for every few frames would take a fifth of a core. */
const BETWEEN_SYNCS_MS = 2;
const FEW_FRAMES = 20;

/** A batch is cut into parts that each fit a KV value. */
const PART_BYTES = 60_000;

/** Its number is no batch's, and it is as large as a part, so that it needs new room. */
const PROBE = { key: [-1], bytes: new Uint8Array(PART_BYTES) };

interface Batch {
  keys: Deno.KvKey[];
  bytes: Uint8Array;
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

  readonly #waiting: OpenBatch[] = [];
  readonly #batches: Batch[] = [];
  readonly #closing = new AbortController();
  #nextBatch = 0;
  #flushing: Promise<void> | null = null;
  #draining: Promise<void> | null = null;
  #probing: Promise<void> | null = null;
  #isDrainFailing = false;
  #framesWritten = 0;
  #room = Promise.withResolvers<void>();

  private constructor(private readonly file: Store, private readonly options: JournalOptions) {}

  /** Whatever an earlier process left is processed first. */
  static async open(file: Store, options: JournalOptions): Promise<Journal> {
    const journal = new Journal(file, options);
    const parts = await Array.fromAsync(file.list<Uint8Array>({ prefix: [], start: [0] }));
    for (const [number, ofBatch] of Map.groupBy(parts, ({ key }) => Number(key[0]))) {
      const bytes = Buffer.concat(ofBatch.map(({ value }) => value));
      journal.#nextBatch = number + 1;
      journal.#enqueue({ keys: ofBatch.map(({ key }) => key), bytes, records: countOf(unpackBatch(bytes)) });
    }
    journal.leftOver = journal.backlog;
    return journal;
  }

  /** Which file takes no writes, as when the disk is full. It clears by itself when they work again. */
  get failing(): "journal" | "store" | null {
    return this.#probing ? "journal" : this.#isDrainFailing ? "store" : null;
  }

  /** Resolves once the delivery is on disk. It is packed at once, so nothing holds its records meanwhile. */
  append(delivery: Delivery): Promise<void> {
    if (this.#closing.signal.aborted) return Promise.reject(this.#closing.signal.reason);
    let batch = this.#waiting.at(-1);
    if (!batch?.add(delivery)) {
      this.#waiting.push(batch = new OpenBatch());
      batch.add(delivery);
    }
    this.#flushing ??= this.#flush();
    return batch.written.promise;
  }

  /** Stops after the batch in hand. The rest stays on disk for the next start. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort();
    this.#room.resolve();
    await this.#flushing;
    await this.#draining;
    await this.#probing;
  }

  async #flush(): Promise<void> {
    const { log, maxBacklogRecords = MAX_BACKLOG_RECORDS } = this.options;
    const { signal } = this.#closing;
    do {
      while (this.backlog >= maxBacklogRecords && !signal.aborted) await this.#room.promise;
      // Every socket that is ready in this turn of the event loop joins the same commit.
      await nextTurn();
      const batch = this.#waiting.shift() as OpenBatch;
      try {
        await this.#write(batch);
        batch.written.resolve();
      } catch (cause) {
        if (!this.#probing) log.error("journal.writeFailed", cause);
        this.#probing ??= this.#probe();
        batch.written.reject(cause);
      }
      const isBusy = this.#waiting.length > 0;
      this.#framesWritten += batch.frames;
      if (isBusy && batch.frames < FEW_FRAMES) await pause(BETWEEN_SYNCS_MS, signal);
    } while (this.#waiting.length > 0);
    this.#flushing = null;
  }

  async #write(batch: OpenBatch): Promise<void> {
    const bytes = batch.bytes();
    const number = this.#nextBatch++;
    const writes = Array.from(
      { length: Math.ceil(bytes.length / PART_BYTES) },
      (_, part) =>
        put([number, part], new Uint8Array(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES))),
    );
    await commitInOrder(this.file, [{ writes }]);
    this.#enqueue({ keys: writes.map(({ key }) => key), bytes, records: batch.records });
  }

  /** Trackers that were cut off may stay away for minutes, so their next frame cannot be what shows that it works. */
  async #probe(): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      await pause(SECOND_MS, signal);
      try {
        await commitInOrder(this.file, [{ writes: [put(PROBE.key, PROBE.bytes)] }]);
        await commitInOrder(this.file, [{ writes: [remove(PROBE.key)] }]);
        this.options.log.info("journal.writesAgain");
        break;
      } catch {
        continue;
      }
    }
    this.#probing = null;
  }

  #enqueue(batch: Batch): void {
    this.#batches.push(batch);
    this.backlog += batch.records;
    this.#draining ??= this.#drain();
  }

  async #drain(): Promise<void> {
    const { process, log } = this.options;
    const { signal } = this.#closing;
    // Acknowledgements go out before the work begins.
    await nextTurn();
    while (this.#batches.length > 0 && !signal.aborted) {
      const batches = takeUpTo(this.#batches, MAX_DRAIN_RECORDS, ({ records }) => records);
      const wasInBurst = this.#watchForBurst();
      try {
        await process(batches.flatMap(({ bytes }) => unpackBatch(bytes)));
        await commitInOrder(this.file, batches.map(({ keys }) => ({ writes: keys.map(remove) })));
        const done = batches.reduce((sum, { records }) => sum + records, 0);
        this.backlog -= done;
        this.leftOver = Math.max(0, this.leftOver - done);
        this.#isDrainFailing = false;
        this.#room.resolve();
        this.#room = Promise.withResolvers();
        if (wasInBurst()) await this.#letBurstPass();
        else if (this.#batches.length > 1 && this.backlog < FEW_RECORDS) await pause(GATHER_MS, signal);
      } catch (cause) {
        log.error("journal.drainFailed", cause, { backlog: this.backlog });
        this.#isDrainFailing = true;
        this.#batches.unshift(...batches);
        await pause(SECOND_MS, signal);
      }
    }
    this.#draining = null;
  }

  async #letBurstPass(): Promise<void> {
    for (let waitedMs = 0; waitedMs < MAX_BURST_GATHER_MS; waitedMs += BURST_LOOK_MS) {
      if (this.backlog >= MAX_BACKLOG_RECORDS / 2) return;
      const wasInBurst = this.#watchForBurst();
      await pause(BURST_LOOK_MS, this.#closing.signal);
      if (!wasInBurst()) return;
    }
  }

  /** What it returns tells whether frames have poured in since. */
  #watchForBurst(): () => boolean {
    const [frames, since] = [this.#framesWritten, performance.now()];
    return () =>
      (this.#framesWritten - frames) / (performance.now() - since) * SECOND_MS >= BURST_FRAMES_A_SECOND;
  }
}

function countOf(deliveries: readonly Delivery[]): number {
  return deliveries.reduce((sum, { records }) => sum + records.length, 0);
}

/** Removes and returns the first items that fit the limit together, and always at least one. */
function takeUpTo<T>(queue: T[], limit: number, sizeOf: (item: T) => number): T[] {
  let total = 0;
  const firstLeft = queue.findIndex((item, index) => (total += sizeOf(item)) > limit && index > 0);
  return queue.splice(0, firstLeft === -1 ? queue.length : firstLeft);
}
