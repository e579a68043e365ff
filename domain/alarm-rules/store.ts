import type { AlarmType } from "@/domain/alarms/mod.ts";
import type { Store, UnitRef } from "@/domain/kernel/mod.ts";

/** Those that a unit's settings turn on and off. The rest have settings of their own, such as a zone or a limit. */
export const SWITCHED_ALARMS = [
  "power_cut",
  "towing",
  "off_hours_movement",
  "jamming",
  "crash",
  "sos",
  "low_battery",
  "silent",
  "overspeeding",
  "service_due",
  "inspection_due",
] as const satisfies AlarmType[];

export interface UnitAlarmSettings {
  off: AlarmType[];
  lowBatteryPercent: number;
  lowVehicleVolts: number | null;
  silentHours: number;
  /** Without one, only the tracker's own overspeeding feature raises that alarm. */
  speedLimitKmh: number | null;
}

/** Null is no limit. A tag has only the last. */
export interface BluetoothAlarmSettings {
  minTemperatureC: number | null;
  maxTemperatureC: number | null;
  minHumidityPercent: number | null;
  maxHumidityPercent: number | null;
  doorOpen: boolean;
  delayMinutes: number;
  lowBattery: boolean;
  silentHours: number | null;
}

const UNIT_DEFAULTS: UnitAlarmSettings = {
  off: [],
  lowBatteryPercent: 20,
  lowVehicleVolts: null,
  // A tracker on its own battery often reports once a day.
  silentHours: 48,
  speedLimitKmh: null,
};

const BLUETOOTH_DEFAULTS: BluetoothAlarmSettings = {
  minTemperatureC: null,
  maxTemperatureC: null,
  minHumidityPercent: null,
  maxHumidityPercent: null,
  doorOpen: false,
  delayMinutes: 10,
  lowBattery: true,
  silentHours: null,
};

export const keys = {
  /** For GPS and Bluetooth units alike. */
  settings: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["alarmSettings", accountId, unitId],
  lookout: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["alarmStates", accountId, unitId],
  dueAlarmed: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["serviceAlarmed", accountId, unitId],
};

export async function unitSettingsOf(store: Store, unit: UnitRef): Promise<UnitAlarmSettings> {
  return (await store.get<UnitAlarmSettings>(keys.settings(unit))).value ?? UNIT_DEFAULTS;
}

export async function bluetoothSettingsOf(store: Store, unit: UnitRef): Promise<BluetoothAlarmSettings> {
  return (await store.get<BluetoothAlarmSettings>(keys.settings(unit))).value ?? BLUETOOTH_DEFAULTS;
}
