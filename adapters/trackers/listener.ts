import { pause } from "@/adapters/server/pause.ts";
import type { IntakeDeps } from "./intake.ts";
import { LinkRoom } from "./link-room.ts";
import { Link } from "./link.ts";
import type { TrackerProtocol } from "./protocol.ts";

const DEADLINE_CHECK_MS = 250;
const ACCEPT_RETRY_MS = 100;

/** Serves trackers on a port that is already bound, until it is disposed of. */
export function serveTrackers(
  listener: Deno.TcpListener,
  protocol: TrackerProtocol,
  deps: IntakeDeps,
  room = new LinkRoom(),
): Disposable {
  const links = new Set<Link>();
  const stopper = new AbortController();

  function serve(connection: Deno.TcpConn): void {
    const link = new Link(connection, protocol, deps);
    if (!room.admit(link)) {
      deps.log.warn("tracker.refused", { reason: `All ${room.max} connections are in use.` });
      return link.close("full");
    }
    links.add(link);
    link.serve().then(() => {
      room.leave(link);
      links.delete(link);
    });
  }

  async function acceptAll(): Promise<void> {
    while (!stopper.signal.aborted) {
      try {
        serve(await listener.accept());
      } catch (cause) {
        if (stopper.signal.aborted) return;
        // Out of file descriptors, most likely. The links that are open carry on.
        deps.log.error("tracker.acceptFailed", cause, { links: links.size });
        await pause(ACCEPT_RETRY_MS, stopper.signal);
      }
    }
  }

  const deadlines = setInterval(() => {
    const nowMs = deps.clock.nowMs();
    for (const link of links) if (link.deadlineMs <= nowMs) link.close("timedOut");
  }, DEADLINE_CHECK_MS);
  acceptAll();

  return {
    [Symbol.dispose]() {
      stopper.abort();
      clearInterval(deadlines);
      listener[Symbol.dispose]();
      for (const link of links) link.close("shutdown");
    },
  };
}
