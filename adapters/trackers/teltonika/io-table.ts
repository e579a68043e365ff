// What the AVL ids mean. An id that is not here, or whose value is no reading, is kept raw.
import { SENSOR_SLOTS, type SensorSlot } from "@/domain/commands/mod.ts";
import { hasOwnNumbering } from "@/domain/devices/mod.ts";
import type { SignalName } from "@/domain/tracking/mod.ts";
import { asSigned } from "../byte-reader.ts";
import type { IoValue } from "./avl.ts";

export interface IoMeaning {
  name: SignalName;
  /** Set in place of the reading when the value is an error code. */
  fault?: SignalName;
  /** Undefined when the value is an error code, or has a width that this meaning never comes in. */
  read(io: IoValue, all: readonly IoValue[]): number | string | undefined;
}

export type IoTable = ReadonlyMap<number, IoMeaning>;

const BLE_TEMPERATURE_IDS = [25, 26, 27, 28] as const;
const BLE_HUMIDITY_IDS = [86, 104, 106, 108] as const;
const BLE_BATTERY_IDS = [29, 20, 22, 23] as const;

/** Old firmware's error codes are also 30, 20 and 40 °C. They count as errors when the humidity is one too. */
const OLD_TEMPERATURE_ERRORS = [3000, 2000, 4000];
const MAX_HUMIDITY_PERMILLE = 1000;

function plain(name: SignalName): IoMeaning {
  return { name, read: ({ value }) => typeof value === "number" ? value : undefined };
}

function ranged(name: SignalName, width: number, max: number, scale = 1): IoMeaning {
  return {
    name,
    read: (io) =>
      typeof io.value === "number" && io.width === width && io.value <= max ? io.value * scale : undefined,
  };
}

function temperature(slot: SensorSlot, humidityId: number | null): IoMeaning {
  return {
    name: `sensor${slot}TemperatureCentiC`,
    fault: `sensor${slot}Fault`,
    read({ value, width }, all) {
      if (typeof value !== "number" || width !== 2) return undefined;
      const humidity = all.find(({ id }) => id === humidityId)?.value;
      const humidityFailed = typeof humidity === "number" && humidity > MAX_HUMIDITY_PERMILLE;
      if (humidityFailed && OLD_TEMPERATURE_ERRORS.includes(value)) return undefined;
      const centiC = asSigned(value, 2);
      return centiC >= -4000 && centiC <= 12_500 ? centiC : undefined;
    },
  };
}

/** In wire order. All zeros means no tag, and reads as the empty text. */
function tag(name: SignalName): IoMeaning {
  return {
    name,
    read: ({ value }) => typeof value === "number" ? undefined : value.some(Boolean) ? value.toHex() : "",
  };
}

const vin: IoMeaning = {
  name: "vin",
  read({ value }) {
    const text = typeof value === "number" ? "" : String.fromCharCode(...value);
    return /^[A-Z\d]{17}$/.test(text) ? text : undefined;
  },
};

const EVERY_MODEL: [number, IoMeaning][] = [
  [1, plain("input1")],
  [2, plain("input2")],
  [3, plain("input3")],
  [21, plain("gsmSignal")],
  [66, plain("externalPowerMv")],
  [67, plain("batteryMv")],
  [78, tag("iButton")],
  [179, plain("output1")],
  [180, plain("output2")],
  [182, plain("hdopTenths")],
  [207, tag("rfid")],
  [240, plain("moving")],
  [253, plain("harshDrivingKind")],
  [254, plain("harshDrivingValue")],
  [255, plain("overspeedKmh")],
];

const COMMON_FAMILY: IoTable = new Map([
  ...EVERY_MODEL,
  [16, plain("trackerOdometerM")],
  [48, ranged("fuelLevelPercent", 1, 100)],
  [69, plain("gnssState")],
  [83, ranged("fuelUsedDl", 4, Infinity)],
  [84, ranged("fuelLevelDl", 2, Infinity)],
  [87, ranged("canOdometerM", 4, Infinity)],
  [89, ranged("fuelLevelPercent", 1, 100)],
  [113, ranged("batteryPercent", 1, 100)],
  [155, plain("zone1")],
  [156, plain("zone2")],
  [157, plain("zone3")],
  [158, plain("zone4")],
  [159, plain("zone5")],
  [175, plain("autoZone")],
  [236, plain("alarm")],
  [243, plain("harshDrivingMs")],
  [246, plain("towing")],
  [247, plain("crash")],
  [249, plain("gsmJamming")],
  [251, plain("idling")],
  [252, plain("unplugged")],
  [256, vin],
  [318, plain("gnssJamming")],
  [325, vin],
  [380, plain("output3")],
  [389, plain("obdOdometerKm")],
  [390, plain("fuelLevelDl")],
  [391, plain("privateMode")],
  [449, plain("ignitionTotalS")],
  ...SENSOR_SLOTS.flatMap((slot): [number, IoMeaning][] => {
    const index = (slot - 1) as 0 | 1 | 2 | 3;
    return [
      [BLE_TEMPERATURE_IDS[index], temperature(slot, BLE_HUMIDITY_IDS[index])],
      [BLE_HUMIDITY_IDS[index], ranged(`sensor${slot}HumidityPermille`, 2, MAX_HUMIDITY_PERMILLE)],
      [BLE_BATTERY_IDS[index], ranged(`sensor${slot}BatteryPercent`, 1, 100)],
      // Teltonika's own EYE sensors have ids of their own.
      [10_800 + index, temperature(slot, null)],
      [10_804 + index, ranged(`sensor${slot}HumidityPermille`, 1, 100, 10)],
      [10_808 + index, ranged(`sensor${slot}Magnet`, 1, 1)],
      [10_820 + index, ranged(`sensor${slot}BatteryLow`, 1, 1)],
    ];
  }),
]);

/** These models number much differently: 25 is the engine's temperature, and 252 a driver's authorisation. */
const MODELS_640_AND_650: IoTable = new Map([...EVERY_MODEL, [216, plain("trackerOdometerM")]]);

export function ioTableOf(model: string | null): IoTable {
  return hasOwnNumbering(model) ? MODELS_640_AND_650 : COMMON_FAMILY;
}
