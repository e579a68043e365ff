// What the trip log's island is given. It is small and plain, since it travels inside the page.
import type { Texts } from "@/adapters/i18n/mod.ts";
import type { Format } from "@/components/format.ts";
import type { LoggedTrip, Route, RoutePoint, Totals } from "@/domain/trips/mod.ts";
import type { TripType } from "@/domain/units/mod.ts";
import { MAP_TEXTS } from "../map/use-map.ts";

export const TRIP_LOG_TEXTS = [
  ...MAP_TEXTS,
  "Business",
  "Private",
  "Other",
  "Total",
  "Trips",
  "ToReview",
  "TripType",
  "Ongoing",
  "PlacesHidden",
  "Odometer",
  "BridgedFor",
  "GapOf",
  "GapsInPeriod",
  "ShowOnMap",
  "ShowAllOnMap",
  "Route",
  "Routes",
  "Map",
  "Close",
  "Play",
  "Pause",
  "ReplayPosition",
  "ReplayPace",
  "Speed",
  "TopSpeed",
  "MeasuredByGps",
  "MeasuredByOdometer",
  "ChooseTripAdvice",
  "NotSaved",
  "NotLoaded",
] as const;

export interface TripWording {
  texts: Texts<typeof TRIP_LOG_TEXTS>;
  format: Format;
}

export const TYPE_LABELS = { business: "Business", private: "Private", other: "Other" } as const;
export const TYPES = Object.keys(TYPE_LABELS) as TripType[];

type Copied = "id" | "startMs" | "stopMs" | "distanceM" | "distanceSource" | "bridgedM" | "odometerStartM";

export interface TripView extends Pick<LoggedTrip, Copied | "topSpeedKmh" | "type" | "toReview" | "ongoing"> {
  unitName: string;
  /** Null when the places are hidden. */
  way: { from: string; to: string } | null;
  gapM: number;
}

export interface DayView {
  /** `YYYY-MM-DD`. */
  day: string;
  /** Of the whole day, also when some of its trips are on another page. */
  totals: Totals;
  trips: TripView[];
}

/** One trip with its replay, or several routes. */
export interface OnMap {
  trip: TripView | null;
  heading: string;
  routes: { tripId: string; type: TripType; points: RoutePoint[] }[];
}

/** Types chosen since the page was loaded, by trip id. */
export type Choices = Record<string, TripType>;

export function viewOf(trip: LoggedTrip): TripView {
  const { id, startMs, stopMs, distanceM, distanceSource, bridgedM, odometerStartM, topSpeedKmh } = trip;
  return {
    ...{ id, startMs, stopMs, distanceM, distanceSource, bridgedM, odometerStartM, topSpeedKmh },
    type: trip.type,
    toReview: trip.toReview,
    ongoing: trip.ongoing,
    unitName: trip.unit.name,
    way: trip.places && { from: trip.places.startAddress.text, to: trip.places.stopAddress.text },
    gapM: trip.gapBefore?.distanceM ?? 0,
  };
}

export function oneOnMap(route: Route): OnMap {
  const trip = viewOf(route.trip);
  return { ...severalOnMap([route], trip.way ? `${trip.way.from} → ${trip.way.to}` : trip.unitName), trip };
}

export function severalOnMap(routes: Route[], heading: string): OnMap {
  // Five decimals are about a metre, and the rest would only add weight.
  const rounded = (point: RoutePoint): RoutePoint => ({
    ...point,
    lat: +point.lat.toFixed(5),
    lon: +point.lon.toFixed(5),
  });
  return {
    trip: null,
    heading,
    routes: routes.map(({ trip, points }) => ({
      tripId: trip.id,
      type: trip.type,
      points: points.map(rounded),
    })),
  };
}

export function withChoice(trip: TripView, choices: Choices): TripView {
  const type = choices[trip.id];
  return type ? { ...trip, type, toReview: false } : trip;
}

export function totalsAfter(choices: Choices, loaded: Totals, trips: TripView[]): Totals {
  const totals = { ...loaded, byTypeM: { ...loaded.byTypeM } };
  for (const trip of trips) {
    const type = choices[trip.id];
    if (!type) continue;
    totals.byTypeM[trip.type] -= trip.distanceM;
    totals.byTypeM[type] += trip.distanceM;
    if (trip.toReview) totals.toReview--;
  }
  return totals;
}
