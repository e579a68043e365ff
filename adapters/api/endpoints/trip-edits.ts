import { z } from "zod";
import { answerReview, undoAnswer } from "@/domain/review/mod.ts";
import {
  addTrip,
  applyRules,
  assignDriver,
  changeTripType,
  confirmTrips,
  editTrips,
  mergeTrips,
  previewRules,
  removeTrip,
  splitTrip,
  undoEdit,
  unmergeTrips,
} from "@/domain/trips/mod.ts";
import { TRIP_TYPES } from "@/domain/units/mod.ts";
import { asIs, type Endpoint, endpoint, inSnakeCase, NO_DATA } from "../endpoint.ts";
import { CHANGED, presentTrip, wireTrip } from "./trip-shapes.ts";

const CHANGED_INTO = inSnakeCase(
  CHANGED.data.extend({ ids: z.array(z.string()).describe("The trips that result.") }),
);

export const TRIP_EDIT_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "triplog/change-type",
    summary: "Mark trips as business, private or other",
    operation: changeTripType,
    ...inSnakeCase(z.object({ changed: z.int() })),
  }),
  endpoint({
    method: "POST",
    path: "triplog/edit",
    summary: "Change the given fields of one trip or many",
    operation: editTrips,
    ...CHANGED,
  }),
  endpoint({
    method: "POST",
    path: "triplog/confirm",
    summary: "Take the type that trips to review show as your own choice",
    operation: confirmTrips,
    ...CHANGED,
  }),
  endpoint({
    method: "POST",
    path: "triplog/assign-driver",
    summary: "Set the driver of one trip",
    operation: assignDriver,
    ...CHANGED,
  }),
  endpoint({
    method: "POST",
    path: "triplog/undo",
    summary: "Take back one of your own edits",
    operation: undoEdit,
    ...asIs(z.object({ changed: z.int() })),
  }),
  endpoint({
    method: "POST",
    path: "triplog/merge",
    summary: "Merge trips two and two, in order",
    operation: mergeTrips,
    ...CHANGED_INTO,
  }),
  endpoint({
    method: "POST",
    path: "triplog/unmerge",
    summary: "Take merged trips apart",
    operation: unmergeTrips,
    ...CHANGED,
  }),
  endpoint({
    method: "POST",
    path: "triplog/split",
    summary: "Split a trip at one of its stops",
    operation: splitTrip,
    ...CHANGED_INTO,
  }),
  endpoint({
    method: "POST",
    path: "triplog/add",
    summary: "Add a missed trip by hand",
    operation: addTrip,
    ...inSnakeCase(z.object({ id: z.string() })),
  }),
  endpoint({
    method: "POST",
    path: "triplog/delete",
    summary: "Remove a trip that was added by hand",
    operation: removeTrip,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "triplog/review/answer",
    summary: "Change one trip, and optionally make a rule of it",
    operation: answerReview,
    ...inSnakeCase(
      CHANGED.data.extend({
        rule_id: z.string().nullable(),
        place_ids: z.array(z.string()).describe("The places that it made."),
        addressed_ids: z.array(z.string()).describe("Your earlier places that it gave their address."),
      }),
    ),
  }),
  endpoint({
    method: "POST",
    path: "triplog/review/undo",
    summary: "Take back an answer, with the rule and places that it made",
    operation: undoAnswer,
    ...asIs(z.object({ changed: z.int() })),
  }),
  endpoint({
    method: "GET",
    path: "places/rules/preview",
    summary: "What the rules would change in earlier trips",
    operation: previewRules,
    wireNames: { imeis: "imei" },
    data: z.object({
      total: z.int().describe("More than are listed when it takes several calls to apply them."),
      changes: z.array(
        z.object({ trip: wireTrip, type: z.enum(TRIP_TYPES), purpose: z.string().nullable() }),
      ),
    }),
    present: ({ total, changes }, context) => ({
      total,
      changes: changes.map(({ trip, ruling: { type, purpose } }) => ({
        trip: presentTrip(trip, context),
        type,
        purpose,
      })),
    }),
  }),
  endpoint({
    method: "POST",
    path: "places/rules/apply",
    summary: "Apply the rules to earlier trips that no person has decided",
    operation: applyRules,
    wireNames: { imeis: "imei" },
    ...CHANGED,
  }),
];
