import { define } from "@/adapters/http/page-state.ts";
import { resumable } from "@/adapters/http/sign-in.ts";
import { eventStream, seeOther } from "@/adapters/web/mod.ts";
import { PATHS, withQuery } from "@/components/links.ts";

export default define.middleware(({ req, url, state, next }) => {
  if (state.actor.kind !== "visitor") return next();
  // A stream cannot follow a redirect to a page, so it is told in its own way.
  if (req.headers.get("accept") !== "text/event-stream") {
    // Logging in ends in a GET, which the address of a post may not take.
    const wanted = req.method === "GET" ? resumable(url.pathname + url.search) : null;
    return seeOther(withQuery(PATHS.login, { next: wanted }));
  }
  return eventStream(req, async function* () {
    yield { name: "loggedOut", data: null };
  });
});
