import { z } from "zod";
import {
  attestEveryone,
  attestMonth,
  getMonth,
  getProgress,
  listMonths,
  MONTH_ACTIONS,
  MONTH_STATUSES,
  type MonthSummary,
  readOverview,
  remindDrivers,
  returnMonth,
  submitMonth,
  unlockMonth,
} from "@/domain/attestation/mod.ts";
import { asIs, type Endpoint, endpoint, inSnakeCase, instant, type Presenting } from "../endpoint.ts";
import { presentTotals, presentTrip, wireTotals, wireTrip } from "./trip-shapes.ts";

const EVENTS = inSnakeCase(z.array(z.object({
  action: z.enum(MONTH_ACTIONS),
  at: instant,
  user_name: z.string(),
  note: z.string().nullable(),
  without_driver: z.boolean(),
})));

const wireMonth = z.object({
  month: z.string(),
  status: z.enum(MONTH_STATUSES).describe("`incomplete`: trips have come since it was attested."),
  totals: wireTotals,
  events: EVENTS.data,
});

const DONE = asIs(z.object({ action: z.enum(MONTH_ACTIONS) }));

export const ATTESTATION_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "attest/list",
    summary: "Users by months",
    operation: readOverview,
    data: z.array(
      z.object({ user_id: z.string(), user_name: z.string().nullable(), months: z.array(wireMonth) }),
    ),
    present: ({ rows }, context) =>
      rows.map(({ userId, userName, months }) => ({
        user_id: userId,
        user_name: userName,
        months: months.map((month) => presentMonth(month, context)),
      })),
  }),
  endpoint({
    method: "GET",
    path: "attest/progress",
    summary: "How many logs are in each state, in the month that is next to attest",
    operation: getProgress,
    ...asIs(
      z.object({
        month: z.string(),
        unsubmitted: z.int(),
        submitted: z.int(),
        attested: z.int(),
        remindable: z.int().describe("Those of the unsubmitted that `attest/remind` would mail."),
      }).nullable().describe("Null when no recent month that is over has trips."),
    ),
  }),
  endpoint({
    method: "GET",
    path: "attest/months",
    summary: "Twelve months of one driver",
    operation: listMonths,
    data: z.array(wireMonth),
    present: (months, context) => months.map((month) => presentMonth(month, context)),
  }),
  endpoint({
    method: "GET",
    path: "attest/month",
    summary: "One driver's month, with its trips",
    operation: getMonth,
    data: wireMonth.extend({ trips: z.array(wireTrip) }),
    present: (month, context) => ({
      ...presentMonth(month, context),
      trips: month.trips.map((trip) => presentTrip(trip, context)),
    }),
  }),
  endpoint({
    method: "POST",
    path: "attest/submit",
    summary: "Submit your month. The only user of an account attests it with this",
    operation: submitMonth,
    ...DONE,
  }),
  endpoint({
    method: "POST",
    path: "attest/approve",
    summary: "Attest a month, which locks its trips",
    operation: attestMonth,
    ...DONE,
  }),
  endpoint({
    method: "POST",
    path: "attest/approve-all",
    summary: "Attest a month for everyone who has submitted it, and optionally for the rest",
    operation: attestEveryone,
    ...asIs(z.object({ attested: z.int() })),
  }),
  endpoint({
    method: "POST",
    path: "attest/return",
    summary: "Return a submitted month to its driver with a note",
    operation: returnMonth,
    ...DONE,
  }),
  endpoint({
    method: "POST",
    path: "attest/unlock",
    summary: "Open an attested month again",
    operation: unlockMonth,
    ...DONE,
  }),
  endpoint({
    method: "POST",
    path: "attest/remind",
    summary: "Mail those who have not submitted a month",
    operation: remindDrivers,
    ...asIs(z.object({ reminded: z.int() })),
  }),
];

function presentMonth(
  { month, status, totals, events }: MonthSummary,
  context: Presenting,
): z.output<typeof wireMonth> {
  return { month, status, totals: presentTotals(totals), events: EVENTS.present(events, context) };
}
