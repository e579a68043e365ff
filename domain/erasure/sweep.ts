// Finds an account's entries without a list of key families, so that a new module is covered unasked.
// A family is either filed by account, as `[family, accountId, …]`, or it is an index or an outbox. Those
// are small enough to be read whole, and their entries name their owner in the key or the value.
import { commitInOrder, purge, remove, type Store } from "@/domain/kernel/mod.ts";

export interface Quarry {
  accountId: string;
  /** With those of its users and units. */
  ids: ReadonlySet<string>;
  emails: ReadonlySet<string>;
  otherAccountIds: ReadonlySet<string>;
}

/** Deletes the account's entries in all families but the spared ones, and counts them. */
export async function sweep(
  store: Store,
  quarry: Quarry,
  spared: string[],
  stop?: AbortSignal,
): Promise<number> {
  let count = 0;
  for await (const family of familiesIn(store)) {
    if (stop?.aborted) return 0;
    if (spared.includes(family)) continue;
    const own = [family, quarry.accountId];
    count += await purge(store, { prefix: own }, () => !stop?.aborted);
    const strays: Deno.KvKey[] = (await store.get(own)).versionstamp ? [own] : [];
    for await (const entry of store.list({ prefix: [family] })) {
      // It is filed by account, so the rest is other people's.
      if (quarry.otherAccountIds.has(String(entry.key[1]))) break;
      if (isOwn(entry, quarry)) strays.push(entry.key);
      if (stop?.aborted) return 0;
    }
    await commitInOrder(store, strays.map((key) => ({ writes: [remove(key)] })));
    count += strays.length;
  }
  return count;
}

/** One read for each, however much it holds. */
async function* familiesIn(store: Store): AsyncGenerator<string> {
  for (let from = "";;) {
    const [next] = await Array.fromAsync(store.list({ prefix: [], start: [from] }, { limit: 1 }));
    const family = next?.key[0];
    if (typeof family !== "string") return;
    yield family;
    from = `${family}\u0001`;
  }
}

function isOwn({ key, value }: Deno.KvEntry<unknown>, { ids, emails, otherAccountIds }: Quarry): boolean {
  const texts = [...textsIn([key, value])];
  if (texts.some((text) => otherAccountIds.has(text))) return false;
  // Elsewhere than in a waiting message, an address may also be the installation's own, as a subsite's.
  const isTask = typeof value === "object" && value !== null && "task" in value;
  return texts.some((text) => ids.has(text) || (isTask && emails.has(text)));
}

function* textsIn(value: unknown): Generator<string> {
  if (typeof value === "string") yield value;
  else if (typeof value === "object" && value !== null && !ArrayBuffer.isView(value)) {
    for (const part of Object.values(value)) yield* textsIn(part);
  }
}
