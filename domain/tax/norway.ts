// Firmabil, and yrkesbil by the standard method or by the kilometre.
import { type CarYear, HIGH_MILEAGE_M } from "./car.ts";
import type { Working } from "./working.ts";

const OLD_AFTER_YEARS = 3;

export function norwegianCarValue(
  { benefit, facts, day, businessM, inquiry }: CarYear,
  working: Working,
): number {
  let basis = working.add("listPrice", benefit.listPrice);
  if (benefit.extrasPrice > 0) basis += working.add("extras", benefit.extrasPrice);
  if (benefit.firstRegistered < `${Number(day.slice(0, 4)) - OLD_AFTER_YEARS}-01-01`) {
    basis = working.reduceTo("olderThanThree", inquiry.rate("noReducedBasis", day), basis);
  }
  if (facts.norwegianMethod === "yrkesbil") {
    const deduction = Math.round(basis * inquiry.share("noWorkVanDeduction", day));
    basis += working.add(
      "workVanDeduction",
      -Math.min(deduction, inquiry.rate("noWorkVanMaxDeduction", day)),
    );
  } else if (businessM > HIGH_MILEAGE_M.no) {
    basis = working.reduceTo("highMileage", inquiry.rate("noReducedBasis", day), basis);
  }
  working.sum("basis", basis);
  const lower = Math.min(basis, inquiry.rate("noThreshold", day));
  const value = working.share("belowThreshold", inquiry.rate("noShareBelow", day), lower);
  return basis > lower
    ? value + working.share("aboveThreshold", inquiry.rate("noShareAbove", day), basis - lower)
    : value;
}

export function norwegianValueByKm({ day, inquiry }: CarYear, privateM: number, working: Working): number {
  return working.product("privateKm", privateM / 1000, "km", inquiry.rate("noWorkVanKmRate", day));
}
