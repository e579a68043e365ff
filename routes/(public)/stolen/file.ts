import { valueOrErrorPage } from "@/adapters/http/answers.ts";
import { define } from "@/adapters/http/page-state.ts";
import { theftPart } from "@/adapters/http/theft.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import { openPoliceLink } from "@/domain/theft/mod.ts";

export const handler = define.handlers({
  async GET({ state, url }) {
    const code = url.searchParams.get("_c") ?? "";
    const link = valueOrErrorPage(await openPoliceLink(state.deps, code));
    if (url.searchParams.get("part") === "pdf" && state.limits.lookup(state.clientAddress)) {
      throw new HttpError(429);
    }
    return await theftPart(state, link, url);
  },
});
