export const REPORT_PROBLEMS = [
  "NoDataForDateRange",
  "NoSuchFilterItem",
  "TooManyMailings",
  "YearNotBegun",
] as const;
