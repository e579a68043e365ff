export { type Audit, collectAudit } from "./audit.ts";
export { type BenefitReport, benefitReport } from "./benefit.ts";
export { type CongestionReport, congestionReport, type TollSums } from "./congestion.ts";
export {
  ECO_PENALTIES,
  type EcoReport,
  ecoReport,
  type EcoSums,
  meanScore,
  MIN_SCORED_M,
  tripScore,
} from "./eco.ts";
export {
  type EnergyReport,
  energyReport,
  type EnergySums,
  SHORT_TRIP_M,
  type VehicleFacts,
} from "./energy.ts";
export {
  type Choice,
  type Filter,
  filterInput,
  type Grouping,
  GROUPINGS,
  REPORT_FORMATS,
  REPORT_IDS,
  type ReportFormat,
  type ReportId,
} from "./filter.ts";
export {
  addMailing,
  type ComposeMail,
  listMailings,
  type Mailing,
  MAILING_INTERVALS,
  removeMailing,
  sendMailings,
} from "./mailings.ts";
export type { Outage } from "./outages.ts";
export type { ReportPeriod } from "./periods.ts";
export { type ReportUnit, type Scope, type SelectedUnit, type Selection, selectTrips } from "./selection.ts";
export {
  type Distances,
  privateForTaxM,
  type Summary,
  type SummaryReport,
  summaryReport,
} from "./summary.ts";
export { type Tallied, tally } from "./tally.ts";
export { listReportTrips, type TripLog, tripLogReport } from "./trip-log.ts";
export { getScoredTrip, listScoredTrips, type ScoredTrip, withEcoScores } from "./trip-scores.ts";
