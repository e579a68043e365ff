// A sensor's history is kept apart from its tracker's records, so that it follows the sensor between
// trackers and can end at 30 days. Each hour is one entry.
import { Queue, SENSOR_SLOTS, type SensorSlot } from "@/domain/commands/mod.ts";
import {
  type Change,
  type Clock,
  commitInOrder,
  DAY_MS,
  HOUR_MS,
  lastEntry,
  listValues,
  MINUTE_MS,
  put,
  remove,
  type Store,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { type BluetoothUnit, keys, type Sighting } from "./store.ts";

export const SENSOR_HISTORY_DAYS = 30;
const SENSOR_HISTORY_MS = SENSOR_HISTORY_DAYS * DAY_MS;

/** Null is no reading: the sensor has no such part, or the tracker sent an error code for it. */
export interface Reading {
  atMs: number;
  temperatureC: number | null;
  humidityPercent: number | null;
  doorOpen: boolean | null;
  batteryPercent: number | null;
  batteryLow: boolean | null;
}

type Value = number | null;
type StoredReading = [
  atMs: number,
  centiC: Value,
  permille: Value,
  magnet: Value,
  battery: Value,
  low: Value,
];

interface ReadingDeps {
  store: Store;
  clock: Clock;
}

/** What some records say of one sensor. */
export interface SensorNews {
  sensor: BluetoothUnit;
  stored: StoredReading[];
  readings: Reading[];
}

/** A slot's values are a sensor's from when the tracker confirmed it there. */
export async function sensorNewsIn(
  { store, clock }: ReadingDeps,
  unit: UnitRef,
  records: readonly TrackerRecord[],
): Promise<SensorNews[]> {
  const hasSensor = ({ signals }: TrackerRecord, index: number): boolean =>
    signals !== records[index - 1]?.signals && Object.keys(signals).some((name) => name.startsWith("sensor"));
  if (!records.some(hasSensor)) return [];
  const nowMs = clock.nowMs();
  const queue = await Queue.of(store, unit, nowMs);
  const news: SensorNews[] = [];
  for (const slot of SENSOR_SLOTS) {
    const { confirmed } = queue.setting(`sensor${slot}`);
    if (!confirmed?.order.mac) continue;
    const { value: sensor } = await store.get<BluetoothUnit>(keys.unit(unit.accountId, confirmed.order.mac));
    if (sensor?.pairing?.unitId !== unit.unitId || sensor.pairing.slot !== slot) continue;
    const fromMs = Math.max(confirmed.answeredAtMs ?? 0, nowMs - SENSOR_HISTORY_MS);
    const stored = records.flatMap((record) => record.atMs >= fromMs ? readingsIn(record, slot) : []);
    news.push({ sensor, stored, readings: stored.map((reading) => asReading(sensor, reading)) });
  }
  return news;
}

/** Doing it twice changes nothing. */
export async function prepareReadings(store: Store, news: readonly SensorNews[]): Promise<Change[]> {
  const changes: Change[] = [];
  for (const { sensor, stored } of news) {
    for (const [hour, added] of Map.groupBy(stored, ([atMs]) => Math.floor(atMs / HOUR_MS))) {
      const key = keys.readingsOfHour(sensor, hour);
      const before = (await store.get<StoredReading[]>(key)).value ?? [];
      changes.push({ writes: [put(key, thinned([...before, ...added]))] });
    }
  }
  return changes;
}

/** A tracker's word that it cannot find the sensor is no hearing. */
export async function lastHeardMs(deps: ReadingDeps, unit: BluetoothUnit): Promise<number | null> {
  if (unit.kind === "tag") return (await deps.store.get<Sighting>(keys.sighting(unit))).value?.atMs ?? null;
  const hours = deps.store.list<StoredReading[]>({ prefix: keys.readings(unit) }, { reverse: true });
  for await (const { value } of hours) {
    const heard = value.findLast(([, ...parts]) => parts.some((part) => part !== null));
    if (heard) return heard[0];
  }
  return null;
}

/** Oldest first, and never more than 30 days old. */
export async function readingsSince(
  { store, clock }: ReadingDeps,
  sensor: BluetoothUnit,
  sinceMs: number,
): Promise<Reading[]> {
  const fromMs = Math.max(sinceMs, clock.nowMs() - SENSOR_HISTORY_MS);
  const hours = await listValues<StoredReading[]>(store, {
    prefix: keys.readings(sensor),
    start: keys.readingsOfHour(sensor, Math.floor(fromMs / HOUR_MS)),
  });
  return hours.flat().filter(([atMs]) => atMs >= fromMs).map((stored) => asReading(sensor, stored));
}

export async function latestReading(
  { store, clock }: ReadingDeps,
  sensor: BluetoothUnit,
): Promise<Reading | null> {
  const stored = (await lastEntry<StoredReading[]>(store, { prefix: keys.readings(sensor) }))?.value.at(-1);
  return stored && stored[0] >= clock.nowMs() - SENSOR_HISTORY_MS ? asReading(sensor, stored) : null;
}

/** Steps from sensor to sensor, so it reads only what it removes. */
export async function removeOldReadings({ store, clock }: ReadingDeps, stop: AbortSignal): Promise<void> {
  const prefix = keys.allReadings();
  const firstKept = Math.floor((clock.nowMs() - SENSOR_HISTORY_MS) / HOUR_MS);
  for (let start = [...prefix, ""]; !stop.aborted;) {
    const [first] = await Array.fromAsync(store.list({ prefix, start }, { limit: 1 }));
    if (!first) return;
    const ofSensor = first.key.slice(0, -1);
    const old = store.list({ prefix: ofSensor, end: [...ofSensor, firstKept] });
    await commitInOrder(store, await Array.fromAsync(old, ({ key }) => ({ writes: [remove(key)] })));
    start = [...ofSensor, Infinity];
  }
}

function readingsIn({ atMs, signals }: TrackerRecord, slot: SensorSlot): StoredReading[] {
  const value = (
    part: "TemperatureCentiC" | "HumidityPermille" | "Magnet" | "BatteryPercent" | "BatteryLow",
  ): Value => {
    const found = signals[`sensor${slot}${part}`];
    return typeof found === "number" ? found : null;
  };
  const measured = [value("TemperatureCentiC"), value("HumidityPermille"), value("Magnet")] as const;
  if (measured.some((part) => part !== null)) {
    return [[atMs, ...measured, value("BatteryPercent"), value("BatteryLow")]];
  }
  // A sensor that is not found also has its battery sent as 0, which is no reading either.
  return signals[`sensor${slot}Fault`] ? [[atMs, null, null, null, null, null]] : [];
}

/** The last of each minute for each state of the door, so that an hour stays small and no opening is lost. */
function thinned(readings: StoredReading[]): StoredReading[] {
  const byTime = (a: StoredReading, b: StoredReading): number => a[0] - b[0];
  const kept = new Map(
    readings.sort(byTime).map((one) => [`${Math.floor(one[0] / MINUTE_MS)} ${one[3]}`, one]),
  );
  return [...kept.values()].sort(byTime);
}

function asReading({ countsTenths }: BluetoothUnit, stored: StoredReading): Reading {
  const [atMs, centiC, permille, magnet, batteryPercent, low] = stored;
  return {
    atMs,
    temperatureC: centiC === null ? null : centiC / (countsTenths ? 10 : 100),
    humidityPercent: permille === null ? null : permille / 10,
    // The magnet sits on the door, and is near when that is shut.
    doorOpen: magnet === null ? null : magnet === 0,
    batteryPercent,
    batteryLow: low === null ? null : low === 1,
  };
}
