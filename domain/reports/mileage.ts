import type { Period, UserActor } from "@/domain/kernel/mod.ts";
import { ledgerOf, type Mileage, mileageOf, scopeOver } from "@/domain/tax/mod.ts";
import type { TripDeps, TripFigures } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { passes, type Selection } from "./selection.ts";

/** The allowance for the trips that pass the filter. It reads only what the selection has not read already. */
export async function mileageIn(
  deps: TripDeps,
  actor: UserActor,
  { scope, units }: Selection,
): Promise<Mileage> {
  const { filter, period: read, isPartial } = scope;
  const byId = new Map(units.map((selected) => [selected.unit.unitId, selected]));
  const readAnew = async (unit: Unit, period: Period): Promise<TripFigures[]> =>
    period.fromMs < period.untilMs ? (await ledgerOf(deps, unit, period)).trips : [];

  async function tripsOf(unit: Unit, { fromMs, untilMs }: Period): Promise<TripFigures[]> {
    const selected = byId.get(unit.unitId);
    if (!selected || untilMs > read.untilMs) return await readAnew(unit, { fromMs, untilMs });
    const before = await readAnew(unit, { fromMs, untilMs: Math.min(untilMs, read.fromMs) });
    return before.concat(selected.allTrips().filter(({ startMs }) => fromMs <= startMs && startMs < untilMs));
  }

  const tax = await scopeOver(deps, scope.account, units.map(({ unit }) => unit));
  return await mileageOf(deps, actor, tax, filter, {
    tripsOf,
    includes: (unit, trip) => !isPartial || passes(actor, filter, unit, trip),
  });
}
