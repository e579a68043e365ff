import { z } from "zod";
import { type DayRange, operation, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { fuelPricesOf } from "@/domain/lists/mod.ts";
import { searchInput, type TripDeps } from "@/domain/trips/mod.ts";
import { isGiven, type Unit } from "@/domain/units/mod.ts";
import { type BenefitYear, benefitYearOf } from "./benefit-year.ts";
import { type Caution, untaxedDriving } from "./cautions.ts";
import { unloggedMonths } from "./coverage.ts";
import { factsOf, maySeePayOf } from "./facts.ts";
import { sumOfKnown } from "./grounds.ts";
import { holdingsOf } from "./holding.ts";
import { monthsOf, sharedDays } from "./local-days.ts";
import { type HeldCar, minorUseOf } from "./minor-use.ts";
import { PrivateUse } from "./private-use.ts";
import {
  fleetOf,
  type Scope,
  scopeOf,
  taxYearsOf,
  type UnitName,
  unitNameOf,
  withDriverNames,
} from "./scope.ts";
import { type Use, useOf } from "./use.ts";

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
    const { rows, cautions } = await benefitsOf(deps, actor, scope.value, search);
    return succeed({
      country,
      currency,
      rows: await withDriverNames(deps, actor, rows),
      carValue: sumOfKnown(rows.map(({ carValue }) => carValue)),
      fuelValue: sumOfKnown(rows.map(({ fuelValue }) => fuelValue)),
      cautions: await withDriverNames(deps, actor, cautions),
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
): Promise<{ rows: Benefit[]; driving: Driving[]; cautions: Caution[] }> {
  const { units, country, days, inquiry } = scope;
  const [fuelPrices, fleet] = await Promise.all([
    fuelPricesOf(deps.store, actor.accountId),
    fleetOf(deps, actor),
  ]);
  const rows: Benefit[] = [];
  const driving: Driving[] = [];
  const cautions: Caution[] = [];
  const isShown = (userId: string | null): boolean => maySeePayOf(actor, userId) && isWanted(userId);
  const years = taxYearsOf(country, range).map((year) => ({
    year,
    privateUse: new PrivateUse(deps, days, year, fleet),
  }));
  for (const unit of units) {
    const { benefit } = unit;
    if (!benefit || !isGiven(actor, unit.unitId)) continue;
    const facts = await factsOf(deps.store, unit);
    for (const { year, privateUse } of years) {
      const wanted = monthsOf(year).filter((month) => sharedDays(month, range));
      const holdings = holdingsOf(unit, benefit, country, year);
      const all = await privateUse.read(unit);
      cautions.push(
        ...untaxedDriving(unit, holdings, all, wanted).filter(({ driverId }) => isShown(driverId)),
      );
      for (const [holderId, held] of holdings) {
        if (!isShown(holderId) || !held.some((one) => wanted.some((month) => sharedDays(one, month)))) {
          continue;
        }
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
        const cars = holderId ? carsHeldBy(holderId, fleet, scope, year) : [];
        const otherCars = cars.filter((car) => car.unit.unitId !== unit.unitId).map(({ held }) => held);
        const isByKm = country === "no" && facts.norwegianMethod === "yrkesbilPerKm";
        const minorUse = holderId && !isByKm
          ? await minorUseOf(deps, scope, privateUse, { accountId: actor.accountId, userId: holderId }, cars)
          : null;
        const value = benefitYearOf(scope, {
          unit,
          benefit,
          facts,
          year,
          held,
          otherCars,
          stretches,
          fuelPrices,
          isMinorUse: minorUse === "proven",
          unlogged: isByKm ? await unloggedMonths(deps, scope, unit, held, whileHeld) : [],
        }, range);
        for (const { month } of minorUse ? value.months : []) {
          const kind = minorUse === "proven" ? "minorUse" : "minorUseUnproven";
          cautions.push({ ...unitNameOf(unit), kind, driverId: holderId, month });
        }
        rows.push({
          ...unitNameOf(unit),
          driverId: holderId,
          taxYear: year.label,
          ...value,
          carValue: sumOfKnown(value.months.map(({ carValue }) => carValue)),
          fuelValue: sumOfKnown(value.months.map(({ fuelValue }) => fuelValue)),
        });
      }
    }
  }
  return { rows, driving, cautions };
}

function carsHeldBy(userId: string, fleet: readonly Unit[], { country }: Scope, year: DayRange): HeldCar[] {
  return fleet.flatMap((unit) => {
    const held = unit.benefit && unit.holders.some((holder) => holder.userId === userId) &&
      holdingsOf(unit, unit.benefit, country, year).get(userId);
    return held ? { unit, held } : [];
  });
}
