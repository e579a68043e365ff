import type Leaflet from "leaflet";
import type { Point } from "@/domain/kernel/mod.ts";
import { latLngOf, type MapHandle } from "./use-map.ts";

/** A line with a casing, so that it shows on any map, and a ring where it starts. The stylesheet colours it. */
export function routeLine({ L }: MapHandle, points: Point[], className: string): Leaflet.FeatureGroup {
  const line = points.map(latLngOf);
  return L.featureGroup([
    L.polyline(line, { className: "route-casing", weight: 8 }),
    L.polyline(line, { className: `route-line ${className}`, weight: 4 }),
    ...line.slice(0, 1).map((start) =>
      L.circleMarker(start, { className: `route-start ${className}`, radius: 6 })
    ),
  ]);
}
