export type { BenefitMonth } from "./benefit-year.ts";
export { type Benefit, listBenefits } from "./benefits.ts";
export { isElectric } from "./car.ts";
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
  type TollClass,
} from "./facts.ts";
export { type Forecast, forecastTaxYear, type Limit, LIMIT_KINDS, OUTLOOKS } from "./forecast.ts";
export {
  FACT_NAMES,
  type FactName,
  type Grounds,
  Inquiry,
  known,
  type Missing,
  sumOfKnown,
  toCents,
} from "./grounds.ts";
export { ledgerOf, type LedgerTrip } from "./ledger.ts";
export { addDays, LocalDays } from "./local-days.ts";
export { type Allowance, listMileage } from "./mileage.ts";
export { type Scope, scopeOf, type UnitName, unitNameOf, withDriverNames } from "./scope.ts";
export type { Use } from "./use.ts";
export type { Line, LineLabel } from "./working.ts";
