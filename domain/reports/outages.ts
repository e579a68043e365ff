// The times for which a tracker cannot vouch.
import { DAY_MS, HOUR_MS, type Period, type Store, type UnitRef } from "@/domain/kernel/mod.ts";
import { readDays } from "@/domain/tracking/mod.ts";
import { type LoggedTrip, MAX_SILENCE_MS, MOVING_KMH } from "@/domain/trips/mod.ts";

/** A parked tracker may sleep, and report only once a day. */
const LONGEST_PARKED_SILENCE_MS = DAY_MS + HOUR_MS;

export interface Outage extends Period {
  /** `silent`: no records. `cutOff`: none, although it was driving. `gap`: it moved with no trip. */
  kind: "silent" | "cutOff" | "unplugged" | "gap" | "withoutGps";
  distanceM: number | null;
  note: string | null;
}

/** Oldest first. `period` begins no earlier than the unit did, and ends no later than now. */
export async function outagesIn(
  store: Store,
  unit: UnitRef,
  period: Period,
  trips: readonly LoggedTrip[],
): Promise<Outage[]> {
  const outages: Outage[] = [];
  const add = (kind: Outage["kind"], fromMs: number, untilMs: number, rest: Partial<Outage> = {}): void => {
    outages.push({ kind, fromMs, untilMs, distanceM: null, note: null, ...rest });
  };
  let [lastMs, wasDriving] = [period.fromMs, false];
  let unpluggedAtMs: number | null = null;
  function heardAt(atMs: number): void {
    if (atMs - lastMs > (wasDriving ? MAX_SILENCE_MS : LONGEST_PARKED_SILENCE_MS)) {
      add(wasDriving ? "cutOff" : "silent", lastMs, atMs);
    }
    lastMs = atMs;
  }
  for await (const records of period.fromMs < period.untilMs ? readDays(store, unit, period) : []) {
    for (const { atMs, ignition, fix, signals } of records) {
      heardAt(atMs);
      wasDriving = ignition !== false && (fix?.speedKmh ?? 0) >= MOVING_KMH;
      if (signals.unplugged) unpluggedAtMs ??= atMs;
      else if (unpluggedAtMs !== null && (signals.unplugged === 0 || signals.externalPowerMv)) {
        add("unplugged", unpluggedAtMs, atMs);
        unpluggedAtMs = null;
      }
    }
  }
  heardAt(period.untilMs);
  if (unpluggedAtMs !== null) add("unplugged", unpluggedAtMs, period.untilMs);
  for (const { gapBefore, bridgedM, startMs, stopMs } of trips) {
    if (gapBefore) {
      add("gap", gapBefore.fromMs, startMs, { distanceM: gapBefore.distanceM, note: gapBefore.note });
    }
    if (bridgedM > 0) add("withoutGps", startMs, stopMs, { distanceM: bridgedM });
  }
  return outages.sort((a, b) => a.fromMs - b.fromMs);
}
