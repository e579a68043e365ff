// How alarms are worded, on pages and in messages alike.
import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import type { AlarmType, KnownAlarm } from "@/domain/alarms/mod.ts";
import type { ChannelName } from "@/domain/alerts/mod.ts";
import type { Format } from "../format.ts";
import { PATHS, withQuery } from "../links.ts";

const SENTENCES: Record<AlarmType, MessageKey> = {
  geofence_exit: "UnitLeftZone",
  geofence_enter: "UnitEnteredZone",
  power_cut: "AlarmPowerCut",
  towing: "AlarmTowing",
  off_hours_movement: "AlarmOffHours",
  jamming: "AlarmJamming",
  crash: "AlarmCrash",
  sos: "AlarmSos",
  theft: "AlarmTheft",
  theft_movement: "AlarmTheftMovement",
  not_home: "AlarmNotHome",
  home_unknown: "AlarmHomeUnknown",
  low_battery: "AlarmLowBattery",
  low_vehicle_battery: "AlarmLowVehicleBattery",
  silent: "AlarmSilent",
  overspeeding: "AlarmOverspeeding",
  service_due: "AlarmServiceSoon",
  inspection_due: "AlarmInspectionSoon",
  temperature: "AlarmTemperature",
  humidity: "AlarmHumidity",
  door: "AlarmDoor",
};

export const CHANNEL_LABELS: Record<ChannelName, MessageKey> = { email: "Email", sms: "Sms", push: "Push" };

export function alarmText(alarm: KnownAlarm, t: Translate, format: Format): string {
  const { unit, bluetooth, geofence, due, byName = "" } = alarm;
  const zone = geofence?.kind === "tracker"
    ? geofence.name === "0" ? t("TrackersZone") : t("TrackersZoneNumber", { number: geofence.name })
    : geofence?.name;
  const values = {
    unit: bluetooth?.name ?? unit?.name ?? "",
    zone: zone ?? "",
    service: due?.name ?? "",
    name: byName,
  };
  const sentence = t(sentenceOf(alarm), values);
  const measured = valueText(alarm, t, format);
  const text = measured ? `${sentence} (${measured})` : sentence;
  return alarm.startsTheft ? t("PossibleTheft", { alarm: text }) : text;
}

export function alarmPath(id: string): string {
  return withQuery(PATHS.alarms, { dialog: "alarm", id });
}

function sentenceOf({ type, geofence, due }: KnownAlarm): MessageKey {
  if (geofence?.kind === "guard" && type === "geofence_exit") return "UnitLeftGuard";
  if (due?.overdue) return type === "service_due" ? "AlarmServiceOverdue" : "AlarmInspectionOverdue";
  return SENTENCES[type];
}

function valueText({ type, value }: KnownAlarm, t: Translate, format: Format): string | null {
  if (value === undefined) return null;
  if (type === "silent") return t("LastHeardAt", { time: format.moment(value, null) });
  if (type === "overspeeding") return format.speed(value);
  if (type === "temperature") return format.temperature(value);
  return type === "low_vehicle_battery" ? format.volts(value * 1000) : format.percent(value);
}
