import { z } from "zod";
import { LANGUAGES } from "@/domain/kernel/mod.ts";
import {
  getAnnouncement,
  getContacts,
  listSubsites,
  saveAnnouncement,
  saveSubsite,
} from "@/domain/sites/mod.ts";
import { reportFault, sendSupportMessage } from "@/domain/workflows/mod.ts";
import { asIs, type Endpoint, endpoint, inSnakeCase, NO_DATA } from "../endpoint.ts";

const byLanguage = z.partialRecord(z.enum(LANGUAGES), z.string());

const subsite = z.object({
  id: z.int(),
  brand: z.string(),
  colour: z.string().nullable(),
  hosts: z.array(z.string()),
  email: z.string(),
  phone: z.string().nullable(),
  terms_urls: byLanguage,
  moved_url: z.string().nullable(),
  payment_types: z.array(byLanguage),
  announcement: byLanguage,
  show_phones: z.boolean(),
  support_link: z.boolean(),
  moved_banner: z.boolean(),
  single_form: z.boolean(),
  terms_box: z.boolean(),
  comment_field: z.boolean(),
});

export const SUBSITE_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "get-wls-contact-addresses",
    summary: "A subsite's support contacts",
    operation: getContacts,
    wireNames: { subsiteId: "SubsiteID" },
    fromRequest: ["subsiteId"],
    data: z.object({ brand: z.string(), email: z.string(), phonelbl: z.string() }),
    present: ({ brand, email, phone }) => ({ brand, email, phonelbl: phone ?? "" }),
  }),
  endpoint({
    method: "POST",
    path: "user/announcement",
    summary: "Your subsite's announcement, or the empty text",
    operation: getAnnouncement,
    ...asIs(z.string()),
  }),
  endpoint({
    method: "POST",
    path: "support",
    summary: "Mail a message to support",
    operation: sendSupportMessage,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "notify/dev-team",
    summary: "Mail a fault report to the operators",
    operation: reportFault,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "announcement",
    summary: "Replace a subsite's announcement",
    operation: saveAnnouncement,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "staff/subsites/list",
    summary: "All eight subsites",
    operation: listSubsites,
    ...inSnakeCase(z.array(subsite)),
  }),
  endpoint({
    method: "POST",
    path: "staff/subsites/save",
    summary: "Change the given settings of a subsite",
    operation: saveSubsite,
    ...inSnakeCase(subsite),
  }),
];
