// The security policy allows no inline style, so a subsite's colour comes as a stylesheet of one rule.
import { define } from "@/adapters/http/page-state.ts";
import { HttpError } from "@/adapters/web/mod.ts";

export const handler = define.handlers({
  GET({ params: { hex = "" } }) {
    if (!/^[\da-f]{6}$/.test(hex)) throw new HttpError(404);
    const headers = { "content-type": "text/css", "cache-control": "public, max-age=31536000, immutable" };
    return new Response(`:root{--brand:#${hex}}`, { headers });
  },
});
