import type { AlarmType } from "@/domain/alarms/mod.ts";
import type { Reading } from "@/domain/bluetooth/mod.ts";
import { MINUTE_MS } from "@/domain/kernel/mod.ts";
import { beyond } from "./conditions.ts";
import type { BluetoothAlarmSettings } from "./store.ts";

const MARGIN = { celsius: 0.5, percent: 2, charge: 10 };
const LOW_CHARGE_PERCENT = 10;

export interface SensorVerdict {
  type: AlarmType;
  holds: boolean | undefined;
  value?: number;
  delayMs: number;
}

/** What a reading says of each of a sensor's conditions. */
export function judgeReading(reading: Reading, limits: BluetoothAlarmSettings): SensorVerdict[] {
  const { temperatureC, humidityPercent, doorOpen, batteryLow, batteryPercent } = reading;
  const delayMs = limits.delayMinutes * MINUTE_MS;
  const outside = (
    type: AlarmType,
    value: number | null,
    [min, max]: (number | null)[],
    margin: number,
  ): SensorVerdict => ({
    ...{ type, delayMs, value: value ?? undefined },
    holds: value === null
      ? undefined
      : beyond(Math.max((min ?? -Infinity) - value, value - (max ?? Infinity)), margin),
  });
  // A sensor without a gauge reports 0.
  const isLow = batteryLow ??
    (batteryPercent ? beyond(LOW_CHARGE_PERCENT - batteryPercent, MARGIN.charge) : undefined);
  return [
    outside("temperature", temperatureC, [limits.minTemperatureC, limits.maxTemperatureC], MARGIN.celsius),
    outside(
      "humidity",
      humidityPercent,
      [limits.minHumidityPercent, limits.maxHumidityPercent],
      MARGIN.percent,
    ),
    { type: "door", delayMs, holds: limits.doorOpen ? doorOpen ?? undefined : false },
    { type: "low_battery", delayMs, holds: limits.lowBattery && isLow, value: batteryPercent || undefined },
  ];
}
