import type { ReactElement } from "react";
import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, mapSettingsOf, type PortalState } from "@/adapters/http/page-state.ts";
import { closeTheft, policeLinkUrl, reportStolen } from "@/adapters/http/theft.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { type MessageKey, textsFor } from "@/adapters/i18n/mod.ts";
import { DialogLink } from "@/components/Dialog.tsx";
import { Facts } from "@/components/Facts.tsx";
import { ActionButton, ActionProblems } from "@/components/forms/Forms.tsx";
import { withQuery } from "@/components/links.ts";
import { KeepLive, Live } from "@/components/Live.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { NewPoliceLink, PoliceLinks } from "@/components/theft/PoliceLinks.tsx";
import { positionFacts } from "@/components/theft/facts.ts";
import { theftFileUrl, TheftFrame } from "@/components/theft/TheftFrame.tsx";
import {
  EndDialog,
  LiftDialog,
  ReportDialog,
  StartDialog,
  type Suspicion,
} from "@/components/theft/dialogs.tsx";
import { COMMAND_ACTIONS, CommandProgress, orderText } from "@/components/units/commands.tsx";
import { acknowledgeAlarms, type Alarm } from "@/domain/alarms/mod.ts";
import { getAlarm } from "@/domain/alerts/mod.ts";
import { getGeofence } from "@/domain/geofences/mod.ts";
import { hasAccess, succeed } from "@/domain/kernel/mod.ts";
import {
  createPoliceLink,
  endTheftMode,
  getTheftReport,
  getTheftState,
  liftPrivacy,
  LINK_DAYS,
  revokePoliceLink,
  saveTheftReport,
  type TheftLogEntry,
  type TheftReport,
  type TheftState,
} from "@/domain/theft/mod.ts";
import { getGuard, type Guard } from "@/domain/workflows/mod.ts";
import TheftMap, { THEFT_MAP_TEXTS } from "@/islands/TheftMap.tsx";

const DEED_LABELS: Record<TheftLogEntry["deed"], MessageKey> = {
  started: "DeedTheftStarted",
  ended: "DeedTheftEnded",
  revealed: "DeedPrivacyLifted",
  linkMade: "DeedLinkMade",
  linkRevoked: "DeedLinkRevoked",
};

interface Data extends TheftState {
  report: TheftReport;
  suspicion: Suspicion;
  /** Only for the dialog that ends theft mode. */
  guard: Guard["zone"];
}

/** What is shown once is a new link's address. */
type Props = UnitPage<Data, string> & { state: PortalState; url: URL };

export const handler = unitHandlers<Data, string>({
  async load(ask, { unitId }, { url, state }) {
    const [dialog, id] = [url.searchParams.get("dialog"), url.searchParams.get("id")];
    const alarm = dialog === "start" && id ? await ask(getAlarm, { id }) : null;
    const [theftState, report] = [await ask(getTheftState), await ask(getTheftReport)];
    return {
      ...theftState,
      report,
      suspicion: alarm?.unitId === unitId
        ? await suspicionFrom(alarm, state)
        : enteredSince(report, theftState.log),
      guard: dialog === "end" && hasAccess(state.actor, "editZones") ? (await ask(getGuard)).zone : null,
    };
  },
  actions: {
    start: submit(reportStolen, null),
    end: submit(closeTheft, null),
    restore: submit(endTheftMode, null),
    edit: submit(saveTheftReport, "Saved"),
    acknowledge: submit(acknowledgeAlarms, null),
    lift: submit(liftPrivacy, "Saved"),
    async link({ state: { deps, actor } }, fields) {
      const link = await createPoliceLink(deps, actor, fields);
      return link.ok ? succeed(await policeLinkUrl(deps, link.value)) : link;
    },
    revoke: submit(revokePoliceLink, "Removed"),
    ...COMMAND_ACTIONS,
  },
});

/** A unit that has left a circle was taken from within it, however far it got before it reported. */
async function suspicionFrom(alarm: Alarm, { deps, actor }: PortalState): Promise<Suspicion> {
  const left = alarm.type === "geofence_exit" && alarm.geofence &&
    await getGeofence(deps, actor, alarm.geofence);
  const place = left && left.ok && left.value.shape.kind === "circle" ? left.value.shape : alarm.position;
  return {
    alarmId: alarm.id,
    stolenAtMs: alarm.atMs,
    stolenFrom: place && deps.gazetteer.describe(place).text,
  };
}

/** What the report says, unless that is about a theft which has ended. An older report has its end only in the log. */
function enteredSince({ theft, endedAtMs }: TheftReport, log: TheftLogEntry[]): Suspicion {
  const loggedEndMs = log.find(({ deed }) => deed === "ended")?.atMs ?? 0;
  return endedAtMs === undefined && (theft.stolenAtMs ?? Infinity) > loggedEndMs ? theft : {};
}

