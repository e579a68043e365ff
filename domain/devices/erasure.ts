import { type Change, listValues, put, type Store, succeed, transact } from "@/domain/kernel/mod.ts";
import { findInstallation, formerInstallations } from "./installation.ts";
import { prepareUninstall, released } from "./release.ts";
import { type FormerInstallation, keys, type StockEntry } from "./store.ts";

/** Puts an account's trackers back in stock, and takes it out of their past. It is safe to repeat. */
export async function releaseTrackersOf(
  store: Store,
  accountId: string,
  imeis: string[],
  atMs: number,
): Promise<void> {
  const commit = (prepare: () => Promise<Change>): Promise<unknown> =>
    transact(store, async () => succeed({ result: null, changes: [await prepare()] }));
  // A stay of no length is nobody's, and still keeps older records from the next owner.
  const ended = (untilMs: number): FormerInstallation => ({
    accountId: "",
    unitId: "",
    fromMs: untilMs,
    untilMs,
  });

  for (const imei of imeis) {
    if ((await findInstallation(store, imei))?.accountId !== accountId) continue;
    await commit(() => prepareUninstall(store, imei, { atMs, keep: false }));
  }
  for (const { imei } of await listValues<{ imei: string }>(store, { prefix: keys.spares(accountId) })) {
    await commit(async () => {
      const stock = await store.get<StockEntry>(keys.stockEntry(imei));
      if (stock.value?.keptByAccountId !== accountId) return { writes: [] };
      const former = [...await formerInstallations(store, imei), ended(atMs)];
      return {
        checks: [stock],
        writes: [released(stock.value), put(keys.formerInstallations(imei), former)],
      };
    });
  }
  const isOwn = (stay: FormerInstallation): boolean => stay.accountId === accountId;
  for await (
    const { key, value } of store.list<FormerInstallation[]>({
      prefix: keys.formerInstallations("").slice(0, -1),
    })
  ) {
    if (!value.some(isOwn)) continue;
    await commit(async () => {
      const entry = await store.get<FormerInstallation[]>(key);
      return {
        checks: [entry],
        writes: [put(key, entry.value?.map((stay) => isOwn(stay) ? ended(stay.untilMs) : stay))],
      };
    });
  }
}
