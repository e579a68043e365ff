import type { ReactElement } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { LoggedTrip } from "@/domain/trips/mod.ts";
import { marksOf, timesText, tripPath, wayText } from "./words.ts";

/** Names a trip in the first column of a table. */
export function TripCell(
  { trip, back, state }: { trip: LoggedTrip; back: string; state: PortalState },
): ReactElement {
  const { t } = state;
  return (
    <>
      <a
        class={trip.places ? "trip-link" : "trip-link is-hidden"}
        id={`trip-${trip.id}`}
        href={tripPath(trip.id, back)}
      >
        {wayText(trip, t)}
      </a>
      <small>{[timesText(trip, formatOf(state)), trip.unit.name, ...marksOf(trip, t)].join(" · ")}</small>
    </>
  );
}
