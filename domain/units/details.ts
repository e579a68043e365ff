// The rules for what people type about a unit, the same for a form, a call and an imported row.
import { z } from "zod";
import {
  clearable,
  dayInput,
  given,
  idInput,
  joinRefusals,
  listed,
  lowerCased,
  numeric,
  optionalFlag,
  type Outcome,
  refuseField,
  requiredText,
  says,
  type Store,
  succeed,
  typed,
  weeklyHoursInput,
} from "@/domain/kernel/mod.ts";
import { FUELS, itemsOf } from "@/domain/lists/mod.ts";
import { TRIP_TYPES, type UnitDetails } from "./unit.ts";
import { MARKER_COLOURS, VEHICLE_TYPES } from "./vehicle-types.ts";

export const MAX_ODOMETER_M = 10_000_000_000;
export const MAX_OPERATING_HOURS = 1_000_000;
export const MAX_ITEMS_OF_UNIT = 20;

const LIST_OF_FIELD = { departmentIds: "departments", tagIds: "tags", projectIds: "projects" } as const;

export const unitNameInput = requiredText(50, "SpecifyUnitName");

export const plateInput = typed(
  z.string().max(12).regex(/^[\p{L}\d]+$/u, says("InvalidPlate")),
  (text) => text.replaceAll(/\s/g, "").toUpperCase(),
);

export const markerInput = {
  vehicleType: lowerCased(z.enum(VEHICLE_TYPES).optional()).optional(),
  markerIcon: clearable(lowerCased(z.enum(VEHICLE_TYPES))).describe("Without one, the vehicle type's."),
  markerColour: clearable(lowerCased(z.enum(MARKER_COLOURS))).describe("Without one, the vehicle type's."),
};

const itemIds = listed(z.array(idInput).max(MAX_ITEMS_OF_UNIT).optional()).optional();

export const detailsInput = z.object({
  registrationNumber: clearable(plateInput),
  ...markerInput,
  vehicleModel: clearable(requiredText(50)),
  colour: clearable(requiredText(30)),
  // Not always 17 characters: a boat has a hull number, and a machine a serial number.
  vin: clearable(typed(
    z.string().max(25).regex(/^[A-Z\d-]+$/, says("InvalidVin")),
    (text) => text.replaceAll(/\s/g, "").toUpperCase(),
  )),
  defaultTripType: lowerCased(z.enum(TRIP_TYPES).optional()).optional(),
  privateCar: optionalFlag,
  odometerM: numeric(z.int().min(0).max(MAX_ODOMETER_M).optional()).optional()
    .describe("The odometer before the first recorded trip."),
  operatingHours: numeric(z.number().min(0).max(MAX_OPERATING_HOURS).optional()).optional()
    .describe("The hour meter before the first record."),
  fuel: clearable(lowerCased(z.enum(FUELS))),
  consumptionPer10Km: clearable(numeric(z.number().min(0).max(100))).describe("Litres, kWh or kg."),
  co2GramsPerKm: clearable(numeric(z.number().min(0).max(5000))),
  horsepower: clearable(numeric(z.int().min(1).max(10_000))),
  obdPortType: clearable(requiredText(50)),
  obdPortPlacement: clearable(requiredText(100)),
  trackerPlacement: clearable(requiredText(100)),
  // It becomes part of an SMS command, so nothing that could end the value is let in.
  apn: clearable(lowerCased(z.string().max(32).regex(/^[a-z\d]([a-z\d.-]*[a-z\d])?$/, says("InvalidApn")))),
  inspectionMonths: clearable(numeric(z.int().min(1).max(60))),
  nextInspection: clearable(dayInput),
  departmentIds: itemIds,
  tagIds: itemIds,
  projectIds: itemIds,
  workingHours: clearable(weeklyHoursInput),
});

export const BLANK_DETAILS: Omit<UnitDetails, "name"> = {
  registrationNumber: null,
  vehicleType: "car",
  markerIcon: null,
  markerColour: null,
  vehicleModel: null,
  colour: null,
  vin: null,
  defaultTripType: "business",
  privateCar: false,
  initialOdometerM: 0,
  initialOperatingHours: 0,
  fuel: null,
  consumptionPer10Km: null,
  co2GramsPerKm: null,
  horsepower: null,
  obdPortType: null,
  obdPortPlacement: null,
  trackerPlacement: null,
  apn: null,
  inspectionMonths: null,
  nextInspection: null,
  departmentIds: [],
  tagIds: [],
  projectIds: [],
  workingHours: null,
};

/** The details that the input gives, once the departments, tags and projects that it names are found. */
export async function givenDetails(
  store: Store,
  accountId: string,
  input: z.output<typeof detailsInput>,
): Promise<Outcome<Partial<UnitDetails>>> {
  const { odometerM, operatingHours, ...rest } = Object.fromEntries(
    Object.entries(input).filter(([field]) => field in detailsInput.shape),
  ) as typeof input;
  const details = given({ ...rest, initialOdometerM: odometerM, initialOperatingHours: operatingHours });
  const unknown: Outcome<never>[] = [];
  for (const field of ["departmentIds", "tagIds", "projectIds"] as const) {
    const ids = details[field];
    if (!ids?.length) continue;
    const items = await itemsOf(store, accountId, LIST_OF_FIELD[field]);
    if (!ids.every((id) => items.some((item) => item.id === id))) {
      unknown.push(refuseField(field, "ItemNotFound"));
    }
    details[field] = [...new Set(ids)];
  }
  return unknown.length > 0 ? joinRefusals(...unknown) : succeed(details);
}
