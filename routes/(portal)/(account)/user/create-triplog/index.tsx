import type { ReactElement } from "react";
import { asker, jsonAnswer, valueOrErrorPage } from "@/adapters/http/answers.ts";
import { readFields } from "@/adapters/http/body.ts";
import { type Action, submit, submitThen } from "@/adapters/http/form-page.ts";
import {
  definePortal,
  formatSettingsOf,
  mapSettingsOf,
  type PortalState,
  todayOf,
} from "@/adapters/http/page-state.ts";
import { STATUS_OF } from "@/adapters/http/status.ts";
import { submitUndoably } from "@/adapters/http/undoable.ts";
import { LOCALES, textsFor } from "@/adapters/i18n/mod.ts";
import { type Context, HttpError, page, type PageResult, seeOther } from "@/adapters/web/mod.ts";
import { EmptyState } from "@/components/EmptyState.tsx";
import { type Form, formOf } from "@/components/forms/form.ts";
import { ProblemSummary } from "@/components/forms/ProblemSummary.tsx";
import { routeIcon } from "@/components/icons.ts";
import { asBack, PATHS, withQuery } from "@/components/links.ts";
import { ChosenTrips } from "@/components/logbook/ChosenTrips.tsx";
import { LogbookTabs } from "@/components/logbook/LogbookPage.tsx";
import { oneOnMap, severalOnMap, viewOf } from "@/components/logbook/trip-view.ts";
import { afterEdit, UndoToast } from "@/components/logbook/UndoToast.tsx";
import { NoUnits } from "@/components/NoUnits.tsx";
import { paged, Pager } from "@/components/Pager.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { TripFilters } from "@/components/TripFilters.tsx";
import { UnexplainedNotice } from "@/components/logbook/Readings.tsx";
import { DueMonthNotice } from "@/components/logbook/months.tsx";
import { byName } from "@/components/name-order.ts";
import { getMonthToFinish, type MonthToFinish } from "@/domain/attestation/mod.ts";
import { dateAt, isWithin, type Outcome, type Refusal, succeed } from "@/domain/kernel/mod.ts";
import {
  addUp,
  borrowedUnits,
  changeTripType,
  chosenRoutes,
  latestTripStart,
  type LoggedTrip,
  MAX_DAYS_ON_MAP,
  MAX_UNITS_IN_SEARCH,
  mergeTrips,
  readLogbook,
  tripRoute,
  tripsByDay,
  undoEdit,
  type UnitUnexplained,
  unmergeTrips,
} from "@/domain/trips/mod.ts";
import { type Unit, visibleUnits } from "@/domain/units/mod.ts";
import { type OnMap, TRIP_LOG_TEXTS } from "@/islands/trip-log/view.ts";
import TripLog, { type TripLogProps } from "@/islands/TripLog.tsx";

const TRIPS_ON_A_PAGE = 50;

interface Data {
  units: Unit[];
  search: TripLogProps["search"];
  form: Form;
  trips: LoggedTrip[];
  unexplained: UnitUnexplained[];
  opened: OnMap | null;
  /** Still ticked after a refusal. */
  chosenIds: string[];
  /** When the search found nothing: the last day on which it would have. */
  latestDay: string | null;
  due: MonthToFinish | null;
}

/** What the bar for the chosen trips can do. */
const ACTIONS: Record<string, Action<PortalState>> = {
  business: submitUndoably(changeTripType, ({ ids }) => ({ ids, type: "business" })),
  private: submitUndoably(changeTripType, ({ ids }) => ({ ids, type: "private" })),
  merge: submitUndoably(mergeTrips),
  unmerge: submitUndoably(unmergeTrips),
  undo: submit(undoEdit, "Undone"),
  edit: ({ url }, { ids }) =>
    Promise.resolve(succeed(seeOther(withQuery(PATHS.editTrips + url.search, { ids: `${ids ?? ""}` })))),
  route: submitThen(
    chosenRoutes,
    (routes, { url }) => withQuery(url, { route: routes.map(({ trip }) => trip.id).join() }),
  ),
};

export const handler = definePortal.handlers<Data>({
  GET: (ctx) => view(ctx),

  async POST(ctx) {
    const { req, url, state: { deps, actor, t } } = ctx;
    const fields = valueOrErrorPage(await readFields(req));
    const chosenIds = [fields.ids ?? []].flat().map(String);
    if (fields.action !== undefined) {
      const run = Object.hasOwn(ACTIONS, `${fields.action}`) && ACTIONS[`${fields.action}`];
      if (!run) throw new HttpError(422);
      const done = await run(ctx, fields);
      return done.ok ? done.value : await view(ctx, done, chosenIds);
    }
    // A row's own type buttons name no action. The island posts them too, and wants JSON.
    const changed = await changeTripType(deps, actor, fields);
    if (req.headers.get("accept") === "application/json") return jsonAnswer(changed, t, (result) => result);
    return seeOther(
      `${afterEdit(url, valueOrErrorPage(changed))}#trip-${encodeURIComponent(`${fields.ids}`)}`,
    );
  },
});

