// Several pages lead to a trip, a reading or a month. `?back=` remembers which, so that the way out is the way in.
import { withQuery } from "../links.ts";

/** Null unless the address names one of the portal's pages. */
export function backIn({ searchParams }: URL): string | null {
  const back = searchParams.get("back") ?? "";
  return /^\/(user|administration)\//.test(back) ? withQuery(back, {}) : null;
}

/** This page, as another's `back`. */
export function asBack(url: URL | string): string {
  return withQuery(url, { dialog: null, id: null, lang: null });
}
