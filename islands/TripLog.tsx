import { type ReactElement, useEffect, useRef, useState } from "react";
import { fill, formatFor, type FormatSettings } from "@/components/format.ts";
import { Icon } from "@/components/Icon.tsx";
import { closeIcon, mapIcon } from "@/components/icons.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { Notice } from "@/components/Notice.tsx";
import { UndoBar } from "@/components/logbook/UndoBar.tsx";
import { TYPE_LABELS } from "@/components/logbook/words.ts";
import type { Totals } from "@/domain/trips/mod.ts";
import type { MapSettings } from "./map/use-map.ts";
import { insteadOfFollowing, rememberInUrl } from "./shared/address-bar.ts";
import { askServer, reasonOf } from "./shared/server.ts";
import { Day } from "./trip-log/Day.tsx";
import { RoutePanel } from "./trip-log/RoutePanel.tsx";
import { Summary } from "./trip-log/Summary.tsx";
import { useChoices } from "./trip-log/use-choices.ts";
import { type DayView, type OnMap, totalsAfter, type TripWording } from "./trip-log/view.ts";

/** From this width the stylesheet puts the map beside the list instead of over it. */
const MAP_BESIDE_LIST = "(min-width: 75rem)";

export interface TripLogProps {
  days: DayView[];
  totals: Totals;
  search: { imei: string[]; from: string; to: string };
  /** Whether the period is short enough for all its routes at once. */
  fitsOnMap: boolean;
  /** The trip in the URL. */
  opened: OnMap | null;
  /** The day in the URL, or "all". */
  openedDay: string | null;
  chosenIds: string[];
  pageUrl: string;
  map: MapSettings;
  format: FormatSettings;
  texts: TripWording["texts"];
}

export default function TripLog(props: TripLogProps): ReactElement {
  const { days, search, pageUrl, texts } = props;
  const wording: TripWording = { texts, format: formatFor(props.format) };
  const trips = days.flatMap((day) => day.trips);
  const [problem, setProblem] = useState<string | null>(null);
  const { choices, choose, undoable, forgetUndoable } = useChoices((error) =>
    setProblem(reasonOf(error, texts.NotSaved))
  );
  const [shown, setShown] = useState(props.opened);
  const [tickedIds, setTickedIds] = useState(props.chosenIds);
  const editableIds = trips.filter(({ editable }) => editable).map(({ id }) => id);
  const allTicked = editableIds.every((id) => tickedIds.includes(id));
  const [loading, setLoading] = useState(false);
  const [openings, setOpenings] = useState(0);
  const [isSheet, setIsSheet] = useState(false);
  const request = useRef<AbortController | null>(null);

  /** A later request wins over an earlier one that is still on its way. */
  async function show(query: { trip: string } | { from: string; to: string }): Promise<void> {
    request.current?.abort();
    const { signal } = request.current = new AbortController();
    setLoading(true);
    try {
      setShown(
        await askServer<OnMap>(withQuery(`${PATHS.tripLog}/routes`, { imei: search.imei, ...query }), {
          signal,
        }),
      );
      setProblem(null);
    } catch (error) {
      if (!signal.aborted) setProblem(reasonOf(error, texts.NotLoaded));
    }
    if (!signal.aborted) setLoading(false);
  }

  function open(view: { trip: string | null; map: string | null }, query: Parameters<typeof show>[0]): void {
    // On a phone the route covers the list, and Back is expected to close it.
    if (isSheet && !shown) history.pushState("sheet", "");
    rememberInUrl({ ...view, route: null });
    show(query).then(() => setOpenings((count) => count + 1));
  }

  const openTrip = (trip: string): void => open({ trip, map: null }, { trip });
  const daysOf = (day: string): Parameters<typeof show>[0] => day === "all" ? search : { from: day, to: day };
  const openDay = (day: string): void => open({ trip: null, map: day }, daysOf(day));

  function hide(): void {
    request.current?.abort();
    rememberInUrl({ trip: null, map: null, route: null });
    setShown(null);
    setLoading(false);
  }

  const close = (): void => history.state === "sheet" ? history.back() : hide();

  useEffect(() => {
    const beside = matchMedia(MAP_BESIDE_LIST);
    const measure = (): void => setIsSheet(!beside.matches);
    beside.addEventListener("change", measure);
    measure();
    addEventListener("popstate", hide);
    const first = trips.find(({ hasRoute, ongoing }) => hasRoute && !ongoing) ??
      trips.find(({ hasRoute }) => hasRoute);
    if (props.openedDay) show(daysOf(props.openedDay));
    else if (!shown && first && beside.matches) show({ trip: first.id });
  }, []);

  return (
    <div class="trip-log" aria-busy={loading}>
      <div class="trip-days" inert={isSheet && shown !== null}>
        <Summary totals={totalsAfter(choices, props.totals, trips)} wording={wording} />
        <div class="actions">
          {editableIds.length > 1 && (
            <button
              class="button needs-script"
              type="button"
              aria-pressed={allTicked}
              onClick={() => setTickedIds(allTicked ? [] : editableIds)}
            >
              {texts.ChooseAll}
            </button>
          )}
          <a class="button" href={withQuery(PATHS.addTrip, { imei: search.imei.slice(0, 1) })}>
            {texts.AddTrip}
          </a>
          {props.fitsOnMap && days.length > 1 && (
            <button
              class="button needs-script push trip-log-all"
              type="button"
              aria-label={texts.ShowAllOnMap}
              onClick={() => openDay("all")}
            >
              <Icon of={mapIcon} />
              <span class="wide-only">{texts.ShowAllOnMap}</span>
            </button>
          )}
        </div>
        {days.map((view) => (
          <Day
            key={view.day}
            view={view}
            choices={choices}
            openTripId={shown?.trip?.id ?? null}
            tickedIds={tickedIds}
            pageUrl={pageUrl}
            wording={wording}
            onOpenTrip={openTrip}
            onOpenDay={() => openDay(view.day)}
            onTick={(id, ticked) =>
              setTickedIds((ids) => ticked ? [...ids, id] : ids.filter((other) => other !== id))}
            onChoose={choose}
          />
        ))}
      </div>
      {shown
        ? (
          <RoutePanel
            shown={shown}
            choices={choices}
            closeUrl={pageUrl}
            openings={openings}
            settings={props.map}
            wording={wording}
            onOpenTrip={openTrip}
            onClose={close}
          />
        )
        : (
          <p class="route-placeholder card">
            <Icon of={mapIcon} />
            {texts.ChooseTripAdvice}
          </p>
        )}
      {undoable && (
        <UndoBar
          editId={undoable.editId}
          text={fill(texts.TripIsNow, { type: texts[TYPE_LABELS[undoable.type]] })}
          pageUrl={`${pageUrl}#trip-${undoable.id}`}
          texts={texts}
          onClose={insteadOfFollowing(forgetUndoable)}
        />
      )}
      {problem && (
        <div class="toast">
          <Notice kind="error">{problem}</Notice>
          <button
            class="button button-quiet"
            type="button"
            aria-label={texts.Close}
            onClick={() => setProblem(null)}
          >
            <Icon of={closeIcon} />
          </button>
        </div>
      )}
    </div>
  );
}
