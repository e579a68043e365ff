// Slow outside calls are written down with the change that causes them, and made afterwards, at least once.
import type { Log } from "./log.ts";
import { commitInOrder, put, remove, type Store, type Write } from "./store.ts";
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

export function enqueue<Task>(
  outbox: Outbox,
  id: Deno.KvKey,
  task: Task,
  dueMs: number,
  failures = 0,
): Write {
  return put([outbox.name, dueMs, ...id], { task, failures } satisfies Entry<Task>);
}

/** Does the tasks that are due. One that throws is tried again at doubling intervals, for ever. */
export async function workOff<Task>(
  { store, clock, log }: { store: Store; clock: Clock; log: Log },
  outbox: Outbox,
  { stop, perform }: { stop: AbortSignal; perform(task: Task): Promise<void> },
): Promise<void> {
  let failuresInARow = 0;
  const due = store.list<Entry<Task>>({ prefix: [outbox.name], end: [outbox.name, clock.nowMs() + 1] });
  for await (const { key, value: { task, failures } } of due) {
    if (stop.aborted || failuresInARow === FAILURES_THAT_END_A_ROUND) return;
    const writes = [remove(key)];
    try {
      await perform(task);
      failuresInARow = 0;
    } catch (cause) {
      failuresInARow++;
      log.warn("outbox.retrying", { outbox: outbox.name, cause: String(cause), failures: failures + 1 });
      const waitMs = Math.min(outbox.longestRetryMs, FIRST_RETRY_MS * 2 ** failures);
      writes.push(enqueue(outbox, key.slice(2), task, clock.nowMs() + waitMs, failures + 1));
    }
    await commitInOrder(store, [{ writes }]);
  }
}
