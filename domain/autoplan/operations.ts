import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  commitInOrder,
  listValues,
  operation,
  put,
  refuse,
  remove,
  succeed,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { findUnit } from "@/domain/units/mod.ts";
import { type Attempt, type AutoplanDeps, keys, kilometresOf, reportMonth, turnOf } from "./report.ts";

const MONTHS_LISTED = 24;

export const getAutoplan = operation({
  access: "user",
  input: z.object({ imei: imeiInput }),
  async run(deps: AutoplanDeps, actor, { imei }) {
    const { store } = deps;
    const unit = await findUnit(store, actor, imei);
    if (!unit.ok) return unit;
    const turn = await turnOf(deps, actor.accountId);
    const [automatic, attempts, kilometres] = await Promise.all([
      store.get(keys.automatic(unit.value)),
      listValues<Attempt>(store, { prefix: keys.attempts(unit.value) }, {
        reverse: true,
        limit: MONTHS_LISTED,
      }),
      kilometresOf(deps, unit.value, turn),
    ]);
    return succeed({
      available: deps.autoplan !== null,
      automatic: automatic.value !== null,
      month: `${turn.month}`,
      isOpen: turn.isOpen,
      kilometres,
      attempts: attempts.reverse(),
    });
  },
});

/** Anyone who sees the unit may, as they may give an odometer reading. */
export const reportToAutoplan = operation({
  access: "user",
  input: z.object({ imei: imeiInput }),
  async run(deps: AutoplanDeps, actor, { imei }) {
    const unit = await findUnit(deps.store, actor, imei);
    return unit.ok ? await reportMonth(deps, unit.value, { byName: actor.name }) : unit;
  },
});

export const setAutoplanAutomatic = operation({
  access: "editUnits",
  input: z.object({ imei: imeiInput, on: yesOrNo(z.boolean()) }),
  async run({ store }: AutoplanDeps, actor, { imei, on }) {
    const unit = await findUnit(store, actor, imei);
    if (!unit.ok) return unit;
    const { accountId, unitId, registrationNumber } = unit.value;
    if (on && !registrationNumber) return refuse("invalid", "AutoplanNeedsPlate");
    const key = keys.automatic(unit.value);
    await commitInOrder(store, [{ writes: [on ? put(key, { accountId, unitId }) : remove(key)] }]);
    return succeed(null);
  },
});
