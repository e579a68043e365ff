import type { Point } from "@/domain/kernel/mod.ts";

export interface Fix extends Point {
  speedKmh: number | null;
  headingDeg: number | null;
  altitudeM: number | null;
}

type Slot = 1 | 2 | 3 | 4;

/** Flags are 0 or 1. The names are stored with the records, so renaming one takes a migration. */
export type SignalName =
  | "satellites"
  | "hdopTenths"
  | "gnssState"
  | "gsmSignal"
  | "externalPowerMv"
  | "batteryMv"
  | "batteryPercent"
  | "moving"
  | "trackerOdometerM"
  | "canOdometerM"
  | "obdOdometerKm"
  | "ignitionTotalS"
  | "fuelLevelPercent"
  | "fuelLevelDl"
  | "fuelUsedDl"
  | "vin"
  | `input${1 | 2 | 3}`
  | `output${1 | 2 | 3}`
  | "iButton"
  | "rfid"
  | "harshDrivingKind"
  | "harshDrivingValue"
  | "harshDrivingMs"
  | "overspeedKmh"
  | "towing"
  | "idling"
  | "alarm"
  | "panic"
  | "unplugged"
  | "crash"
  | "gsmJamming"
  | "gnssJamming"
  | "privateMode"
  | `zone${Slot | 5}`
  | "autoZone"
  | `sensor${Slot}${"TemperatureCentiC" | "HumidityPermille" | "BatteryPercent" | "BatteryLow" | "Magnet"}`
  /** The tracker sent an error code in place of a reading. */
  | `sensor${Slot}Fault`
  /** See `beacons.ts`. */
  | "beacons"
  | "accuracyM"
  | "charging"
  | "shock"
  | "batteryLow"
  /** It came from a file and not from the tracker. */
  | "imported"
  /** A value kept as the tracker sent it, under the protocol's own id. */
  | `raw:${string}`;

/** Whole numbers and texts. A missing signal is unknown, not zero. */
export type Signals = Partial<Record<SignalName, number | string>>;

/** What every protocol decodes to. Null means that the tracker did not say. */
export interface TrackerRecord {
  atMs: number;
  fix: Fix | null;
  ignition: boolean | null;
  odometerM: number | null;
  /** The signal whose change made the tracker write this record; null for a periodic one. */
  trigger: SignalName | "ignition" | null;
  signals: Signals;
}

export const STEPS_PER_DEGREE = 1e7;
export const STEPS_PER_KMH = 10;

/** Rounds as storage does, so that trips come out the same from fresh records and from stored ones. */
export function asStored(record: TrackerRecord): TrackerRecord {
  const { fix } = record;
  return {
    atMs: Math.round(record.atMs),
    fix: fix && isOnEarth(fix)
      ? {
        lat: Math.round(fix.lat * STEPS_PER_DEGREE) / STEPS_PER_DEGREE + 0,
        lon: Math.round(fix.lon * STEPS_PER_DEGREE) / STEPS_PER_DEGREE + 0,
        speedKmh: rounded(fix.speedKmh, STEPS_PER_KMH),
        headingDeg: rounded(fix.headingDeg),
        altitudeM: rounded(fix.altitudeM),
      }
      : null,
    ignition: record.ignition,
    odometerM: rounded(record.odometerM),
    trigger: record.trigger,
    signals: record.signals,
  };
}

/** In order of record time, with repeats removed. The order of arrival leaves no trace. */
export function sortedOnce(records: readonly TrackerRecord[]): TrackerRecord[] {
  const isInOrder = records.every(({ atMs }, index) =>
    index === 0 || atMs > (records[index - 1] as TrackerRecord).atMs
  );
  if (isInOrder) return records.slice();
  return records.toSorted(compareRecords).filter((record, index, sorted) => {
    const previous = sorted[index - 1];
    return !previous || compareRecords(previous, record) !== 0;
  });
}

/** Equal for repeats only. Time alone is no identity, since several events can share an instant. */
export function fingerprint({ atMs, fix, ignition, odometerM, trigger, signals }: TrackerRecord): string {
  const position = fix && [fix.lat, fix.lon, fix.speedKmh, fix.headingDeg, fix.altitudeM];
  // Records of one instant sort by this text. The one that reports a change of ignition comes last,
  // because the others still carry the state from before it. Otherwise off comes last, since a wrong off
  // is mended by the next record and a wrong on is not.
  const rank = trigger === "ignition" ? 2 : ignition === false ? 1 : 0;
  return JSON.stringify([atMs, rank, trigger, ignition, position, odometerM, Object.entries(signals).sort()]);
}

function compareRecords(a: TrackerRecord, b: TrackerRecord): number {
  if (a.atMs !== b.atMs) return a.atMs - b.atMs;
  const [first, second] = [fingerprint(a), fingerprint(b)];
  return first === second ? 0 : first < second ? -1 : 1;
}

/** Trackers write 0,0 for "no position", and some do so on purpose in private mode. */
function isOnEarth({ lat, lon }: Point): boolean {
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && (lat !== 0 || lon !== 0);
}

/** Adding 0 turns -0, which storage cannot keep, into 0. */
function rounded(value: number | null, steps = 1): number | null {
  return value === null ? null : Math.round(value * steps) / steps + 0;
}
