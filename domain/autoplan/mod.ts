export { reportAutomatically } from "./automatic.ts";
export { getAutoplan, reportToAutoplan, setAutoplanAutomatic } from "./operations.ts";
export { type Attempt, type Autoplan, type AutoplanDeps, FAILURES as AUTOPLAN_FAILURES } from "./report.ts";
