import { z } from "zod";
import { carryOut, type CommandDeps, type Plan } from "@/domain/commands/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  clearable,
  given,
  newId,
  operation,
  optionalFlag,
  type Outcome,
  put,
  refuse,
  refuseField,
  remove,
  type Store,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import { markerInput, unitNameInput } from "@/domain/units/mod.ts";
import { findEditable } from "./access.ts";
import { kindOfMac, macInput } from "./mac.ts";
import { pairingPlan } from "./pairing.ts";
import { bluetoothChange, type BluetoothUnit, keys } from "./store.ts";

const detailsInput = {
  ...markerInput,
  countsTenths: optionalFlag.describe("For a sensor whose temperatures come out ten times too small."),
};

export const addBluetoothUnit = operation({
  access: "administrator",
  input: z.object({
    mac: macInput,
    name: unitNameInput,
    ...detailsInput,
    imei: clearable(imeiInput).describe("A GPS unit to pair the sensor with at once."),
  }),
  async run(deps: CommandDeps, actor, { mac, name, imei, ...details }) {
    const { store, clock } = deps;
    const { accountId } = actor;
    const unit: BluetoothUnit = {
      ...{ accountId, unitId: newId(), mac, kind: kindOfMac(mac), name },
      ...{ vehicleType: "tool", markerIcon: null, markerColour: null, countsTenths: false, pairing: null },
      ...given(details),
      createdAtMs: clock.nowMs(),
    };
    async function claimed(plan: (free: Deno.AtomicCheck) => Outcome<Plan>): Promise<Outcome<Plan>> {
      const owner = await store.get<string>(keys.accountByMac(mac));
      const planned = owner.value ? refuseField("mac", "MacInUse") : plan(owner);
      if (!planned.ok) return planned;
      return succeed({
        ...planned.value,
        changes: [...planned.value.changes ?? [], { writes: [put(owner.key, accountId)] }],
      });
    }
    const added = imei
      ? await carryOut(
        deps,
        actor,
        { imei },
        (host, queue) => claimed((free) => pairingPlan(unit, free, host, queue)),
      )
      : await transact(store, async () => {
        const plan = await claimed((free) => succeed({ changes: [bluetoothChange(unit, free)] }));
        return plan.ok ? succeed({ result: null, changes: plan.value.changes ?? [] }) : plan;
      });
    return added.ok ? succeed(unit) : added;
  },
});

export const editBluetoothUnit = operation({
  access: "editUnits",
  input: z.object({ mac: macInput, name: unitNameInput.optional(), ...detailsInput }),
  run: ({ store }: { store: Store }, actor, { mac, ...details }) =>
    transact(store, async () => {
      const entry = await findEditable(store, actor, mac);
      if (!entry.ok) return entry;
      const unit = { ...entry.value.value, ...given(details) };
      return succeed({ result: null, changes: [bluetoothChange(unit, entry.value)] });
    }),
});

/** Its readings go when they are 30 days old, like all others. */
export const removeBluetoothUnit = operation({
  access: "administrator",
  input: z.object({ mac: macInput }),
  run: ({ store }: { store: Store }, actor, { mac }) =>
    transact(store, async () => {
      const entry = await findEditable(store, actor, mac);
      if (!entry.ok) return entry;
      const unit = entry.value.value;
      if (unit.pairing) return refuse("invalid", "UnpairFirst");
      const gone = [entry.value.key, keys.accountByMac(mac), keys.sighting(unit)];
      const writes = [...gone.map(remove), put(keys.version(actor.accountId), null)];
      return succeed({ result: null, changes: [{ checks: [entry.value], writes }] });
    }),
});
