import { z } from "zod";
import { listSpareTrackers, PROTOCOLS, releaseSpareTracker } from "@/domain/devices/mod.ts";
import { replaceTracker, replaceTrackerWithPhone } from "@/domain/hardware/mod.ts";
import { FUELS } from "@/domain/lists/mod.ts";
import {
  addHolder,
  addPhoneUnit,
  addUnit,
  editUnit,
  endHolder,
  findUnitByPlate,
  getUnit,
  type ListedUnit,
  listLockLog,
  listNameChanges,
  listUnits,
  MARKER_COLOURS,
  removeHolder,
  shareUnits,
  TRIP_TYPES,
  type Unit,
  unlockUnit,
  VEHICLE_TYPES,
} from "@/domain/units/mod.ts";
import { archiveCar, lockCar } from "@/domain/workflows/mod.ts";
import { type Endpoint, endpoint, inSnakeCase, instant, NO_DATA, type Presenting } from "../endpoint.ts";
import { carBenefit, flag, maybeNumber, maybeText, tenure, text, weeklyHours } from "./shapes.ts";

const wireNames = { consumptionPer10Km: "consumption_per_10km" };

const ADDED = {
  data: z.object({ id: text, imei: text, name: text }),
  present: ({ unitId, tracker, name }: Unit) => ({ id: unitId, imei: tracker.imei, name }),
};

const tracker = z.object({ imei: text, model: maybeText, protocol: z.enum(PROTOCOLS) });

const common = {
  registration_number: maybeText,
  vehicle_type: z.enum(VEHICLE_TYPES),
  marker_icon: z.enum(VEHICLE_TYPES).nullable(),
  marker_colour: z.enum(MARKER_COLOURS).nullable(),
  tracker,
  department_ids: z.array(text),
  tag_ids: z.array(text),
  holders: z.array(tenure),
  lock: z.object({ user_id: text, name: text, at: instant }).nullable(),
  archived_at: instant.nullable(),
};

const listedRest = inSnakeCase(z.object(common));
const listedUnit = listedRest.data.extend({ ID: text, Name: text, Imei: text, isLocked: flag });

function presentListed(unit: ListedUnit, context: Presenting): z.output<typeof listedUnit> {
  const { unitId: ID, name: Name, tracker, lock } = unit;
  return { ID, Name, Imei: tracker.imei, isLocked: lock !== null, ...listedRest.present(unit, context) };
}

const details = inSnakeCase(z.object({
  id: text,
  imei: text,
  name: text,
  ...common,
  vehicle_model: maybeText,
  colour: maybeText,
  vin: maybeText,
  default_trip_type: z.enum(TRIP_TYPES),
  private_car: flag,
  odometer_m: z.int().describe("Before the first recorded trip. `terminal/service` has the present one."),
  operating_hours: z.number().describe("Likewise."),
  fuel: z.enum(FUELS).nullable(),
  consumption_per_10km: maybeNumber,
  co2_grams_per_km: maybeNumber,
  horsepower: maybeNumber,
  obd_port_type: maybeText,
  obd_port_placement: maybeText,
  tracker_placement: maybeText,
  apn: maybeText,
  inspection_months: maybeNumber,
  next_inspection: z.iso.date().nullable(),
  project_ids: z.array(text),
  working_hours: weeklyHours,
  benefit: carBenefit.nullable(),
  former_trackers: z.array(tracker.extend({ until: instant })),
  created_at: instant,
}));

const DETAILS = {
  data: details.data,
  present: (unit: Unit, context: Presenting) =>
    details.present({
      ...unit,
      id: unit.unitId,
      imei: unit.tracker.imei,
      consumption_per_10km: unit.consumptionPer10Km,
      odometerM: unit.initialOdometerM,
      operatingHours: unit.initialOperatingHours,
    }, context),
};

export const UNIT_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "terminal/add",
    summary: "Add a unit with a tracker from the stock",
    operation: addUnit,
    wireNames,
    ...ADDED,
  }),
  endpoint({
    method: "POST",
    path: "terminal/add-phone",
    summary: "Add a unit that a phone reports for. It gets a made-up IMEI",
    operation: addPhoneUnit,
    wireNames,
    ...ADDED,
  }),
  endpoint({
    method: "GET",
    path: "terminal/list",
    summary: "Your units, also those that someone else has locked",
    operation: listUnits,
    data: z.array(listedUnit),
    present: (units, context) => units.map((unit) => presentListed(unit, context)),
  }),
  endpoint({
    method: "GET",
    path: "terminal/find",
    summary: "The active unit that has a registration number",
    operation: findUnitByPlate,
    data: listedUnit,
    present: presentListed,
  }),
  endpoint({
    method: "GET",
    path: "terminal/get",
    summary: "All that is kept about a unit",
    operation: getUnit,
    ...DETAILS,
  }),
  endpoint({
    method: "POST",
    path: "terminal/edit",
    summary: "Change the given fields of a unit",
    operation: editUnit,
    wireNames,
    ...DETAILS,
  }),
  endpoint({
    method: "GET",
    path: "terminal/name-history",
    summary: "A unit's last 50 changes of name",
    operation: listNameChanges,
    ...inSnakeCase(z.array(z.object({ at: instant, from: text, to: text, by_name: text }))),
  }),
  endpoint({
    method: "POST",
    path: "terminal/replace",
    summary: "Give a unit another tracker, and keep its history",
    operation: replaceTracker,
    ...ADDED,
  }),
  endpoint({
    method: "POST",
    path: "terminal/replace-with-phone",
    summary: "Let a phone report for a unit, and keep its history",
    operation: replaceTrackerWithPhone,
    ...ADDED,
  }),
  endpoint({
    method: "POST",
    path: "terminal/archive",
    summary: "Take a unit's tracker out, and keep its history",
    operation: archiveCar,
    ...ADDED,
  }),
  endpoint({
    method: "GET",
    path: "terminal/spares",
    summary: "Trackers that the account has taken out of units and kept",
    operation: listSpareTrackers,
    ...inSnakeCase(z.array(z.object({ imei: text, model: maybeText }))),
  }),
  endpoint({
    method: "POST",
    path: "terminal/spares/release",
    summary: "Give a spare tracker back to the stock",
    operation: releaseSpareTracker,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "terminal/holders/add",
    summary: "Give a unit a holder for a period",
    operation: addHolder,
    ...DETAILS,
  }),
  endpoint({
    method: "POST",
    path: "terminal/holders/end",
    summary: "Set the last day of a holder's period",
    operation: endHolder,
    ...DETAILS,
  }),
  endpoint({
    method: "POST",
    path: "terminal/holders/delete",
    summary: "Remove a holder's period",
    operation: removeHolder,
    ...DETAILS,
  }),
  endpoint({
    method: "POST",
    path: "terminal/share",
    summary: "Let users see units, beside those that they already see",
    operation: shareUnits,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "terminal/lock",
    summary: "Lock everyone else out of a benefit or private car",
    operation: lockCar,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "terminal/unlock",
    summary: "Lift your own lock",
    operation: unlockUnit,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "terminal/lock-log",
    summary: "Who has locked and unlocked a unit",
    operation: listLockLog,
    ...inSnakeCase(z.array(z.object({ at: instant, locked: flag, by_name: text, by_support: flag }))),
  }),
];
