// What the owner's pages, the police's page and the API share.
import { theftReportPdf } from "@/adapters/export/theft-report.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import { isTicked } from "@/components/forms/Checkbox.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { acknowledgeAlarms, isAboutTheft, listAlarms } from "@/domain/alarms/mod.ts";
import type { Actor, Outcome, UserActor } from "@/domain/kernel/mod.ts";
import { findSubsite, subsiteUrl } from "@/domain/sites/mod.ts";
import {
  endTheftMode,
  getPicture,
  getTheftReport,
  getTheftState,
  getTheftTrail,
  type PictureContent,
  saveDescription,
  saveTheftReport,
  startTheftMode,
  type TheftReport,
} from "@/domain/theft/mod.ts";
import { stopGuard } from "@/domain/workflows/mod.ts";
import { type Ask, jsonAnswer, valueOrErrorPage } from "./answers.ts";
import type { Fields } from "./body.ts";
import { Download } from "./download.ts";
import type { PageState } from "./page-state.ts";

export interface TheftFileData {
  report: TheftReport;
  mayManage: boolean;
}

/** For the pages that show a part of the report, and let some change it. */
export async function loadTheftFile(ask: Ask): Promise<TheftFileData> {
  return { report: await ask(getTheftReport), mayManage: (await ask(getTheftState)).mayManage };
}

export async function policeLinkUrl(
  deps: Deps,
  { subsiteId, code }: { subsiteId: number; code: string },
): Promise<string> {
  return subsiteUrl(deps.siteDefaults, await findSubsite(deps, subsiteId)) +
    withQuery(PATHS.police, { _c: code });
}

export function pictureDownload({ id, mediaType, bytes }: PictureContent): Download {
  return new Download({ name: id, mediaType, extension: mediaType === "image/png" ? "png" : "jpg" }, bytes);
}

/** Answers for a report's `pdf`, `trail` or `picture`. */
export async function theftPart(
  { deps, language, t }: PageState,
  { actor, imei }: { actor: UserActor; imei: string | null },
  { searchParams }: URL,
): Promise<Response> {
  switch (searchParams.get("part")) {
    case "pdf": {
      const report = valueOrErrorPage(await getTheftReport(deps, actor, { imei }));
      return (await theftReportPdf(deps, actor, report, language)).response();
    }
    case "trail":
      return jsonAnswer(await getTheftTrail(deps, actor, { imei }), t, (points) => points);
    case "picture": {
      const { bytes, mediaType } = valueOrErrorPage(
        await getPicture(deps, actor, { imei, id: searchParams.get("id") }),
      );
      return new Response(bytes, { headers: { "content-type": mediaType } });
    }
    default:
      throw new HttpError(404);
  }
}

/** Theft mode starts first, so that nothing typed can hold it up. Reporting a theft answers the alarm that led to it. */
export async function reportStolen(deps: Deps, actor: Actor, fields: Fields): Promise<Outcome<unknown>> {
  const { imei, alarmId, stolenAt, stolenFrom, objectType } = fields;
  const started = await startTheftMode(deps, actor, { imei });
  if (!started.ok) return started;
  if (alarmId) await acknowledgeAlarms(deps, actor, { ids: alarmId });
  if (objectType) await saveDescription(deps, actor, { imei, objectType });
  const saved = await saveTheftReport(deps, actor, { imei, stolenAt, stolenFrom });
  // Someone else may have reported it meanwhile, and the report is then theirs to fill in.
  return !saved.ok && saved.reason === "forbidden" ? started : saved;
}

/** Also answers the theft's alarms, and ends the guard when asked to. */
export async function closeTheft(
  deps: Deps,
  actor: Actor,
  { imei, unguard }: Fields,
): Promise<Outcome<unknown>> {
  const ended = await endTheftMode(deps, actor, { imei });
  if (!ended.ok) return ended;
  const open = await listAlarms(deps, actor, { imei, open: true, newestFirst: true });
  const ids = open.ok ? open.value.filter(isAboutTheft).map(({ id }) => id) : [];
  if (ids.length > 0) await acknowledgeAlarms(deps, actor, { ids });
  return isTicked(unguard) ? await stopGuard(deps, actor, { imei }) : ended;
}
