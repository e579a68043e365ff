import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import {
  type Action,
  type Adapt,
  formHandlers,
  type FormPage,
  submit,
  submitThen,
} from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { FormDialog, RemoveLink } from "@/components/Dialog.tsx";
import { EmptyState } from "@/components/EmptyState.tsx";
import { Choices } from "@/components/forms/Checkbox.tsx";
import { ActionButton, ActionProblems } from "@/components/forms/Forms.tsx";
import { CROSSING_LABELS, geofencePath, shapeText } from "@/components/geofences/words.ts";
import { Icon } from "@/components/Icon.tsx";
import { Notice } from "@/components/Notice.tsx";
import { addIcon, zoneIcon } from "@/components/icons.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { optionsOf, unitOptions } from "@/components/options.ts";
import { paged, Pager } from "@/components/Pager.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { ActiveSwitch, unitsText } from "@/components/places/scope.tsx";
import { Table } from "@/components/Table.tsx";
import { byName } from "@/components/name-order.ts";
import {
  assignGeofences,
  type ListedGeofence,
  listGeofences,
  removeGeofences,
  switchGeofences,
} from "@/domain/geofences/mod.ts";
import { hasAccess } from "@/domain/kernel/mod.ts";
import { listReceivers, type Receiver, setOwnUnit } from "@/domain/receivers/mod.ts";
import { type Unit, visibleUnits } from "@/domain/units/mod.ts";

const ROWS_ON_A_PAGE = 50;
const CHOSEN_FORM_ID = "chosen-geofences";

interface Data {
  geofences: ListedGeofence[];
  units: Unit[];
  /** Null for those who may not list them. */
  receivers: Receiver[] | null;
}

type Props = FormPage<Data> & { state: PortalState; url: URL };

/** A dialog is about the row in `id`, or about all that were ticked. */
const aboutChosen: Adapt<PortalState> = (fields, { url }) => ({
  ...fields,
  ids: url.searchParams.getAll("id"),
});

function forChosen(
  operation: typeof switchGeofences | typeof assignGeofences | typeof removeGeofences,
  notice: "Saved" | "Removed",
): Action<PortalState> {
  return submitThen(operation, () => withQuery(PATHS.geofences, { notice }), aboutChosen);
}

export const handler = formHandlers<PortalState, Data>({
  title: "Geofences",
  load: async ({ state }) => ({
    geofences: (await asker(state)(listGeofences)).sort(byName(LOCALES[state.language])),
    units: (await visibleUnits(state.deps.store, state.actor)).sort(byName(LOCALES[state.language])),
    receivers: state.actor.administrator ? await asker(state)(listReceivers) : null,
  }),
  actions: {
    switch: submit(switchGeofences, "Saved", ({ id, active }) => ({ ids: id, active })),
    own: submit(setOwnUnit, "Saved", ({ id }) => ({ terminalId: id, assigned: true })),
    state: forChosen(switchGeofences, "Saved"),
    units: forChosen(assignGeofences, "Saved"),
    remove: forChosen(removeGeofences, "Removed"),
  },
});

