export const LOGBOOK_PROBLEMS = [
  // Positions and trips
  "TooManyPositions",
  "TripNotFound",
  "MaxTwelveMonths",
  "MaxSevenDaysOnMap",
  "TooManyUnits",
] as const;
