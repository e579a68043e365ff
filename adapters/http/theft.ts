// What the owner's pages, the police's page and the API share.
import { theftReportPdf } from "@/adapters/export/theft-report.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import type { UserActor } from "@/domain/kernel/mod.ts";
import { findSubsite, subsiteUrl } from "@/domain/sites/mod.ts";
import { getPicture, getTheftReport, getTheftTrail, type PictureContent } from "@/domain/theft/mod.ts";
import { jsonAnswer, valueOrErrorPage } from "./answers.ts";
import { Download } from "./download.ts";
import type { PageState } from "./page-state.ts";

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