async function view(
  { url, state }: Context<PortalState>,
  refused?: Refusal,
  chosenIds: string[] = [],
): Promise<PageResult<Data>> {
  const { deps, actor, t } = state;
  state.title = t("TripLog");
  const units = [...await visibleUnits(deps.store, actor), ...await borrowedUnits(deps.store, actor)]
    .sort(byName(LOCALES[state.language]));
  const search = tripSearchOf(url, units, todayOf(state));
  const found = await readLogbook(deps, actor, { ...search, imeis: search.imei });
  const opened = await openedIn(url, state);
  const latest = found.ok && found.value.trips.length === 0
    ? await latestTripStart(deps, actor, { imeis: search.imei })
    : null;
  // The chosen trips are no field that a message could link to.
  const unlinked = (refusal: Refusal): Refusal => ({
    ...refusal,
    problems: refusal.problems.map(({ key, values }) => ({ key, values })),
  });
  const refusal = refused ? unlinked(refused) : !found.ok ? found : !opened.ok ? unlinked(opened) : undefined;
  return page({
    units,
    search,
    form: formOf(t, search, refusal),
    ...found.ok ? found.value : { trips: [], unexplained: [] },
    opened: opened.ok ? opened.value : null,
    chosenIds,
    due: await asker(state)(getMonthToFinish),
    latestDay: latest?.ok && latest.value !== null ? `${dateAt(latest.value, actor.timeZone)}` : null,
  }, { status: refusal && STATUS_OF[refusal.reason] });
}

async function openedIn({ searchParams }: URL, state: PortalState): Promise<Outcome<OnMap | null>> {
  const { deps, actor, t } = state;
  if (searchParams.has("trip")) {
    const route = await tripRoute(deps, actor, { id: searchParams.get("trip") });
    return route.ok ? succeed(oneOnMap(route.value, t)) : route;
  }
  if (!searchParams.has("route")) return succeed(null);
  const routes = await chosenRoutes(deps, actor, { ids: searchParams.get("route") });
  return routes.ok ? succeed(severalOnMap(routes.value, state)) : routes;
}

export default definePortal.page<Data>(function CreateTriplog({ data, state, url }) {
  const { units, search, form, trips, unexplained, latestDay, due } = data;
  const { t } = state;
  if (units.length === 0 && form.problems.length === 0) return <NoUnits t={t} />;
  return (
    <div class="page">
      <LogbookTabs state={state} url={url} />
      <ProblemSummary form={form} />
      {due && <DueMonthNotice due={due} state={state} />}
      <TripFilters form={form} units={units} chosenImeis={search.imei} today={todayOf(state)} t={t} />
      <UnexplainedNotice items={unexplained} back={asBack(url)} state={state} />
      {trips.length > 0 && <Trips data={data} state={state} url={url} />}
      {trips.length === 0 && form.problems.length === 0 && (
        <EmptyState
          icon={routeIcon}
          heading={t("NoTrips")}
          advice={t(latestDay ? "NoTripsAdvice" : "NoTripsYetAdvice")}
        >
          {latestDay && (
            <a
              class="button button-primary"
              href={withQuery(PATHS.tripLog, { ...search, from: latestDay, to: latestDay })}
            >
              {t("ShowLatestTrips")}
            </a>
          )}
          <a class="button" href={withQuery(PATHS.addTrip, { imei: search.imei.slice(0, 1) })}>
            {t("AddTrip")}
          </a>
        </EmptyState>
      )}
      <UndoToast url={url} t={t} />
    </div>
  );
});

function Trips({ data, state, url }: { data: Data; state: PortalState; url: URL }): ReactElement {
  const { search, trips, unexplained, opened, chosenIds } = data;
  const { t, actor } = state;
  const days = tripsByDay(trips, actor.timeZone).reverse();
  const shown = paged(days.flatMap((day) => day.trips), url, TRIPS_ON_A_PAGE);
  const onPage = new Set(shown.rows);
  const pageUrl = withQuery(url, { trip: null, map: null, route: null, lang: null });
  return (
    <>
      <Stylesheet of="maps" />
      <TripLog
        days={days.filter((day) => day.trips.some((trip) => onPage.has(trip))).map(({ day, trips }) => ({
          day,
          totals: addUp(trips),
          trips: trips.filter((trip) => onPage.has(trip)).map((trip) => viewOf(trip, t)),
        }))}
        totals={addUp(trips, unexplained)}
        search={search}
        fitsOnMap={isWithin(search, { days: MAX_DAYS_ON_MAP })}
        opened={opened}
        openedDay={url.searchParams.get("map")}
        chosenIds={chosenIds}
        pageUrl={pageUrl}
        map={mapSettingsOf(state)}
        format={formatSettingsOf(state)}
        texts={textsFor(t, TRIP_LOG_TEXTS)}
      />
      <Pager of={shown} url={pageUrl} t={t} />
      <ChosenTrips pageUrl={pageUrl} t={t} />
    </>
  );
}

/** With nothing chosen: the last seven days of all units, or of the first in a fleet too large for one search. */
function tripSearchOf({ searchParams }: URL, units: Unit[], today: Temporal.PlainDate): Data["search"] {
  const chosen = searchParams.getAll("imei").flatMap((imeis) => imeis.split(",")).filter(Boolean);
  const fallback = units.length > MAX_UNITS_IN_SEARCH
    ? units.slice(0, 1).map(({ tracker }) => tracker.imei)
    : [];
  return {
    imei: chosen.length > 0 ? chosen : fallback,
    from: searchParams.get("from")?.trim() ?? `${today.subtract({ days: 6 })}`,
    to: searchParams.get("to")?.trim() ?? `${today}`,
  };
}
