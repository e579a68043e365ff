import { z } from "zod";
import { findBluetoothUnit, findEditable, macInput } from "@/domain/bluetooth/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  clearable,
  commitInOrder,
  given,
  listed,
  lowerCased,
  numeric,
  operation,
  optionalFlag,
  put,
  refuseField,
  says,
  succeed,
} from "@/domain/kernel/mod.ts";
import { findUnit, findUnits } from "@/domain/units/mod.ts";
import type { LookoutDeps } from "./lookout.ts";
import { silenceCheck } from "./silence.ts";
import { bluetoothSettingsOf, keys, SWITCHED_ALARMS, unitSettingsOf } from "./store.ts";

const MAX_UNITS_AT_ONCE = 2000;

const hoursInput = numeric(z.int().min(1).max(720));
const celsiusInput = clearable(numeric(z.number().min(-20).max(60)));
const percentInput = clearable(numeric(z.number().min(0).max(100)));

export const getAlarmSettings = operation({
  access: "user",
  input: z.object({ imei: imeiInput }),
  async run({ store }: LookoutDeps, actor, { imei }) {
    const unit = await findUnit(store, actor, imei);
    if (!unit.ok) return unit;
    const { off, ...limits } = await unitSettingsOf(store, unit.value);
    return succeed({ ...limits, types: SWITCHED_ALARMS.filter((type) => !off.includes(type)) });
  },
});

/** What is left out stays as it is. */
export const saveAlarmSettings = operation({
  access: "editUnits",
  input: z.object({
    imeis: listed(z.array(imeiInput).min(1, says("SelectUnit")).max(MAX_UNITS_AT_ONCE)),
    types: listed(z.array(lowerCased(z.enum(SWITCHED_ALARMS))).optional()).optional().describe(
      "Those that are on.",
    ),
    lowBatteryPercent: numeric(z.int().min(1).max(80)).optional(),
    lowVehicleVolts: clearable(numeric(z.number().min(8).max(30))),
    silentHours: hoursInput.optional(),
    speedLimitKmh: clearable(numeric(z.int().min(5).max(260))),
  }),
  async run({ store, clock, locks, lookouts }: LookoutDeps, actor, { imeis, types, ...limits }) {
    const units = await findUnits(store, actor, imeis);
    if (!units.ok) return units;
    const off = types && SWITCHED_ALARMS.filter((type) => !types.includes(type));
    await locks.hold(units.value.map(({ unitId }) => unitId), async () => {
      const edits = await Promise.all(units.value.map(async (unit) => {
        const before = await unitSettingsOf(store, unit);
        const settings = { ...before, ...given({ ...limits, off }) };
        const check = settings.silentHours === before.silentHours
          ? []
          : [silenceCheck(unit, settings.silentHours, clock.nowMs())];
        return { unit, settings, writes: [put(keys.settings(unit), settings), ...check] };
      }));
      await commitInOrder(store, edits);
      for (const { unit, settings } of edits) Object.assign(lookouts.get(unit.unitId) ?? {}, { settings });
    });
    return succeed(null);
  },
});

export const getBluetoothAlarms = operation({
  access: "user",
  input: z.object({ mac: macInput }),
  async run({ store }: LookoutDeps, actor, { mac }) {
    const found = await findBluetoothUnit(store, actor, mac);
    return found.ok ? succeed(await bluetoothSettingsOf(store, found.value.value)) : found;
  },
});

/** What is left out stays as it is. */
export const saveBluetoothAlarms = operation({
  access: "editUnits",
  input: z.object({
    mac: macInput,
    minTemperatureC: celsiusInput,
    maxTemperatureC: celsiusInput,
    minHumidityPercent: percentInput,
    maxHumidityPercent: percentInput,
    doorOpen: optionalFlag,
    delayMinutes: numeric(z.int().min(0).max(1440)).optional().describe("How long it must last."),
    lowBattery: optionalFlag,
    silentHours: clearable(hoursInput),
  }),
  async run({ store, clock }: LookoutDeps, actor, { mac, ...limits }) {
    const found = await findEditable(store, actor, mac);
    if (!found.ok) return found;
    const unit = found.value.value;
    const before = await bluetoothSettingsOf(store, unit);
    const settings = { ...before, ...given(limits) };
    for (const measure of ["TemperatureC", "HumidityPercent"] as const) {
      if ((settings[`min${measure}`] ?? -Infinity) >= (settings[`max${measure}`] ?? Infinity)) {
        return refuseField(`max${measure}`, "UpperLimitTooLow");
      }
    }
    const { silentHours } = settings;
    const check = silentHours && silentHours !== before.silentHours
      ? [silenceCheck(unit, silentHours, clock.nowMs())]
      : [];
    await commitInOrder(store, [{ writes: [put(keys.settings(unit), settings), ...check] }]);
    return succeed(null);
  },
});
