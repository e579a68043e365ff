export { RateBook, rateBookOf, type UsedRate } from "./book.ts";
export { listRates, removeRate, setRate } from "./edit.ts";
export {
  type Country,
  countryOfRate,
  CURRENCY_OF,
  isTable,
  type Rate,
  RATE_NAMES,
  RATE_UNITS,
  type RateName,
  type RateUnit,
  taxYearOf,
} from "./rate.ts";
