import { type ReactElement, useEffect, useRef, useState } from "react";
import type { Texts } from "@/adapters/i18n/mod.ts";
import type { Point } from "@/domain/kernel/mod.ts";
import { routeLine } from "./map/route-line.ts";
import { fitTo, latLngOf, MAP_TEXTS, type MapSettings, useMap } from "./map/use-map.ts";
import { askServer } from "./shared/server.ts";

export const THEFT_MAP_TEXTS = [...MAP_TEXTS, "Map"] as const;

const LOOK_AGAIN_MS = 5000;
const CLOSEST_ZOOM = 15;

interface TheftMapProps {
  first: Point | null;
  trailUrl: string;
  map: MapSettings;
  texts: Texts<typeof THEFT_MAP_TEXTS>;
}

/** A stolen unit's way since the theft. The view follows it only when it leaves the picture. */
export default function TheftMap({ first, trailUrl, map, texts }: TheftMapProps): ReactElement {
  const [element, handle] = useMap(map, texts);
  const [trail, setTrail] = useState<Point[]>([]);
  const fitted = useRef({ points: 0, last: "" });

  useEffect(() => {
    // Offline, the next round tries again.
    const look = (): unknown => document.hidden || askServer<Point[]>(trailUrl).then(setTrail, () => {});
    look();
    const timer = setInterval(look, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);

  useEffect(() => {
    const last = trail.at(-1) ?? first;
    if (!handle || !last) return;
    const { L, map } = handle;
    const dot = L.circleMarker(latLngOf(last), { className: "alarm-dot", radius: 9, interactive: false });
    const layer = routeLine(handle, trail, "is-stolen").addLayer(dot).addTo(map);
    const before = fitted.current;
    fitted.current = { points: trail.length, last: `${latLngOf(last)}` };
    if (before.points === 0 && (trail.length > 0 || !before.last)) {
      fitTo(handle, [...trail, last], CLOSEST_ZOOM);
    } else if (before.last !== fitted.current.last) map.panInside(latLngOf(last), { padding: [44, 44] });
    return () => void layer.remove();
  }, [handle, trail]);

  return (
    <div class="circle-map needs-script">
      <div class="map" ref={element} role="group" aria-label={texts.Map} />
    </div>
  );
}
