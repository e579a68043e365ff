import { z } from "zod";
import { eraseAccount, eraseOwnAccount } from "@/domain/erasure/mod.ts";
import { type DataExport, exportAccount, exportOwnTrips } from "@/domain/exports/mod.ts";
import { getRetention, previewRetention, setRetention } from "@/domain/retention/mod.ts";
import { asFile, type Endpoint, endpoint, inSnakeCase, instant, NO_DATA } from "../endpoint.ts";
import { flag, text } from "./shapes.ts";

const retention = z.object({
  position_months: z.int().nullable(),
  trip_months: z.int().nullable(),
  positions_before: instant.nullable().describe("Today's limit. What is older is deleted."),
  trips_before: instant.nullable(),
  legal_months: z.int().describe("How long a logbook should be kept in the account's country."),
  changed: z.object({ by_name: text, at: instant }).nullable(),
});
const affected = z.object({ units: z.int(), oldest: instant }).nullable().describe("What would go at once.");

// Loaded late, since the export is made from the table that this is a part of.
const AS_ZIP = asFile(
  "application/zip",
  async (data: DataExport, context) =>
    (await import("@/adapters/export/account/archive.ts")).exportDownload(data, context),
);

export const ACCOUNT_DATA_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "company/retention",
    summary: "How long positions and trips are kept",
    operation: getRetention,
    ...inSnakeCase(retention),
  }),
  endpoint({
    method: "GET",
    path: "company/retention/preview",
    summary: "What other periods would delete",
    operation: previewRetention,
    ...inSnakeCase(retention.extend({ positions: affected, trips: affected, deletes_more: flag })),
  }),
  endpoint({
    method: "POST",
    path: "company/retention/save",
    summary: "Set how long positions and trips are kept. What is older is deleted for good",
    operation: setRetention,
    ...inSnakeCase(retention),
  }),
  endpoint({
    method: "GET",
    path: "company/export",
    summary: "A ZIP with all of the account that you may see",
    operation: exportAccount,
    ...AS_ZIP,
  }),
  endpoint({
    method: "GET",
    path: "triplog/export",
    summary: "A ZIP with your own trips and their routes, private ones included",
    operation: exportOwnTrips,
    ...AS_ZIP,
  }),
  endpoint({
    method: "POST",
    path: "company/erase",
    summary: "Erase your account with all its users and data, for good",
    operation: eraseOwnAccount,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "staff/accounts/erase",
    summary: "Erase an account with all its users and data, for good",
    operation: eraseAccount,
    ...NO_DATA,
  }),
];
