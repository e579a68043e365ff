import type { Paging } from "./input.ts";
import { type Outcome, succeed } from "./outcome.ts";

/** The part of Deno KV that a distributed engine can also offer. */
export type Store = Pick<Deno.Kv, "get" | "getMany" | "list" | "atomic">;

export type Write = { type: "set"; key: Deno.KvKey; value: unknown } | { type: "delete"; key: Deno.KvKey };

/** Writes that happen together. Modules return these, so that one commit can span several of them. */
export interface Change {
  /** The entries that the decision relied on. Only `transact` looks at them. */
  checks?: Deno.AtomicCheck[];
  writes: Write[];
}

/** A value, and the changes that make it true once they are committed. */
export interface Prepared<T> {
  result: T;
  changes: Change[];
}

/** The store did not take a commit, as when the disk is full. Trying again later can help. */
export class StoreFault extends Error {
  override name = "StoreFault";
}

// KV takes 1,000 mutations and 819 kB in a commit.
const MAX_COMMIT_WRITES = 1000;
const MAX_COMMIT_BYTES = 600_000;
const ASSUMED_OBJECT_BYTES = 2000;
const ASSUMED_KEY_BYTES = 100;
const MAX_CONFLICTS = 100;

export function put(key: Deno.KvKey, value: unknown): Write {
  return { type: "set", key, value };
}

export function remove(key: Deno.KvKey): Write {
  return { type: "delete", key };
}

/** Commits a decision in one piece. If an entry it relied on has changed, reads and decides again. */
export async function transact<T>(
  store: Store,
  decide: () => Promise<Outcome<Prepared<T>>>,
): Promise<Outcome<T>> {
  for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
    const decision = await decide();
    if (!decision.ok) return decision;
    const { result, changes } = decision.value;
    const checks = changes.flatMap((change) => change.checks ?? []);
    if (await commit(store, changes.flatMap((change) => change.writes), checks)) return succeed(result);
  }
  throw new StoreFault(`A commit met ${MAX_CONFLICTS} conflicts in a row.`);
}

/** Commits in as few commits as fit. A crash leaves the first changes whole and the rest undone. */
export async function commitInOrder(store: Store, changes: readonly Change[]): Promise<void> {
  let group: Write[] = [];
  let groupBytes = 0;
  for (const { writes } of changes) {
    const bytes = writes.reduce((sum, write) => sum + ASSUMED_KEY_BYTES + valueBytes(write), 0);
    if (group.length + writes.length > MAX_COMMIT_WRITES || groupBytes + bytes > MAX_COMMIT_BYTES) {
      await commit(store, group);
      group = [];
      groupBytes = 0;
    }
    group.push(...writes);
    groupBytes += bytes;
  }
  await commit(store, group);
}

export async function listValues<T>(
  store: Store,
  selector: Deno.KvListSelector,
  options: Deno.KvListOptions = {},
): Promise<T[]> {
  const batchSize = Math.min(options.limit ?? 500, 500);
  return await Array.fromAsync(store.list<T>(selector, { batchSize, ...options }), (entry) => entry.value);
}

/** Reads no further than the end of the page. */
export async function listPage<T>(
  store: Store,
  selector: Deno.KvListSelector,
  { limit, offset, reverse }: Paging & { reverse?: boolean },
): Promise<T[]> {
  if (limit === 0) return [];
  const options = { reverse, ...limit !== -1 && { limit: offset + limit } };
  return (await listValues<T>(store, selector, options)).slice(offset);
}

export async function lastEntry<T>(
  store: Store,
  selector: Deno.KvListSelector,
): Promise<Deno.KvEntry<T> | null> {
  const [entry] = await Array.fromAsync(store.list<T>(selector, { reverse: true, limit: 1 }));
  return entry ?? null;
}

function valueBytes(write: Write): number {
  if (write.type === "delete") return 0;
  return write.value instanceof Uint8Array ? write.value.length : ASSUMED_OBJECT_BYTES;
}

async function commit(store: Store, writes: Write[], checks: Deno.AtomicCheck[] = []): Promise<boolean> {
  if (writes.length === 0) return true;
  try {
    return (await store.atomic().check(...checks).mutate(...writes).commit()).ok;
  } catch (cause) {
    // KV throws TypeError for a key or value that it can never take, and trying again cannot mend that.
    if (cause instanceof TypeError && /too large|too many/i.test(cause.message)) throw cause;
    throw new StoreFault("The store did not take a commit.", { cause });
  }
}
