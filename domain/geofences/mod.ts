export { CROSSINGS, type FenceBook, fenceBookOf, type FenceDeps, withZonesLocked } from "./book.ts";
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
export { guardOf, prepareGuardZone } from "./guard.ts";
export { getGeofence, type ListedGeofence, listGeofences } from "./list.ts";
export { outsideM } from "./shape.ts";
export { standBefore } from "./stray.ts";
export { prepareZoneAlarms, type WatchDeps } from "./watch.ts";
