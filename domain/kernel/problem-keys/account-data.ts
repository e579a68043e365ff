export const ACCOUNT_DATA_PROBLEMS = [
  "LogbookDeletedBefore",
  "NotTheAccountName",
  "PositionsOutlastTrips",
  "PositionsTooOld",
  "RouteDeletedAdvice",
] as const;
