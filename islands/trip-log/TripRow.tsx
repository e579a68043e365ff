import type { ReactElement } from "react";
import { fill } from "@/components/format.ts";
import { Icon } from "@/components/Icon.tsx";
import { editIcon, gapIcon, lockIcon, nextIcon } from "@/components/icons.ts";
import { odometerText, tripPath, TYPE_LABELS } from "@/components/logbook/words.ts";
import type { TripType } from "@/domain/units/mod.ts";
import { insteadOfFollowing } from "../shared/address-bar.ts";
import { CHOSEN_FORM_ID, type TripView, type TripWording, TYPES } from "./view.ts";

interface TripRowProps {
  trip: TripView;
  open: boolean;
  ticked: boolean;
  pageUrl: string;
  wording: TripWording;
  onOpen(): void;
  onTick(ticked: boolean): void;
  onChoose(type: TripType): void;
}

export function TripRow(props: TripRowProps): ReactElement {
  const { trip, open, ticked, pageUrl, wording: { texts, format }, onOpen, onTick } = props;
  const { way } = trip;
  // Joined by hand, since parsing a URL for each row is a tenth of the page's time.
  const routeUrl = `${pageUrl}${pageUrl.includes("?") ? "&" : "?"}trip=${encodeURIComponent(trip.id)}`;
  const start = format.time(trip.startMs);
  const name = { name: `${start} ${way ?? trip.unitName}` };
  return (
    <>
      {trip.gap && (
        <li class="gap">
          <Icon of={gapIcon} />
          {fill(texts.GapOf, { unit: trip.unitName, distance: format.distance(trip.gap.distanceM) })}{" "}
          {trip.gap.note}
        </li>
      )}
      <li class={`trip is-${trip.type}`} id={`trip-${trip.id}`} aria-current={open ? "true" : undefined}>
        <label class="trip-tick">
          <input
            type="checkbox"
            form={CHOSEN_FORM_ID}
            name="ids"
            value={trip.id}
            checked={ticked}
            aria-label={fill(texts.TickUnit, name)}
            onChange={(event) => onTick(event.currentTarget.checked)}
          />
        </label>
        <span class="trip-time">
          {start}–{!trip.ongoing && format.time(trip.stopMs)}
          <small>{format.duration(trip.stopMs - trip.startMs)}</small>
        </span>
        <span class="trip-way">
          {!way
            ? <em>{texts.PlacesHidden}</em>
            : trip.hasRoute
            ? (
              <a href={routeUrl} onClick={insteadOfFollowing(onOpen)}>
                {way}
              </a>
            )
            : <a href={tripPath(trip.id, pageUrl)}>{way}</a>}
          {trip.about && <span>{trip.about}</span>}
          <small>
            <span>{trip.unitName}</span>
            {trip.facts.map((fact) => <span key={fact}>{fact}</span>)}
            <span>{texts.Odometer} {odometerText(trip, format)}</span>
            {trip.bridgedM > 0 && (
              <span>{fill(texts.BridgedFor, { distance: format.distance(trip.bridgedM) })}</span>
            )}
            {trip.decider && <span>{trip.decider}</span>}
          </small>
        </span>
        <span class="trip-distance">
          {format.distance(trip.distanceM)}
          {trip.ongoing
            ? <small class="is-driving">{texts.Ongoing}</small>
            : trip.attested
            ? <small class="is-good">{texts.Attested}</small>
            : trip.toReview && <small class="is-to-review">{texts.ToReview}</small>}
        </span>
        {trip.editable ? <TypeSwitch {...props} /> : (
          <span class="trip-type">
            <Icon of={lockIcon} />
            {texts[TYPE_LABELS[trip.type]]}
          </span>
        )}
        <a
          class="button button-quiet trip-edit"
          href={tripPath(trip.id, pageUrl)}
          aria-label={fill(trip.editable ? texts.EditItem : texts.OpenItem, name)}
        >
          <Icon of={trip.editable ? editIcon : nextIcon} />
        </a>
      </li>
    </>
  );
}

function TypeSwitch({ trip, pageUrl, wording: { texts }, onChoose }: TripRowProps): ReactElement {
  return (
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
  );
}
