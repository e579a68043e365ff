export { believedDrive, believedDriveOf } from "./believed-drive.ts";
export { believedUntilMs, type LookoutDeps, prepareRecordAlarms } from "./lookout.ts";
export { alarmServiceDue } from "./service-due.ts";
export { getAlarmSettings, getBluetoothAlarms, saveAlarmSettings, saveBluetoothAlarms } from "./settings.ts";
export { checkSilence, type SilenceDeps } from "./silence.ts";
export { type BluetoothAlarmSettings, SWITCHED_ALARMS } from "./store.ts";
