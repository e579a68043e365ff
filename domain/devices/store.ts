export const keys = {
  stock: (): Deno.KvKey => ["stock"],
  stockEntry: (imei: string): Deno.KvKey => ["stock", imei],
  installationByImei: (imei: string): Deno.KvKey => ["installationByImei", imei],
};

/** A tracker that the operator has made available for registration. */
export interface StockEntry {
  imei: string;
  model: string | null;
  /** When set, the IMEI alone is not enough to register the tracker. */
  claimCode: string | null;
  /** The reseller whose stock it is, or null for the operator's. */
  resellerId: string | null;
  addedAtMs: number;
}
