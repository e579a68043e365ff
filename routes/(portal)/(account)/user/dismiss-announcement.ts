import { valueOrErrorPage } from "@/adapters/http/answers.ts";
import { readFields } from "@/adapters/http/body.ts";
import { cookieHeader, DISMISSED_COOKIE, YEAR_S } from "@/adapters/http/cookies.ts";
import { definePortal } from "@/adapters/http/page-state.ts";
import { seeOther } from "@/adapters/web/mod.ts";
import { localAddress } from "@/components/links.ts";
import { announcementDigest } from "@/domain/sites/mod.ts";

export const handler = definePortal.handlers({
  async POST({ req, state: { site, subsite } }) {
    const { back } = valueOrErrorPage(await readFields(req));
    const cookie = cookieHeader(DISMISSED_COOKIE, await announcementDigest(subsite), {
      ...site,
      maxAgeS: YEAR_S,
    });
    return seeOther(localAddress(back) ?? "/", {
      "set-cookie": cookie,
    });
  },
});
