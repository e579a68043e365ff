import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, mapSettingsOf, type PortalState } from "@/adapters/http/page-state.ts";
import { textsFor } from "@/adapters/i18n/mod.ts";
import { AlarmsPage } from "@/components/alarms/AlarmsPage.tsx";
import { Deliveries, DeliverySummary } from "@/components/alarms/deliveries.tsx";
import { alarmText } from "@/components/alarms/words.ts";
import { Badge } from "@/components/Badge.tsx";
import { Chip } from "@/components/Chip.tsx";
import { InfoDialog } from "@/components/Dialog.tsx";
import { EmptyState } from "@/components/EmptyState.tsx";
import { Facts } from "@/components/Facts.tsx";
import { ActionButton, ActionProblems } from "@/components/forms/Forms.tsx";
import { Icon } from "@/components/Icon.tsx";
import { alarmIcon, functionIcon, zoneIcon } from "@/components/icons.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { KeepLive, Live } from "@/components/Live.tsx";
import { pageInUrl } from "@/components/Pager.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { Table } from "@/components/Table.tsx";
import { acknowledgeAlarms, ALARM_TRAITS, type KnownAlarm, listAlarms } from "@/domain/alarms/mod.ts";
import { type DeliveryStatus, getAlarm, statusesOf } from "@/domain/alerts/mod.ts";
import { getGeofence, type ListedGeofence } from "@/domain/geofences/mod.ts";
import type { ValueOf } from "@/domain/kernel/mod.ts";
import { coordinatesText } from "@/domain/places/mod.ts";
import { getTheftReport } from "@/domain/theft/mod.ts";
import AlarmMap, { ALARM_MAP_TEXTS } from "@/islands/AlarmMap.tsx";

const ALARMS_ON_A_PAGE = 50;

interface Data {
  alarms: (KnownAlarm & { statuses: DeliveryStatus[] })[];
  hasMore: boolean;
  opened: ValueOf<typeof getAlarm> | null;
  /** These two are about the alarm that is open. */
  shape: ListedGeofence["shape"] | null;
  isStolen: boolean;
}

export const handler = formHandlers<PortalState, Data>({
  title: "Alarms",
  async load({ state, url }) {
    const { deps, actor } = state;
    const ask = asker(state);
    const found = await ask(listAlarms, {
      ...{ imei: url.searchParams.get("imei"), open: url.searchParams.get("open"), newestFirst: true },
      ...{ offset: (pageInUrl(url) - 1) * ALARMS_ON_A_PAGE, limit: ALARMS_ON_A_PAGE + 1 },
    });
    const id = url.searchParams.get("id");
    const opened = id ? await ask(getAlarm, { id }) : null;
    const geofence = opened?.geofence && await getGeofence(deps, actor, opened.geofence);
    const imei = opened?.unit?.theft && opened.unit.tracker.imei;
    return {
      alarms: await Promise.all(
        found.slice(0, ALARMS_ON_A_PAGE).map(async (alarm) => ({
          ...alarm,
          statuses: await statusesOf(deps.store, actor, alarm.id),
        })),
      ),
      hasMore: found.length > ALARMS_ON_A_PAGE,
      opened,
      shape: geofence?.ok ? geofence.value.shape : null,
      // The report leaves out a theft mode that the actor may not know of.
      isStolen: Boolean(imei && (await ask(getTheftReport, { imei })).unit.theft),
    };
  },
  actions: { acknowledge: submit(acknowledgeAlarms, null) },
});

export default definePortal.page<FormPage<Data>>(function Alarms({ data: { loaded, form }, state, url }) {
  const { t } = state;
  const isBlank = loaded.alarms.length === 0 && pageInUrl(url) === 1 && !url.searchParams.has("open");
  return (
    <AlarmsPage state={state} url={url}>
      <ActionProblems form={form} actions={["acknowledge"]} />
      <Live name="alarms">
        {isBlank
          ? (
            <EmptyState icon={alarmIcon} heading={t("NoAlarms")} advice={t("NoAlarmsAdvice")}>
              <a class="button button-primary" href={PATHS.ownAlarms}>{t("MyAlarms")}</a>
              <a class="button" href={PATHS.geofences}>{t("Geofences")}</a>
            </EmptyState>
          )
          : <AlarmList {...loaded} state={state} url={url} />}
      </Live>
      <KeepLive url={url} t={t} />
      <AlarmDialog {...loaded} state={state} url={url} />
    </AlarmsPage>
  );
});

type Props = Data & { state: PortalState; url: URL };

