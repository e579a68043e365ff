import { z } from "zod";
import type { ScoredTrip } from "@/domain/reports/mod.ts";
import type { LoggedTrip, Totals, UnitUnexplained } from "@/domain/trips/mod.ts";
import { TRIP_TYPES } from "@/domain/units/mod.ts";
import { inSnakeCase, instant, type Presenting } from "../endpoint.ts";

const named = z.object({ id: z.string(), name: z.string() });

export const wireTrip = z.object({
  id: z.string(),
  imei: z.string(),
  start_at: instant,
  stop_at: instant,
  ongoing: z.boolean().describe("While true, the stop is only the latest fix."),
  distance_m: z.int().describe("After scaling to odometer readings."),
  measured_m: z.int().describe("Before it."),
  distance_source: z.enum(["odometer", "gps"]),
  bridged_m: z.int().describe("The part of the distance that was driven without fixes."),
  odometer_start_m: z.int(),
  odometer_stop_m: z.int(),
  start_address: z.string().nullable().describe("Null, like the other places, when you may not see them."),
  stop_address: z.string().nullable(),
  measured_start_address: z.string().nullable().describe("Before any correction."),
  measured_stop_address: z.string().nullable(),
  start_lat: z.number().nullable(),
  start_lon: z.number().nullable(),
  stop_lat: z.number().nullable(),
  stop_lon: z.number().nullable(),
  top_speed_kmh: z.number().nullable().describe("Null for a trip that only its driver may see."),
  type: z.enum(TRIP_TYPES),
  kind: named.extend({ taxed_as: z.enum(["business", "private"]) }).nullable().describe(
    "Of the type `other`.",
  ),
  to_review: z.boolean().describe("No person or rule has decided the type, so it is the unit's default."),
  decided_by: z.enum([
    "person",
    "holiday",
    "lent",
    "privateSwitch",
    "rule",
    "personalRule",
    "commuting",
    "workingHours",
    "default",
  ]).nullable(),
  rule: named.nullable().describe("The one that decided it."),
  purpose: z.string().nullable(),
  note: z.string().nullable(),
  visited: z.string().nullable(),
  project: named.nullable(),
  driver_id: z.string().nullable(),
  driver_name: z.string().nullable(),
  driver_by: z.enum(["person", "tag", "checkIn", "booking", "holder"]).nullable(),
  confidential: z.boolean().describe("Only its driver sees where it went, and only they can change it."),
  editable: z.boolean().describe("By you."),
  route_deleted: z.boolean().describe("Its positions are older than the account keeps them."),
  origin: z.enum(["tracker", "import", "hand"]),
  shape: z.enum(["whole", "merged", "split"]),
  attested: z.boolean(),
  deviation_m: z.int().nullable().describe("How much longer later records make an attested trip."),
  later_start_address: z.string().nullable().describe("A street that was found after it was attested."),
  later_stop_address: z.string().nullable(),
  gap_before: z.object({ since: instant, distance_m: z.int(), note: z.string().nullable() }).nullable()
    .describe("A move since the last trip's stop that belongs to no trip, as a straight line."),
});

export const wireScoredTrip = wireTrip.extend({
  eco_score: z.int().nullable().describe("0 to 100. Null when it has none, or when you may not know it."),
});

export const CHANGED = inSnakeCase(z.object({
  changed: z.int(),
  edit_id: z.string().nullable().describe("For `triplog/undo`. Null when nothing changed."),
}));

export const wireTotals = z.object({
  business_m: z.int(),
  private_m: z.int(),
  other_m: z.int(),
  total_m: z.int().describe("The sum of those three."),
  unexplained_m: z.int().describe(
    "What the odometer rose by beyond that. It is negative when it rose by less.",
  ),
  to_review_m: z.int().describe("The part of the total whose type nobody has decided."),
  gaps_m: z.int().describe("Straight lines between trips that do not meet."),
  trips: z.int(),
  to_review: z.int(),
});

export const wireUnexplained = z.object({
  imei: z.string(),
  since: instant.nullable(),
  at: instant.describe("The reading, or the attested trip, that the trips before it do not add up to."),
  distance_m: z.int(),
  explanation: z.string().nullable(),
});

export function presentTrip(trip: LoggedTrip, { instant }: Presenting): z.output<typeof wireTrip> {
  const { places, kind, decidedBy, attested, gapBefore } = trip;
  return {
    id: trip.id,
    imei: trip.unit.tracker.imei,
    start_at: instant(trip.startMs),
    stop_at: instant(trip.stopMs),
    ongoing: trip.ongoing,
    distance_m: trip.distanceM,
    measured_m: trip.measuredM,
    distance_source: trip.distanceSource,
    bridged_m: trip.bridgedM,
    odometer_start_m: trip.odometerStartM,
    odometer_stop_m: trip.odometerStopM,
    start_address: places?.startAddress.text ?? null,
    stop_address: places?.stopAddress.text ?? null,
    measured_start_address: places?.measuredStart ?? null,
    measured_stop_address: places?.measuredStop ?? null,
    start_lat: places?.start?.lat ?? null,
    start_lon: places?.start?.lon ?? null,
    stop_lat: places?.stop?.lat ?? null,
    stop_lon: places?.stop?.lon ?? null,
    top_speed_kmh: trip.topSpeedKmh,
    type: trip.type,
    kind: kind && { id: kind.id, name: kind.name, taxed_as: kind.taxedAs },
    to_review: trip.toReview,
    decided_by: decidedBy?.kind ?? null,
    rule: decidedBy?.kind === "rule" ? { id: decidedBy.ruleId, name: decidedBy.name } : null,
    purpose: trip.purpose,
    note: trip.note,
    visited: trip.visited,
    project: trip.project,
    driver_id: trip.driverId,
    driver_name: trip.driverName,
    driver_by: trip.driverBy,
    confidential: trip.confidential,
    editable: trip.editable,
    route_deleted: trip.routeDeleted,
    origin: trip.origin,
    shape: trip.shape,
    attested: attested !== null,
    deviation_m: attested?.deviationM ?? null,
    later_start_address: attested?.laterStartAddress ?? null,
    later_stop_address: attested?.laterStopAddress ?? null,
    gap_before: gapBefore &&
      { since: instant(gapBefore.fromMs), distance_m: gapBefore.distanceM, note: gapBefore.note },
  };
}

export function presentScoredTrip(trip: ScoredTrip, context: Presenting): z.output<typeof wireScoredTrip> {
  return { ...presentTrip(trip, context), eco_score: trip.ecoScore };
}

export function presentTotals(totals: Totals): z.output<typeof wireTotals> {
  return {
    business_m: totals.byTypeM.business,
    private_m: totals.byTypeM.private,
    other_m: totals.byTypeM.other,
    total_m: totals.distanceM,
    unexplained_m: totals.unexplainedM,
    to_review_m: totals.toReviewM,
    gaps_m: totals.gapsM,
    trips: totals.trips,
    to_review: totals.toReview,
  };
}

export function presentUnexplained(
  item: UnitUnexplained,
  { instant }: Presenting,
): z.output<typeof wireUnexplained> {
  return {
    imei: item.unit.tracker.imei,
    since: item.sinceMs === null ? null : instant(item.sinceMs),
    at: instant(item.atMs),
    distance_m: item.distanceM,
    explanation: item.explanation,
  };
}
