export {
  attestMonth,
  MAX_ATTEST_NOTE_LENGTH,
  remindDrivers,
  returnMonth,
  submitMonth,
  unlockMonth,
} from "./close.ts";
export { type Closing, closingsOf } from "./closings.ts";
export {
  awaitsDriver,
  MONTH_ACTIONS,
  MONTH_STATUSES,
  monthAfter,
  monthAt,
  type MonthEvent,
  monthInput,
  type MonthStatus,
  NO_DRIVER_ID,
  periodOfMonths,
  removeMonthsBefore,
} from "./month.ts";
export {
  getMonth,
  listMonths,
  type MonthInFull,
  type MonthSummary,
  type Overview,
  readOverview,
} from "./read.ts";
