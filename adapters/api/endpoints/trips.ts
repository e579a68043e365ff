import { z } from "zod";
import { getScoredTrip, listScoredTrips } from "@/domain/reports/mod.ts";
import { NEEDS, readInbox, suggestForTrip } from "@/domain/review/mod.ts";
import {
  chosenRoutes,
  listLooks,
  listRoutes,
  listStops,
  LOOK_KINDS,
  readLogbook,
  type Route,
  tripRoute,
} from "@/domain/trips/mod.ts";
import { TRIP_TYPES } from "@/domain/units/mod.ts";
import { type Endpoint, endpoint, inSnakeCase, instant, type Presenting } from "../endpoint.ts";
import { presentPoint, wirePoint } from "./points.ts";
import {
  presentScoredTrip,
  presentTrip,
  presentUnexplained,
  wireScoredTrip,
  wireTrip,
  wireUnexplained,
} from "./trip-shapes.ts";

const wireRoutes = z.array(z.object({ id: z.string(), points: z.array(wirePoint) }));

const texts = z.array(z.string());
const SUGGESTIONS = inSnakeCase(z.object({
  purposes: texts.describe("From earlier visits to the same spot, the likeliest first."),
  default_purposes: texts,
  visited: texts,
  start_addresses: texts,
  stop_addresses: texts,
}));

const text = z.string().nullable().optional();
const named = z.object({ id: z.string(), name: z.string() }).nullable().optional();
export const HISTORY = inSnakeCase(z.array(z.object({
  edit_id: z.string(),
  at: instant,
  user_name: z.string(),
  undone: z.boolean(),
  change: z.object({
    ...{ type: z.enum(TRIP_TYPES).optional(), kind: named, project: named, driver_id: text },
    ...{ purpose: text, note: text, visited: text, gap_note: text, undoes: text, event: text },
    start_address: z.object({ text }).optional(),
    stop_address: z.object({ text }).optional(),
    ruling: z.object({ type: z.enum(TRIP_TYPES), purpose: text }).optional(),
    merged: z.boolean().optional(),
    cut: z.object({ at: instant }).optional(),
    uncut_at: instant.optional(),
  }).describe("Only the fields that it changed."),
})));

export const TRIP_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "triplog/list",
    summary: "The trips that start on some days, twelve months at most",
    operation: listScoredTrips,
    wireNames: { imeis: "imei" },
    data: z.array(wireScoredTrip),
    present: (trips, context) => trips.map((trip) => presentScoredTrip(trip, context)),
  }),
  endpoint({
    method: "GET",
    path: "triplog/trip",
    summary: "One trip, with every change that was made to it",
    operation: getScoredTrip,
    data: wireScoredTrip.extend({ history: HISTORY.data }),
    present: ({ trip, history }, context) => ({
      ...presentScoredTrip(trip, context),
      history: HISTORY.present(history, context),
    }),
  }),
  endpoint({
    method: "GET",
    path: "triplog/unexplained",
    summary: "Where the trips do not add up to the odometer",
    operation: readLogbook,
    wireNames: { imeis: "imei" },
    data: z.array(wireUnexplained),
    present: ({ unexplained }, context) => unexplained.map((item) => presentUnexplained(item, context)),
  }),
  endpoint({
    method: "GET",
    path: "triplog/review",
    summary: "The trips that need attention, each with its next question",
    operation: readInbox,
    wireNames: { imeis: "imei" },
    data: z.object({
      total: z.int(),
      items: z.array(z.object({ need: z.enum(NEEDS), trip: wireTrip, suggestions: SUGGESTIONS.data })),
      unexplained: z.array(wireUnexplained),
    }),
    present: ({ total, items, unexplained }, context) => ({
      total,
      items: items.map(({ need, trip, suggestions }) => ({
        need,
        trip: presentTrip(trip, context),
        suggestions: SUGGESTIONS.present(suggestions, context),
      })),
      unexplained: unexplained.map((item) => presentUnexplained(item, context)),
    }),
  }),
  endpoint({
    method: "GET",
    path: "triplog/purposes",
    summary: "Purposes, names and addresses to offer for a trip",
    operation: suggestForTrip,
    ...SUGGESTIONS,
  }),
  endpoint({
    method: "GET",
    path: "triplog/stops",
    summary: "Where a trip stood still, and can be split",
    operation: listStops,
    data: z.array(z.object({
      ...{ at: instant, until: instant, lat: z.number(), lon: z.number(), address: z.string() },
      after_m: z.int().describe("How far into the trip."),
    })),
    present: (stops, { instant }) =>
      stops.map(({ atMs, resumeMs, point, address, afterM }) => ({
        ...{ at: instant(atMs), until: instant(resumeMs), ...point, address: address.text, after_m: afterM },
      })),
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
    data: wireRoutes,
    present: presentRoutes,
  }),
  endpoint({
    method: "GET",
    path: "triplog/one-route",
    summary: "The routes of chosen business trips of one day",
    operation: chosenRoutes,
    data: wireRoutes,
    present: presentRoutes,
  }),
  endpoint({
    method: "GET",
    path: "triplog/access-log",
    summary: "Who has looked at your trips and positions, newest first",
    operation: listLooks,
    ...inSnakeCase(z.array(z.object({
      at: instant.describe("The first time that day."),
      viewer_id: z.string(),
      viewer_name: z.string(),
      unit_name: z.string(),
      what: z.enum(LOOK_KINDS),
    }))),
  }),
];

function presentRoutes(routes: Route[], context: Presenting): z.output<typeof wireRoutes> {
  return routes.map(({ trip, points }) => ({
    id: trip.id,
    points: points.map((point) => presentPoint(point, context)),
  }));
}
