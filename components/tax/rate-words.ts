import type { MessageKey, Translate } from "@/adapters/i18n/mod.ts";
import { countryOfRate, CURRENCY_OF, type Rate, RATE_UNITS, type RateName } from "@/domain/rates/mod.ts";
import type { Allowance } from "@/domain/tax/mod.ts";
import type { Amounts } from "./amounts.ts";

/** A label, and what tells the rate apart from others with that label. */
const RATE_LABELS: Record<RateName, [label: MessageKey, ...details: (MessageKey | { name: string })[]]> = {
  seMileageOwnCar: ["RateMileage", "RateOwnCar"],
  seMileageElectric: ["RateMileage", "RateBenefitCar", "RateElectric"],
  seMileageDiesel: ["RateMileage", "RateBenefitCar", "RateDiesel"],
  seMileageOther: ["RateMileage", "RateBenefitCar", "RateOtherFuels"],
  sePriceBase: ["RatePriceBase"],
  seLoanRate: ["RateLoanRate"],
  sePriceBaseShare: ["TaxPriceBasePart"],
  seLoanRateShare: ["TaxInterestPart", "RateShareOfLoanRate"],
  seInterestAddition: ["TaxInterestPart", "RateAddition"],
  sePriceShare: ["TaxPricePart"],
  seReductionElectric: ["TaxEnvironmentalReduction", "RateElectric"],
  seReductionHybrid: ["TaxEnvironmentalReduction", "RateHybrid"],
  seReductionGas: ["TaxEnvironmentalReduction", "RateGas"],
  seHighMileageShare: ["RateHighMileageShare"],
  seFuelShare: ["TaxFuelBenefit", "RateShareOfMarketValue"],
  seWorkChargingShare: ["TaxFuelBenefit", "RateChargedAtWork"],
  seStockholmHigh: ["RateCongestionTax", { name: "Stockholm" }, "RateHighSeason"],
  seStockholmLow: ["RateCongestionTax", { name: "Stockholm" }, "RateLowSeason"],
  seEssingeledenHigh: ["RateCongestionTax", { name: "Essingeleden" }, "RateHighSeason"],
  seEssingeledenLow: ["RateCongestionTax", { name: "Essingeleden" }, "RateLowSeason"],
  seStockholmCapHigh: ["RateDailyCap", { name: "Stockholm" }, "RateHighSeason"],
  seStockholmCapLow: ["RateDailyCap", { name: "Stockholm" }, "RateLowSeason"],
  seGoteborg: ["RateCongestionTax", { name: "Göteborg" }],
  seGoteborgCap: ["RateDailyCap", { name: "Göteborg" }],
  seMotalaLight: ["RateBridge", { name: "Motala" }, "RateLight"],
  seMotalaHeavy: ["RateBridge", { name: "Motala" }, "RateHeavy"],
  seSundsvallLight: ["RateBridge", { name: "Sundsvall" }, "RateLight"],
  seSundsvallHeavy: ["RateBridge", { name: "Sundsvall" }, "RateHeavy"],
  seSkuruLight: ["RateBridge", { name: "Skuru" }, "RateLight"],
  seSkuruHeavy: ["RateBridge", { name: "Skuru" }, "RateHeavy"],
  seCo2Petrol: ["RateCo2", "RatePetrol"],
  seCo2Diesel: ["RateCo2", "RateDiesel"],
  seCo2Gas: ["RateCo2", "RateGas"],
  noStateKmRate: ["RateMileage", "RateStateRate"],
  noTaxFreeKmRate: ["RateMileage", "RateTaxFree"],
  noThreshold: ["RateThreshold"],
  noShareBelow: ["TaxBelowThreshold"],
  noShareAbove: ["TaxAboveThreshold"],
  noReducedBasis: ["RateReducedBasis"],
  noWorkVanDeduction: ["TaxWorkVanDeduction"],
  noWorkVanMaxDeduction: ["TaxWorkVanDeduction", "RateAtMost"],
  noWorkVanKmRate: ["TaxMethodPerKm"],
  noTagDiscount: ["RateTagDiscount"],
  noElectricTollShare: ["RateElectricTollShare"],
  noCo2Petrol: ["RateCo2", "RatePetrol"],
  noCo2Diesel: ["RateCo2", "RateDiesel"],
  noCo2Gas: ["RateCo2", "RateGas"],
  gbMileageFirst: ["RateMileage", "RateFirstMiles"],
  gbMileageFurther: ["RateMileage", "RateFurtherMiles"],
  gbMileageMotorcycle: ["RateMileage", "RateMotorcycle"],
  gbMileageCycle: ["RateMileage", "RateCycle"],
  gbAdvisoryPetrol: ["RateAdvisory", "RatePetrol"],
  gbAdvisoryDiesel: ["RateAdvisory", "RateDiesel"],
  gbAdvisoryElectric: ["RateAdvisory", "RateElectric"],
  gbCo2Percent: ["TaxCo2Percent", "RateByCo2"],
  gbRangePercent: ["TaxCo2Percent", "RateByRange"],
  gbDieselSupplement: ["TaxCo2Percent", "RateDiesel", "RateAddition"],
  gbMaxPercent: ["TaxCo2Percent", "RateAtMost"],
  gbMaxContribution: ["TaxCapitalContribution", "RateAtMost"],
  gbFuelMultiplier: ["RateFuelMultiplier"],
  gbVanBenefit: ["TaxVanCharge"],
  gbVanFuel: ["TaxFuelBenefit", "RateVan"],
  gbLondon: ["RateLondon"],
  gbLondonElectricCar: ["RateLondon", "RateElectric"],
  gbLondonElectricVan: ["RateLondon", "RateElectric", "RateVan"],
  gbCo2Petrol: ["RateCo2", "RatePetrol"],
  gbCo2Diesel: ["RateCo2", "RateDiesel"],
  gbCo2Gas: ["RateCo2", "RateGas"],
};

export function rateLabel(name: RateName, t: Translate): string {
  return RATE_LABELS[name].map((part) => typeof part === "string" ? t(part) : part.name).join(", ");
}

export function rateValueText(
  { name, value }: Pick<Rate, "name" | "value">,
  amounts: Amounts,
  t: Translate,
): string {
  if (typeof value === "string") return value;
  const unit = RATE_UNITS[name];
  if (unit === "percent") return amounts.percent(value);
  if (unit === "kgPerLitre" || unit === "kgPerKg") {
    return `${amounts.factor(value)} kg/${unit === "kgPerKg" ? "kg" : "l"}`;
  }
  if (unit === "pencePerMile") return t("RatePencePerMile", { amount: amounts.number(value) });
  const amount = amounts.money(value, CURRENCY_OF[countryOfRate(name)]);
  return unit === "money" ? amount : t(unit === "perMil" ? "RatePerMil" : "RatePerKm", { amount });
}

/** A car's own advisory rate has no name, and is in pence per mile like the others. */
export function allowanceRateText(
  { rate, rateName }: Pick<Allowance, "rate" | "rateName">,
  amounts: Amounts,
  t: Translate,
): string | null {
  return rate === null
    ? null
    : rateValueText({ name: rateName ?? "gbAdvisoryPetrol", value: rate }, amounts, t);
}

/** The built-in CO₂ factors' sources are described in words. Any other is a name or a title. */
export function rateSourceText({ name, source, byOperator }: Rate, t: Translate): string {
  if (source === "") return t("RateNoSource");
  if (byOperator || !/^..Co2(Petrol|Diesel|Gas)$/.test(name)) return source;
  return t(countryOfRate(name) === "gb" ? "RateSourcePumpBlends" : "RateSourceFossil");
}
