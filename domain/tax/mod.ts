export type { BenefitMonth } from "./benefit-year.ts";
export { type Benefit, benefitsOf, type Driving, listBenefits } from "./benefits.ts";
export { FUEL_UNITS, isElectric } from "./car.ts";
export { type Caution, CAUTION_KINDS, isAboutMinorUse } from "./cautions.ts";
export {
  DRIVETRAINS,
  factsOf,
  getTaxFacts,
  hasOwnTerms,
  keepTerms,
  maySeePayOf,
  NORWEGIAN_METHODS,
  PAYERS,
  setHolderTerms,
  setTaxFacts,
  type TaxFacts,
  termsOf,
  TOLL_CLASSES,
  TOLL_SPLITS,
  type TollClass,
  type TollSplit,
} from "./facts.ts";
export { type Forecast, forecastOf, forecastTaxYear, type Limit, LIMIT_KINDS, OUTLOOKS } from "./forecast.ts";
export {
  FACT_NAMES,
  type FactName,
  type Grounds,
  identityOf,
  Inquiry,
  known,
  type Missing,
  sumOfKnown,
  toCents,
} from "./grounds.ts";
export { prepareTaxFields } from "./imported.ts";
export { ledgerOf, type LedgerTrip, type TripTest } from "./ledger.ts";
export { addDays, LocalDays, monthsOf, sharedDays, wholeMonthsOf } from "./local-days.ts";
export { type Allowance, listMileage, type Mileage, mileageOf } from "./mileage.ts";
export { isRoadVehicle } from "./mileage-rate.ts";
export {
  rangeRefusal,
  type Scope,
  scopeOf,
  scopeOver,
  type UnitName,
  unitNameOf,
  withDriverNames,
} from "./scope.ts";
export type { Use } from "./use.ts";
export type { Line, LineLabel } from "./working.ts";
