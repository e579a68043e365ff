import { commitInOrder, remove, type Store } from "./store.ts";

/** Other writers wait behind a commit, so these are kept short. */
const KEYS_IN_COMMIT = 200;

/** Deletes a range, or those of its entries that are chosen, and counts them. Any beginning of it may be all that is done. */
export async function purge<T>(
  store: Store,
  selector: Deno.KvListSelector,
  isChosen: (entry: Deno.KvEntry<T>) => boolean | Promise<boolean> = () => true,
): Promise<number> {
  const chosen: Deno.KvKey[] = [];
  const flush = (): Promise<void> => commitInOrder(store, [{ writes: chosen.splice(0).map(remove) }]);
  let count = 0;
  for await (const entry of store.list<T>(selector, { batchSize: KEYS_IN_COMMIT })) {
    if (!await isChosen(entry)) continue;
    count++;
    if (chosen.push(entry.key) === KEYS_IN_COMMIT) await flush();
  }
  await flush();
  return count;
}

/** The keys below a prefix whose next part is less than a number. */
export function below(prefix: Deno.KvKey, end: number): Deno.KvListSelector {
  return { prefix, end: [...prefix, end] };
}
