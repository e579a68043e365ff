import { useEffect, useState } from "react";
import { askServer, Refused } from "../shared/server.ts";
import type { WeekView } from "./view.ts";

const ASK_EVERY_MS = 2000;

/** Asks for the week again and again. While nothing has changed the answer is null, and costs two reads. */
export function useLiveWeek(first: WeekView, address: string): WeekView {
  const [week, setWeek] = useState(first);
  useEffect(() => {
    let { version } = first;
    let timer = setTimeout(ask, ASK_EVERY_MS);

    async function ask(): Promise<void> {
      try {
        const changes = `${address.replace("?", "/changes?")}&seen=${version}`;
        const fresh = document.hidden ? null : await askServer<WeekView | null>(changes);
        if (fresh) {
          version = fresh.version;
          setWeek(fresh);
        }
      } catch (error) {
        // The page itself says why. Anything else is a lost connection, and the next round tries again.
        if (error instanceof Refused) return location.assign(address);
      }
      timer = setTimeout(ask, ASK_EVERY_MS);
    }

    return () => clearTimeout(timer);
  }, []);
  return week;
}
