import type { UnitRef } from "@/domain/kernel/mod.ts";
import type { Protocol } from "./protocol.ts";

export const keys = {
  stock: (): Deno.KvKey => ["stock"],
  stockEntry: (imei: string): Deno.KvKey => ["stock", imei],
  installationByImei: (imei: string): Deno.KvKey => ["installationByImei", imei],
  /** It outlives the stock entry, or removing and adding a tracker would open its past to a new owner. */
  formerInstallations: (imei: string): Deno.KvKey => ["formerInstallationsByImei", imei],
  spares: (accountId: string): Deno.KvKey => ["spareTrackers", accountId],
  spare: (accountId: string, imei: string): Deno.KvKey => ["spareTrackers", accountId, imei],
  phoneBySecret: (secret: string): Deno.KvKey => ["phoneBySecret", secret],
};

/** A tracker that the operator has made available for registration. */
export interface StockEntry {
  imei: string;
  model: string | null;
  /** When set, the IMEI alone is not enough to register the tracker. */
  claimCode: string | null;
  /** The reseller whose stock it is, or null for the operator's. */
  resellerId: string | null;
  /** The account that took it out of a unit and kept it. No other can have it. */
  keptByAccountId: string | null;
  addedAtMs: number;
}

/** A tracker's place in a unit. The history belongs to the unit, so it outlives the tracker. */
export interface Installation extends UnitRef {
  /** A phone, and a unit without a tracker, get a made-up number of the same form. */
  imei: string;
  model: string | null;
  protocol: Protocol;
  /** Null for a new tracker in a new unit, which covers all its records whatever their date. */
  fromMs: number | null;
  /** For a phone: the part of its address that only its owner knows. */
  secret: string | null;
}

export interface FormerInstallation extends UnitRef {
  fromMs: number | null;
  untilMs: number;
}
