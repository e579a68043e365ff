import { ACCOUNT_DATA_PROBLEMS } from "./account-data.ts";
import { ACCOUNT_PROBLEMS } from "./accounts.ts";
import { ALARM_PROBLEMS } from "./alarms.ts";
import { BOOKING_PROBLEMS } from "./bookings.ts";
import { FILE_PROBLEMS } from "./files.ts";
import { GENERAL_PROBLEMS } from "./general.ts";
import { LOGBOOK_PROBLEMS } from "./logbook.ts";
import { PAYROLL_PROBLEMS } from "./payroll.ts";
import { PLACE_PROBLEMS } from "./places.ts";
import { REPORT_PROBLEMS } from "./reports.ts";
import { TAX_PROBLEMS } from "./tax.ts";
import { UNIT_PROBLEMS } from "./units.ts";

/** Every reason an operation can give for a refusal. The type checker demands each in three languages. */
const PROBLEM_KEYS = [
  ...GENERAL_PROBLEMS,
  ...ACCOUNT_PROBLEMS,
  ...ACCOUNT_DATA_PROBLEMS,
  ...UNIT_PROBLEMS,
  ...FILE_PROBLEMS,
  ...LOGBOOK_PROBLEMS,
  ...BOOKING_PROBLEMS,
  ...TAX_PROBLEMS,
  ...PAYROLL_PROBLEMS,
  ...PLACE_PROBLEMS,
  ...ALARM_PROBLEMS,
  ...REPORT_PROBLEMS,
] as const;

export type ProblemKey = typeof PROBLEM_KEYS[number];

export function isProblemKey(text: string): text is ProblemKey {
  return (PROBLEM_KEYS as readonly string[]).includes(text);
}
