// Exported months. Nothing here is ever changed once it counts.
import {
  commitInOrder,
  type DistanceUnit,
  type Language,
  listValues,
  newId,
  put,
  remove,
  type Store,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import type { PayRow } from "./row.ts";

export interface PayrollExport {
  id: string;
  month: string;
  exportedAtMs: number;
  exportedBy: string;
  currency: string;
  rowCount: number;
  /** How many rows were held back. */
  heldCount: number;
  /** The file is always written with these, so that it is the same for everyone. */
  language: Language;
  distanceUnit: DistanceUnit;
}

const PART_BYTES = 60_000;

const keys = {
  exports: (accountId: string): Deno.KvKey => ["payrollExports", accountId],
  /** Exports are numbered, so two that were worked out from the same ones before them claim the same key. */
  export: (accountId: string, number: number): Deno.KvKey => ["payrollExports", accountId, number],
  parts: (accountId: string, id: string): Deno.KvKey => ["payrollRows", accountId, id],
};

/** Oldest first, which is also the order of their months. */
export function exportsOf(store: Store, accountId: string): Promise<PayrollExport[]> {
  return listValues(store, { prefix: keys.exports(accountId) });
}

export async function frozenRowsOf(
  store: Store,
  accountId: string,
  { id }: PayrollExport,
): Promise<PayRow[]> {
  const parts = await listValues<Uint8Array<ArrayBuffer>>(store, { prefix: keys.parts(accountId, id) });
  return JSON.parse(await new Blob(parts).text());
}

/**
 * The rows may need several commits, so they go first, and count only once the export names them.
 * Null when another export has come since `earlier` was read.
 */
export async function freeze(
  store: Store,
  { accountId, earlier }: { accountId: string; earlier: readonly PayrollExport[] },
  facts: Omit<PayrollExport, "id" | "rowCount">,
  rows: readonly PayRow[],
): Promise<PayrollExport | null> {
  const frozen = { ...facts, id: newId(), rowCount: rows.length };
  const bytes = new TextEncoder().encode(JSON.stringify(rows));
  const parts = Array.from(
    { length: Math.ceil(bytes.length / PART_BYTES) },
    (_, index) =>
      put(
        [...keys.parts(accountId, frozen.id), index],
        bytes.slice(index * PART_BYTES, (index + 1) * PART_BYTES),
      ),
  );
  await commitInOrder(store, parts.map((part) => ({ writes: [part] })));
  const claimed = await transact(store, async () => {
    const entry = await store.get(keys.export(accountId, earlier.length));
    const isFree = entry.versionstamp === null;
    return succeed({
      result: isFree,
      changes: isFree ? [{ checks: [entry], writes: [put(entry.key, frozen)] }] : [],
    });
  });
  if (claimed.ok && claimed.value) return frozen;
  await commitInOrder(store, parts.map(({ key }) => ({ writes: [remove(key)] })));
  return null;
}