export default definePortal.page<UnitPage<Data, string>>(function Theft({ data, state, url }) {
  const { loaded: { report, log, links, mayManage, suspicion, guard }, form, shown } = data;
  const { unit } = report;
  const { t, deps } = state;
  const props = { ...data, state, url };
  const parts = { report, form, state, url };
  return (
    <TheftFrame unit={unit} state={state} url={url}>
      <ActionProblems form={form} actions={["revoke", ...Object.keys(COMMAND_ACTIONS)]} />
      {shown && <NewPoliceLink link={shown} report={report} t={t} />}
      <Section heading={t("TheftMode")} advice={unit.theft ? undefined : t("TheftModeAdvice")}>
        <Live name="mode" announced>
          <Mode {...props} />
        </Live>
        <KeepLive url={url} t={t} />
      </Section>
      {unit.theft && mayManage && (
        <PoliceLinks {...parts} links={links} form={form("link", { days: LINK_DAYS.first })} />
      )}
      {unit.theft && <Whereabouts {...props} />}
      {log.length > 0 && (
        <Section heading={t("TheftLog")}>
          <ul class="rows">
            {log.map((entry) => (
              <li key={entry}>
                <span>
                  {t(entry.byName === null ? "DeedTheftByZone" : DEED_LABELS[entry.deed], {
                    name: entry.byName ?? "",
                  })}
                  <small>
                    {[formatOf(state).moment(entry.atMs, deps.clock.nowMs()), entry.note].filter(Boolean)
                      .join(" · ")}
                  </small>
                </span>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <StartDialog {...parts} suspicion={suspicion} />
      <EndDialog {...parts} guard={guard} />
      <LiftDialog {...parts} />
      <ReportDialog {...parts} />
    </TheftFrame>
  );
});

function Mode({ loaded, state, url }: Props): ReactElement {
  const { report: { unit: { theft } }, reporting, canQuicken, openAlarmId, mayManage } = loaded;
  const { t, deps } = state;
  const time = theft ? formatOf(state).moment(theft.sinceMs, deps.clock.nowMs()) : "";
  const isWorthShowing = reporting && (reporting.order.on || reporting.status !== "confirmed");
  return (
    <>
      {theft
        ? (
          <Notice kind="warning">
            {t("TheftModeSince", { time })} {openAlarmId && t("TheftAlarmRepeats")}
          </Notice>
        )
        : <p>{t("TheftModeIsOff")}</p>}
      {theft && !canQuicken && <p>{t("TrackerKeepsItsPace")}</p>}
      {isWorthShowing && (
        <div>
          <h3>{orderText(reporting.order, t)}</h3>
          <CommandProgress command={reporting} state={state} withButton />
        </div>
      )}
      <div class="actions">
        {!theft && (
          <a class="button button-danger" href={withQuery(url, { dialog: "start" })}>{t("StartTheftMode")}</a>
        )}
        {openAlarmId && (
          <ActionButton values={{ action: "acknowledge", ids: openAlarmId }}>{t("Acknowledge")}</ActionButton>
        )}
        {mayManage && theft && <DialogLink url={url} dialog="end">{t("EndTheftMode")}</DialogLink>}
        {mayManage && !theft && reporting?.order.on && (
          <ActionButton values={{ action: "restore" }}>{t("RestoreReporting")}</ActionButton>
        )}
      </div>
    </>
  );
}

function Whereabouts({ loaded: { report }, state, url }: Props): ReactElement {
  const { t, actor, deps } = state;
  const { unit, position, isHidden } = report;
  const format = formatOf(state);
  const untilMs = unit.theft?.reveal?.untilMs ?? 0;
  const isLifted = deps.clock.nowMs() < untilMs;
  return (
    <Section heading={t("LastKnownPosition")} advice={t("TheftTrailAdvice")}>
      {position && (
        <>
          <Stylesheet of="maps" />
          <TheftMap
            first={position}
            trailUrl={withQuery(theftFileUrl(unit), { part: "trail" })}
            map={mapSettingsOf(state)}
            texts={textsFor(t, THEFT_MAP_TEXTS)}
          />
        </>
      )}
      <Live name="position">
        <Facts facts={positionFacts(report, t, format)} />
      </Live>
      {isLifted && (
        <Notice kind="info">
          {t("PrivacyLiftedUntil", { time: format.moment(untilMs, deps.clock.nowMs()) })}
        </Notice>
      )}
      {actor.administrator && (isHidden || isLifted || unit.holders.length > 0) && (
        <div class="actions">
          <DialogLink url={url} dialog="lift">
            {t(isLifted ? "RenewLiftedPrivacy" : "LiftPrivacy")}
          </DialogLink>
        </div>
      )}
    </Section>
  );
}
