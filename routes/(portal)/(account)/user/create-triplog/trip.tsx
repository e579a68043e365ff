import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { type Adapt, formHandlers, type FormPage, submit, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { submitUndoably } from "@/adapters/http/undoable.ts";
import { Badge } from "@/components/Badge.tsx";
import { DialogLink, FormDialog } from "@/components/Dialog.tsx";
import { Choices } from "@/components/forms/Checkbox.tsx";
import { Select, TextArea } from "@/components/forms/Field.tsx";
import { ActionButton, ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { Icon } from "@/components/Icon.tsx";
import { Notice } from "@/components/Notice.tsx";
import { downloadIcon, mapIcon } from "@/components/icons.ts";
import { backIn, PATHS, withQuery } from "@/components/links.ts";
import { LogbookDetail } from "@/components/logbook/LogbookPage.tsx";
import { TripFacts, TripNotices } from "@/components/logbook/TripFacts.tsx";
import {
  including,
  ProjectField,
  SuggestingField,
  type TripLists,
  tripListsOf,
  typeChoiceOf,
  typeOptions,
  withTypeChoice,
} from "@/components/logbook/TripFields.tsx";
import { TripHistory } from "@/components/logbook/TripHistory.tsx";
import { marksOf, timesText, wayText } from "@/components/logbook/words.ts";
import { itemOptions } from "@/components/options.ts";
import { Section } from "@/components/Section.tsx";
import { passagesPath } from "@/components/tax/words.ts";
import { dateAt } from "@/domain/kernel/mod.ts";
import { MAX_ADDRESS_LENGTH } from "@/domain/places/mod.ts";
import { getScoredTrip, type ScoredTrip } from "@/domain/reports/mod.ts";
import { suggestForTrip, type Suggestions } from "@/domain/review/mod.ts";
import {
  checkInFromTrip,
  editTrips,
  isPrivate,
  listStops,
  type LoggedChange,
  MAX_NOTE_LENGTH,
  removeTrip,
  splitTrip,
  type Stop,
  undoEdit,
  unmergeTrips,
} from "@/domain/trips/mod.ts";
import { isGiven } from "@/domain/units/mod.ts";

/** Town driving has a stop at every light, so the shorter ones are folded away. */
const LONGEST_STOPS_SHOWN = 4;

interface Data {
  trip: ScoredTrip;
  history: LoggedChange[];
  lists: TripLists;
  suggestions: Suggestions;
  stops: Stop[];
}

type Props = FormPage<Data> & { state: PortalState };

const aboutTrip: Adapt<PortalState> = (fields, { url }) => {
  const id = url.searchParams.get("trip");
  return { ...fields, id, ids: [id] };
};

/** Only what differs from what the form showed, so that an old form undoes nothing that was done meanwhile. */
const edited: Adapt<PortalState> = ({ shown, ...fields }, ctx) => {
  const before = new URLSearchParams(`${shown ?? ""}`);
  const lines = (text: unknown): string => `${text ?? ""}`.replaceAll("\r\n", "\n");
  const changed = Object.entries(fields).filter(([name, value]) => lines(value) !== lines(before.get(name)));
  return aboutTrip(withTypeChoice(Object.fromEntries(changed)), ctx);
};

export const handler = formHandlers<PortalState, Data>({
  title: "Trip",
  async load({ state, url }) {
    const ask = asker(state, { id: url.searchParams.get("trip") });
    const found = await ask(getScoredTrip);
    const canSplit = found.trip.editable && found.trip.shape !== "merged";
    const [lists, suggestions, stops] = await Promise.all([
      tripListsOf(ask),
      ask(suggestForTrip),
      canSplit ? ask(listStops) : [],
    ]);
    return { ...found, lists, suggestions, stops };
  },
  actions: {
    edit: submitUndoably(editTrips, edited),
    split: submitUndoably(splitTrip, aboutTrip),
    unmerge: submitUndoably(unmergeTrips, aboutTrip),
    checkIn: submit(checkInFromTrip, "Saved", aboutTrip),
    remove: submitThen(
      removeTrip,
      (_, { url }) => withQuery(backIn(url) ?? PATHS.tripLog, { notice: "Removed" }),
      aboutTrip,
    ),
    undo: submit(undoEdit, "Undone"),
  },
});

export default definePortal.page<FormPage<Data>>(function Trip({ data, state, url }) {
  const { loaded: { trip, history, lists, stops }, form } = data;
  const { t, actor } = state;
  const day = `${dateAt(trip.startMs, actor.timeZone)}`;
  const inLog = withQuery(PATHS.tripLog, { imei: trip.unit.tracker.imei, from: day, to: day });
  const isOpen = trip.editable && trip.places !== null;
  const mayCheckIn = !trip.attested && (trip.editable || !trip.confidential) &&
    isGiven(actor, trip.unit.unitId);
  const drivers = trip.editable ? lists.drivers : lists.drivers.filter(({ id }) => id === actor.userId);
  const heading = (
    <div>
      <h2>{wayText(trip, t)}</h2>
      <p>
        {trip.unit.name} · {timesText(trip, formatOf(state))}{" "}
        {marksOf(trip, t).map((mark) => <Badge key={mark}>{mark}</Badge>)}
      </p>
    </div>
  );
  return (
    <LogbookDetail state={state} url={url} back={`${backIn(url) ?? inLog}#trip-${trip.id}`} heading={heading}>
      <ActionProblems form={form} actions={["undo", "split", "unmerge"]} />
      <TripNotices trip={trip} state={state} />
      {isPrivate(trip) && trip.driverId === null && lists.drivers.length > 1 && (
        <Notice kind="warning">{t("NotHiddenWithoutDriver")}</Notice>
      )}
      <section class="card padded stack">
        <TripFacts trip={trip} state={state} withDetails={!isOpen} />
        <div class="actions">
          {trip.places?.start && !trip.routeDeleted && (
            <>
              <a class="button" href={withQuery(inLog, { trip: trip.id })}>
                <Icon of={mapIcon} />
                {t("ShowOnMap")}
              </a>
              <a class="button" href={withQuery(PATHS.routeAsGpx, { id: trip.id })} download>
                <Icon of={downloadIcon} />GPX
              </a>
            </>
          )}
          <a class="button" href={passagesPath(trip.unit.tracker.imei, day)}>{t("TollPassages")}</a>
          {mayCheckIn && <DialogLink url={url} dialog="checkIn">{t("CheckInFromHere")}</DialogLink>}
          {trip.editable && trip.shape === "merged" && (
            <ActionButton values={{ action: "unmerge" }}>{t("Unmerge")}</ActionButton>
          )}
          {trip.editable && trip.origin === "hand" && (
            <DialogLink url={url} dialog="remove">{t("Remove")}</DialogLink>
          )}
        </div>
      </section>
      {isOpen && <Details {...data} state={state} />}
      {stops.length > 0 && <Stops {...data} state={state} />}
      {trip.places && (
        <Section heading={t("TripHistory")} advice={t("TripHistoryAdvice")}>
          <TripHistory history={history} state={state} />
        </Section>
      )}
      <FormDialog
        form={form("checkIn", { driverId: actor.userId })}
        url={url}
        heading={t("CheckInFromHere")}
        submit="CheckIn"
      >
        <p>{t("CheckInFromHereAdvice")}</p>
        <Select name="driverId" label="Driver" options={itemOptions(drivers)} />
      </FormDialog>
      <FormDialog
        form={form("remove")}
        url={url}
        heading={t("RemoveQuestion", { name: wayText(trip, t) })}
        submit="Remove"
        danger
      >
        <p>{t("RemoveTripAdvice")}</p>
      </FormDialog>
    </LogbookDetail>
  );
});

function Details({ loaded: { trip, lists, suggestions }, form, state: { t } }: Props): ReactElement {
  const { places, project, kind, driverId, driverName } = trip;
  const [kinds, projects] = [including(lists.kinds, kind), including(lists.projects, project)];
  const drivers = including(
    lists.drivers,
    driverId === null ? null : { id: driverId, name: driverName ?? "" },
  );
  const values = {
    ...{
      type: trip.toReview ? null : typeChoiceOf(trip.type, kind?.id),
      projectId: project?.id,
      driverId,
      gapNote: trip.gapBefore?.note,
    },
    ...{ purpose: trip.purpose, visited: trip.visited, note: trip.note },
    ...{ startAddress: places?.typedStart, stopAddress: places?.typedStop },
  };
  const shown = new URLSearchParams(Object.entries(values).map(([name, value]) => [name, value ?? ""]));
  return (
    <Section heading={t("Details")} advice={t("TripDetailsAdvice")}>
      <PostForm form={form("edit", values)} hidden={{ shown: `${shown}` }} submit="Save">
        <Choices name="type" label="TripType" type="radio" options={typeOptions(kinds, t)} />
        <div class="columns">
          <SuggestingField
            name="purpose"
            label="Purpose"
            suggestions={[...suggestions.purposes, ...suggestions.defaultPurposes]}
          />
          <SuggestingField name="visited" label="Visited" suggestions={suggestions.visited} />
          <SuggestingField
            name="startAddress"
            label="StartAddress"
            maxlength={MAX_ADDRESS_LENGTH}
            placeholder={places?.startAddress.text}
            suggestions={suggestions.startAddresses}
          />
          <SuggestingField
            name="stopAddress"
            label="StopAddress"
            maxlength={MAX_ADDRESS_LENGTH}
            placeholder={places?.stopAddress.text}
            suggestions={suggestions.stopAddresses}
          />
          <Select name="driverId" label="Driver" options={[["", t("NoDriver")], ...itemOptions(drivers)]} />
          <ProjectField projects={projects} />
          {trip.gapBefore && (
            <SuggestingField name="gapNote" label="GapReason" suggestions={[t("GapFerry"), t("GapTowed")]} />
          )}
        </div>
        <TextArea name="note" label="Note" rows={2} maxlength={MAX_NOTE_LENGTH} />
      </PostForm>
    </Section>
  );
}

function Stops({ loaded: { stops }, state }: Props): ReactElement {
  const { t } = state;
  const format = formatOf(state);
  const lengthMs = ({ atMs, resumeMs }: Stop): number => resumeMs - atMs;
  const longest = stops.toSorted((a, b) => lengthMs(b) - lengthMs(a)).slice(0, LONGEST_STOPS_SHOWN);
  const list = (shown: Stop[]): ReactElement => (
    <ul class="rows">
      {shown.map((stop) => (
        <li key={stop.atMs}>
          <span>
            {format.time(stop.atMs)} · {stop.address.text}
            <small>
              {t("StoodAfter", {
                duration: format.duration(lengthMs(stop)),
                distance: format.distance(stop.afterM),
              })}
            </small>
          </span>
          <ActionButton values={{ action: "split", at: new Date(stop.atMs).toISOString() }}>
            {t("SplitHere")}
          </ActionButton>
        </li>
      ))}
    </ul>
  );
  return (
    <Section heading={t("SplitTrip")} advice={t("SplitTripAdvice")}>
      {list(stops.filter((stop) => longest.includes(stop)))}
      {stops.length > longest.length && (
        <details class="disclosure">
          <summary>{t("ShorterStops")}</summary>
          {list(stops.filter((stop) => !longest.includes(stop)))}
        </details>
      )}
    </Section>
  );
}
