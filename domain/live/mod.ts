export { listLiveUnits, LIVE_STATES, type LiveState, type LiveUnit } from "./live-unit.ts";
export { type FleetUpdate, type FleetWatch, watchFleet } from "./watch.ts";
