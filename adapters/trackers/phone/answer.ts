import { fieldsOf, readFields } from "@/adapters/http/body.ts";
import type { RateLimits } from "@/adapters/http/rate-limits.ts";
import { findPhone } from "@/domain/devices/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { type IntakeDeps, takeRecords } from "../intake.ts";
import { PHONE_APPS, PHONE_PATH, type PhoneApp } from "./addresses.ts";
import { readOsmAnd } from "./osmand.ts";
import { readOwnTracks } from "./owntracks.ts";
import { BadReport, recordOfReport } from "./report.ts";

/** Answers a phone's app. A 2xx makes the app forget the report, so it comes only once that is on disk. */
export async function answerPhone(deps: IntakeDeps, limits: RateLimits, req: Request): Promise<Response> {
  const url = new URL(req.url);
  const [secret = "", name] = url.pathname.slice(PHONE_PATH.length).split("/");
  const app = PHONE_APPS.find((app) => app === name);
  const installation = app && /^\w{32}$/.test(secret) ? await findPhone(deps.store, secret) : null;
  if (!app || !installation) return new Response("No unit has this address.\n", { status: 404 });
  if (limits.signedIn(installation.unitId)) {
    return new Response("Too many reports at once.\n", { status: 429 });
  }

  try {
    const body = await readFields(req);
    if (!body.ok) throw new BadReport("The body is too large, or neither JSON nor a form.");
    const record = readReport(app, { ...fieldsOf(url.searchParams), ...body.value }, deps.clock.nowMs());
    if (record) await takeRecords(deps, installation, [record]);
    return Response.json([]);
  } catch (cause) {
    if (!(cause instanceof BadReport)) {
      deps.log.error("tracker.reportFailed", cause, { imei: installation.imei });
      return new Response("The report was not stored. Send it again.\n", { status: 503 });
    }
    deps.log.warn("tracker.badFrame", { imei: installation.imei, reason: cause.message });
    // After an error the app sends the same report for ever, and holds back all that follow.
    return Response.json([], { status: 202, headers: { "x-ignored-because": cause.message } });
  }
}

/** Null when the request holds no report, as when someone opens the address in a browser. */
export function readReport(
  app: PhoneApp,
  fields: Record<string, unknown>,
  nowMs: number,
): TrackerRecord | null {
  if (Object.keys(fields).length === 0) return null;
  const report = app === "owntracks" ? readOwnTracks(fields) : readOsmAnd(fields, app, nowMs);
  return report && recordOfReport(report);
}
