export const PAYROLL_PROBLEMS = [
  "PayrollNotBegun",
  "PayrollOutOfOrder",
  "PayrollTooEarly",
  "PayrollChanged",
  "PayrollEmpty",
  "PayrollHasHeldRows",
  "PayrollNotExported",
  "TollBillTooEarly",
] as const;
