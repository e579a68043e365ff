import { z } from "zod";
import {
  assignDriverTag,
  dismissUnknownTag,
  endTagTenure,
  listDriverTags,
  listUnknownTags,
  removeTagTenure,
} from "@/domain/driver-tags/mod.ts";
import { type Endpoint, endpoint, inSnakeCase, instant, NO_DATA } from "../endpoint.ts";
import { maybeText, tenure, text } from "./shapes.ts";

const seen = z.object({
  tag_id: text,
  seen_at: instant.nullable(),
  seen_in: maybeText.describe("The unit's name."),
});

export const DRIVER_TAG_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "driver-identification/list",
    summary: "Driver tags, and who has had each when",
    operation: listDriverTags,
    ...inSnakeCase(
      z.array(seen.extend({ label: maybeText, tenures: z.array(tenure.extend({ name: text })) })),
    ),
  }),
  endpoint({
    method: "GET",
    path: "driver-identification/unknown",
    summary: "Tags that a tracker has read and that nobody has",
    operation: listUnknownTags,
    ...inSnakeCase(z.array(seen)),
  }),
  endpoint({
    method: "POST",
    path: "driver-identification/assign",
    summary: "Give a user a tag for a period",
    operation: assignDriverTag,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "driver-identification/end",
    summary: "Set the last day of a period",
    operation: endTagTenure,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "driver-identification/delete",
    summary: "Remove a period",
    operation: removeTagTenure,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "driver-identification/dismiss",
    summary: "Forget an unknown tag until it is seen again",
    operation: dismissUnknownTag,
    ...NO_DATA,
  }),
];
