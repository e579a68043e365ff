export const REPORT_PROBLEMS = [
  "NoDataForDateRange",
  "NoSuchFilterItem",
  "TooManyExports",
  "TooManyMailings",
  "YearNotBegun",
] as const;
