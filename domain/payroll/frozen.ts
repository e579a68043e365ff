// Exported months. A file is never changed, but the last can be withdrawn whole.
import {
  commitInOrder,
  type DistanceUnit,
  type Language,
  listValues,
  newId,
  type Outcome,
  put,
  refuse,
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

/** What is kept of a withdrawn export, since its file may still be around. */
export interface Withdrawal extends PayrollExport {
  withdrawnAtMs: number;
  withdrawnBy: string;
}

const PART_BYTES = 60_000;

const keys = {
  exports: (accountId: string): Deno.KvKey => ["payrollExports", accountId],
  /** Exports are numbered, so two that were worked out from the same ones before them claim the same key. */
  export: (accountId: string, number: number): Deno.KvKey => ["payrollExports", accountId, number],
  parts: (accountId: string, id: string): Deno.KvKey => ["payrollRows", accountId, id],
  withdrawals: (accountId: string, month: string): Deno.KvKey => ["payrollWithdrawals", accountId, month],
};

export function payrollLock(accountId: string): string {
  return `payroll ${accountId}`;
}

/** Oldest first. */
export async function withdrawalsOf(store: Store, accountId: string, month: string): Promise<Withdrawal[]> {
  const withdrawals = await listValues<Withdrawal>(store, { prefix: keys.withdrawals(accountId, month) });
  return withdrawals.sort((a, b) => a.withdrawnAtMs - b.withdrawnAtMs);
}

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
 * Null when an export has come or gone since `earlier` was read.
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
    const checks = await checksOfEnd(store, accountId, earlier);
    if (!checks.ok) return checks;
    const writes = [put(keys.export(accountId, earlier.length), frozen)];
    return succeed({ result: null, changes: [{ checks: checks.value, writes }] });
  });
  if (claimed.ok) return frozen;
  await commitInOrder(store, parts.map(({ key }) => ({ writes: [remove(key)] })));
  return null;
}

/** It is refused when an export has come or gone since `exports` was read. */
export async function unfreezeLast(
  store: Store,
  { accountId, exports }: { accountId: string; exports: readonly PayrollExport[] },
  facts: Omit<Withdrawal, keyof PayrollExport>,
): Promise<Outcome<Withdrawal>> {
  const last = exports.at(-1);
  if (!last) return refuse("invalid", "PayrollNotExported");
  const withdrawal = { ...last, ...facts };
  // Its rows stay, for a download that is under way and as the record of what the file held.
  return await transact(store, async () => {
    const checks = await checksOfEnd(store, accountId, exports);
    if (!checks.ok) return checks;
    const writes = [
      remove(keys.export(accountId, exports.length - 1)),
      put([...keys.withdrawals(accountId, last.month), last.id], withdrawal),
    ];
    return succeed({ result: withdrawal, changes: [{ checks: checks.value, writes }] });
  });
}

/** That `exports` still ends where the stored ones do. */
async function checksOfEnd(
  store: Store,
  accountId: string,
  exports: readonly PayrollExport[],
): Promise<Outcome<Deno.AtomicCheck[]>> {
  const [last, next] = await store.getMany<[PayrollExport, PayrollExport]>([
    keys.export(accountId, exports.length - 1),
    keys.export(accountId, exports.length),
  ]);
  const isSame = last.value?.id === exports.at(-1)?.id && next.value === null;
  return isSame ? succeed([last, next]) : refuse("invalid", "PayrollChanged");
}
