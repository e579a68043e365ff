// One holder's benefit of one car in one tax year, month by month.
import type { DayRange } from "@/domain/kernel/mod.ts";
import { type FuelPrice, fuelPriceOn } from "@/domain/lists/mod.ts";
import type { CarBenefit, Unit } from "@/domain/units/mod.ts";
import { britishCarValue, britishFuelValue } from "./britain.ts";
import { type CarYear, MINOR_USE } from "./car.ts";
import { type TaxFacts, termsOf } from "./facts.ts";
import { cutToWhole, known, toCents } from "./grounds.ts";
import { daysHeldIn, type HeldDays, isReplacedIn } from "./holding.ts";
import { addDays, dayCount, monthsOf, sharedDays } from "./local-days.ts";
import { norwegianCarValue, norwegianValueByKm } from "./norway.ts";
import type { Scope } from "./scope.ts";
import { swedishCarValue, swedishFuelValue } from "./sweden.ts";
import { type Stretch, type Use, useOf } from "./use.ts";
import { type Line, Working } from "./working.ts";

/** A logbook that begins later than this into the holding cannot show that the use was minor. */
const MAX_UNLOGGED_DAYS = 31;

const COUNTRIES = {
  se: { carValue: swedishCarValue, round: cutToWhole },
  no: { carValue: norwegianCarValue, round: Math.round },
  gb: { carValue: britishCarValue, round: cutToWhole },
};

export interface BenefitMonth {
  /** `YYYY-MM`. A British April is in two tax years, and so comes twice. */
  month: string;
  /** Those of its days that are in the tax year. */
  days: DayRange;
  daysHeld: number;
  use: Use;
  /** The month's part of the yearly value, or its own value by the kilometre. */
  grossValue: number | null;
  /** What the holder paid, as far as it lowers the value. */
  payment: number | null;
  carValue: number | null;
  /** For this month's driving. In Sweden it is taxed with the next month's pay. */
  fuelValue: number | null;
  /** What is worked out for the month itself: Swedish fuel, yrkesbil by the kilometre, and a change of cars. */
  lines: Line[];
}

export interface BenefitYear {
  /** Null when the car is valued by the kilometre. */
  yearlyValue: number | null;
  lines: Line[];
  /** The British fuel charge for a whole year. */
  fuelLines: Line[];
  /** In the whole tax year so far. */
  use: Use;
  months: BenefitMonth[];
}

export interface Holding {
  unit: Unit;
  benefit: CarBenefit;
  facts: TaxFacts;
  year: DayRange;
  held: HeldDays[];
  /** The days on which the holder had each other benefit car. */
  otherCars: HeldDays[][];
  /** The holder's, on the days held. */
  stretches: Stretch[];
  fuelPrices: readonly FuelPrice[];
}

/** It gives the months that `wanted` touches, whole. */
export function benefitYearOf(scope: Scope, holding: Holding, wanted: DayRange): BenefitYear {
  const { country, inquiry } = scope;
  const { unit, benefit, facts, year, held, otherCars, stretches, fuelPrices } = holding;
  const { carValue, round } = COUNTRIES[country];
  const use = useOf(stretches);
  const carOn = (day: string, tenureId?: string): CarYear => ({
    ...{ unit, benefit, facts, day, inquiry, businessM: use.businessM },
    terms: termsOf(unit, facts, tenureId),
  });
  const car = carOn(year.from, held.at(-1)?.tenureId);
  const isByKm = country === "no" && facts.norwegianMethod === "yrkesbilPerKm";
  const [working, fuelWorking] = [new Working(round), new Working(round)];
  let yearly = NaN;
  if (!isByKm) {
    yearly = scope.pricesFit ? carValue(car, working) : inquiry.lacksFact(unit, "currency");
    if (isMinorUse(scope, holding, use)) yearly = working.add("minorUse", -yearly) + yearly;
    working.sum("yearlyValue", yearly);
  }
  const hasFreeFuel = ({ tenureId }: HeldDays): boolean =>
    termsOf(unit, facts, tenureId).fuelPaidBy === "employer";
  const fuelled = held.filter(hasFreeFuel);
  const yearlyFuel = country === "gb" && fuelled.length > 0 ? britishFuelValue(car, fuelWorking) : 0;
  const byMonth = Map.groupBy(stretches, ({ day }) => day.slice(0, 7));

  const months = monthsOf(year).flatMap((days): BenefitMonth | [] => {
    const last = held.findLast((one) => sharedDays(one, days));
    if (!last || !sharedDays(days, wanted)) return [];
    const driven = byMonth.get(days.month) ?? [];
    const [thisMonth, ofMonth, monthUse] = [
      carOn(days.from, last.tenureId),
      new Working(toCents),
      useOf(driven),
    ];
    const grossValue = isByKm
      ? norwegianValueByKm(thisMonth, monthUse.privateM, ofMonth)
      : country === "gb"
      ? partByDays(yearly, held, year, days)
      : isReplacedIn(days, held, otherCars)
      ? ofMonth.add("otherCar", 0)
      : round(yearly / 12);
    const onFreeFuel = country !== "se"
      ? []
      : driven.filter(({ kind, day }) =>
        kind !== "business" && fuelled.some(({ from, to }) => from <= day && day <= to)
      );
    const priced = onFreeFuel.map(({ day, distanceM }) => ({
      distanceM,
      price: unit.fuel && fuelPriceOn(fuelPrices, unit.fuel, day),
    }));
    const fuelValue = country === "gb"
      ? partByDays(yearlyFuel, fuelled, year, days)
      : priced.length > 0 && !scope.pricesFit
      ? inquiry.lacksFact(unit, "currency")
      : swedishFuelValue(thisMonth, priced, ofMonth);
    const daysHeld = daysHeldIn(held, days);
    const paidShare = country === "gb" ? daysHeld / Temporal.PlainDate.from(days.from).daysInMonth : 1;
    // Norway takes nothing off for what the holder pays.
    const paid = country === "no" ? 0 : toCents(thisMonth.terms.monthlyPayment * paidShare);
    const payment = paid > 0 ? Math.min(paid, grossValue) : 0;
    return {
      ...{
        month: days.month,
        days: { from: days.from, to: days.to },
        daysHeld,
        use: monthUse,
        lines: ofMonth.lines,
      },
      ...{ grossValue: known(grossValue), payment: known(payment), fuelValue: known(fuelValue) },
      carValue: known(toCents(grossValue - payment)),
    };
  });
  return { yearlyValue: known(yearly), lines: working.lines, fuelLines: fuelWorking.lines, use, months };
}

/** It is known only when the holding is over. Until then the full value is due, and the forecast tells the rest. */
function isMinorUse({ country, today }: Scope, { held, stretches }: Holding, use: Use): boolean {
  const [from, to, firstLogged] = [held[0]?.from, held.at(-1)?.to, stretches[0]?.day];
  if (country === "gb" || !from || !to || !firstLogged) return false;
  return to < today && firstLogged <= addDays(from, MAX_UNLOGGED_DAYS) &&
    use.privateDays <= MINOR_USE.days && use.privateM <= MINOR_USE.distanceM;
}

/** The difference of two running sums, so that the months add up to the year to the penny. */
function partByDays(yearly: number, held: readonly DayRange[], year: DayRange, days: DayRange): number {
  const upTo = (to: string): number =>
    toCents(yearly * daysHeldIn(held, { from: year.from, to }) / dayCount(year));
  return daysHeldIn(held, days) === 0 ? 0 : toCents(upTo(days.to) - upTo(addDays(days.from, -1)));
}
