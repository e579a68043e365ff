import { definePortal } from "@/adapters/http/page-state.ts";
import { seeOther } from "@/adapters/web/mod.ts";
import { PATHS } from "@/components/links.ts";
import { hasAccess } from "@/domain/kernel/mod.ts";

export default definePortal.middleware(({ state, next }) =>
  hasAccess(state.actor, "carSchedule") ? next() : seeOther(PATHS.liveMap)
);
