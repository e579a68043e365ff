import { definePortal } from "@/adapters/http/page-state.ts";
import { seeOther } from "@/adapters/web/mod.ts";
import { PATHS } from "@/components/links.ts";

// The stream answers for itself, since it cannot follow a redirect.
export default definePortal.middleware(({ url, state, next }) =>
  state.actor.liveMap || url.pathname.endsWith("/stream") ? next() : seeOther(PATHS.tripLog)
);
