export {
  type DataExport,
  exportAccount,
  type ExportedUnit,
  exportForOperator,
  exportOwnTrips,
} from "./collect.ts";
