import { z } from "zod";
import {
  assignGeofences,
  createGeofence,
  CROSSINGS,
  getGeofence,
  type ListedGeofence,
  listGeofences,
  removeGeofences,
  switchGeofences,
  updateGeofence,
} from "@/domain/geofences/mod.ts";
import { getGuard, startGuard, stopGuard } from "@/domain/workflows/mod.ts";
import { asIs, type Endpoint, endpoint, inSnakeCase, instant, NO_DATA } from "../endpoint.ts";
import { command, flag, ISSUED, maybeText, text, weeklyHours } from "./shapes.ts";

const wireGeofence = z.object({
  id: text,
  name: text,
  address: maybeText,
  lat: z.number().nullable().describe("Null, like `lon` and `radius_m`, for a polygon."),
  lon: z.number().nullable(),
  radius_m: z.int().nullable(),
  corners: z.array(z.object({ lat: z.number(), lon: z.number() })).nullable(),
  imeis: z.array(text).describe("Those of its units that you may see."),
  alarm_on: z.array(z.enum(CROSSINGS)),
  active: flag,
  paused_hours: weeklyHours,
  editable: flag,
  theft_mode: flag,
  guard: flag.describe("It was put around a parked unit, and only you see it."),
});

export const GEOFENCE_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "geofence/list",
    summary: "The geofences of your units",
    operation: listGeofences,
    data: z.array(wireGeofence),
    present: (geofences) => geofences.map(presentGeofence),
  }),
  endpoint({
    method: "GET",
    path: "geofence/get",
    summary: "One geofence",
    operation: getGeofence,
    data: wireGeofence,
    present: presentGeofence,
  }),
  endpoint({
    method: "POST",
    path: "geofence/create",
    summary: "Add a circle or a polygon. It starts active",
    operation: createGeofence,
    ...asIs(z.object({ id: text })),
  }),
  endpoint({
    method: "POST",
    path: "geofence/update",
    summary: "Change the given fields of a geofence",
    operation: updateGeofence,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "geofence/state",
    summary: "Switch geofences on or off",
    operation: switchGeofences,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "geofence/assign",
    summary: "Give geofences to units, or take them away",
    operation: assignGeofences,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "geofence/delete",
    summary: "Remove geofences. Their alarms stay",
    operation: removeGeofences,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "geofence/activate-realtime",
    summary: "Guard a unit where it stands",
    operation: startGuard,
    ...ISSUED,
  }),
  endpoint({
    method: "POST",
    path: "geofence/deactivate-realtime",
    summary: "Stop guarding a unit",
    operation: stopGuard,
    ...ISSUED,
  }),
  endpoint({
    method: "GET",
    path: "geofence/realtime",
    summary: "Whether a unit is guarded, and whether its tracker has confirmed its own alerts",
    operation: getGuard,
    ...inSnakeCase(z.object({
      zone: z.object({
        id: maybeText.describe("Only for whoever set it."),
        by_name: text,
        since: instant,
        radius_m: z.int().nullable(),
        theft_mode: flag,
        is_left: flag.describe("The unit is outside it. Only whoever set it is told."),
      }).nullable(),
      available: flag.describe("Whether the tracker has alerts that can be turned on."),
      command: command.nullable(),
    })),
  }),
];

function presentGeofence(geofence: ListedGeofence): z.output<typeof wireGeofence> {
  const { id, name, address, shape, active, editable } = geofence;
  return {
    ...{ id, name, address, active, editable },
    ...shape.kind === "circle"
      ? { lat: shape.lat, lon: shape.lon, radius_m: shape.radiusM, corners: null }
      : { lat: null, lon: null, radius_m: null, corners: shape.corners },
    imeis: geofence.units.map(({ imei }) => imei),
    alarm_on: geofence.alarmOn,
    paused_hours: geofence.pausedHours,
    theft_mode: geofence.theftMode ?? false,
    guard: geofence.guard !== undefined,
  };
}
