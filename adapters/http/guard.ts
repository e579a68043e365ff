import { HttpError } from "@/adapters/web/mod.ts";
import { type Access, hasAccess } from "@/domain/kernel/mod.ts";
import { define } from "./page-state.ts";

/** A folder's middleware. The operations check for themselves; this gives the pages below it their type of actor. */
export function onlyFor(...accesses: Access[]): ReturnType<typeof define.middleware> {
  return define.middleware(({ state, next }) => {
    if (!accesses.some((access) => hasAccess(state.actor, access))) throw new HttpError(403);
    return next();
  });
}
