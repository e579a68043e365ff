// A tracker that leaves its unit is either kept by the account as a spare, or released to the stock.
import { z } from "zod";
import {
  type Change,
  type Clock,
  listValues,
  operation,
  pageOf,
  pagingInput,
  put,
  refuse,
  remove,
  type Store,
  succeed,
  transact,
  type Write,
} from "@/domain/kernel/mod.ts";
import { imeiInput } from "./imei.ts";
import { findInstallation, formerInstallations } from "./installation.ts";
import { newClaimCode } from "./stock.ts";
import { keys, type StockEntry } from "./store.ts";

/** A tracker's memory does not reach further back than this many units. */
const FORMER_INSTALLATIONS_KEPT = 10;

export async function prepareUninstall(
  store: Store,
  imei: string,
  { atMs, keep }: { atMs: number; keep: boolean },
): Promise<Change> {
  const installation = await findInstallation(store, imei);
  if (!installation) return { writes: [] };
  const { accountId, unitId, fromMs, secret } = installation;
  const writes = [
    remove(keys.installationByImei(imei)),
    ...secret ? [remove(keys.phoneBySecret(secret))] : [],
  ];
  const stock = await store.get<StockEntry>(keys.stockEntry(imei));
  if (!stock.value) return { writes };

  const former = [...await formerInstallations(store, imei), { accountId, unitId, fromMs, untilMs: atMs }];
  writes.push(put(keys.formerInstallations(imei), former.slice(-FORMER_INSTALLATIONS_KEPT)));
  if (keep) {
    writes.push(put(stock.key, { ...stock.value, keptByAccountId: accountId }));
    writes.push(put(keys.spare(accountId, imei), { imei, model: stock.value.model }));
  } else writes.push(released(stock.value));
  return { checks: [stock], writes };
}

export const listSpareTrackers = operation({
  access: "administrator",
  input: z.object(pagingInput),
  async run({ store }: { store: Store }, { accountId }, paging) {
    const spares = await listValues<Pick<StockEntry, "imei" | "model">>(store, {
      prefix: keys.spares(accountId),
    });
    return succeed(pageOf(spares, paging));
  },
});

export const releaseSpareTracker = operation({
  access: "administrator",
  input: z.object({ imei: imeiInput }),
  run: ({ store, clock }: { store: Store; clock: Clock }, { accountId }, { imei }) =>
    transact(store, async () => {
      const stock = await store.get<StockEntry>(keys.stockEntry(imei));
      if (stock.value?.keptByAccountId !== accountId) return refuse("notFound", "ItemNotFound");
      // What it recorded while it lay spare was still this account's, though no unit's.
      const asSpare = { accountId, unitId: "", fromMs: clock.nowMs(), untilMs: clock.nowMs() };
      const writes = [
        released(stock.value),
        remove(keys.spare(accountId, imei)),
        put(keys.formerInstallations(imei), [...await formerInstallations(store, imei), asSpare]),
      ];
      return succeed({ result: null, changes: [{ checks: [stock], writes }] });
    }),
});

/** The former owner knows the old code, so it must not claim the tracker again. */
export function released(entry: StockEntry): Write {
  const claimCode = entry.claimCode === null ? null : newClaimCode();
  return put(keys.stockEntry(entry.imei), { ...entry, claimCode, keptByAccountId: null });
}
