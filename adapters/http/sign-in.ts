import { type Context, seeOther } from "@/adapters/web/mod.ts";
import { homeOf } from "@/components/layout/menu.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { actorOfSession, LIFETIME_DAYS, logIn, type SignIn } from "@/domain/accounts/mod.ts";
import { DAY_MS, SECOND_MS, VISITOR } from "@/domain/kernel/mod.ts";
import { cookieHeader, SESSION_COOKIE, TRUST_COOKIE } from "./cookies.ts";
import type { PageState } from "./page-state.ts";

const TRUST_COOKIE_S = LIFETIME_DAYS.trustedBrowser * DAY_MS / SECOND_MS;

const PORTAL_ADDRESS = /^\/(user|administration|staff)\/[\w/-]+(\?|$)/;

/** A page of the portal that is worth coming back to after logging in. The map is where a login leads anyway. */
export function resumable(address: string | null): string | null {
  const local = address && PORTAL_ADDRESS.test(address) ? withQuery(address, {}) : null;
  return local === PATHS.liveMap || local?.startsWith(PATHS.logout) ? null : local;
}

/** For someone who has just chosen their first password, and need not type it again. */
export async function welcomed(
  { req, state }: Context<PageState>,
  credentials: { username: unknown; password: unknown },
): Promise<Response> {
  const browser = { subsiteId: state.subsite.id, userAgent: req.headers.get("user-agent") };
  const login = await logIn(state.deps, VISITOR, { ...credentials, ...browser });
  return login.ok && "session" in login.value
    ? await signedIn(state, login.value)
    : seeOther(withQuery(PATHS.login, { notice: "CanNowLogIn" }));
}

/** Gives the browser its cookies and sends it to `next`, or else to the user's first page. */
export async function signedIn(
  { deps, site, tokens }: PageState,
  { session, trustToken }: SignIn & { trustToken?: string | null },
  next: string | null = null,
): Promise<Response> {
  const maxAgeS = session.remembered ? (session.expiresAtMs - session.createdAtMs) / SECOND_MS : undefined;
  const cookie = cookieHeader(SESSION_COOKIE, await tokens.issue(session, "web"), { ...site, maxAgeS });
  const response = seeOther(resumable(next) ?? homeOf(await actorOfSession(deps, session)), {
    "set-cookie": cookie,
  });
  if (trustToken) {
    response.headers.append(
      "set-cookie",
      cookieHeader(TRUST_COOKIE, trustToken, { ...site, maxAgeS: TRUST_COOKIE_S }),
    );
  }
  return response;
}
