import { z } from "zod";
import { changeTripType, listRoutes, listTrips, type LoggedTrip, tripRoute } from "@/domain/trips/mod.ts";
import { TRIP_TYPES } from "@/domain/units/mod.ts";
import { type Endpoint, endpoint, instant, type Presenting } from "../endpoint.ts";
import { presentPoint, wirePoint } from "./points.ts";

const wireTrip = z.object({
  id: z.string(),
  imei: z.string(),
  start_at: instant,
  stop_at: instant,
  ongoing: z.boolean().describe("While true, the stop is only the latest fix."),
  distance_m: z.int(),
  distance_source: z.enum(["odometer", "gps"]),
  bridged_m: z.int().describe("The part of the distance that was driven without fixes."),
  odometer_start_m: z.int(),
  odometer_stop_m: z.int(),
  start_address: z.string().nullable().describe("Null, like the other places, when you may not see them."),
  stop_address: z.string().nullable(),
  start_lat: z.number().nullable(),
  start_lon: z.number().nullable(),
  stop_lat: z.number().nullable(),
  stop_lon: z.number().nullable(),
  top_speed_kmh: z.number(),
  type: z.enum(TRIP_TYPES),
  to_review: z.boolean().describe("Nobody has decided the type, so it is the unit's default."),
  driver_id: z.string().nullable(),
  attested: z.boolean(),
  gap_before: z.object({ since: instant, distance_m: z.int() }).nullable()
    .describe("A move since the last trip's stop that belongs to no trip, as a straight line."),
});

export const TRIP_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "triplog/list",
    summary: "The trips that start on some days, twelve months at most",
    operation: listTrips,
    wireNames: { imeis: "imei" },
    data: z.array(wireTrip),
    present: (trips, context) => trips.map((trip) => presentTrip(trip, context)),
  }),
  endpoint({
    method: "POST",
    path: "triplog/change-type",
    summary: "Mark trips as business, private or other",
    operation: changeTripType,
    data: z.object({ changed: z.int() }),
    present: (result) => result,
  }),
  endpoint({
    method: "GET",
    path: "triplog/route",
    summary: "The route of one trip",
    operation: tripRoute,
    data: z.array(wirePoint),
    present: (route, context) => route.points.map((point) => presentPoint(point, context)),
  }),
  endpoint({
    method: "GET",
    path: "triplog/routes",
    summary: "The routes of the trips that start on some days, seven at most",
    operation: listRoutes,
    wireNames: { imeis: "imei" },
    data: z.array(z.object({ id: z.string(), points: z.array(wirePoint) })),
    present: (routes, context) =>
      routes.map(({ trip, points }) => ({
        id: trip.id,
        points: points.map((point) => presentPoint(point, context)),
      })),
  }),
];

function presentTrip(trip: LoggedTrip, { instant }: Presenting): z.output<typeof wireTrip> {
  return {
    id: trip.id,
    imei: trip.unit.tracker.imei,
    start_at: instant(trip.startMs),
    stop_at: instant(trip.stopMs),
    ongoing: trip.ongoing,
    distance_m: trip.distanceM,
    distance_source: trip.distanceSource,
    bridged_m: trip.bridgedM,
    odometer_start_m: trip.odometerStartM,
    odometer_stop_m: trip.odometerStopM,
    start_address: trip.places?.startAddress.text ?? null,
    stop_address: trip.places?.stopAddress.text ?? null,
    start_lat: trip.places?.start.lat ?? null,
    start_lon: trip.places?.start.lon ?? null,
    stop_lat: trip.places?.stop.lat ?? null,
    stop_lon: trip.places?.stop.lon ?? null,
    top_speed_kmh: trip.topSpeedKmh,
    type: trip.type,
    to_review: trip.toReview,
    // Nothing identifies a driver or attests a trip, so these hold for every trip.
    driver_id: null,
    attested: false,
    gap_before: trip.gapBefore &&
      { since: instant(trip.gapBefore.fromMs), distance_m: trip.gapBefore.distanceM },
  };
}
