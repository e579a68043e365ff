import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { seeOther } from "@/adapters/web/mod.ts";
import {
  readSchedule,
  ScheduleFields,
  scheduleText,
  scheduleValues,
} from "@/components/alarms/ScheduleFields.tsx";
import { FormDialog, rowInUrl } from "@/components/Dialog.tsx";
import { ActionProblems } from "@/components/forms/Forms.tsx";
import { SearchForm, searchOf } from "@/components/forms/SearchForm.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import {
  AddressSearchForm,
  CircleField,
  foundValues,
  searchInUrl,
} from "@/components/places/CircleField.tsx";
import { ActiveSwitch } from "@/components/places/scope.tsx";
import { sortedInUrl } from "@/components/sorting.ts";
import { type Column, Table } from "@/components/Table.tsx";
import { noMatchKey } from "@/components/units/no-match.ts";
import { GEOFENCE_RADIUS_M } from "@/domain/geofences/mod.ts";
import type { Point } from "@/domain/kernel/mod.ts";
import { getLatestPosition } from "@/domain/live/mod.ts";
import {
  type ListedSafeHome,
  listSafeHomes,
  MAX_HOME_ADDRESS_LENGTH,
  scheduleSafeHome,
  setHome,
  switchSafeHome,
} from "@/domain/safe-home/mod.ts";
import { hasWords } from "@/domain/units/mod.ts";
import type { Search } from "@/islands/circle-editor/AddressSearch.tsx";
import { pointAsTyped } from "@/islands/circle-editor/fields.ts";

const ROWS_ON_A_PAGE = 50;

interface Data {
  homes: ListedSafeHome[];
  /** For the home's dialog, whose `q` is an address and not a unit. */
  search: Search | null;
  position: Point | null;
}

const pages = formHandlers<PortalState, Data>({
  title: "SafeReturnHome",
  async load({ state, url }) {
    const isHomeOpen = url.searchParams.get("dialog") === "home";
    const position = isHomeOpen
      ? await getLatestPosition(state.deps, state.actor, { imei: url.searchParams.get("id") })
      : null;
    return {
      homes: await asker(state)(listSafeHomes),
      search: isHomeOpen ? await searchInUrl(state, url) : null,
      position: position?.ok ? position.value : null,
    };
  },
  actions: {
    switch: submit(switchSafeHome, "Saved", ({ id, active }) => ({ imei: id, status: active })),
    home: submitThen(
      setHome,
      (_, { url }) =>
        withQuery(url, { dialog: null, id: null, q: null, found: null, notice: "HomeAddressUpdateMsg" }),
    ),
    schedule: submit(
      scheduleSafeHome,
      "AlertScheduleUpdated",
      (fields) => ({ ...fields, schedule: readSchedule(fields) }),
    ),
  },
});

export const handler: typeof pages = {
  ...pages,
  GET: (ctx) =>
    ctx.state.actor.switches.safeReturnHome && pages.GET ? pages.GET(ctx) : seeOther(PATHS.liveMap),
};

export default definePortal.page<FormPage<Data>>(function SafeReturnHome({ data, state, url }) {
  const { homes, search } = data.loaded;
  const { t, language, deps } = state;
  const format = formatOf(state);
  const words = search ? "" : searchOf(url);
  const found = homes.filter(({ unit }) => hasWords(unit, words));
  const sorted = sortedInUrl(found, {
    name: ({ unit }) => unit.name,
    regnr: ({ unit }) => unit.registrationNumber,
  }, { url, locale: LOCALES[language] });
  const shown = paged(sorted.rows, url, ROWS_ON_A_PAGE);
  const columns: Column<ListedSafeHome>[] = [
    {
      heading: t("SwitchOnOrOff"),
      cell: ({ unit, on }) => (
        <ActiveSwitch
          of={{ id: unit.tracker.imei, name: unit.name, active: on, editable: true }}
          action="switch"
          t={t}
        />
      ),
    },
    {
      heading: t("Name"),
      sort: sorted.by("name"),
      cell: ({ unit, nextCheckAtMs }) => (
        <>
          {unit.name}
          {nextCheckAtMs !== null && (
            <small>{t("NextHomeCheck", { time: format.moment(nextCheckAtMs, deps.clock.nowMs()) })}</small>
          )}
        </>
      ),
    },
    {
      heading: t("RegistrationNumber"),
      sort: sorted.by("regnr"),
      cell: ({ unit }) => unit.registrationNumber ?? "–",
    },
    {
      heading: t("HomeSchedule"),
      cell: ({ unit, schedule }) => (
        <a href={withQuery(url, { dialog: "schedule", id: unit.tracker.imei })}>
          {schedule ? scheduleText(schedule.weeks, t, LOCALES[language]) : t("SetHomeSchedule")}
        </a>
      ),
    },
    {
      heading: t("SafeHome"),
      cell: ({ unit, home }) => (
        <a href={withQuery(url, { dialog: "home", id: unit.tracker.imei, q: null })}>
          {home?.address ?? t("SetSafeHome")}
        </a>
      ),
    },
  ];
  return (
    <div class="page">
      <Stylesheet of="alarms" />
      <ActionProblems form={data.form} actions={["switch"]} />
      <p class="page-lead">
        {t("SafeReturnHomeAdvice")} <a href={PATHS.receivers}>{t("AlarmReceivers")}</a>
      </p>
      <SearchForm url={search ? new URL(url.pathname, url) : url} label="SearchHomeUnits" t={t} />
      <div class="switch-table homes">
        <Table
          caption={t("SafeReturnHome")}
          columns={columns}
          rows={shown.rows}
          whenEmpty={t(words ? noMatchKey(words) : "NoRecordsAvailable")}
        />
      </div>
      <Pager of={shown} url={url} t={t} />
      <Dialogs {...data} state={state} url={url} />
    </div>
  );
});

function Dialogs(
  { loaded, form, state, url }: FormPage<Data> & { state: PortalState; url: URL },
): ReactElement | null {
  const { homes, search, position } = loaded;
  const chosen = rowInUrl(url, homes, ({ unit }) => unit.tracker.imei);
  if (!chosen) return null;
  const { t } = state;
  const { unit: { name, tracker: { imei } }, home, schedule } = chosen;
  if (!search) {
    const values = scheduleValues(schedule?.weeks, schedule?.startDate ?? `${todayOf(state)}`);
    return (
      <FormDialog
        form={form("schedule", values)}
        url={url}
        heading={`${t("HomeSchedule")}: ${name}`}
        submit="Save"
        hidden={{ imei }}
        wide
      >
        <ScheduleFields />
      </FormDialog>
    );
  }
  const values = {
    radiusM: GEOFENCE_RADIUS_M.min,
    ...home ?? (position && pointAsTyped(position)),
    ...foundValues(search),
  };
  return (
    <>
      <Stylesheet of="maps" />
      <AddressSearchForm url={url} keep={["dialog", "id"]} />
      <FormDialog
        form={form("home", values)}
        url={new URL(withQuery(url, { q: null, found: null }), url)}
        heading={`${t("SafeHome")}: ${name}`}
        submit="Save"
        hidden={{ imei }}
        wide
      >
        <CircleField
          state={state}
          url={url}
          search={search}
          radiusM={GEOFENCE_RADIUS_M}
          maxAddressLength={MAX_HOME_ADDRESS_LENGTH}
        />
      </FormDialog>
    </>
  );
}
