import { jsonAnswer } from "@/adapters/http/answers.ts";
import { fieldsOf } from "@/adapters/http/body.ts";
import { definePortal } from "@/adapters/http/page-state.ts";
import { getTheftTrail } from "@/domain/theft/mod.ts";
import { latestRoute } from "@/domain/trips/mod.ts";

export const handler = definePortal.handlers({
  async GET({ url, state: { deps, actor, t } }) {
    const input = fieldsOf(url.searchParams);
    const sinceTheft = await getTheftTrail(deps, actor, input);
    const trail = sinceTheft.ok && sinceTheft.value.length === 0
      ? await latestRoute(deps, actor, input)
      : sinceTheft;
    return jsonAnswer(trail, t, (points) => points);
  },
});
