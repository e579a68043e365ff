import type Leaflet from "leaflet";
import { render } from "preact";
import type { ReactElement } from "react";
import Supercluster from "supercluster";
import { Icon } from "@/components/Icon.tsx";
import { STATE_ICONS, VEHICLE_ICONS } from "@/components/unit-state.tsx";
import type { LiveUnit } from "@/domain/live/mod.ts";
import { type MapHandle, MAX_ZOOM } from "../map/use-map.ts";

const MARKER_PX = 44;
const MAX_NAMED_MARKERS = 40;

interface Shown {
  marker: Leaflet.Marker;
  /** What it was last drawn from. */
  look: unknown[];
  activate(): void;
}

interface MarkerOptions {
  clusterLabel(count: number): string;
  onChoose(imei: string): void;
}

export interface UnitMarkers {
  /** The chosen unit always has a marker of its own. */
  show(units: LiveUnit[], chosen: LiveUnit | undefined): void;
  remove(): void;
}

/** Markers exist only for what is in view, and only those that changed are touched. */
export function unitMarkers({ L, map }: MapHandle, { clusterLabel, onChoose }: MarkerOptions): UnitMarkers {
  const shown = new Map<string, Shown>();
  const index = new Supercluster<LiveUnit>({ radius: 2 * MARKER_PX, maxZoom: MAX_ZOOM }).load([]);
  let chosenUnit: LiveUnit | undefined;

  function place(
    key: string,
    at: Leaflet.LatLngTuple,
    label: string,
    look: unknown[],
    pin: () => ReactElement,
  ): Shown {
    const entry = shown.get(key) ?? add(key, at);
    const element = entry.marker.getElement();
    if (!element) return entry;
    if (!entry.marker.getLatLng().equals(at)) {
      element.classList.add("is-gliding");
      entry.marker.setLatLng(at);
    }
    if (look.some((part, position) => part !== entry.look[position])) {
      entry.look = look;
      element.ariaLabel = label;
      render(pin(), element);
    }
    return entry;
  }

  function add(key: string, at: Leaflet.LatLngTuple): Shown {
    const icon = L.divIcon({ className: "marker", iconSize: [MARKER_PX, MARKER_PX] });
    const entry: Shown = {
      marker: L.marker(at, { icon, autoPanOnFocus: false }).addTo(map),
      look: [],
      activate() {},
    };
    entry.marker.on("click", () => entry.activate());
    entry.marker.on(
      "keypress",
      ({ originalEvent }) => ["Enter", " "].includes(originalEvent.key) && entry.activate(),
    );
    shown.set(key, entry);
    return entry;
  }

  function placeUnit(unit: LiveUnit, at: Leaflet.LatLngTuple, named: boolean): string {
    const chosen = unit === chosenUnit;
    const look = [
      unit.name,
      unit.state,
      unit.headingDeg,
      unit.marker.icon,
      unit.marker.colour,
      chosen,
      named,
    ];
    const entry = place(
      unit.imei,
      at,
      unit.name,
      look,
      () => <UnitPin unit={unit} chosen={chosen} named={named || chosen} />,
    );
    entry.marker.setZIndexOffset(chosen ? 1000 : 0);
    entry.activate = () => onChoose(unit.imei);
    return unit.imei;
  }

  function placeCluster(id: number, count: number, at: Leaflet.LatLngTuple): string {
    // Cluster ids change with every index, while its first member mostly stays.
    const [first] = index.getLeaves(id, 1);
    const key = `cluster of ${first?.properties.imei}`;
    place(key, at, clusterLabel(count), [count], () => <span class="pin pin-cluster">{count}</span>)
      .activate = () => {
        const zoom = index.getClusterExpansionZoom(id);
        // Units on the very same spot never come apart, so each tap takes the next of them.
        if (zoom > MAX_ZOOM && map.getZoom() === MAX_ZOOM) {
          const members = index.getLeaves(id, Infinity).map(({ properties }) => properties.imei).sort();
          onChoose(members.find((imei) => imei > (chosenUnit?.imei ?? "")) ?? members[0] ?? "");
        } else map.setView(at, Math.min(zoom, MAX_ZOOM));
      };
    return key;
  }

  function draw(): void {
    const view = map.getBounds().pad(0.2);
    const found = index.getClusters(
      [view.getWest(), view.getSouth(), view.getEast(), view.getNorth()],
      map.getZoom(),
    );
    const spots = found.length > MAX_NAMED_MARKERS
      ? []
      : found.map(({ geometry: { coordinates: [lon = 0, lat = 0] } }) => map.project([lat, lon]));
    const keys = new Set(
      found.map(({ properties, geometry: { coordinates: [lon = 0, lat = 0] } }, position) =>
        "cluster" in properties
          ? placeCluster(properties.cluster_id, properties.point_count, [lat, lon])
          : placeUnit(properties, [lat, lon], hasRoomForName(spots, position))
      ),
    );
    if (chosenUnit?.position) {
      keys.add(placeUnit(chosenUnit, [chosenUnit.position.lat, chosenUnit.position.lon], true));
    }
    for (const [key, { marker }] of shown) {
      if (keys.has(key)) continue;
      marker.remove();
      shown.delete(key);
    }
  }

  /** A marker glides to a new fix, but must jump along with the map. */
  function stopGliding(): void {
    for (const { marker } of shown.values()) marker.getElement()?.classList.remove("is-gliding");
  }

  const listeners = { moveend: draw, zoomstart: stopGliding, viewprereset: stopGliding };
  map.on(listeners);
  return {
    show(units, chosen) {
      chosenUnit = chosen;
      index.load(
        units.flatMap((unit) =>
          unit.position && unit !== chosen
            ? {
              type: "Feature",
              properties: unit,
              geometry: { type: "Point", coordinates: [unit.position.lon, unit.position.lat] },
            }
            : []
        ),
      );
      draw();
    },
    remove() {
      map.off(listeners);
      for (const { marker } of shown.values()) marker.remove();
    },
  };
}

/** A name hangs below its marker, and is left out where it would meet another marker or its name. */
function hasRoomForName(spots: Leaflet.Point[], position: number): boolean {
  const own = spots[position];
  return own !== undefined && spots.every((other) => {
    const [acrossPx, belowPx] = [Math.abs(other.x - own.x), other.y - own.y];
    const meetsMarker = acrossPx < 1.4 * MARKER_PX && belowPx > 0 && belowPx < 1.4 * MARKER_PX;
    const meetsName = acrossPx < 2.2 * MARKER_PX && belowPx >= 0 && belowPx < MARKER_PX / 2;
    return other === own || !(meetsMarker || meetsName);
  });
}

function UnitPin({ unit, chosen, named }: { unit: LiveUnit; chosen: boolean; named: boolean }): ReactElement {
  const { state, headingDeg } = unit;
  return (
    <span class={`pin in-${unit.marker.colour} is-${state}${chosen ? " is-chosen" : ""}`}>
      {state === "driving" && headingDeg !== null && (
        <span class="pin-heading" style={{ rotate: `${headingDeg}deg` }} />
      )}
      <Icon of={state === "silent" ? STATE_ICONS.silent : VEHICLE_ICONS[unit.marker.icon]} />
      {named && <span class="pin-name">{unit.name}</span>}
    </span>
  );
}
