// Trips and routes as the trip log's island takes them.
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { Translate } from "@/adapters/i18n/mod.ts";
import { addUp, type LoggedTrip, type Route } from "@/domain/trips/mod.ts";
import type { OnMap, TripView } from "@/islands/trip-log/view.ts";
import { deciderText, marksOf, wayText } from "./words.ts";

export function viewOf(trip: LoggedTrip, t: Translate): TripView {
  const { id, startMs, stopMs, distanceM, distanceSource, bridgedM, odometerStartM, places, gapBefore } =
    trip;
  const isAutomatic = !trip.toReview && trip.decidedBy?.kind !== "person";
  return {
    ...{ id, startMs, stopMs, distanceM, distanceSource, bridgedM, odometerStartM },
    topSpeedKmh: trip.topSpeedKmh ?? 0,
    type: trip.type,
    toReview: trip.toReview,
    ongoing: trip.ongoing,
    editable: trip.editable,
    attested: trip.attested !== null,
    unitName: trip.unit.name,
    way: places && wayText(trip, t),
    hasRoute: Boolean(places?.start) && !trip.routeDeleted,
    about: [trip.kind?.name, trip.purpose, trip.visited, trip.project?.name].filter(Boolean).join(" · "),
    facts: [trip.driverName ?? [], marksOf(trip, t)].flat(),
    decider: isAutomatic ? deciderText(trip, t) : null,
    gap: gapBefore && { distanceM: gapBefore.distanceM, note: gapBefore.note },
  };
}

export function oneOnMap(route: Route, t: Translate): OnMap {
  const trip = viewOf(route.trip, t);
  return {
    trip,
    heading: trip.way ?? trip.unitName,
    routes: [lineOf(route)],
  };
}

export function severalOnMap(routes: Route[], state: PortalState): OnMap {
  const { trips, distanceM } = addUp(routes.map(({ trip }) => trip));
  const heading = `${state.t("TripCount", { count: trips })} · ${formatOf(state).distance(distanceM)}`;
  return { trip: null, heading, routes: routes.map(lineOf) };
}

/** Five decimals are about a metre, and the rest would only add weight. */
function lineOf({ trip, points }: Route): OnMap["routes"][number] {
  return {
    tripId: trip.id,
    type: trip.type,
    points: points.map((point) => ({ ...point, lat: +point.lat.toFixed(5), lon: +point.lon.toFixed(5) })),
  };
}
