export { type AlarmReadDeps, type KnownAlarm, knownById, knownTo } from "./access.ts";
export {
  type Alarm,
  type AlarmFacts,
  type AlarmRef,
  alarmsDuring,
  alarmWrites,
  isAboutTheft,
  NEW_ALARMS,
  newAlarm,
  prepareAlarm,
  raisingWrites,
  storedAlarm,
} from "./alarm.ts";
export { removeAlarmsBefore } from "./expiry.ts";
export { acknowledgeAlarms, listAlarms } from "./list.ts";
export { CLOCK_LEEWAY_MS, oldUntilMs, type Timely } from "./order.ts";
export { ALARM_GROUPS, ALARM_TRAITS, ALARM_TYPES, type AlarmGroup, type AlarmType } from "./types.ts";
