import { definePortal, type PortalState } from "@/adapters/http/page-state.ts";
import { pause } from "@/adapters/server/pause.ts";
import { eventStream, HttpError, type ServerEvent } from "@/adapters/web/mod.ts";
import { actorOfSession } from "@/domain/accounts/mod.ts";
import { watchFleet } from "@/domain/live/mod.ts";

const LOOK_EVERY_MS = 250;

/** Keeps proxies from closing a quiet stream, and lets the browser tell quiet from dead. */
const HEARTBEAT_MS = 15_000;

export const handler = definePortal.handlers({
  GET({ req, state }) {
    const { streams, actor: { userId } } = state;
    if (streams.isFull(userId)) throw new HttpError(429);
    return eventStream(req, (gone) => {
      streams.hold(userId, gone);
      return fleetEvents(state, gone);
    });
  },
});

/** Every connection begins with a snapshot, which is all that resuming takes. */
async function* fleetEvents(
  { deps, actor: opener, stopping }: PortalState,
  gone: AbortSignal,
): AsyncGenerator<ServerEvent> {
  const watch = watchFleet(deps);
  let sentAt = performance.now();
  try {
    while (!gone.aborted && !stopping.aborted) {
      const actor = await actorOfSession(deps, opener);
      if (actor.kind !== "user" || !actor.liveMap) return yield { name: "loggedOut", data: null };
      const update = await watch(actor);
      if (update || performance.now() - sentAt > HEARTBEAT_MS) {
        sentAt = performance.now();
        yield { name: update?.kind ?? "changes", data: update?.units ?? [] };
      }
      await pause(LOOK_EVERY_MS, gone);
    }
  } catch (cause) {
    if (!stopping.aborted) deps.log.error("stream.failed", cause);
  }
}
