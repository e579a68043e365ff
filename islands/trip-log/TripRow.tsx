import type { ReactElement } from "react";
import { fill } from "@/components/format.ts";
import { Icon } from "@/components/Icon.tsx";
import { gapIcon } from "@/components/icons.ts";
import { withQuery } from "@/components/links.ts";
import type { TripType } from "@/domain/units/mod.ts";
import { insteadOfFollowing } from "../shared/address-bar.ts";
import { type TripView, type TripWording, TYPE_LABELS, TYPES } from "./view.ts";

interface TripRowProps {
  trip: TripView;
  open: boolean;
  pageUrl: string;
  wording: TripWording;
  onOpen(): void;
  onChoose(type: TripType): void;
}

export function TripRow(
  { trip, open, pageUrl, wording: { texts, format }, onOpen, onChoose }: TripRowProps,
): ReactElement {
  const odometer = [trip.odometerStartM, trip.odometerStartM + trip.distanceM].map(format.odometer).join("–");
  return (
    <>
      {trip.gapM > 0 && (
        <li class="gap">
          <Icon of={gapIcon} />
          {fill(texts.GapOf, { unit: trip.unitName, distance: format.distance(trip.gapM) })}
        </li>
      )}
      <li class={`trip is-${trip.type}`} id={`trip-${trip.id}`} aria-current={open ? "true" : undefined}>
        <span class="trip-time">
          {format.time(trip.startMs)}–{!trip.ongoing && format.time(trip.stopMs)}
          <small>{format.duration(trip.stopMs - trip.startMs)}</small>
        </span>
        <span class="trip-way">
          {trip.way
            ? (
              <a href={withQuery(pageUrl, { trip: trip.id, map: null })} onClick={insteadOfFollowing(onOpen)}>
                {trip.way.from} → {trip.way.to}
              </a>
            )
            : <em>{texts.PlacesHidden}</em>}
          <small>
            <span>{trip.unitName}</span>
            <span>{texts.Odometer} {odometer}</span>
            {trip.bridgedM > 0 && (
              <span>{fill(texts.BridgedFor, { distance: format.distance(trip.bridgedM) })}</span>
            )}
          </small>
        </span>
        <span class="trip-distance">
          {format.distance(trip.distanceM)}
          {trip.ongoing
            ? <small class="is-driving">{texts.Ongoing}</small>
            : trip.toReview && <small class="is-to-review">{texts.ToReview}</small>}
        </span>
        <form class={`switch${trip.toReview ? " is-undecided" : ""}`} method="post" action={pageUrl}>
          <input type="hidden" name="ids" value={trip.id} />
          <div role="group" aria-label={texts.TripType}>
            {TYPES.map((type) => (
              <button
                key={type}
                class={`is-${type}`}
                type="submit"
                name="type"
                value={type}
                aria-pressed={type === trip.type}
                onClick={(event) => {
                  event.preventDefault();
                  onChoose(type);
                }}
              >
                {texts[TYPE_LABELS[type]]}
              </button>
            ))}
          </div>
        </form>
      </li>
    </>
  );
}
