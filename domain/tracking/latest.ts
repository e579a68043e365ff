import { DAY_MS, type Store, type UnitRef } from "@/domain/kernel/mod.ts";
import type { SignalName } from "./record.ts";
import { lastDayWithRecords, readRecords } from "./store.ts";

export type LatestSignals = Partial<Record<SignalName, { value: number | string; atMs: number }>>;

/** The newest value of each signal on the unit's last two days with reports, since not every record has all. */
export async function latestSignals(
  store: Store,
  unit: UnitRef,
  fromMs: number | null,
): Promise<LatestSignals> {
  const day = await lastDayWithRecords(store, unit);
  if (day === null) return {};
  const period = { fromMs: Math.max((day - 1) * DAY_MS, fromMs ?? 0), untilMs: (day + 1) * DAY_MS };
  const latest: LatestSignals = {};
  const records = period.fromMs < period.untilMs ? await readRecords(store, unit, period) : [];
  for (const { atMs, signals } of records.reverse()) {
    for (const [name, value] of Object.entries(signals) as [SignalName, number | string][]) {
      latest[name] ??= { value, atMs };
    }
  }
  return latest;
}
