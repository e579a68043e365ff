export { attestMonth, MAX_ATTEST_NOTE_LENGTH, returnMonth, submitMonth, unlockMonth } from "./close.ts";
export { type Closing, closingsOf } from "./closings.ts";
export { getDueMonth, getMonthToFinish, type MonthToFinish } from "./due.ts";
export { attestEveryone, remindDrivers } from "./everyone.ts";
export {
  awaitsDriver,
  daysOfMonth,
  MONTH_ACTIONS,
  MONTH_STATUSES,
  monthAfter,
  monthAt,
  type MonthEvent,
  monthInput,
  monthInWords,
  type MonthStatus,
  NO_DRIVER_ID,
  periodOfMonths,
  removeMonthsBefore,
} from "./month.ts";
export { getProgress, type Progress } from "./progress.ts";
export {
  getMonth,
  hasChangedSinceSubmitted,
  listMonths,
  type MonthInFull,
  type MonthSummary,
  type Overview,
  readOverview,
} from "./read.ts";
