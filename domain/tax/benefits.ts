import { z } from "zod";
import { type DayRange, operation, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { fuelPricesOf } from "@/domain/lists/mod.ts";
import { searchInput, type TripDeps } from "@/domain/trips/mod.ts";
import { isGiven } from "@/domain/units/mod.ts";
import { type BenefitYear, benefitYearOf } from "./benefit-year.ts";
import { factsOf, maySeePayOf } from "./facts.ts";
import { sumOfKnown } from "./grounds.ts";
import { holdingsOf } from "./holding.ts";
import { ledgerOf } from "./ledger.ts";
import { monthsOf, sharedDays } from "./local-days.ts";
import {
  fleetOf,
  type Scope,
  scopeOf,
  taxYearsOf,
  type UnitName,
  unitNameOf,
  withDriverNames,
} from "./scope.ts";
import { stretchesOf, type Use, useOf } from "./use.ts";

export interface Benefit extends BenefitYear, UnitName {
  /** The holder. Null for a car that has never had one. */
  driverId: string | null;
  /** `2026`, or in Britain `2026/27`. */
  taxYear: string;
  /** The sums of `months`. */
  carValue: number | null;
  fuelValue: number | null;
}

/** What one person drove in a benefit car, in the months that are listed for one of its holders. */
export interface Driving extends UnitName {
  holderId: string | null;
  driverId: string | null;
  use: Use;
  /** It is in the holder's figures. */
  counts: boolean;
}

/** A row for each benefit car, holder and tax year, with the months that the range touches. A lock does not hide it. */
export const listBenefits = operation({
  access: "user",
  input: z.object(searchInput),
  async run(deps: TripDeps, actor, search) {
    const scope = await scopeOf(deps, actor, search, { evenIfLocked: true });
    if (!scope.ok) return scope;
    const { country, currency, inquiry } = scope.value;
    const { rows } = await benefitsOf(deps, actor, scope.value, search);
    return succeed({
      ...{ country, currency, rows: await withDriverNames(deps, actor, rows) },
      carValue: sumOfKnown(rows.map(({ carValue }) => carValue)),
      fuelValue: sumOfKnown(rows.map(({ fuelValue }) => fuelValue)),
      grounds: inquiry.grounds,
    });
  },
});

export async function benefitsOf(
  deps: TripDeps,
  actor: UserActor,
  scope: Scope,
  range: DayRange,
  isWanted: (holderId: string | null) => boolean = () => true,
): Promise<{ rows: Benefit[]; driving: Driving[] }> {
  const { units, country, days, inquiry } = scope;
  const [fuelPrices, fleet] = await Promise.all([
    fuelPricesOf(deps.store, actor.accountId),
    fleetOf(deps, actor),
  ]);
  const rows: Benefit[] = [];
  const driving: Driving[] = [];
  for (const unit of units) {
    const { benefit } = unit;
    if (!benefit || !isGiven(actor, unit.unitId)) continue;
    const facts = await factsOf(deps.store, unit);
    for (const year of taxYearsOf(country, range)) {
      const wanted = monthsOf(year).filter((month) => sharedDays(month, range));
      const holdings = [...holdingsOf(unit, benefit, country, year)].filter(([holderId, held]) =>
        maySeePayOf(actor, holderId) && isWanted(holderId) &&
        held.some((one) => wanted.some((month) => sharedDays(one, month)))
      );
      if (holdings.length === 0) continue;
      const all = stretchesOf(await ledgerOf(deps, unit, days.periodOf(year)), days);
      for (const [holderId, held] of holdings) {
        if (holderId === null) inquiry.lacksFact(unit, "holder");
        // A colleague's trips are neither the holder's business nor the holder's benefit.
        const counts = (driverId: string | null): boolean => !holderId || !driverId || driverId === holderId;
        const whileHeld = all.filter(({ day }) => held.some(({ from, to }) => from <= day && day <= to));
        const stretches = whileHeld.filter(({ driverId }) => counts(driverId));
        const listed = whileHeld.filter(({ day }) => wanted.some(({ from, to }) => from <= day && day <= to));
        for (const [driverId, own] of Map.groupBy(listed, ({ driverId }) => driverId)) {
          driving.push({
            ...unitNameOf(unit),
            holderId,
            driverId,
            use: useOf(own),
            counts: counts(driverId),
          });
        }
        const otherCars = fleet.flatMap((other) =>
          other.benefit && other.unitId !== unit.unitId &&
            other.holders.some(({ userId }) => userId === holderId)
            ? [holdingsOf(other, other.benefit, country, year).get(holderId) ?? []]
            : []
        );
        const holding = { unit, benefit, facts, year, held, otherCars, stretches, fuelPrices };
        const value = benefitYearOf(scope, holding, range);
        rows.push({
          ...{ ...unitNameOf(unit), driverId: holderId, taxYear: year.label, ...value },
          carValue: sumOfKnown(value.months.map(({ carValue }) => carValue)),
          fuelValue: sumOfKnown(value.months.map(({ fuelValue }) => fuelValue)),
        });
      }
    }
  }
  return { rows, driving };
}
