import {
  type Outcome,
  type Prepared,
  put,
  refuseField,
  type Store,
  succeed,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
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

/** Takes a tracker from the stock for a new unit. */
export async function prepareInstallation(
  store: Store,
  { accountId, unitId }: UnitRef,
  { imei, claimCode }: { imei: string; claimCode?: string },
): Promise<Outcome<Prepared<Installation>>> {
  const [stock, installed] = await store.getMany<[StockEntry, Installation]>([
    keys.stockEntry(imei),
    keys.installationByImei(imei),
  ]);
  if (!stock.value) return refuseField("imei", "ImeiDoesNotExist");
  if (installed.value) return refuseField("imei", "ImeiInUse");
  if (stock.value.claimCode && stock.value.claimCode !== claimCode?.replaceAll(/[\s-]/g, "").toUpperCase()) {
    return refuseField("claimCode", "WrongClaimCode");
  }
  const installation: Installation = { accountId, unitId, imei, model: stock.value.model, fromMs: null };
  return succeed({
    result: installation,
    changes: [{ checks: [stock, installed], writes: [put(installed.key, installation)] }],
  });
}
