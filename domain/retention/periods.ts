import { dateAt, type Store } from "@/domain/kernel/mod.ts";

export const MAX_KEPT_MONTHS = 240;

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
export function positionMonthsOf({ positionMonths, tripMonths }: Periods): number {
  return Math.min(positionMonths ?? Infinity, tripMonths ?? Infinity);
}

/** Positions go by the days that they are stored in, and trips by the months that they are attested in. */
export function limitsOf(periods: Periods, nowMs: number, timeZone: string): Limits {
  const today = dateAt(nowMs, timeZone);
  const [months, { tripMonths }] = [positionMonthsOf(periods), periods];
  const startMs = (day: Temporal.PlainDate, zone: string): number =>
    day.toZonedDateTime(zone).epochMilliseconds;
  return {
    positionsBeforeMs: months === Infinity ? null : startMs(today.subtract({ months }), "UTC"),
    tripsBeforeMs: tripMonths === null
      ? null
      : startMs(today.subtract({ months: tripMonths }).with({ day: 1 }), timeZone),
  };
}
