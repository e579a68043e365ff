import { define } from "@/adapters/http/page-state.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import { findLogo } from "@/domain/sites/mod.ts";

export const handler = define.handlers({
  async GET({ params, state }) {
    const logo = await findLogo(state.deps.store, Number(params.id));
    if (!logo) throw new HttpError(404);
    return new Response(logo.bytes, {
      headers: {
        "content-type": logo.type,
        "cache-control": "public, max-age=31536000",
        // An SVG that is opened by itself could otherwise run a script here.
        "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
      },
    });
  },
});
