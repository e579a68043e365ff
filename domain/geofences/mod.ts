export { CROSSINGS, type FenceBook, fenceBookOf, type FenceDeps } from "./book.ts";
export {
  assignGeofences,
  createGeofence,
  GEOFENCE_RADIUS_M,
  MAX_GEOFENCE_NAME_LENGTH,
  radiusInput,
  removeGeofences,
  switchGeofences,
  updateGeofence,
} from "./edit.ts";
export { getGeofence, type ListedGeofence, listGeofences } from "./list.ts";
export { prepareZoneAlarms, type WatchDeps } from "./watch.ts";
export { guardOf, prepareGuardZone, withZonesLocked } from "./guard.ts";
export { standBefore } from "./stray.ts";
