import { useEffect, useState } from "react";
import { PATHS } from "@/components/links.ts";
import { byName } from "@/components/name-order.ts";
import type { LiveUnit } from "@/domain/live/mod.ts";

/** The server sends something every 15 seconds, so this much quiet means a dead link. */
const DEAD_LINK_MS = 40_000;
const RETRY_MS = 3000;

export interface Fleet {
  /** By name. */
  units: LiveUnit[];
  /** Counts the snapshots; one comes with every new connection. */
  snapshots: number;
  connected: boolean;
}

export function useFleet(initial: LiveUnit[], locale: string): Fleet {
  const [fleet, setFleet] = useState<Fleet>({ units: initial, snapshots: 0, connected: true });
  useEffect(() => {
    let source: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function reconnectIn(ms: number): void {
      clearTimeout(timer);
      timer = setTimeout(connect, ms);
    }

    function on(name: string, apply: (fleet: Fleet, units: LiveUnit[]) => Fleet): void {
      source?.addEventListener(name, ({ data }) => {
        reconnectIn(DEAD_LINK_MS);
        setFleet((fleet) => ({ ...apply(fleet, JSON.parse(data)), connected: true }));
      });
    }

    function connect(): void {
      source?.close();
      source = new EventSource(`${PATHS.liveMap}/stream`);
      reconnectIn(DEAD_LINK_MS);
      on(
        "snapshot",
        (fleet, units) => ({ ...fleet, units: units.sort(byName(locale)), snapshots: fleet.snapshots + 1 }),
      );
      on("changes", (fleet, changed) => {
        const byImei = new Map(changed.map((unit) => [unit.imei, unit]));
        return { ...fleet, units: fleet.units.map((unit) => byImei.get(unit.imei) ?? unit) };
      });
      source.addEventListener("loggedOut", () => location.assign(PATHS.login));
      source.addEventListener("error", () => {
        setFleet((fleet) => ({ ...fleet, connected: false }));
        // The browser retries a dropped link by itself, but gives up on an error page from a proxy.
        if (source?.readyState === EventSource.CLOSED) reconnectIn(RETRY_MS);
      });
    }

    connect();
    return () => {
      clearTimeout(timer);
      source?.close();
    };
  }, []);
  return fleet;
}
