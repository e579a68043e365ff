// Company car and car fuel benefit, for a whole tax year.
import { type CarYear, isElectric } from "./car.ts";
import type { Working } from "./working.ts";

/** Up to this, the electric range decides the percentage. */
const MAX_HYBRID_GRAMS = 50;

export function britishCarValue(car: CarYear, working: Working): number {
  const { unit, benefit, facts, terms, day, inquiry } = car;
  if (unit.vehicleType === "van") {
    return working.add("vanCharge", isElectric(unit, facts) ? 0 : inquiry.rate("gbVanBenefit", day));
  }
  let price = working.add("listPrice", benefit.listPrice);
  if (benefit.extrasPrice > 0) price += working.add("extras", benefit.extrasPrice);
  if (terms.capitalContribution > 0) {
    const counted = Math.min(terms.capitalContribution, inquiry.rate("gbMaxContribution", day), price);
    price += working.add("capitalContribution", -counted);
  }
  return working.share("co2Percent", percentOf(car), working.sum("basis", price));
}

/** Electricity is no fuel for this charge. */
export function britishFuelValue(car: CarYear, working: Working): number {
  const { unit, facts, day, inquiry } = car;
  if (isElectric(unit, facts)) return 0;
  return unit.vehicleType === "van"
    ? working.add("fuelBenefit", inquiry.rate("gbVanFuel", day))
    : working.share("fuelBenefit", percentOf(car), inquiry.rate("gbFuelMultiplier", day));
}

function percentOf({ unit, facts, day, inquiry }: CarYear): number {
  const isClean = isElectric(unit, facts) || facts.drivetrain === "hydrogen";
  if (isClean || unit.co2GramsPerKm === 0) return inquiry.rate("gbCo2Percent", day, 0);
  if (unit.fuel === null) inquiry.lacksFact(unit, "fuel");
  if (unit.co2GramsPerKm === null) return inquiry.lacksFact(unit, "co2GramsPerKm");
  const grams = Math.round(unit.co2GramsPerKm);
  const percent = grams > MAX_HYBRID_GRAMS
    ? inquiry.rate("gbCo2Percent", day, grams)
    : facts.electricRangeMiles === null
    ? inquiry.lacksFact(unit, "electricRangeMiles")
    : inquiry.rate("gbRangePercent", day, facts.electricRangeMiles);
  if (unit.fuel === null) return NaN;
  // A diesel hybrid does not count as a diesel.
  if (unit.fuel !== "diesel" || facts.drivetrain !== null || facts.meetsRde2) return percent;
  if (facts.meetsRde2 === null) return inquiry.lacksFact(unit, "meetsRde2");
  return Math.min(percent + inquiry.rate("gbDieselSupplement", day), inquiry.rate("gbMaxPercent", day));
}
