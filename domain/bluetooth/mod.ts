export { findBluetoothUnit, findEditable, storedBluetoothUnit, visibleBluetoothUnits } from "./access.ts";
export { macInput } from "./mac.ts";
export {
  type BluetoothSettings,
  type BluetoothState,
  bluetoothStateOf,
  getBluetoothSettings,
  getBluetoothUnit,
  listBluetoothUnits,
  listReadings,
  PAIRING_STATES,
} from "./overview.ts";
export { pairSensor, prepareUnpairAll, switchBluetooth, unpairSensor } from "./pairing.ts";
export {
  lastHeardMs,
  prepareReadings,
  type Reading,
  removeOldReadings,
  SENSOR_HISTORY_DAYS,
  type SensorNews,
  sensorNewsIn,
} from "./readings.ts";
export { addBluetoothUnit, editBluetoothUnit, removeBluetoothUnit } from "./register.ts";
export { bluetoothVersion, type Hearing, prepareSightings, removeSightingsBefore } from "./sightings.ts";
export type { BluetoothUnit } from "./store.ts";
