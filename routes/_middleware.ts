import { isCrossSite, securityHeaders } from "@/adapters/http/browser-guards.ts";
import {
  cookieHeader,
  DISMISSED_COOKIE,
  LANGUAGE_COOKIE,
  readCookie,
  SESSION_COOKIE,
  YEAR_S,
} from "@/adapters/http/cookies.ts";
import { define } from "@/adapters/http/page-state.ts";
import { isLanguage } from "@/adapters/i18n/mod.ts";
import { HttpError } from "@/adapters/web/mod.ts";
import { announcementDigest, announcementOf, subsiteOfHost } from "@/domain/sites/mod.ts";

const addHeaders = define.middleware(async ({ url, state: { site }, next }) => {
  const response = await next();
  for (const [name, value] of Object.entries(securityHeaders(site))) {
    if (!response.headers.has(name)) response.headers.set(name, value);
  }
  const language = url.searchParams.get("lang");
  if (isLanguage(language)) {
    response.headers.append(
      "set-cookie",
      cookieHeader(LANGUAGE_COOKIE, language, { ...site, maxAgeS: YEAR_S }),
    );
  }
  return response;
});

const identify = define.middleware(async ({ req, url, state, next }) => {
  const { deps, tokens, limits, site } = state;
  const [subsite, actor] = await Promise.all([
    subsiteOfHost(deps, url.hostname),
    tokens.actorOf(readCookie(req, SESSION_COOKIE), "web"),
  ]);
  state.subsite = subsite;
  // A session counts only on its own subsite, also when a host name has been moved to another since.
  if (actor.kind !== "user" || actor.subsiteId === subsite.id) state.actor = actor;
  if (req.method === "POST" && isCrossSite(req, site.publicUrl)) throw new HttpError(403);
  if (actor.kind !== "visitor" && limits.signedIn(actor.sessionId)) throw new HttpError(429);

  const announcement = state.actor.kind === "user" && announcementOf(subsite, state.language);
  if (announcement && readCookie(req, DISMISSED_COOKIE) !== await announcementDigest(subsite)) {
    state.announcement = announcement;
  }
  return await next();
});

export default [addHeaders, identify];
