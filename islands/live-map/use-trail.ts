import { useEffect, useState } from "react";
import { PATHS, withQuery } from "@/components/links.ts";
import type { LiveUnit } from "@/domain/live/mod.ts";
import type { RoutePoint } from "@/domain/trips/mod.ts";
import { askServer } from "../shared/server.ts";

type Trail = NonNullable<LiveUnit["position"]>[];

/** The unit's ongoing or latest trip. It is fetched anew when a trip starts or ends, and after a dropped link. */
export function useTrail(unit: LiveUnit | undefined, snapshots: number): Trail {
  const [trail, setTrail] = useState<{ imei?: string; points: Trail }>({ points: [] });
  const { imei, state, sinceMs, position } = unit && !unit.tag && !unit.lockedBy ? unit : NO_UNIT;

  useEffect(() => {
    if (!imei) return;
    const stale = new AbortController();
    askServer<RoutePoint[]>(withQuery(`${PATHS.liveMap}/trail`, { imei }), { signal: stale.signal })
      .then((points) => setTrail({ imei, points }))
      // The map is whole without a trail, and the next snapshot tries again.
      .catch(() => {});
    return () => stale.abort();
  }, [imei, state, sinceMs, snapshots]);

  useEffect(() => {
    const isNew = position && position.atMs > (trail.points.at(-1)?.atMs ?? 0);
    if (isNew && state === "driving" && trail.imei === imei) {
      setTrail({ imei, points: [...trail.points, position] });
    }
  }, [position, trail]);

  return trail.imei === imei ? trail.points : NO_TRAIL;
}

const NO_TRAIL: Trail = [];
const NO_UNIT: Partial<LiveUnit> = {};
