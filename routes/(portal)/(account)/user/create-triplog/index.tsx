import type { ReactElement } from "react";
import { jsonAnswer, valueOrErrorPage } from "@/adapters/http/answers.ts";
import { readFields } from "@/adapters/http/body.ts";
import {
  definePortal,
  formatSettingsOf,
  mapSettingsOf,
  type PortalState,
  todayOf,
} from "@/adapters/http/page-state.ts";
import { STATUS_OF } from "@/adapters/http/status.ts";
import { LOCALES, textsFor } from "@/adapters/i18n/mod.ts";
import { page, seeOther } from "@/adapters/web/mod.ts";
import { EmptyState } from "@/components/EmptyState.tsx";
import { type Form, formOf } from "@/components/forms/form.ts";
import { ProblemSummary } from "@/components/forms/ProblemSummary.tsx";
import { routeIcon } from "@/components/icons.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { MapStyles } from "@/components/MapStyles.tsx";
import { NoUnits } from "@/components/NoUnits.tsx";
import { paged, Pager } from "@/components/Pager.tsx";
import { TripFilters } from "@/components/TripFilters.tsx";
import { byName } from "@/components/unit-state.tsx";
import { dateAt, isWithin } from "@/domain/kernel/mod.ts";
import {
  addUp,
  changeTripType,
  latestTripStart,
  listTrips,
  type LoggedTrip,
  MAX_DAYS_ON_MAP,
  MAX_UNITS_IN_SEARCH,
  tripRoute,
  tripsByDay,
} from "@/domain/trips/mod.ts";
import { type Unit, visibleUnits } from "@/domain/units/mod.ts";
import { oneOnMap, type OnMap, TRIP_LOG_TEXTS, viewOf } from "@/islands/trip-log/view.ts";
import TripLog, { type TripLogProps } from "@/islands/TripLog.tsx";

const TRIPS_ON_A_PAGE = 60;

interface Data {
  units: Unit[];
  search: TripLogProps["search"];
  form: Form;
  trips: LoggedTrip[];
  opened: OnMap | null;
  /** When the search found nothing: the last day on which it would have. */
  latestDay: string | null;
}

export const handler = definePortal.handlers<Data>({
  async GET({ url, state }) {
    const { deps, actor, t } = state;
    state.title = t("TripLog");
    const units = (await visibleUnits(deps.store, actor)).sort(byName(LOCALES[state.language]));
    const search = tripSearchOf(url, units, todayOf(state));
    const found = await listTrips(deps, actor, { ...search, imeis: search.imei, limit: -1 });
    const route = url.searchParams.has("trip")
      ? await tripRoute(deps, actor, { id: url.searchParams.get("trip") })
      : null;
    const latest = found.ok && found.value.length === 0
      ? await latestTripStart(deps, actor, { imeis: search.imei })
      : null;
    const refusal = !found.ok ? found : route && !route.ok ? route : undefined;
    return page({
      units,
      search,
      form: formOf(t, search, refusal),
      trips: found.ok ? found.value : [],
      opened: route?.ok ? oneOnMap(route.value) : null,
      latestDay: latest?.ok && latest.value !== null ? `${dateAt(latest.value, actor.timeZone)}` : null,
    }, { status: refusal && STATUS_OF[refusal.reason] });
  },

  async POST({ req, url, state: { deps, actor, t } }) {
    const fields = valueOrErrorPage(await readFields(req));
    const changed = await changeTripType(deps, actor, fields);
    if (req.headers.get("accept") === "application/json") return jsonAnswer(changed, t, (result) => result);
    valueOrErrorPage(changed);
    return seeOther(`${withQuery(url, {})}#trip-${encodeURIComponent(`${fields.ids}`)}`);
  },
});

export default definePortal.page<Data>(function CreateTriplog({ data, state, url }) {
  const { units, search, form, trips, latestDay } = data;
  const { t } = state;
  if (units.length === 0 && form.problems.length === 0) return <NoUnits t={t} />;
  return (
    <div class="page">
      <ProblemSummary form={form} />
      <TripFilters form={form} units={units} chosenImeis={search.imei} today={todayOf(state)} t={t} />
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
        </EmptyState>
      )}
    </div>
  );
});

function Trips(
  { data: { search, trips, opened }, state, url }: { data: Data; state: PortalState; url: URL },
): ReactElement {
  const { t, actor } = state;
  const days = tripsByDay(trips, actor.timeZone).reverse();
  const shown = paged(days.flatMap((day) => day.trips), url, TRIPS_ON_A_PAGE);
  const onPage = new Set(shown.rows);
  const pageUrl = withQuery(url, { trip: null, map: null, lang: null });
  return (
    <>
      <MapStyles />
      <TripLog
        days={days.filter((day) => day.trips.some((trip) => onPage.has(trip))).map(({ day, trips }) => ({
          day,
          totals: addUp(trips),
          trips: trips.filter((trip) => onPage.has(trip)).map(viewOf),
        }))}
        totals={addUp(trips)}
        search={search}
        fitsOnMap={isWithin(search, { days: MAX_DAYS_ON_MAP })}
        opened={opened}
        openedDay={url.searchParams.get("map")}
        pageUrl={pageUrl}
        map={mapSettingsOf(state)}
        format={formatSettingsOf(state)}
        texts={textsFor(t, TRIP_LOG_TEXTS)}
      />
      <Pager of={shown} url={pageUrl} t={t} />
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
