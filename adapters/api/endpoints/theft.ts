import { z } from "zod";
import { PDF_MEDIA_TYPE, theftReportPdf } from "@/adapters/export/theft-report.ts";
import { pictureDownload, policeLinkUrl } from "@/adapters/http/theft.ts";
import { succeed, type UserActor } from "@/domain/kernel/mod.ts";
import {
  addPicture,
  createPoliceLink,
  endTheftMode,
  getPicture,
  getTheftReport,
  getTheftState,
  getTheftTrail,
  liftPrivacy,
  MAX_PICTURE_KB,
  removePicture,
  revokePoliceLink,
  saveDescription,
  saveTheftReport,
  startTheftMode,
  THEFT_DEEDS,
  type TheftReport,
} from "@/domain/theft/mod.ts";
import { asFile, asIs, type Endpoint, endpoint, inSnakeCase, instant, NO_DATA } from "../endpoint.ts";
import { presentPoint, wirePoint } from "./points.ts";
import { command, flag, ISSUED, maybeText, text } from "./shapes.ts";

const filledIn = text.nullable().default(null);
const textsNamed = (...names: string[]): Record<string, typeof filledIn> =>
  Object.fromEntries(names.map((name) => [name, filledIn]));

const REPORT = inSnakeCase(z.object({
  theft_mode: z.object({
    since: instant,
    started_by: maybeText.describe("Null when leaving a zone started it."),
    privacy_lifted_until: instant.nullable(),
  }).nullable(),
  position: wirePoint.extend({ address: text }).nullable(),
  description: z.object({
    ...textsNamed("object_type", "manufacturer", "model", "hull_number", "motor_number", "chassis_number"),
    ...textsNamed("insurance_company", "insurance_number", "dna_marking"),
    year: z.int().nullable().default(null),
    links: z.array(text).default([]),
  }),
  theft: z.object({
    stolen_at: instant.nullable().default(null),
    ...textsNamed(
      "stolen_from",
      "owner_name",
      "owner_email",
      "owner_phone",
      "police_station",
      "police_number",
    ),
    ...textsNamed("claim_number", "what_is_stolen", "other_info"),
  }),
  pictures: z.array(z.object({ id: text, media_type: text })),
}));

export const THEFT_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "terminal/theft/start",
    summary: "Turn theft mode on",
    operation: startTheftMode,
    ...ISSUED,
  }),
  endpoint({
    method: "POST",
    path: "terminal/theft/end",
    summary: "Turn theft mode off, and restore the tracker's reporting",
    operation: endTheftMode,
    ...ISSUED,
  }),
  endpoint({
    method: "POST",
    path: "terminal/theft/lift-privacy",
    summary: "Show a stolen unit's positions from now, for 72 hours. Its holder is told",
    operation: liftPrivacy,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "terminal/theft/state",
    summary: "What the tracker has been told, the police's links, and who has done what",
    operation: getTheftState,
    ...inSnakeCase(z.object({
      may_manage: flag,
      open_alarm_id: maybeText,
      reporting: command.nullable(),
      links: z.array(z.object({ id: text, label: maybeText, by_name: text, expires_at: instant })),
      log: z.array(z.object({ at: instant, deed: z.enum(THEFT_DEEDS), by_name: maybeText, note: maybeText })),
    })),
  }),
  endpoint({
    method: "GET",
    path: "terminal/theft/trail",
    summary: "A unit's positions since its theft, whatever the ignition says",
    operation: getTheftTrail,
    data: z.array(wirePoint),
    present: (points, context) => points.map((point) => presentPoint(point, context)),
  }),
  endpoint({
    method: "GET",
    path: "terminal/theft/report",
    summary: "Theft mode, the last position, the object's description and the theft report",
    operation: getTheftReport,
    data: REPORT.data,
    present({ unit: { theft: mode }, ...report }, context) {
      const theftMode = mode && {
        sinceMs: mode.sinceMs,
        startedBy: mode.startedBy?.name ?? null,
        privacyLiftedUntilMs: mode.reveal?.untilMs ?? null,
      };
      return REPORT.present({ ...report, theftMode: theftMode ?? null }, context);
    },
  }),
  endpoint({
    method: "GET",
    path: "terminal/theft/report-pdf",
    summary: "The theft report as a PDF",
    operation: getTheftReport,
    ...asFile(
      PDF_MEDIA_TYPE,
      (report: TheftReport, { services, actor, language }) =>
        theftReportPdf(services.deps, actor as UserActor, report, language),
    ),
  }),
  endpoint({
    method: "POST",
    path: "terminal/theft/report/save",
    summary: "Change the given fields of the theft report",
    operation: saveTheftReport,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "terminal/theft/links/create",
    summary: "Make a live link for the police. It is given only this once",
    operation: createPoliceLink,
    data: z.object({ id: text, url: text, expires_at: instant }),
    present: async (link, { services, instant }) => (
      { id: link.id, url: await policeLinkUrl(services.deps, link), expires_at: instant(link.expiresAtMs) }
    ),
  }),
  endpoint({
    method: "POST",
    path: "terminal/theft/links/revoke",
    summary: "End a link",
    operation: revokePoliceLink,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "terminal/description/save",
    summary: "Change the given fields of the object's description",
    operation: saveDescription,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "terminal/pictures/add",
    summary: "Add a PNG or JPEG of up to 1 MB, which is the body",
    operation: addPicture,
    fixed: { file: undefined },
    // Room for a form's wrapping, and for the operation's own refusal of a picture that is a little too large.
    upload: { maxKb: 2 * MAX_PICTURE_KB, read: (file) => succeed({ file }) },
    ...asIs(z.object({ id: text })),
  }),
  endpoint({
    method: "GET",
    path: "terminal/pictures/get",
    summary: "One picture",
    operation: getPicture,
    ...asFile("image/*", pictureDownload),
  }),
  endpoint({
    method: "POST",
    path: "terminal/pictures/delete",
    summary: "Remove a picture",
    operation: removePicture,
    ...NO_DATA,
  }),
];
