export { releaseTrackersOf } from "./erasure.ts";
export { imeiAskedAs, imeiInput } from "./imei.ts";
export {
  findInstallation,
  findPhone,
  formerInstallations,
  prepareInstallation,
  prepareInstallationChange,
  prepareWithoutImei,
  validateImei,
} from "./installation.ts";
export {
  type Abilities,
  abilitiesOf,
  hasImei,
  hasOwnNumbering,
  type Protocol,
  PROTOCOLS,
} from "./protocol.ts";
export { listRefusedTrackers, noteRefusal, REFUSAL_REASONS, type RefusedDeps } from "./refused.ts";
export { listSpareTrackers, prepareUninstall, releaseSpareTracker } from "./release.ts";
export { addStock, MAX_TRACKERS_AT_ONCE, removeStock, stockFor, type StockReceipt } from "./stock.ts";
export type { Installation, StockEntry } from "./store.ts";