export default definePortal.page<FormPage<Data>>(function Geofences({ data, state, url }) {
  const { t, actor } = state;
  const { geofences } = data.loaded;
  const format = formatOf(state);
  const shown = paged(geofences, url, ROWS_ON_A_PAGE);
  const add = hasAccess(actor, "editZones") && (
    <a class="button button-primary push" href={PATHS.geofence}>
      <Icon of={addIcon} />
      {t("AddGeofence")}
    </a>
  );
  if (geofences.length === 0) {
    return (
      <EmptyState icon={zoneIcon} heading={t("NoGeofences")} advice={t("GeofencesAdvice")}>{add}</EmptyState>
    );
  }
  return (
    <div class="page">
      <Stylesheet of="places" />
      <ActionProblems form={data.form} actions={["switch", "own"]} />
      <Unheard {...data} state={state} url={url} />
      <div class="rules-lead">
        <p>{t("GeofencesAdvice")}</p>
        {add}
      </div>
      <div class="places">
        <Table
          caption={t("Geofences")}
          rows={shown.rows}
          whenEmpty={t("NothingFound")}
          columns={[
            {
              heading: t("Name"),
              cell: (zone) => (
                <span class="zone-name">
                  {zone.editable && (
                    <label class="checkbox">
                      <input
                        type="checkbox"
                        form={CHOSEN_FORM_ID}
                        name="id"
                        value={zone.id}
                        aria-label={t("TickUnit", { name: zone.name })}
                      />
                    </label>
                  )}
                  <span>
                    <a class="place-name" href={geofencePath(zone.id)}>{zone.name}</a>
                    <small>{shapeText(zone, format, t)}</small>
                  </span>
                </span>
              ),
            },
            { heading: t("Units"), cell: (zone) => unitsText({ ...zone, allUnits: false }, t) },
            {
              heading: t("AlarmWhen"),
              cell: ({ alarmOn, pausedHours, theftMode, guard }) =>
                [
                  ...alarmOn.map((crossing) => t(CROSSING_LABELS[crossing])),
                  ...guard ? [t("Guard")] : [],
                  ...theftMode ? [t("TheftMode")] : [],
                  ...pausedHours ? [t("HasPauses")] : [],
                ].join(" · "),
            },
            { heading: t("State"), cell: (zone) => <ActiveSwitch of={zone} action="switch" t={t} /> },
            {
              heading: t("Actions"),
              isActions: true,
              cell: ({ id, name, editable }) =>
                editable && <RemoveLink url={url} id={id} name={name} t={t} />,
            },
          ]}
        />
      </div>
      <Pager of={shown} url={url} t={t} />
      <form class="chosen-zones card" id={CHOSEN_FORM_ID} method="get" aria-label={t("ChosenGeofences")}>
        {([["state", "SwitchOnOrOff"], ["units", "ChangeUnits"], ["remove", "Remove"]] as const).map((
          [dialog, label],
        ) => (
          <button key={dialog} class="button" type="submit" name="dialog" value={dialog}>{t(label)}</button>
        ))}
      </form>
      <Dialogs {...data} state={state} url={url} />
    </div>
  );
});

/** A zone whose alarms reach nobody only looks like protection. */
function Unheard({ loaded: { geofences, units, receivers }, state: { t } }: Props): ReactElement | null {
  if (!receivers) return null;
  const watched = new Set(
    geofences.flatMap(({ active, units }) => active ? units.map(({ imei }) => imei) : []),
  );
  const heard = new Set(receivers.flatMap(({ security, gpsUnitIds }) => security ? gpsUnitIds : []));
  const [first, ...others] = units.filter(({ unitId, tracker }) =>
    watched.has(tracker.imei) && !heard.has(unitId)
  );
  if (!first) return null;
  return (
    <Notice kind="warning">
      <div class="stack">
        <p>{t("ZoneAlarmsUnheard", { count: others.length + 1, name: first.name })}</p>
        <div class="actions">
          {others.length === 0 && (
            <ActionButton values={{ action: "own", id: first.unitId }}>{t("SendMeItsAlarms")}</ActionButton>
          )}
          <a class="button" href={PATHS.receivers}>{t("AlarmReceivers")}</a>
        </div>
      </div>
    </Notice>
  );
}

function Dialogs({ loaded: { geofences, units }, form, state: { t }, url }: Props): ReactElement | null {
  const chosen = geofences.filter(({ id }) => url.searchParams.getAll("id").includes(id));
  if (!chosen[0]) return null;
  const name = chosen.length === 1 ? chosen[0].name : t("GeofenceCount", { zones: chosen.length });
  return (
    <>
      <FormDialog form={form("state", { active: 1 })} url={url} heading={name} submit="Save">
        <Choices name="active" label="State" type="radio" options={[[1, t("On")], [0, t("Off")]]} />
      </FormDialog>
      <FormDialog form={form("units", { assigned: 1 })} url={url} heading={name} submit="Save" wide>
        <Choices
          name="assigned"
          label="ChangeUnits"
          type="radio"
          options={optionsOf(t, { 1: "AddTheseUnits", 0: "TakeTheseUnitsAway" }).toReversed()}
        />
        <Choices
          name="imeis"
          label="Units"
          type="checkbox"
          options={unitOptions(units.filter(({ archivedAtMs }) => archivedAtMs === null))}
        />
      </FormDialog>
      <FormDialog
        form={form("remove")}
        url={url}
        heading={t("RemoveQuestion", { name })}
        submit="Remove"
        danger
      >
        <p>{t("RemoveGeofenceAdvice")}</p>
      </FormDialog>
    </>
  );
}
