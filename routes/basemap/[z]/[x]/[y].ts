import { outlineTile, parseTile } from "@/adapters/basemap/mod.tsx";
import { valueOrErrorPage } from "@/adapters/http/answers.ts";
import { define } from "@/adapters/http/page-state.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import { openPoliceLink } from "@/domain/theft/mod.ts";

export const handler = define.handlers({
  async GET({ params, url, state: { deps, actor } }) {
    // Drawing one takes work, so it is done only for users and for the police's links.
    if (actor.kind !== "user") valueOrErrorPage(await openPoliceLink(deps, url.searchParams.get("_c") ?? ""));
    const tile = parseTile(params);
    if (!tile) throw new HttpError(404);
    return new Response(await outlineTile(tile), {
      headers: {
        "content-type": "image/svg+xml",
        "cache-control": "private, max-age=604800",
        "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
      },
    });
  },
});
