export const PATHS = {
  login: "/",
  logout: "/user/logout",
  liveMap: "/user/realtime-tracking",
  tripLog: "/user/create-triplog",
} as const;

type Query = Record<string, string | number | string[] | null>;

/** A local address with some of its query changed. Null and "" remove a parameter. */
export function withQuery(address: string | URL, changes: Query): string {
  const url = new URL(address, "http://local.invalid");
  for (const [name, value] of Object.entries(changes)) {
    url.searchParams.delete(name);
    for (const item of [value ?? []].flat()) if (item !== "") url.searchParams.append(name, String(item));
  }
  // A path that begins with two slashes would be read as another site.
  return url.pathname.replace(/^\/+/, "/") + url.search;
}
