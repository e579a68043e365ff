import type Leaflet from "leaflet";
import { type ReactElement, useEffect, useRef } from "react";
import { Icon } from "@/components/Icon.tsx";
import { closeIcon } from "@/components/icons.ts";
import type { RoutePoint } from "@/domain/trips/mod.ts";
import { routeLine } from "../map/route-line.ts";
import { fitTo, latLngOf, type MapSettings, useMap } from "../map/use-map.ts";
import { insteadOfFollowing } from "../shared/address-bar.ts";
import { usePanel } from "../shared/use-panel.ts";
import { Replay } from "./Replay.tsx";
import { sketchOf } from "./route-geometry.ts";
import type { Choices, OnMap, TripWording } from "./view.ts";

const ROUTE_ZOOM = 16;

interface RoutePanelProps {
  shown: OnMap;
  /** The types chosen since the routes were fetched. */
  choices: Choices;
  closeUrl: string;
  /** How many times the user has asked for a route. */
  openings: number;
  settings: MapSettings;
  wording: TripWording;
  onOpenTrip(id: string): void;
  onClose(): void;
}

export function RoutePanel(
  { shown, choices, closeUrl, openings, settings, wording, onOpenTrip, onClose }: RoutePanelProps,
): ReactElement {
  const { texts, format } = wording;
  const { trip, routes } = shown;
  const points = trip && routes[0]?.points;
  const [element, handle] = useMap(settings, texts);
  const replayDot = useRef<Leaflet.CircleMarker | null>(null);
  const types = routes.map(({ tripId, type }) => choices[tripId] ?? type);

  useEffect(() => {
    replayDot.current?.remove();
    if (handle) fitTo(handle, routes.flatMap((route) => route.points), ROUTE_ZOOM);
  }, [handle, routes]);

  useEffect(() => {
    if (!handle) return;
    const lines = routes.map(({ tripId, points }, index) => {
      const className = `is-${types[index]}`;
      const line = routeLine(handle, points, className);
      for (const stop of points.slice(-1)) {
        line.addLayer(
          handle.L.circleMarker(latLngOf(stop), { className: `route-stop ${className}`, radius: 7 }),
        );
      }
      return line.on("click", () => trip || onOpenTrip(tripId)).addTo(handle.map);
    });
    return () => lines.forEach((line) => line.remove());
  }, [handle, routes, types.join()]);

  function moveDot(point: RoutePoint | null): void {
    if (!handle || !point) return void replayDot.current?.remove();
    replayDot.current ??= handle.L.circleMarker(latLngOf(point), { className: "replay-dot", radius: 9 });
    replayDot.current.setLatLng(latLngOf(point)).addTo(handle.map).bringToFront();
    handle.map.panInside(latLngOf(point), { padding: [30, 30] });
  }

  return (
    <aside
      class="route-panel card"
      ref={usePanel(openings, onClose)}
      tabindex={-1}
      aria-label={trip ? texts.Route : texts.Routes}
    >
      <header>
        <h2>{shown.heading}</h2>
        {trip && <p>{trip.unitName} · {format.moment(trip.startMs, null)}</p>}
        <a
          class="button button-quiet"
          href={closeUrl}
          aria-label={texts.Close}
          onClick={insteadOfFollowing(onClose)}
        >
          <Icon of={closeIcon} />
        </a>
      </header>
      <div class="route-map">
        {points && !handle && (
          <svg class="route-sketch" viewBox="-8 -8 116 116" role="img" aria-label={texts.Route}>
            <polyline class={`route-line is-${types[0]}`} points={sketchOf(points)} />
          </svg>
        )}
        <div class="map needs-script" ref={element} role="region" aria-label={texts.Map} />
      </div>
      {trip && points && (
        <>
          <p class="route-facts">
            <span>
              <strong>{format.distance(trip.distanceM)}</strong>{" "}
              {trip.distanceSource === "gps" ? texts.MeasuredByGps : texts.MeasuredByOdometer}
            </span>
            <span>{format.duration(trip.stopMs - trip.startMs)}</span>
            {trip.topSpeedKmh > 0 && <span>{texts.TopSpeed} {format.speed(trip.topSpeedKmh)}</span>}
          </p>
          <Replay key={trip.id} points={points} wording={wording} onMove={moveDot} />
        </>
      )}
    </aside>
  );
}
