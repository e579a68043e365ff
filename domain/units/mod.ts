export {
  findUnit,
  findUnitById,
  findUnits,
  maySeePlace,
  unitsForStaff,
  unitsVersion,
  visibleUnits,
} from "./access.ts";
export { addUnit, newUnitInput, prepareUnit } from "./add.ts";
export { TRIP_TYPES, type TripType, type Unit, VEHICLE_TYPES, type VehicleType } from "./unit.ts";
