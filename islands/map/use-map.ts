import type Leaflet from "leaflet";
import { type RefObject, useEffect, useRef, useState } from "react";
import type { Texts } from "@/adapters/i18n/mod.ts";
import type { Point } from "@/domain/kernel/mod.ts";

export const MAP_TEXTS = ["ZoomIn", "ZoomOut"] as const;

export interface MapSettings {
  /** Null: only the built-in outline map. */
  tileUrl: string | null;
  tileCredit: string;
  inMiles: boolean;
  /** What lets someone without a login have the outline map. */
  outlineQuery?: string;
}

/** A map, with the library that its layers need. */
export interface MapHandle {
  L: typeof Leaflet;
  map: Leaflet.Map;
}

const OUTLINE_TILES = "/basemap/{z}/{x}/{y}";
const OUTLINE_CREDIT = "Natural Earth, GeoNames";
const STOCKHOLM: Leaflet.LatLngTuple = [59.329, 18.069];
export const MAX_ZOOM = 18;

/** Leaflet is fetched only once the element is on the page, so everything else can be used meanwhile. */
export function useMap(
  settings: MapSettings,
  texts: Texts<typeof MAP_TEXTS>,
): [RefObject<HTMLDivElement | null>, MapHandle | null] {
  const element = useRef<HTMLDivElement | null>(null);
  const [handle, setHandle] = useState<MapHandle | null>(null);
  useEffect(() => {
    let remove: (() => void) | null = () => {};
    import("leaflet").then((module) => {
      if (!remove || !element.current) return;
      const L: typeof Leaflet = module.default;
      const map = createMap(L, element.current, settings, texts);
      const sizes = new ResizeObserver(() => map.invalidateSize());
      sizes.observe(element.current);
      remove = () => {
        sizes.disconnect();
        map.remove();
      };
      setHandle({ L, map });
    });
    return () => {
      remove?.();
      remove = null;
    };
  }, []);
  return [element, handle];
}

export function latLngOf({ lat, lon }: Point): Leaflet.LatLngTuple {
  return [lat, lon];
}

export function fitTo({ map }: MapHandle, points: Point[], maxZoom: number): void {
  if (points.length > 0) map.fitBounds(points.map(latLngOf), { padding: [44, 44], maxZoom, animate: false });
}

function createMap(
  L: typeof Leaflet,
  element: HTMLElement,
  { tileUrl, tileCredit, inMiles, outlineQuery = "" }: MapSettings,
  texts: Texts<typeof MAP_TEXTS>,
): Leaflet.Map {
  const map = L.map(element, {
    center: STOCKHOLM,
    zoom: 6,
    minZoom: 2,
    maxZoom: MAX_ZOOM,
    zoomControl: false,
  });
  map.attributionControl.setPrefix(false);
  L.control.zoom({ position: "topright", zoomInTitle: texts.ZoomIn, zoomOutTitle: texts.ZoomOut }).addTo(map);
  L.control.scale({ metric: !inMiles, imperial: inMiles }).addTo(map);

  // Leaflet takes a credit as HTML.
  const attribution = tileUrl ? new Option(tileCredit).innerHTML : OUTLINE_CREDIT;
  const outlines = OUTLINE_TILES + outlineQuery;
  let credited = tileUrl === null;
  L.tileLayer(tileUrl ?? outlines, { attribution, maxZoom: MAX_ZOOM }).addTo(map).on(
    "tileerror",
    ({ tile, coords }) => {
      const across = 2 ** coords.z;
      const outline = L.Util.template(outlines, { ...coords, x: (coords.x % across + across) % across });
      if (tile.getAttribute("src") !== outline) tile.src = outline;
      if (!credited) map.attributionControl.addAttribution(OUTLINE_CREDIT);
      credited = true;
    },
  );
  return map;
}
