import { z } from "zod";
import {
  DUE_STATES,
  getService,
  listServiceDue,
  logService,
  removeServiceEntry,
  removeServiceInterval,
  saveServiceInterval,
} from "@/domain/service/mod.ts";
import { asIs, type Endpoint, endpoint, inSnakeCase, NO_DATA } from "../endpoint.ts";
import { maybeNumber, maybeText, text } from "./shapes.ts";

const milestone = z.object({ day: z.iso.date(), odometer_m: z.int(), operating_hours: z.number() });

const due = z.object({
  interval: z.object({
    id: text,
    name: text,
    every_m: maybeNumber,
    every_hours: maybeNumber,
    every_months: maybeNumber,
  })
    .nullable().describe("Null for the inspection."),
  state: z.enum(DUE_STATES),
  due_on: z.iso.date().nullable(),
  days_left: maybeNumber,
  left_m: maybeNumber,
  hours_left: maybeNumber,
}).describe("What is left is negative once it is overdue.");

const entry = milestone.extend({
  id: text,
  kind: z.enum(["service", "inspection"]),
  interval_id: maybeText,
  name: maybeText,
  note: maybeText,
  by_name: text,
});

const SAVED = asIs(z.object({ id: text }));

export const SERVICE_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "terminal/service",
    summary: "A unit's odometer and operating hours, what is due, and its service history",
    operation: getService,
    ...inSnakeCase(z.object({ now: milestone, due: z.array(due), history: z.array(entry) })),
  }),
  endpoint({
    method: "GET",
    path: "terminal/service/due",
    summary: "What is due on your units, the most urgent first",
    operation: listServiceDue,
    ...inSnakeCase(z.array(due.extend({ imei: text, unit_name: text, registration_number: maybeText }))),
  }),
  endpoint({
    method: "POST",
    path: "terminal/service/save-interval",
    summary: "Add or replace a service interval",
    operation: saveServiceInterval,
    ...SAVED,
  }),
  endpoint({
    method: "POST",
    path: "terminal/service/delete-interval",
    summary: "Remove a service interval",
    operation: removeServiceInterval,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "terminal/service/log",
    summary: "Enter a service or an inspection in the history",
    operation: logService,
    ...SAVED,
  }),
  endpoint({
    method: "POST",
    path: "terminal/service/delete-entry",
    summary: "Remove an entry from the history",
    operation: removeServiceEntry,
    ...NO_DATA,
  }),
];
