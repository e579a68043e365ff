import type { Account } from "@/domain/accounts/mod.ts";

export type Country = Account["country"];

export const CURRENCY_OF = { se: "SEK", no: "NOK", gb: "GBP" } as const;

/** The last three are tables of steps. All others are one number. */
export type RateUnit =
  | "money"
  | "perMil"
  | "perKm"
  | "pencePerMile"
  | "percent"
  | "kgPerLitre"
  | "kgPerKg"
  | "moneyByTime"
  | "percentByCo2"
  | "percentByRange";

/** A name begins with its country. Names are stored with the operator's rates, so none may be renamed. */
export const RATE_UNITS = {
  seMileageOwnCar: "perMil",
  seMileageElectric: "perMil",
  seMileageDiesel: "perMil",
  seMileageOther: "perMil",
  sePriceBase: "money",
  seLoanRate: "percent",
  sePriceBaseShare: "percent",
  seLoanRateShare: "percent",
  seInterestAddition: "percent",
  sePriceShare: "percent",
  seReductionElectric: "money",
  seReductionHybrid: "money",
  seReductionGas: "money",
  seHighMileageShare: "percent",
  seFuelShare: "percent",
  seWorkChargingShare: "percent",
  seStockholmHigh: "moneyByTime",
  seStockholmLow: "moneyByTime",
  seEssingeledenHigh: "moneyByTime",
  seEssingeledenLow: "moneyByTime",
  seStockholmCapHigh: "money",
  seStockholmCapLow: "money",
  seGoteborg: "moneyByTime",
  seGoteborgCap: "money",
  seMotalaLight: "money",
  seMotalaHeavy: "money",
  seSundsvallLight: "money",
  seSundsvallHeavy: "money",
  seSkuruLight: "money",
  seSkuruHeavy: "money",
  seCo2Petrol: "kgPerLitre",
  seCo2Diesel: "kgPerLitre",
  seCo2Gas: "kgPerKg",
  noStateKmRate: "perKm",
  noTaxFreeKmRate: "perKm",
  noThreshold: "money",
  noShareBelow: "percent",
  noShareAbove: "percent",
  noReducedBasis: "percent",
  noWorkVanDeduction: "percent",
  noWorkVanMaxDeduction: "money",
  noWorkVanKmRate: "perKm",
  noTagDiscount: "percent",
  noElectricTollShare: "percent",
  noCo2Petrol: "kgPerLitre",
  noCo2Diesel: "kgPerLitre",
  noCo2Gas: "kgPerKg",
  gbMileageFirst: "pencePerMile",
  gbMileageFurther: "pencePerMile",
  gbMileageMotorcycle: "pencePerMile",
  gbMileageCycle: "pencePerMile",
  gbAdvisoryPetrol: "pencePerMile",
  gbAdvisoryDiesel: "pencePerMile",
  gbAdvisoryElectric: "pencePerMile",
  gbCo2Percent: "percentByCo2",
  gbRangePercent: "percentByRange",
  gbDieselSupplement: "percent",
  gbMaxPercent: "percent",
  gbMaxContribution: "money",
  gbFuelMultiplier: "money",
  gbVanBenefit: "money",
  gbVanFuel: "money",
  gbLondon: "money",
  gbLondonElectricCar: "money",
  gbLondonElectricVan: "money",
  gbCo2Petrol: "kgPerLitre",
  gbCo2Diesel: "kgPerLitre",
  gbCo2Gas: "kgPerKg",
} as const satisfies Record<`${Country}${string}`, RateUnit>;

export type RateName = keyof typeof RATE_UNITS;
export const RATE_NAMES = Object.keys(RATE_UNITS) as [RateName, ...RateName[]];

export interface Rate {
  name: RateName;
  from: string;
  /** The last day for which it is known to be right. Later it is used only for want of a newer one. */
  through: string;
  /** A table is a text such as `06:00=15 06:30=30`. */
  value: number | string;
  /** Empty for a built-in rate that is known only by hearsay. */
  source: string;
  confirmed: boolean;
  byOperator: boolean;
}

export function countryOfRate(name: RateName): Country {
  return name.slice(0, 2) as Country;
}

export function isTable(name: RateName): boolean {
  return RATE_UNITS[name].includes("By");
}

/** The calendar year, or in Britain the year from 6 April. */
export function taxYearOf(country: Country, day: string): { from: string; to: string; label: string } {
  const year = Number(day.slice(0, 4));
  if (country !== "gb") return { from: `${year}-01-01`, to: `${year}-12-31`, label: `${year}` };
  const first = day.slice(5) < "04-06" ? year - 1 : year;
  return { from: `${first}-04-06`, to: `${first + 1}-04-05`, label: `${first}/${`${first + 1}`.slice(2)}` };
}
