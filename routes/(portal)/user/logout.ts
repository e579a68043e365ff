import { valueOrErrorPage } from "@/adapters/http/answers.ts";
import { cookieHeader, SESSION_COOKIE } from "@/adapters/http/cookies.ts";
import { defineSignedIn } from "@/adapters/http/page-state.ts";
import { seeOther } from "@/adapters/web/mod.ts";
import { PATHS } from "@/components/links.ts";
import { logOut } from "@/domain/accounts/mod.ts";

export const handler = defineSignedIn.handlers({
  async POST({ state: { deps, actor, site } }) {
    valueOrErrorPage(await logOut(deps, actor, {}));
    return seeOther(PATHS.login, { "set-cookie": cookieHeader(SESSION_COOKIE, "", { ...site, maxAgeS: 0 }) });
  },
});
