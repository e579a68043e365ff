export { logService, removeServiceEntry, removeServiceInterval, saveServiceInterval } from "./book.ts";
export { type Due, DUE_STATES, type DueState } from "./due.ts";
export { dueNow, type DueOnUnit, getService, listServiceDue, type UnitService } from "./overview.ts";
export type { ServiceEntry, ServiceInterval } from "./store.ts";
