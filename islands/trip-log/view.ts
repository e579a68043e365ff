// What the trip log's island is given. It is small and plain, since it travels inside the page.
import type { Texts } from "@/adapters/i18n/mod.ts";
import type { Format } from "@/components/format.ts";
import { TYPE_LABELS } from "@/components/logbook/words.ts";
import type { LoggedTrip, RoutePoint, Totals } from "@/domain/trips/mod.ts";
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
  "Attested",
  "AddTrip",
  "TickUnit",
  "EditItem",
  "OpenItem",
  "ChooseAll",
  "TripIsNow",
  "Undo",
  "NotSaved",
  "NotLoaded",
] as const;

export interface TripWording {
  texts: Texts<typeof TRIP_LOG_TEXTS>;
  format: Format;
}

export const TYPES = Object.keys(TYPE_LABELS) as TripType[];

/** The form that the trips' tick boxes belong to. */
export const CHOSEN_FORM_ID = "chosen-trips";

type Copied = "id" | "startMs" | "stopMs" | "distanceM" | "distanceSource" | "bridgedM" | "odometerStartM";

export interface TripView extends Pick<LoggedTrip, Copied | "type" | "toReview" | "ongoing" | "editable"> {
  topSpeedKmh: number;
  attested: boolean;
  unitName: string;
  /** Null when the places are hidden. */
  way: string | null;
  hasRoute: boolean;
  /** Its purpose and the like, in one line. */
  about: string;
  facts: string[];
  /** The rule or the like that gave it its type. */
  decider: string | null;
  gap: { distanceM: number; note: string | null } | null;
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

export function withChoice(trip: TripView, choices: Choices): TripView {
  const type = choices[trip.id];
  return type ? { ...trip, type, toReview: false, decider: null } : trip;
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
