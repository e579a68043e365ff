// The holder has the unit for a dated period, and is its driver unless someone else is identified.
import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  idInput,
  operation,
  type Outcome,
  succeed,
  type Tenure,
  tenureInput,
  without,
  withTenure,
  withTenureEnded,
} from "@/domain/kernel/mod.ts";
import type { UnitDeps } from "./add.ts";
import { changeUnit } from "./edit.ts";
import { prepareAccess } from "./sharing.ts";
import type { Unit } from "./unit.ts";

/** It also gives the holder access to the unit. */
export const addHolder = operation({
  access: "administrator",
  input: z.object({ imei: imeiInput, ...tenureInput }),
  run: ({ store, clock }: UnitDeps, actor, { imei, ...wanted }) =>
    changeUnit(store, actor, imei, async (unit) => {
      const access = await prepareAccess(store, { accountId: actor.accountId, userId: wanted.userId }, [
        unit.unitId,
      ]);
      const held = heldBy(unit, withTenure(unit.holders, wanted, { ...actor, nowMs: clock.nowMs() }));
      if (!access.ok) return access;
      return held.ok ? succeed({ ...held.value, changes: access.value }) : held;
    }),
});

export const endHolder = operation({
  access: "administrator",
  input: z.object({ imei: imeiInput, id: idInput, to: tenureInput.to }),
  run: ({ store, clock }: UnitDeps, actor, input) =>
    changeUnit(
      store,
      actor,
      input.imei,
      (unit) => heldBy(unit, withTenureEnded(unit.holders, input, { ...actor, nowMs: clock.nowMs() })),
    ),
});

export const removeHolder = operation({
  access: "administrator",
  input: z.object({ imei: imeiInput, id: idInput }),
  run: ({ store }: UnitDeps, actor, { imei, id }) =>
    changeUnit(store, actor, imei, (unit) => heldBy(unit, without(unit.holders, id))),
});

function heldBy(unit: Unit, holders: Outcome<Tenure[]>): Outcome<{ unit: Unit }> {
  return holders.ok ? succeed({ unit: { ...unit, holders: holders.value } }) : holders;
}
