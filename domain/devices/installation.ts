import { z } from "zod";
import {
  operation,
  optionalText,
  type Outcome,
  type Prepared,
  put,
  refuseField,
  type Store,
  succeed,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import { imeiInput } from "./imei.ts";
import { keys, type StockEntry } from "./store.ts";

/** A tracker's place in a unit. The history belongs to the unit, so it outlives the tracker. */
export interface Installation extends UnitRef {
  imei: string;
  model: string | null;
  /** Null for a unit's first tracker, which covers all its records whatever their date. */
  fromMs: number | null;
}

export async function findInstallation(store: Store, imei: string): Promise<Installation | null> {
  return (await store.get<Installation>(keys.installationByImei(imei))).value;
}

/** Whether the tracker can be registered. The claim code is checked if one is given. */
export const validateImei = operation({
  access: "anyone",
  input: z.object({ imei: imeiInput, claimCode: optionalText(20) }),
  async run({ store }: { store: Store }, _actor, { imei, claimCode }) {
    const free = await findFreeTracker(store, imei);
    if (!free.ok) return free;
    if (claimCode && !isClaimed(free.value.entry, claimCode)) {
      return refuseField("claimCode", "WrongClaimCode");
    }
    return succeed({ needsClaimCode: free.value.entry.claimCode !== null });
  },
});

/** Takes a tracker from the stock for a new unit. */
export async function prepareInstallation(
  store: Store,
  { accountId, unitId }: UnitRef,
  { imei, claimCode }: { imei: string; claimCode?: string },
): Promise<Outcome<Prepared<Installation>>> {
  const free = await findFreeTracker(store, imei);
  if (!free.ok) return free;
  const { entry, checks } = free.value;
  if (!isClaimed(entry, claimCode)) return refuseField("claimCode", "WrongClaimCode");
  const installation: Installation = { accountId, unitId, imei, model: entry.model, fromMs: null };
  return succeed({
    result: installation,
    changes: [{ checks, writes: [put(keys.installationByImei(imei), installation)] }],
  });
}

async function findFreeTracker(
  store: Store,
  imei: string,
): Promise<Outcome<{ entry: StockEntry; checks: Deno.AtomicCheck[] }>> {
  const [stock, installed] = await store.getMany<[StockEntry, Installation]>([
    keys.stockEntry(imei),
    keys.installationByImei(imei),
  ]);
  if (!stock.value) return refuseField("imei", "ImeiDoesNotExist");
  return installed.value
    ? refuseField("imei", "ImeiInUse")
    : succeed({ entry: stock.value, checks: [stock, installed] });
}

function isClaimed({ claimCode }: StockEntry, typed = ""): boolean {
  return claimCode === null || claimCode === typed.replaceAll(/[\s-]/g, "").toUpperCase();
}
