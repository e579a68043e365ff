export { billsIn, listTollBills, setTollBill, setTollBills, type TollBillRow } from "./bills.ts";
export { getPayCodes, MAX_PAY_CODE_LENGTH, setPayCodes } from "./codes.ts";
export { exportPayroll, getPayrollFile, PAYROLL_FORMATS, type PayrollFile } from "./export.ts";
export type { PayrollExport } from "./frozen.ts";
export { MONTHS_BACK, PAY_KINDS, type PayKind, payKindsIn } from "./kinds.ts";
export { getPayroll, listPayrollExports, type Payroll, PAYROLL_STATUSES } from "./read.ts";
export type { PayrollDeps } from "./recent.ts";
export {
  type HeldRow,
  HOLD_REASONS,
  type PayRow,
  type PayTotal,
  type PayWorking,
  ROW_TYPES,
  totalsOf,
} from "./row.ts";
export { type PayrollWarning, WARNING_KINDS } from "./warnings.ts";
export { withdrawPayroll } from "./withdraw.ts";
