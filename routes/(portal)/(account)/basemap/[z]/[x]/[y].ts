import { outlineTile, parseTile } from "@/adapters/basemap/mod.tsx";
import { definePortal } from "@/adapters/http/page-state.ts";
import { HttpError } from "@/adapters/web/mod.ts";

export const handler = definePortal.handlers({
  async GET({ params }) {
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
