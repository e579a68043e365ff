import { z } from "zod";
import {
  carryOut,
  type CommandDeps,
  type Order,
  type Plan,
  type Queue,
  SENSOR_SLOTS,
} from "@/domain/commands/mod.ts";
import { abilitiesOf, imeiAskedAs, imeiInput } from "@/domain/devices/mod.ts";
import {
  type Change,
  operation,
  type Outcome,
  refuse,
  refuseField,
  type Store,
  succeed,
  type UnitRef,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { findEditable } from "./access.ts";
import { macInput } from "./mac.ts";
import { bluetoothChange, type BluetoothUnit, keys } from "./store.ts";

/** Switching it off also unpairs the unit's sensors. */
export const switchBluetooth = operation({
  access: "editUnits",
  input: z.object({ imei: imeiInput, on: yesOrNo(z.boolean()) }),
  run: (deps: CommandDeps, actor, { imei, on }) =>
    carryOut(deps, actor, { imei }, async (unit, queue) => {
      const freed = on ? { orders: [], changes: [] } : await prepareUnpairAll(deps.store, unit, queue);
      return succeed({ ...freed, orders: [...freed.orders, { kind: "bluetooth", on }] });
    }),
});

/** It switches the tracker's Bluetooth on if need be. The sensor is pending until the tracker confirms. */
export const pairSensor = operation({
  access: "editUnits",
  input: z.object({ mac: macInput, imei: imeiAskedAs("SpecifyPairingImei") }),
  run: (deps: CommandDeps, actor, { mac, imei }) =>
    carryOut(deps, actor, { imei }, async (host, queue) => {
      const entry = await findEditable(deps.store, actor, mac);
      return entry.ok ? pairingPlan(entry.value.value, entry.value, host, queue) : entry;
    }),
});

/** `before` is the entry that the sensor was read from. */
export function pairingPlan(
  sensor: BluetoothUnit,
  before: Deno.AtomicCheck,
  { unitId }: UnitRef,
  queue: Queue,
): Outcome<Plan> {
  if (sensor.kind !== "sensor") return refuseField("mac", "TagsAreNotPaired");
  if (sensor.pairing?.unitId === unitId) return succeed({});
  if (sensor.pairing) return refuseField("mac", "SensorPairedElsewhere");
  const slot = SENSOR_SLOTS.find((slot) => !queue.setting(`sensor${slot}`).latest?.order.mac);
  if (!slot) return refuse("invalid", "AllSlotsTaken", { max: SENSOR_SLOTS.length });
  const { latest } = queue.setting("bluetooth");
  const isOn = latest?.order.on && latest.status !== "refused";
  return succeed({
    orders: [...isOn ? [] : [{ kind: "bluetooth", on: true } as const], {
      kind: "sensor",
      slot,
      mac: sensor.mac,
    }],
    changes: [bluetoothChange({ ...sensor, pairing: { unitId, slot } }, before)],
  });
}

export const unpairSensor = operation({
  access: "editUnits",
  input: z.object({ mac: macInput }),
  async run(deps: CommandDeps, actor, { mac }) {
    const found = await findEditable(deps.store, actor, mac);
    if (!found.ok) return found;
    const { pairing } = found.value.value;
    if (!pairing) return succeed([]);
    return await carryOut(deps, actor, pairing, async (unit, queue) => {
      const entry = await deps.store.get<BluetoothUnit>(found.value.key);
      if (entry.value?.pairing?.unitId !== unit.unitId) return succeed({});
      const order: Order = { kind: "sensor", slot: entry.value.pairing.slot, mac: null };
      const changes = [bluetoothChange({ ...entry.value, pairing: null }, entry)];
      if (abilitiesOf(unit.tracker).parameters) return succeed({ orders: [order], changes });
      // The tracker has gone over to a protocol without commands, which must not hold the sensor for ever.
      queue.forgetSubject(`sensor${order.slot}`);
      return succeed({ changes });
    });
  },
});

/** Frees all of a unit's sensors. The orders tell its tracker, if it is still there to be told. */
export async function prepareUnpairAll(
  store: Store,
  { accountId }: UnitRef,
  queue: Queue,
): Promise<{ orders: Order[]; changes: Change[] }> {
  const freed = { orders: [] as Order[], changes: [] as Change[] };
  for (const slot of SENSOR_SLOTS) {
    const mac = queue.setting(`sensor${slot}`).latest?.order.mac;
    if (!mac) continue;
    freed.orders.push({ kind: "sensor", slot, mac: null });
    const entry = await store.get<BluetoothUnit>(keys.unit(accountId, mac));
    // The check on the queue covers the pairing, and a commit has room for only ten checks.
    if (entry.value) {
      freed.changes.push({ writes: bluetoothChange({ ...entry.value, pairing: null }, entry).writes });
    }
  }
  return freed;
}
