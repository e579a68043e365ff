// Slow outside calls are written down with the change that causes them, and made afterwards, at least once.
import { inLanes } from "./lanes.ts";
import type { Log } from "./log.ts";
import { type Change, commitInOrder, put, remove, type Store, type Write } from "./store.ts";
import { type Clock, SECOND_MS } from "./time.ts";

export interface Outbox {
  /** The first part of its keys, and its name in the log. */
  name: string;
  longestRetryMs: number;
}

interface Entry<Task> {
  task: Task;
  failures: number;
}

const FIRST_RETRY_MS = SECOND_MS;

/** After this many in a row the other side is taken to be down, and the rest waits for the next round. */
const FAILURES_THAT_END_A_ROUND = 3;

const MAX_TASKS_COUNTED = 1000;

const namesAtWork = new WeakMap<Store, Set<string>>();

export function enqueue<Task>(
  outbox: Outbox,
  id: Deno.KvKey,
  task: Task,
  dueMs: number,
  failures = 0,
): Write {
  return put([outbox.name, dueMs, ...id], { task, failures } satisfies Entry<Task>);
}

interface Work<Task> {
  stop: AbortSignal;
  /** The changes that it gives are committed as the task is struck off. */
  perform(task: Task): Promise<Change[] | void>;
  /** How many may be under way together. With one, they are done in order. */
  atOnce?: number;
}

/** Does the tasks that are due. One that throws is tried again at doubling intervals, for ever. */
export async function workOff<Task>(
  { store, clock, log }: { store: Store; clock: Clock; log: Log },
  outbox: Outbox,
  { stop, perform, atOnce = 1 }: Work<Task>,
): Promise<void> {
  namesAtWork.set(store, (namesAtWork.get(store) ?? new Set<string>()).add(outbox.name));
  let failuresInARow = 0;

  // Unlike the store's own iterator, a generator can be shared.
  async function* dueEntries(): AsyncGenerator<Deno.KvEntry<Entry<Task>>> {
    yield* store.list<Entry<Task>>({ prefix: [outbox.name], end: [outbox.name, clock.nowMs() + 1] });
  }

  async function attempt({ key, value: { task, failures } }: Deno.KvEntry<Entry<Task>>): Promise<Change[]> {
    try {
      const changes = await perform(task) ?? [];
      failuresInARow = 0;
      return [...changes, { writes: [remove(key)] }];
    } catch (cause) {
      failuresInARow++;
      log.warn("outbox.retrying", { outbox: outbox.name, cause: String(cause), failures: failures + 1 });
      const waitMs = Math.min(outbox.longestRetryMs, FIRST_RETRY_MS * 2 ** failures);
      const again = enqueue(outbox, key.slice(2), task, clock.nowMs() + waitMs, failures + 1);
      return [{ writes: [remove(key), again] }];
    }
  }

  const due = dueEntries();
  await inLanes(atOnce, async () => {
    for await (const entry of due) {
      if (stop.aborted || failuresInARow >= FAILURES_THAT_END_A_ROUND) return;
      await commitInOrder(store, await attempt(entry));
    }
  });
}

/** What is due in each outbox that a job works off. */
export function outboxLoads(
  store: Store,
  nowMs: number,
): Promise<{ name: string; tasks: number; lateMs: number }[]> {
  return Promise.all([...namesAtWork.get(store) ?? []].map(async (name) => {
    const options = { limit: MAX_TASKS_COUNTED, batchSize: 500 };
    const due = await Array.fromAsync(store.list({ prefix: [name], end: [name, nowMs + 1] }, options));
    return { name, tasks: due.length, lateMs: nowMs - Number(due[0]?.key[1] ?? nowMs) };
  }));
}
