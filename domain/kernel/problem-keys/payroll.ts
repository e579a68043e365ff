export const PAYROLL_PROBLEMS = [
  "PayrollNotBegun",
  "PayrollOutOfOrder",
  "PayrollTooEarly",
  "PayrollChanged",
  "PayrollEmpty",
  "PayrollHasHeldRows",
  "PayrollNotExported",
  "PayrollNotLast",
  "TollBillTooEarly",
] as const;
