import { parseCookie, stringifySetCookie } from "cookie";

export const SESSION_COOKIE = "session";
export const LANGUAGE_COOKIE = "lang";
export const TRUST_COOKIE = "trust";
export const DISMISSED_COOKIE = "dismissed";

/** For choices that are no secret. */
export const YEAR_S = 365 * 24 * 60 * 60;

export function readCookie(req: Request, name: string): string | undefined {
  return parseCookie(req.headers.get("cookie") ?? "")[name];
}

/** Without `maxAgeS` the cookie lasts until the browser closes, and with 0 it is removed. */
export function cookieHeader(
  name: string,
  value: string,
  { publicUrl, maxAgeS }: { publicUrl: string; maxAgeS?: number },
): string {
  const secure = publicUrl.startsWith("https:");
  return stringifySetCookie({
    name,
    value,
    path: "/",
    httpOnly: true,
    sameSite: "lax",
    secure,
    maxAge: maxAgeS,
  });
}
