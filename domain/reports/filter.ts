import { z } from "zod";
import { idInput, listed, lowerCased } from "@/domain/kernel/mod.ts";
import { searchInput } from "@/domain/trips/mod.ts";
import { TRIP_TYPES } from "@/domain/units/mod.ts";

export const REPORT_IDS = [
  "triplog",
  "summary",
  "benefit",
  "congestion",
  "eco",
  "fuel",
  "co2",
  "environmental",
] as const;
export type ReportId = typeof REPORT_IDS[number];

export const REPORT_FORMATS = ["pdf", "xlsx", "csv"] as const;
export type ReportFormat = typeof REPORT_FORMATS[number];

export const GROUPINGS = ["day", "week", "month"] as const;
export type Grouping = typeof GROUPINGS[number];

/** `review` finds the trips that nobody has decided, whatever their default type. */
const TYPE_FILTERS = [...TRIP_TYPES, "review"] as const;

const MAX_ITEMS_IN_FILTER = 200;

const ids = (description: string): z.ZodType<string[]> =>
  listed(z.array(idInput).max(MAX_ITEMS_IN_FILTER).default([])).describe(description);

/** Which trips, apart from when. A trip must pass every list that is given, and any item of each. */
export const choiceInput = z.object({
  imeis: searchInput.imeis,
  driverIds: ids("With `none` for the trips that have no driver."),
  departmentIds: ids("Of the unit."),
  tagIds: ids("Of the unit."),
  projectIds: ids("Of the trip, or of its unit when the trip has none."),
  types: listed(z.array(lowerCased(z.enum(TYPE_FILTERS))).max(TYPE_FILTERS.length).default([])),
});

export const filterInput = choiceInput.extend({
  from: searchInput.from,
  to: searchInput.to,
  group: lowerCased(z.enum(GROUPINGS).optional()).optional().describe(
    "What a table of periods has a row for. Left out, it follows the length of the range.",
  ),
});

/** A benefit follows from all of a holder's driving, so a project or a type means nothing to it. */
export const NO_TRIP_CHOICE = { projectIds: [], types: [] } satisfies Partial<Choice>;

export type Choice = z.output<typeof choiceInput>;
export type Filter = z.output<typeof filterInput>;
