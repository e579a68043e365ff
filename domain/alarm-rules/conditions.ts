// What a record says of each condition. A signal that is missing says nothing.
import type { AlarmType } from "@/domain/alarms/mod.ts";
import { MINUTE_MS } from "@/domain/kernel/mod.ts";
import type { SignalName, TrackerRecord } from "@/domain/tracking/mod.ts";
import type { Pace } from "./episode.ts";
import type { UnitAlarmSettings } from "./store.ts";

/** Above the first a tracker is on a vehicle's supply, and below the second it is on none. */
const [POWERED_MV, UNPOWERED_MV] = [7000, 3000];

/** A condition ends only this far on the good side of its limit, so that a value at the limit does not flap. */
const MARGIN = { percent: 10, volts: 0.5, kmh: 5 };

/** The other crash values are traces of the same one. */
const CRASH_VALUES: unknown[] = [1, 6];
const CRITICAL_JAMMING = 2;

export interface Context {
  settings: UnitAlarmSettings;
  /** A tracker that has only ever run on its own battery has lost nothing. */
  hasHadPower: boolean;
}

export interface Condition extends Pace {
  type: AlarmType;
  /** The signals whose events announce it. */
  events: readonly (SignalName | "ignition" | null)[];
  /** For what is a moment and not a level, so that also an old record without an event tells of it. */
  isFlag?: true;
  holds(record: TrackerRecord, context: Context): boolean | undefined;
  value?(record: TrackerRecord): number | undefined;
}

export const CONDITIONS: readonly Condition[] = [
  {
    type: "power_cut",
    events: ["unplugged"],
    isFlag: true,
    holds({ signals: { unplugged, externalPowerMv, charging } }, { hasHadPower }) {
      if (unplugged === 1 || (hasHadPower && Number(externalPowerMv) < UNPOWERED_MV)) return true;
      return unplugged === 0 || charging === 1 || Number(externalPowerMv) >= POWERED_MV ? false : undefined;
    },
  },
  {
    type: "towing",
    events: ["towing"],
    isFlag: true,
    holds: ({ signals: { towing } }) => towing === undefined ? undefined : towing === 1,
  },
  {
    type: "jamming",
    events: ["gsmJamming", "gnssJamming"],
    isFlag: true,
    // The two can be reported in turns, with one of them clear.
    quietMs: 10 * MINUTE_MS,
    holds: ({ signals: { gsmJamming, gnssJamming } }) =>
      (gsmJamming ?? gnssJamming) === undefined
        ? undefined
        : gsmJamming === 1 || gnssJamming === CRITICAL_JAMMING,
  },
  {
    type: "crash",
    events: ["crash"],
    isFlag: true,
    unsigned: true,
    quietMs: MINUTE_MS,
    holds: ({ signals: { crash } }) => CRASH_VALUES.includes(crash),
  },
  {
    type: "sos",
    // A panic button is wired to an input, whose records are then given panic priority.
    events: ["panic", "alarm", "input1", "input2", "input3"],
    isFlag: true,
    unsigned: true,
    // A GT06 repeats it in every heartbeat for a while.
    quietMs: 15 * MINUTE_MS,
    // Any scenario can be given panic priority, and is then an alarm of its own kind.
    holds: ({ signals: { panic, alarm }, trigger }) =>
      alarm === 1 || (panic === 1 && (trigger === null || /^(panic|input\d|raw:)/.test(trigger))),
  },
  {
    type: "low_battery",
    events: ["batteryLow"],
    delayMs: MINUTE_MS,
    holds(record, { settings: { lowBatteryPercent } }) {
      const { batteryLow, batteryPercent } = record.signals;
      if (batteryLow === 1) return true;
      // A tracker that has no battery reports it as empty.
      if (batteryPercent === undefined || isPowered(record)) return undefined;
      return beyond(lowBatteryPercent - Number(batteryPercent) + 1, MARGIN.percent);
    },
    value: ({ signals: { batteryPercent } }) =>
      batteryPercent === undefined ? undefined : Number(batteryPercent),
  },
  {
    type: "low_vehicle_battery",
    events: [],
    // Starting the engine pulls the voltage down for a moment.
    delayMs: 10 * MINUTE_MS,
    holds: (record, { settings: { lowVehicleVolts } }) =>
      lowVehicleVolts === null || !(Number(record.signals.externalPowerMv) >= POWERED_MV)
        ? undefined
        : beyond(lowVehicleVolts - voltsOf(record), MARGIN.volts),
    value: voltsOf,
  },
  {
    type: "overspeeding",
    events: ["overspeedKmh"],
    unsigned: true,
    // Any delay takes a second fix, so one wrong speed raises nothing.
    delayMs: 1,
    quietMs: 10 * MINUTE_MS,
    repeatMs: 10 * MINUTE_MS,
    holds({ fix, trigger }, { settings: { speedLimitKmh } }) {
      if (trigger === "overspeedKmh") return true;
      return speedLimitKmh === null ? false : beyond((fix?.speedKmh ?? NaN) - speedLimitKmh, MARGIN.kmh);
    },
    value: ({ fix, trigger, signals }) =>
      (trigger === "overspeedKmh" ? Number(signals.overspeedKmh) : fix?.speedKmh) || undefined,
  },
];

export function isPowered({ signals: { externalPowerMv, charging } }: TrackerRecord): boolean {
  return charging === 1 || Number(externalPowerMv) >= POWERED_MV;
}

/** Undefined within the margin. */
export function beyond(excess: number, margin: number): boolean | undefined {
  return excess > 0 ? true : excess <= -margin ? false : undefined;
}

function voltsOf({ signals }: TrackerRecord): number {
  return Number(signals.externalPowerMv) / 1000;
}
