import { z } from "zod";
import {
  addBluetoothUnit,
  type BluetoothState,
  editBluetoothUnit,
  getBluetoothSettings,
  getBluetoothUnit,
  listBluetoothUnits,
  listReadings,
  PAIRING_STATES,
  pairSensor,
  removeBluetoothUnit,
  switchBluetooth,
  unpairSensor,
} from "@/domain/bluetooth/mod.ts";
import { MARKER_COLOURS, VEHICLE_TYPES } from "@/domain/units/mod.ts";
import { type Endpoint, endpoint, inSnakeCase, instant, NO_DATA, type Presenting } from "../endpoint.ts";
import { command, flag, ISSUED, maybeNumber, maybeText, setting, text } from "./shapes.ts";

const kind = z.enum(["sensor", "tag"]);

const reading = z.object({
  at: instant,
  temperature_c: maybeNumber,
  humidity_percent: maybeNumber,
  door_open: flag.nullable(),
  battery_percent: maybeNumber,
  battery_low: flag.nullable(),
}).describe("Null is no reading: the sensor has no such part, or the tracker sent an error code.");

const rest = inSnakeCase(z.object({
  kind,
  vehicle_type: z.enum(VEHICLE_TYPES),
  marker_icon: z.enum(VEHICLE_TYPES).nullable(),
  marker_colour: z.enum(MARKER_COLOURS).nullable(),
  counts_tenths: flag,
  state: z.enum(PAIRING_STATES),
  paired_with: z.object({ imei: text, name: text, slot: z.int(), command: command.nullable() }).nullable(),
  reading: reading.nullable(),
  position: z.object({
    at: instant,
    lat: z.number(),
    lon: z.number(),
    signal_dbm: z.int(),
    heard_by: maybeText,
  })
    .nullable().describe("Where a tracker last heard a tag."),
}));
const unit = rest.data.extend({ id: text, Name: text, SerialNumber: text.describe("The MAC.") });

function presentUnit(state: BluetoothState, context: Presenting): z.output<typeof unit> {
  return { id: state.unitId, Name: state.name, SerialNumber: state.mac, ...rest.present(state, context) };
}

const UNITS = {
  data: z.array(unit),
  present: (units: BluetoothState[], context: Presenting) => units.map((one) => presentUnit(one, context)),
};

export const BLUETOOTH_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "ble-settings/add",
    summary: "Add a Bluetooth sensor or tag. Its MAC tells which it is",
    operation: addBluetoothUnit,
    data: z.object({ id: text, SerialNumber: text, kind }),
    present: ({ unitId, mac, kind }) => ({ id: unitId, SerialNumber: mac, kind }),
  }),
  endpoint({
    method: "POST",
    path: "ble-settings/edit",
    summary: "Change the given fields of a sensor or tag",
    operation: editBluetoothUnit,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "ble-settings/delete",
    summary: "Remove a tag, or a sensor that is not paired",
    operation: removeBluetoothUnit,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "ble-settings/list",
    summary: "Your sensors and tags",
    operation: listBluetoothUnits,
    ...UNITS,
  }),
  ...[true, false].map((paired) =>
    endpoint({
      method: "GET",
      path: `ble-settings/${paired ? "paired" : "unpaired"}-sensors`,
      summary: paired ? "Your sensors that are paired or pending" : "Your sensors that are free to pair",
      operation: listBluetoothUnits,
      fixed: { kind: "sensor", paired },
      ...UNITS,
    })
  ),
  endpoint({
    method: "GET",
    path: "ble-settings/get",
    summary: "A sensor with its latest reading, or a tag with its position",
    operation: getBluetoothUnit,
    data: unit,
    present: presentUnit,
  }),
  endpoint({
    method: "GET",
    path: "ble-settings/readings",
    summary: "A sensor's temperature, humidity and door, for up to 30 days",
    operation: listReadings,
    ...inSnakeCase(z.array(reading)),
  }),
  endpoint({
    method: "GET",
    path: "ble-settings/settings",
    summary: "A GPS unit's Bluetooth switch and sensors",
    operation: getBluetoothSettings,
    data: z.object({ available: flag, bluetooth: setting, sensors: UNITS.data }),
    present: ({ available, bluetooth, sensors }, context) => ({
      available,
      bluetooth: inSnakeCase(setting).present(bluetooth, context),
      sensors: UNITS.present(sensors, context),
    }),
  }),
  ...[true, false].map((on) =>
    endpoint({
      method: "POST",
      path: `ble-settings/${on ? "enable" : "disable"}`,
      summary: on
        ? "Switch a tracker's Bluetooth on"
        : "Switch a tracker's Bluetooth off, and unpair its sensors",
      operation: switchBluetooth,
      fixed: { on },
      ...ISSUED,
    })
  ),
  endpoint({
    method: "POST",
    path: "ble-settings/pair",
    summary: "Pair a sensor. It is pending until the tracker confirms",
    operation: pairSensor,
    ...ISSUED,
  }),
  endpoint({
    method: "POST",
    path: "ble-settings/unpair",
    summary: "Unpair a sensor",
    operation: unpairSensor,
    ...ISSUED,
  }),
];