function AlarmList({ alarms, hasMore, state, url }: Props): ReactElement {
  const { t, deps } = state;
  const format = formatOf(state);
  const [page, onlyOpen] = [pageInUrl(url), url.searchParams.has("open")];
  // One that is being repeated is acknowledged only by itself.
  const openIds = alarms.filter(({ acknowledged, id, unit }) => !acknowledged && unit?.theft?.alarmId !== id)
    .map(({ id }) => id);
  return (
    <>
      <div class="rules-lead">
        <div class="chips">
          {([["All", null], ["NotAcknowledged", "1"]] as const).map(([label, open]) => (
            <Chip
              key={label}
              to={withQuery(url, { open, page: null, dialog: null, id: null })}
              current={onlyOpen === (open !== null)}
            >
              {t(label)}
            </Chip>
          ))}
        </div>
        {openIds.length > 1 && (
          <div class="push">
            <ActionButton values={{ action: "acknowledge", ids: `${openIds}` }}>
              {t("AcknowledgeThese", { alarms: openIds.length })}
            </ActionButton>
          </div>
        )}
      </div>
      <div class="alarm-list">
        <Table
          caption={t("Alarms")}
          rows={alarms}
          whenEmpty={t("NothingFound")}
          columns={[
            {
              heading: t("Alarm"),
              cell(alarm) {
                const { group } = ALARM_TRAITS[alarm.type];
                const place = alarm.position && deps.gazetteer.describe(alarm.position).text;
                return (
                  <span class={`alarm-row${alarm.acknowledged ? "" : ` is-${group}`}`}>
                    <Icon of={group === "security" ? zoneIcon : functionIcon} />
                    <span>
                      <a class="place-name" href={withQuery(url, { dialog: "alarm", id: alarm.id })}>
                        {alarmText(alarm, t, format)}
                      </a>
                      <small>
                        {[format.moment(alarm.atMs, deps.clock.nowMs()), place].filter(Boolean).join(" · ")}
                      </small>
                    </span>
                  </span>
                );
              },
            },
            {
              heading: t("AlarmMessages"),
              cell: ({ statuses }) =>
                statuses.length > 0 ? <DeliverySummary statuses={statuses} t={t} /> : "–",
            },
            { heading: t("State"), cell: (alarm) => <Standing alarm={alarm} state={state} /> },
          ]}
        />
      </div>
      {(page > 1 || hasMore) && (
        <nav class="pager" aria-label={t("Pages")}>
          {page > 1 && <a class="button" href={withQuery(url, { page: page - 1 })}>{t("Later")}</a>}
          {hasMore && <a class="button" href={withQuery(url, { page: page + 1 })}>{t("Earlier")}</a>}
        </nav>
      )}
    </>
  );
}

function AlarmDialog({ opened, shape, isStolen, state, url }: Props): ReactElement | null {
  if (!opened) return null;
  const { t, actor, deps } = state;
  const format = formatOf(state);
  const when = (atMs: number): string => format.moment(atMs, deps.clock.nowMs());
  const { position, unit, bluetooth, deliveries } = opened;
  const imei = unit?.tracker.imei ?? null;
  return (
    <InfoDialog name="alarm" url={url} heading={alarmText(opened, t, format)} t={t} wide readFirst>
      <div class="stack">
        <div class="actions">
          <Standing alarm={opened} state={state} />
          {actor.liveMap && imei && (
            <a class="button" href={withQuery(PATHS.liveMap, { imei })}>{t("LiveMap")}</a>
          )}
          {imei && ALARM_TRAITS[opened.type].group === "security" && (
            isStolen
              ? <a class="button" href={withQuery(PATHS.theft, { imei })}>{t("TheftMode")}</a>
              : (
                <a class="button" href={withQuery(PATHS.theft, { imei, dialog: "start", id: opened.id })}>
                  {t("StartTheftMode")}
                </a>
              )
          )}
          {bluetooth && (
            <a class="button" href={withQuery(PATHS.bluetoothUnit, { mac: bluetooth.mac })}>
              {bluetooth.name}
            </a>
          )}
        </div>
        {position && (
          <>
            <Stylesheet of="maps" />
            <AlarmMap
              position={position}
              shape={shape}
              map={mapSettingsOf(state)}
              texts={textsFor(t, ALARM_MAP_TEXTS)}
            />
          </>
        )}
        <Facts
          facts={[
            [t("AlarmHappened"), when(opened.atMs)],
            [t("AlarmReceived"), when(opened.raisedAtMs)],
            [t("LastKnownPosition"), opened.positionAtMs && when(opened.positionAtMs)],
            [t("TheftCoordinates"), position && coordinatesText(position)],
          ]}
        />
        <Live name="deliveries">
          <div>
            <h3>{t("AlarmMessages")}</h3>
            {deliveries.length === 0 && <p>{t("NobodyWasAlerted")}</p>}
            <Deliveries deliveries={deliveries} state={state} />
          </div>
        </Live>
      </div>
    </InfoDialog>
  );
}

function Standing(
  { alarm: { id, acknowledged }, state }: { alarm: KnownAlarm; state: PortalState },
): ReactElement {
  if (!acknowledged) {
    return <ActionButton values={{ action: "acknowledge", ids: id }}>{state.t("Acknowledge")}</ActionButton>;
  }
  return (
    <span>
      <Badge tone="good">{acknowledged.name}</Badge>{" "}
      <small>{formatOf(state).moment(acknowledged.atMs, state.deps.clock.nowMs())}</small>
    </span>
  );
}
