import { z } from "zod";
import {
  type Clock,
  listed,
  listValues,
  operation,
  optionalText,
  put,
  randomCode,
  type Store,
  succeed,
  transact,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { hasValidCheckDigit, imeiInput } from "./imei.ts";
import { findInstallation } from "./installation.ts";
import { keys, type StockEntry } from "./store.ts";

const MAX_IMEIS_AT_ONCE = 10_000;
const CLAIM_CODE_LENGTH = 8;

interface StockDeps {
  store: Store;
  clock: Clock;
}

export interface StockReceipt extends StockEntry {
  alreadyInStock: boolean;
  checkDigitValid: boolean;
}

export const addStock = operation({
  access: "operator",
  input: z.object({
    imeis: listed(z.array(imeiInput).min(1).max(MAX_IMEIS_AT_ONCE)),
    model: optionalText(30),
    withClaimCode: yesOrNo(z.boolean().default(false)),
  }),
  async run({ store, clock }: StockDeps, _actor, { imeis, model, withClaimCode }) {
    const receipts: StockReceipt[] = [];
    for (const imei of new Set(imeis)) {
      const added = await transact(store, async () => {
        const found = await store.get<StockEntry>(keys.stockEntry(imei));
        const entry: StockEntry = found.value ?? {
          imei,
          model: model?.toUpperCase() ?? null,
          claimCode: withClaimCode ? randomCode(CLAIM_CODE_LENGTH).toUpperCase() : null,
          addedAtMs: clock.nowMs(),
        };
        return succeed({
          result: {
            ...entry,
            alreadyInStock: found.value !== null,
            checkDigitValid: hasValidCheckDigit(imei),
          },
          changes: found.value ? [] : [{ checks: [found], writes: [put(found.key, entry)] }],
        });
      });
      if (!added.ok) return added;
      receipts.push(added.value);
    }
    return succeed(receipts);
  },
});

export const listStock = operation({
  access: "operator",
  input: z.object({}),
  async run({ store }: StockDeps) {
    const entries = await listValues<StockEntry>(store, { prefix: keys.stock() });
    return succeed(
      await Promise.all(entries.map(async (entry) => ({
        ...entry,
        registered: await findInstallation(store, entry.imei) !== null,
      }))),
    );
  },
});
