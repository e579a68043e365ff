import { type ReactElement, useEffect, useRef } from "react";
import { fill } from "@/components/format.ts";
import { Icon } from "@/components/Icon.tsx";
import { fitIcon } from "@/components/icons.ts";
import type { LiveUnit } from "@/domain/live/mod.ts";
import { routeLine } from "../map/route-line.ts";
import { fitTo, latLngOf, type MapSettings, useMap } from "../map/use-map.ts";
import { type UnitMarkers, unitMarkers } from "./markers.tsx";
import type { LiveWording } from "./texts.ts";
import { useTrail } from "./use-trail.ts";

const FLEET_ZOOM = 14;
const UNIT_ZOOM = 12;

interface FleetMapProps {
  units: LiveUnit[];
  chosen: LiveUnit | undefined;
  following: boolean;
  snapshots: number;
  settings: MapSettings;
  wording: LiveWording;
  /** These two must keep working from the first render, since the map holds on to them. */
  onChoose(imei: string | null): void;
  onFollow(following: boolean): void;
}

export function FleetMap(props: FleetMapProps): ReactElement {
  const { units, chosen, following, snapshots, settings, wording: { texts }, onChoose, onFollow } = props;
  const [element, handle] = useMap(settings, texts);
  const markers = useRef<UnitMarkers | null>(null);
  const framed = useRef(false);
  const followedImei = useRef<string | null>(null);
  const trail = useTrail(chosen, snapshots);
  const positions = units.flatMap(({ position }) => position ?? []);

  useEffect(() => {
    if (!handle) return;
    markers.current = unitMarkers(handle, {
      onChoose,
      clusterLabel: (count) => fill(texts.UnitsHere, { number: count }),
    });
    handle.map.on("dragstart", () => onFollow(false));
    return markers.current.remove;
  }, [handle]);

  // The page brings only the first units, so the view is settled when the first snapshot has positions.
  useEffect(() => {
    if (!handle || framed.current || positions.length === 0) return;
    if (!chosen?.position) fitTo(handle, positions, FLEET_ZOOM);
    framed.current = snapshots > 0;
  }, [handle, snapshots, positions.length]);

  useEffect(() => markers.current?.show(units, chosen), [handle, units, chosen]);

  useEffect(() => {
    const arriving = followedImei.current !== chosen?.imei;
    followedImei.current = handle && following && chosen?.position ? chosen.imei : null;
    if (!handle || !following || !chosen?.position) return;
    const at = latLngOf(chosen.position);
    // A pan at the marker's own pace keeps it still in the middle.
    if (arriving) handle.map.setView(at, Math.max(UNIT_ZOOM, handle.map.getZoom()), { animate: false });
    else handle.map.panTo(at, { duration: 1, easeLinearity: 1 });
  }, [handle, following, chosen?.imei, chosen?.position?.lat, chosen?.position?.lon]);

  useEffect(() => {
    const line = handle && routeLine(handle, trail, "is-trail").addTo(handle.map);
    return () => void line?.remove();
  }, [handle, trail]);

  function showAll(): void {
    // The card would hide a part of the map.
    onChoose(null);
    if (handle) fitTo(handle, positions, FLEET_ZOOM);
  }

  return (
    <div class="live-map">
      <div class="map" ref={element} role="region" aria-label={texts.Map} />
      <button
        class="button map-button"
        type="button"
        title={texts.ShowAllUnits}
        aria-label={texts.ShowAllUnits}
        onClick={showAll}
      >
        <Icon of={fitIcon} />
      </button>
    </div>
  );
}
