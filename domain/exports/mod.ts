export { type DataExport, exportAccount, type ExportedUnit, exportOwnTrips } from "./collect.ts";
