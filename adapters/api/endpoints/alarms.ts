import { z } from "zod";
import {
  getAlarmSettings,
  getBluetoothAlarms,
  saveAlarmSettings,
  saveBluetoothAlarms,
  SWITCHED_ALARMS,
} from "@/domain/alarm-rules/mod.ts";
import {
  acknowledgeAlarms,
  ALARM_GROUPS,
  ALARM_TRAITS,
  ALARM_TYPES,
  type KnownAlarm,
  listAlarms,
} from "@/domain/alarms/mod.ts";
import { getAlarm, listUnitAlerted } from "@/domain/alerts/mod.ts";
import {
  asIs,
  type Endpoint,
  endpoint,
  inSnakeCase,
  instant,
  NO_DATA,
  type Presenting,
} from "../endpoint.ts";
import { delivery, flag, maybeNumber, maybeText, text } from "./shapes.ts";

const wireAlarm = z.object({
  id: text,
  imei: maybeText.describe("Null only for a Bluetooth unit whose tracker you may not see, or that has none."),
  type: z.enum(ALARM_TYPES),
  group: z.enum(ALARM_GROUPS),
  at: instant.describe("When it happened."),
  raised_at: instant.describe("When the server learned of it."),
  lat: maybeNumber.describe(
    "Null, like `lon`, when it is unknown or private. A geofence's alarm always has it.",
  ),
  lon: maybeNumber,
  position_at: instant.nullable().describe("For a `theft`, whose position is the last one known before it."),
  geofence: z.object({ id: text, name: text }).nullable(),
  starts_theft_mode: flag,
  mac: maybeText.describe("For a sensor's or a tag's alarm."),
  value: maybeNumber.describe("km/h, °C, volts, or percent of humidity or charge."),
  due: z.object({ name: maybeText, overdue: flag }).nullable(),
  acknowledged: z.object({ by: text, at: instant }).nullable(),
});

const DELIVERIES = inSnakeCase(z.array(delivery));

export const ALARM_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "alarm/list",
    summary: "The alarms of your units, except those that tell of others' private trips",
    operation: listAlarms,
    data: z.array(wireAlarm),
    present: (alarms, context) => alarms.map((alarm) => presentAlarm(alarm, context)),
  }),
  endpoint({
    method: "GET",
    path: "alarm/get",
    summary: "One alarm, with what became of each message about it",
    operation: getAlarm,
    data: wireAlarm.extend({ deliveries: DELIVERIES.data }),
    present: (alarm, context) => (
      { ...presentAlarm(alarm, context), deliveries: DELIVERIES.present(alarm.deliveries, context) }
    ),
  }),
  endpoint({
    method: "POST",
    path: "alarm/acknowledge",
    summary: "Say that alarms have been seen",
    operation: acknowledgeAlarms,
    ...asIs(z.object({ acknowledged: z.int() })),
  }),
  endpoint({
    method: "GET",
    path: "alertconfig/settings",
    summary: "Which of a unit's alarms are on, and their limits",
    operation: getAlarmSettings,
    ...inSnakeCase(z.object({
      types: z.array(z.enum(SWITCHED_ALARMS)),
      low_battery_percent: z.int(),
      low_vehicle_volts: maybeNumber,
      silent_hours: z.int(),
      speed_limit_kmh: maybeNumber,
    })),
  }),
  endpoint({
    method: "POST",
    path: "alertconfig/settings/save",
    summary: "Change the given alarm settings of some units",
    operation: saveAlarmSettings,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "alertconfig/alerted",
    summary: "The names of those who get a unit's security alarms",
    operation: listUnitAlerted,
    ...asIs(z.array(text)),
  }),
  endpoint({
    method: "GET",
    path: "alertconfig/ble-settings",
    summary: "A sensor's or a tag's limits",
    operation: getBluetoothAlarms,
    ...inSnakeCase(z.object({
      min_temperature_c: maybeNumber,
      max_temperature_c: maybeNumber,
      min_humidity_percent: maybeNumber,
      max_humidity_percent: maybeNumber,
      door_open: flag,
      delay_minutes: z.int(),
      low_battery: flag,
      silent_hours: maybeNumber,
    })),
  }),
  endpoint({
    method: "POST",
    path: "alertconfig/ble-settings/save",
    summary: "Change the given limits of a sensor or a tag",
    operation: saveBluetoothAlarms,
    ...NO_DATA,
  }),
];

function presentAlarm(alarm: KnownAlarm, { instant }: Presenting): z.output<typeof wireAlarm> {
  const { id, unit, type, position, geofence, bluetooth, due, acknowledged } = alarm;
  return {
    ...{ id, imei: unit?.tracker.imei ?? null, type, group: ALARM_TRAITS[type].group },
    ...{ at: instant(alarm.atMs), raised_at: instant(alarm.raisedAtMs), lat: null, lon: null, ...position },
    position_at: alarm.positionAtMs ? instant(alarm.positionAtMs) : null,
    geofence: geofence ? { id: geofence.id, name: geofence.name } : null,
    starts_theft_mode: alarm.startsTheft ?? false,
    mac: bluetooth?.mac ?? null,
    value: type === "silent" ? null : alarm.value ?? null,
    due: due ? { name: due.name, overdue: due.overdue } : null,
    acknowledged: acknowledged && { by: acknowledged.name, at: instant(acknowledged.atMs) },
  };
}
