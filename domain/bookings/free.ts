import { z } from "zod";
import { operation, succeed } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { carsInput, carsOf, isBookable, isHeldByOther, type ReadDeps } from "./access.ts";
import { periodInput, wantedPeriod } from "./period.ts";
import { firstBookingAfter } from "./store.ts";

export interface FreeCar {
  unit: Unit;
  /** When its next booking begins. */
  freeUntilMs: number | null;
  /** Someone else holds it in the period, and may be using it without a booking. */
  held: boolean;
}

/** The cars with no booking in a period. It is checked and corrected as for a booking. */
export const findFreeCars = operation({
  access: "carSchedule",
  input: z.object({ ...periodInput, ...carsInput }),
  async run({ store, clock }: ReadDeps, actor, input) {
    const period = wantedPeriod(input, { nowMs: clock.nowMs(), timeZone: actor.timeZone });
    if (!period.ok) return period;
    const units = await carsOf(store, actor, input);
    if (!units.ok) return units;
    const { fromMs, untilMs } = period.value;
    const cars = await Promise.all(units.value.map(async (unit): Promise<FreeCar> => ({
      unit,
      freeUntilMs: (await firstBookingAfter(store, unit, fromMs))?.fromMs ?? null,
      held: isHeldByOther(actor, unit, period.value),
    })));
    const isFree = ({ unit, freeUntilMs }: FreeCar): boolean =>
      isBookable(unit) && (freeUntilMs ?? Infinity) >= untilMs;
    return succeed({ ...period.value, cars: cars.filter(isFree) });
  },
});
