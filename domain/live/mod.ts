export { listLiveTags } from "./live-tags.ts";
export {
  getLatestPosition,
  listLiveUnits,
  LIVE_STATES,
  type LiveState,
  type LiveUnit,
  PARKED_SILENCE_MS,
} from "./live-unit.ts";
export { type FleetUpdate, type FleetWatch, watchFleet } from "./watch.ts";
