export {
  everyUnit,
  findUnit,
  findUnitById,
  findUnitEntry,
  findUnits,
  isGiven,
  isLockedOut,
  knownUnits,
  maySeePlace,
  storedUnit,
  type UnitKey,
  unitsForStaff,
  unitsVersion,
  visibleUnits,
} from "./access.ts";
export { addPhoneUnit, addUnit, newUnitInput, prepareUnit, trackerInput, type UnitDeps } from "./add.ts";
export {
  markerInput,
  MAX_ITEMS_OF_UNIT,
  MAX_ODOMETER_M,
  MAX_OPERATING_HOURS,
  unitNameInput,
} from "./details.ts";
export {
  changeUnit,
  describeOutput,
  editUnit,
  listNameChanges,
  type NameChange,
  outputNumberInput,
} from "./edit.ts";
export { addHolder, endHolder, removeHolder } from "./holders.ts";
export { importUnits, type UnitImportDeps } from "./import.ts";
export {
  isLockable,
  listLockLog,
  type LockLogEntry,
  lockUnit,
  unlockUnit,
  unlockUnitAsSupport,
} from "./lock.ts";
export {
  findUnitByPlate,
  getUnit,
  hasWords,
  type ListedUnit,
  listUnits,
  unitFilterInput,
  unitsMatching,
} from "./search.ts";
export { MAX_UNITS_OF_USER, shareUnits } from "./sharing.ts";
export type { SiftDeps } from "./sift.ts";
export {
  type CarBenefit,
  isRevealed,
  OUTPUT_NUMBERS,
  type OutputNumber,
  outputsWith,
  type TheftMode,
  type Tracker,
  trackerOf,
  TRIP_TYPES,
  type TripType,
  type Unit,
  unitChange,
} from "./unit.ts";
export {
  type Marker,
  MARKER_COLOURS,
  type MarkerChoice,
  type MarkerColour,
  markerOf,
  VEHICLE_TYPES,
  type VehicleType,
} from "./vehicle-types.ts";
