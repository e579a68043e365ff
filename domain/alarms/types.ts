/** An alarm's id holds its type's place in this list, so only ever add to the end. */
export const ALARM_TYPES = [
  "geofence_exit",
  "geofence_enter",
  "power_cut",
  "towing",
  "off_hours_movement",
  "jamming",
  "crash",
  "sos",
  "theft",
  "theft_movement",
  "not_home",
  "home_unknown",
  "low_battery",
  "low_vehicle_battery",
  "silent",
  "overspeeding",
  "service_due",
  "inspection_due",
  "temperature",
  "humidity",
  "door",
] as const;
export type AlarmType = typeof ALARM_TYPES[number];

export const ALARM_GROUPS = ["security", "function"] as const;
export type AlarmGroup = typeof ALARM_GROUPS[number];

interface Traits {
  group: AlarmGroup;
  /** The alarm itself tells where or how someone drives. Of the others, only the position can be private. */
  personal?: true;
  /** It is sent at once, however many other alarms there are. */
  urgent?: true;
}

export const ALARM_TRAITS: Record<AlarmType, Traits> = {
  geofence_exit: { group: "security", personal: true },
  geofence_enter: { group: "security", personal: true },
  power_cut: { group: "security" },
  towing: { group: "security" },
  off_hours_movement: { group: "security", personal: true },
  jamming: { group: "security" },
  crash: { group: "security", urgent: true },
  sos: { group: "security", urgent: true },
  theft: { group: "security", urgent: true },
  theft_movement: { group: "security", personal: true, urgent: true },
  not_home: { group: "security", personal: true },
  home_unknown: { group: "security" },
  low_battery: { group: "function" },
  low_vehicle_battery: { group: "function" },
  silent: { group: "function" },
  overspeeding: { group: "function", personal: true },
  service_due: { group: "function" },
  inspection_due: { group: "function" },
  temperature: { group: "function" },
  humidity: { group: "function" },
  door: { group: "function" },
};
