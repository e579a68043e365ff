import type { Account } from "@/domain/accounts/mod.ts";
import { dateAt, type Store } from "@/domain/kernel/mod.ts";

const TAX_YEAR_BEGINS_IN = { se: 1, no: 1, gb: 4 };

/** Null keeps for ever. */
export interface Periods {
  positionMonths: number | null;
  tripMonths: number | null;
}

export interface StoredPeriods extends Periods {
  changed: { byName: string; atMs: number } | null;
}

/** What is older goes. Null when nothing does. */
export interface Limits {
  positionsBeforeMs: number | null;
  tripsBeforeMs: number | null;
}

export const keys = {
  allPeriods: (): Deno.KvKey => ["retention"],
  periods: (accountId: string): Deno.KvKey => ["retention", accountId],
  /** The limits that have been carried out. */
  done: (accountId: string): Deno.KvKey => ["retentionDone", accountId],
};

export async function periodsOf(store: Store, accountId: string): Promise<StoredPeriods> {
  const { value } = await store.get<StoredPeriods>(keys.periods(accountId));
  return value ?? { positionMonths: null, tripMonths: null, changed: null };
}

/** Positions never outlast their trips, which say whose they are. */
export function limitsOf(
  { positionMonths, tripMonths }: Periods,
  nowMs: number,
  { timeZone, country }: Account,
): Limits {
  const today = dateAt(nowMs, timeZone);
  const tripsBeforeMs = tripMonths === null
    ? null
    : firstKeptDay(today, tripMonths, country).toZonedDateTime(timeZone).epochMilliseconds;
  if (positionMonths === null) return { positionsBeforeMs: tripsBeforeMs, tripsBeforeMs };
  // Records are stored by UTC days.
  return {
    positionsBeforeMs: today.subtract({ months: positionMonths }).toZonedDateTime("UTC").epochMilliseconds,
    tripsBeforeMs,
  };
}

/** Tax rests on a whole year's trips, so they go together, unless the period is too short for that. */
function firstKeptDay(
  today: Temporal.PlainDate,
  months: number,
  country: Account["country"],
): Temporal.PlainDate {
  const day = today.subtract({ months }).with({ day: 1 });
  return months < 12 ? day : day.subtract({ months: (day.month - TAX_YEAR_BEGINS_IN[country] + 12) % 12 });
}
