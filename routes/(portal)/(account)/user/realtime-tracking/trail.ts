import { jsonAnswer } from "@/adapters/http/answers.ts";
import { fieldsOf } from "@/adapters/http/body.ts";
import { definePortal } from "@/adapters/http/page-state.ts";
import { latestRoute } from "@/domain/trips/mod.ts";

export const handler = definePortal.handlers({
  async GET({ url, state: { deps, actor, t } }) {
    return jsonAnswer(await latestRoute(deps, actor, fieldsOf(url.searchParams)), t, (points) => points);
  },
});
