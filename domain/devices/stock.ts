import { z } from "zod";
import { audited } from "@/domain/audit/mod.ts";
import {
  type Clock,
  commitInOrder,
  listed,
  listValues,
  type Locks,
  operation,
  optionalText,
  put,
  randomCode,
  refuse,
  refuseField,
  remove,
  type StaffActor,
  type Store,
  succeed,
  transact,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { hasValidCheckDigit, imeiInput } from "./imei.ts";
import { keys, type StockEntry } from "./store.ts";

export const MAX_TRACKERS_AT_ONCE = 10_000;
const CLAIM_CODE_LENGTH = 8;

interface StockDeps {
  store: Store;
  clock: Clock;
  locks: Locks;
}

export interface StockReceipt {
  imei: string;
  /** Null also when the tracker was already in someone else's stock. */
  claimCode: string | null;
  alreadyInStock: boolean;
  checkDigitValid: boolean;
}

const modelInput = optionalText(30);

/** An IMEI alone, or with its own model. */
const trackerInput = z.preprocess(
  (item) => typeof item === "object" ? item : { imei: item },
  z.object({ imei: imeiInput, model: modelInput }),
);

/** What a reseller adds is that reseller's stock. */
export const addStock = operation({
  access: "reseller",
  input: z.object({
    imeis: listed(z.array(trackerInput).min(1).max(MAX_TRACKERS_AT_ONCE)),
    model: modelInput,
    withClaimCode: yesOrNo(z.boolean().default(false)),
  }),
  run: ({ store, clock, locks }: StockDeps, actor, input) =>
    locks.hold(["stock"], async () => {
      const receipts: StockReceipt[] = [];
      const added: StockEntry[] = [];
      for (
        const { imei, model = input.model } of new Map(input.imeis.map((tracker) => [tracker.imei, tracker]))
          .values()
      ) {
        const { value: found } = await store.get<StockEntry>(keys.stockEntry(imei));
        const entry: StockEntry = found ?? {
          imei,
          model: model?.toUpperCase() ?? null,
          claimCode: input.withClaimCode ? newClaimCode() : null,
          resellerId: actor.role === "reseller" ? actor.userId : null,
          keptByAccountId: null,
          addedAtMs: clock.nowMs(),
        };
        if (!found) added.push(entry);
        const claimCode = isInStockOf(actor, entry) ? entry.claimCode : null;
        receipts.push({
          imei,
          claimCode,
          alreadyInStock: found !== null,
          checkDigitValid: hasValidCheckDigit(imei),
        });
      }
      const writes = added.map((entry) => put(keys.stockEntry(entry.imei), entry));
      if (added.length > 0) {
        writes.unshift(audited(
          clock,
          actor,
          "AuditStockAdded",
          `${added.length} × IMEI: ${added.map(({ imei }) => imei).join(", ")}`,
        ));
      }
      await commitInOrder(store, writes.map((write) => ({ writes: [write] })));
      return succeed(receipts);
    }),
});

/** Only a tracker that no unit has. */
export const removeStock = operation({
  access: "reseller",
  input: z.object({ imei: imeiInput }),
  run: ({ store, clock }: StockDeps, actor, { imei }) =>
    transact(store, async () => {
      const [entry, installed] = await store.getMany<[StockEntry, unknown]>([
        keys.stockEntry(imei),
        keys.installationByImei(imei),
      ]);
      if (!entry.value || !isInStockOf(actor, entry.value)) return refuse("notFound", "ItemNotFound");
      if (installed.value || entry.value.keptByAccountId) return refuseField("imei", "ImeiInUse");
      const writes = [remove(entry.key), audited(clock, actor, "AuditStockRemoved", imei)];
      return succeed({ result: null, changes: [{ checks: [entry, installed], writes }] });
    }),
});

/** Oldest first. */
export async function stockFor(store: Store, actor: StaffActor): Promise<StockEntry[]> {
  const entries = await listValues<StockEntry>(store, { prefix: keys.stock() });
  return entries.filter((entry) => isInStockOf(actor, entry)).sort((a, b) => a.addedAtMs - b.addedAtMs);
}

export function newClaimCode(): string {
  return randomCode(CLAIM_CODE_LENGTH).toUpperCase();
}

function isInStockOf({ role, userId }: StaffActor, { resellerId }: StockEntry): boolean {
  return role === "operator" || resellerId === userId;
}
