// Bilförmån and drivmedelsförmån. Each part is cut down to whole kronor.
import type { RateName } from "@/domain/rates/mod.ts";
import { type CarYear, FUEL_UNITS, HIGH_MILEAGE_M, isElectric } from "./car.ts";
import { cutToWhole, known } from "./grounds.ts";
import type { Working } from "./working.ts";

/** A car keeps the formula of the day on which it first became liable to vehicle tax. */
const VEHICLE_TAX_COUNTS_FROM = "2018-07-01";
const PRESENT_FORMULA_FROM = "2021-07-01";
const FIXED_REDUCTIONS_FROM = "2022-07-01";

/** The two earlier formulas are closed, so their figures are no dated rates. */
const EARLIER = {
  oldestBasePercent: 31.7,
  loanShare: 0.75,
  percent: 9,
  upperPercent: 20,
  upperFromBases: 7.5,
};

const MIN_LOAN_PERCENT = 0.5;
const OLD_MODEL = { years: 6, minBases: 4 };

export function swedishCarValue(car: CarYear, working: Working): number {
  const { benefit, day, inquiry } = car;
  const base = inquiry.rate("sePriceBase", day);
  const price = priceOf(car, base, working);
  const loanPercent = Math.max(MIN_LOAN_PERCENT, inquiry.rate("seLoanRate", day));
  const countsTax = benefit.firstRegistered >= VEHICLE_TAX_COUNTS_FROM;
  const basePercent = countsTax ? inquiry.rate("sePriceBaseShare", day) : EARLIER.oldestBasePercent;
  let value = working.share("priceBasePart", basePercent, base);
  if (benefit.firstRegistered >= PRESENT_FORMULA_FROM) {
    const interest = inquiry.share("seLoanRateShare", day) * loanPercent +
      inquiry.rate("seInterestAddition", day);
    value += working.share("interestPart", interest, price);
    value += working.share("pricePart", inquiry.rate("sePriceShare", day), price);
  } else {
    const lower = Math.min(price, EARLIER.upperFromBases * base);
    value += working.share("interestPart", EARLIER.loanShare * loanPercent, price);
    value += working.share("pricePart", EARLIER.percent, lower);
    if (price > lower) value += working.share("priceUpperPart", EARLIER.upperPercent, price - lower);
  }
  if (countsTax) value += working.add("vehicleTax", cutToWhole(benefit.yearlyVehicleTax));
  return car.businessM >= HIGH_MILEAGE_M.se
    ? working.reduceTo("highMileage", inquiry.rate("seHighMileageShare", day), value)
    : value;
}

function priceOf(car: CarYear, base: number, working: Working): number {
  const { benefit: { listPrice, extrasPrice, firstRegistered }, facts, day } = car;
  let price = working.add("listPrice", listPrice);
  if (extrasPrice > 0) price += working.add("extras", extrasPrice);
  const reduction = reductionOf(car);
  if (reduction !== 0) price += working.add("environmentalReduction", -reduction);
  const age = Number(day.slice(0, 4)) - (facts.modelYear ?? Number(firstRegistered.slice(0, 4)));
  const floor = OLD_MODEL.minBases * base;
  if (age >= OLD_MODEL.years && price < floor) price += working.add("oldCarFloor", floor - price);
  return working.sum("basis", price);
}

function reductionOf({ unit, benefit, facts, day, inquiry }: CarYear): number {
  const kind = facts.drivetrain ?? unit.fuel;
  if (kind === null) return inquiry.lacksFact(unit, "fuel");
  const rates: Partial<Record<typeof kind, RateName>> = {
    electric: "seReductionElectric",
    hydrogen: "seReductionElectric",
    plugInHybrid: "seReductionHybrid",
    gas: "seReductionGas",
  };
  const rate = rates[kind];
  if (benefit.firstRegistered >= FIXED_REDUCTIONS_FROM) {
    return rate ? Math.min(inquiry.rate(rate, day), cutToWhole(benefit.listPrice / 2)) : 0;
  }
  if (facts.reducedPrice !== null) return Math.max(0, benefit.listPrice - facts.reducedPrice);
  return rate ? inquiry.lacksFact(unit, "reducedPrice") : 0;
}

/** For private driving on the employer's fuel. Each stretch has the price of its day, or null. */
export function swedishFuelValue(
  { unit, facts, day, inquiry }: CarYear,
  stretches: readonly { distanceM: number; price: number | null }[],
  working: Working,
): number {
  if (stretches.length === 0) return 0;
  const per10Km = unit.consumptionPer10Km || inquiry.lacksFact(unit, "consumptionPer10Km");
  let marketValue = 0;
  for (const [price, atPrice] of Map.groupBy(stretches, ({ price }) => price)) {
    const quantity = atPrice.reduce((sum, { distanceM }) => sum + distanceM, 0) / 10_000 * per10Km;
    const at = price ??
      (unit.fuel ? inquiry.lacksFuelPrice(unit, { fuel: unit.fuel, day }) : inquiry.lacksFact(unit, "fuel"));
    marketValue += working.product("fuelUsed", quantity, unit.fuel ? FUEL_UNITS[unit.fuel] : "", at);
  }
  const isAtWork = facts.chargedAtWork && isElectric(unit, facts);
  const percent = inquiry.rate(isAtWork ? "seWorkChargingShare" : "seFuelShare", day);
  return working.add("fuelBenefit", cutToWhole(marketValue * percent / 100), {
    percent: known(percent),
    of: known(marketValue),
  });
}
