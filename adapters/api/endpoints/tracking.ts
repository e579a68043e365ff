import { z } from "zod";
import { listLiveUnits, LIVE_STATES } from "@/domain/live/mod.ts";
import { getAddress } from "@/domain/places/mod.ts";
import { listPositions } from "@/domain/tracking/mod.ts";
import { latestRoute } from "@/domain/trips/mod.ts";
import { VEHICLE_TYPES } from "@/domain/units/mod.ts";
import { type Endpoint, endpoint, instant } from "../endpoint.ts";
import { presentPoint, wirePoint } from "./points.ts";

export const TRACKING_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "realtimetracking/list",
    summary: "Your units as they are now",
    operation: listLiveUnits,
    data: z.array(z.object({
      imei: z.string(),
      name: z.string(),
      registration_number: z.string().nullable(),
      vehicle_type: z.enum(VEHICLE_TYPES),
      state: z.enum(LIVE_STATES).describe(
        "`waiting`: it has never reported. `hidden`: you may not know just now.",
      ),
      since: instant.nullable().describe("When it entered that state."),
      at: instant.nullable().describe("The time of its newest record."),
      position_at: instant.nullable().describe("The time of its newest record with a fix."),
      lat: z.number().nullable(),
      lon: z.number().nullable(),
      speed_kmh: z.number().nullable(),
      heading: z.number().nullable(),
      ignition: z.boolean().nullable(),
      address: z.string().nullable(),
      guarded: z.boolean().describe("False, like `theft_mode`, while the unit is hidden."),
      theft_mode: z.boolean(),
    })),
    present: (units, { instant }) =>
      units.map((unit) => ({
        imei: unit.imei,
        name: unit.name,
        registration_number: unit.registrationNumber,
        vehicle_type: unit.vehicleType,
        state: unit.state,
        since: unit.sinceMs === null ? null : instant(unit.sinceMs),
        at: unit.atMs === null ? null : instant(unit.atMs),
        position_at: unit.position && instant(unit.position.atMs),
        lat: unit.position?.lat ?? null,
        lon: unit.position?.lon ?? null,
        speed_kmh: unit.speedKmh,
        heading: unit.headingDeg,
        ignition: unit.ignition,
        address: unit.address,
        guarded: unit.guarded ?? false,
        theft_mode: unit.stolen ?? false,
      })),
  }),
  endpoint({
    method: "GET",
    path: "realtimetracking/positions",
    summary: "Every position that a unit reported on some days",
    operation: listPositions,
    data: z.array(wirePoint.extend({ heading: z.number().nullable(), ignition: z.boolean().nullable() })),
    present: (positions, context) =>
      positions.map((at) => ({
        ...presentPoint(at, context),
        heading: at.headingDeg,
        ignition: at.ignition,
      })),
  }),
  endpoint({
    method: "GET",
    path: "realtimetracking/trail",
    summary: "The route of a unit's ongoing or latest trip",
    operation: latestRoute,
    data: z.array(wirePoint),
    present: (points, context) => points.map((point) => presentPoint(point, context)),
  }),
  endpoint({
    method: "GET",
    path: "get-address",
    summary: "The address of a position",
    operation: getAddress,
    data: z.object({ address: z.string(), precision: z.enum(["street", "town", "coordinates"]) }),
    present: ({ text, precision }) => ({ address: text, precision }),
  }),
];
