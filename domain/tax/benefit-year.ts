// One holder's benefit of one car in one tax year, month by month.
import type { DayRange } from "@/domain/kernel/mod.ts";
import { type FuelPrice, fuelPriceOn } from "@/domain/lists/mod.ts";
import type { CarBenefit, Unit } from "@/domain/units/mod.ts";
import { britishCarValue, britishFuelValue } from "./britain.ts";
import type { CarYear } from "./car.ts";
import { type TaxFacts, termsOf } from "./facts.ts";
import { cutToWhole, known, toCents } from "./grounds.ts";
import { daysHeldIn, type HeldDays, isReplacedIn } from "./holding.ts";
import { monthsOf, sharedDays } from "./local-days.ts";
import { partByDays, paymentsOverYear, twelfthOf } from "./month-parts.ts";
import { norwegianCarValue, norwegianValueByKm } from "./norway.ts";
import type { Scope } from "./scope.ts";
import { swedishCarValue, swedishFuelValue } from "./sweden.ts";
import { type Stretch, type Use, useOf } from "./use.ts";
import { type Line, Working } from "./working.ts";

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
  isMinorUse: boolean;
  /** Months with no logbook, which cannot be valued by the kilometre. */
  unlogged: readonly string[];
}

/** It gives the months that `wanted` touches, whole. */
export function benefitYearOf(scope: Scope, holding: Holding, wanted: DayRange): BenefitYear {
  const { country, inquiry } = scope;
  const { unit, benefit, facts, year, held, otherCars, stretches, fuelPrices, isMinorUse, unlogged } =
    holding;
  const { carValue, round } = COUNTRIES[country];
  const use = useOf(stretches);
  const carOn = (day: string, tenureId?: string): CarYear => ({
    unit,
    benefit,
    facts,
    day,
    inquiry,
    businessM: use.businessM,
    terms: termsOf(unit, facts, tenureId),
  });
  const car = carOn(year.from, held.at(-1)?.tenureId);
  const isByKm = country === "no" && facts.norwegianMethod === "yrkesbilPerKm";
  const [working, fuelWorking] = [new Working(round), new Working(round)];
  let yearly = NaN;
  if (!isByKm) {
    yearly = scope.pricesFit ? carValue(car, working) : inquiry.lacksFact(unit, "currency");
    if (isMinorUse) yearly = working.add("minorUse", -yearly) + yearly;
    working.sum("yearlyValue", yearly);
  }
  const hasFreeFuel = ({ tenureId }: HeldDays): boolean =>
    termsOf(unit, facts, tenureId).fuelPaidBy === "employer";
  const fuelled = held.filter(hasFreeFuel);
  const yearlyFuel = country === "gb" && fuelled.length > 0 ? britishFuelValue(car, fuelWorking) : 0;
  const byMonth = Map.groupBy(stretches, ({ day }) => day.slice(0, 7));

  const heldMonths = monthsOf(year).flatMap((days) => {
    const last = held.findLast((one) => sharedDays(one, days));
    return last ? { days, thisMonth: carOn(days.from, last.tenureId), daysHeld: daysHeldIn(held, days) } : [];
  });
  const counted = heldMonths.filter(({ days }) => !isReplacedIn(days, held, otherCars));
  const britishMonths = country !== "gb" ? [] : heldMonths.map(({ days, thisMonth, daysHeld }) => ({
    grossValue: partByDays(yearly, held, year, days),
    paid: toCents(thisMonth.terms.monthlyPayment * daysHeld / Temporal.PlainDate.from(days.from).daysInMonth),
  }));
  const britishPayments = paymentsOverYear(britishMonths);

  const months = heldMonths.flatMap((heldMonth, index): BenefitMonth | [] => {
    const { days, thisMonth, daysHeld } = heldMonth;
    if (!sharedDays(days, wanted)) return [];
    const driven = byMonth.get(days.month) ?? [];
    const [ofMonth, monthUse] = [new Working(toCents), useOf(driven)];
    const privateM = unlogged.includes(days.month) ? inquiry.lacksFact(unit, "odometer") : monthUse.privateM;
    const grossValue = isByKm
      ? norwegianValueByKm(thisMonth, privateM, ofMonth)
      : britishMonths[index]?.grossValue ?? (counted.includes(heldMonth)
        ? twelfthOf(yearly, { count: counted.length, isLast: heldMonth === counted.at(-1) }, round)
        : ofMonth.add("otherCar", 0));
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
    // Norway takes nothing off for what the holder pays.
    const paid = country === "no" ? 0 : toCents(thisMonth.terms.monthlyPayment);
    const payment = britishPayments[index] ?? (paid > 0 ? Math.min(paid, grossValue) : 0);
    return {
      month: days.month,
      days: { from: days.from, to: days.to },
      daysHeld,
      use: monthUse,
      lines: ofMonth.lines,
      grossValue: known(grossValue),
      payment: known(payment),
      fuelValue: known(fuelValue),
      carValue: known(toCents(grossValue - payment)),
    };
  });
  return { yearlyValue: known(yearly), lines: working.lines, fuelLines: fuelWorking.lines, use, months };
}
