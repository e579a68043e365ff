import { isCrossSite, securityHeaders } from "@/adapters/http/browser-guards.ts";
import { cookieHeader, LANGUAGE_COOKIE, readCookie, SESSION_COOKIE } from "@/adapters/http/cookies.ts";
import { define } from "@/adapters/http/page-state.ts";
import { isLanguage } from "@/adapters/i18n/mod.ts";
import { HttpError } from "@/adapters/web/mod.ts";

const LANGUAGE_COOKIE_S = 365 * 24 * 60 * 60;

const addHeaders = define.middleware(async ({ url, state: { site }, next }) => {
  const response = await next();
  for (const [name, value] of Object.entries(securityHeaders(site))) {
    if (!response.headers.has(name)) response.headers.set(name, value);
  }
  const language = url.searchParams.get("lang");
  if (isLanguage(language)) {
    response.headers.append(
      "set-cookie",
      cookieHeader(LANGUAGE_COOKIE, language, { ...site, maxAgeS: LANGUAGE_COOKIE_S }),
    );
  }
  return response;
});

const identify = define.middleware(async ({ req, state, next }) => {
  state.actor = await state.tokens.actorOf(readCookie(req, SESSION_COOKIE), "web");
  if (req.method === "POST" && isCrossSite(req, state.site.publicUrl)) throw new HttpError(403);
  if (state.actor.kind === "user" && state.limits.signedIn(state.actor.sessionId)) throw new HttpError(429);
  return await next();
});

export default [addHeaders, identify];
