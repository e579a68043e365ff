import type { ReactElement } from "react";
import { submit, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { Facts } from "@/components/Facts.tsx";
import { ActionButton, ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { KeepLive, Live } from "@/components/Live.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import {
  COMMAND_ACTIONS,
  CommandProgress,
  intervalText,
  intervalValues,
} from "@/components/units/commands.tsx";
import { ContactBadge } from "@/components/units/ContactBadge.tsx";
import { UnitFrame } from "@/components/units/FleetPage.tsx";
import { IntervalFields } from "@/components/units/IntervalFields.tsx";
import { NameUnit } from "@/components/units/NameUnit.tsx";
import { PROTOCOL_LABELS } from "@/components/units/labels.ts";
import { TrackerChange } from "@/components/units/TrackerChange.tsx";
import { PhoneSetup, SmsSetup } from "@/components/units/TrackerSetup.tsx";
import { hasImei } from "@/domain/devices/mod.ts";
import {
  type Connection,
  getConnection,
  getPhoneSecret,
  renewPhoneSecret,
  replaceTracker,
  replaceTrackerWithPhone,
  sendRecommendedSettings,
  setSendInterval,
} from "@/domain/hardware/mod.ts";
import { hasAccess } from "@/domain/kernel/mod.ts";
import { editUnit, type Unit } from "@/domain/units/mod.ts";
import { archiveCar } from "@/domain/workflows/mod.ts";

interface Data {
  connection: Connection;
  phoneSecret: string | null;
}

const toNewTracker = ({ tracker: { imei } }: Unit): string =>
  withQuery(`${PATHS.unit}/tracker`, { imei, notice: "Saved" });

export const handler = unitHandlers<Data>({
  load: async (ask, { tracker }, { state: { actor } }) => ({
    connection: await ask(getConnection),
    phoneSecret: tracker.protocol === "phone" && hasAccess(actor, "editUnits")
      ? await ask(getPhoneSecret)
      : null,
  }),
  actions: {
    apn: submit(editUnit, "Saved", ({ imei, apn }) => ({ imei, apn })),
    name: submit(editUnit, "Saved", ({ imei, name, vehicleType }) => ({ imei, name, vehicleType })),
    recommended: submit(sendRecommendedSettings, null),
    interval: submit(setSendInterval, null),
    renew: submit(renewPhoneSecret, "Saved"),
    replace: submitThen(replaceTracker, toNewTracker),
    phone: submitThen(replaceTrackerWithPhone, toNewTracker),
    archive: submitThen(archiveCar, toNewTracker),
    ...COMMAND_ACTIONS,
  },
});

export default definePortal.page<UnitPage<Data>>(function Tracker({ data: { loaded, form }, state, url }) {
  const { unit, connection, phoneSecret } = loaded;
  const { t, actor } = state;
  const mayEdit = hasAccess(actor, "editUnits");
  const { recommended, sendInterval, abilities } = connection;
  const isTracker = hasImei(unit.tracker.protocol);
  const isNamed = unit.name !== unit.tracker.imei;
  // Registration asks for no type, and a private owner comes here first, to set the tracker up.
  const isUntyped = !actor.inCompany && unit.vehicleType === "car" && connection.lastContactMs === null;
  return (
    <UnitFrame unit={unit} state={state} url={url}>
      <ActionProblems form={form} actions={["recommended", ...Object.keys(COMMAND_ACTIONS)]} />
      {mayEdit && (!isNamed || isUntyped) && (
        <NameUnit form={form("name", { name: isNamed ? unit.name : "", vehicleType: unit.vehicleType })} />
      )}
      {unit.archivedAtMs === null && (
        <Section heading={t("Connection")} advice={t("ConnectionAdvice")}>
          <Live name="health">
            <Health unit={unit} connection={connection} state={state} />
          </Live>
          <KeepLive url={url} t={t} />
        </Section>
      )}
      {mayEdit && isTracker && <SmsSetup unit={unit} state={state} form={form} />}
      {phoneSecret && <PhoneSetup secret={phoneSecret} state={state} form={form} url={url} />}
      {isTracker && !abilities.parameters && (
        <Section heading={t("Reporting")}>
          <Notice kind="info">{t("SettingsUnavailable")}</Notice>
        </Section>
      )}
      {abilities.parameters && (
        <>
          <Section heading={t("RecommendedSettings")} advice={t("RecommendedSettingsAdvice")}>
            <Live name="recommended" announced>
              {recommended.latest
                ? <CommandProgress command={recommended.latest} state={state} />
                : <p>{t("NotSentYet")}</p>}
            </Live>
            {mayEdit && (
              <ActionButton values={{ action: "recommended" }}>{t("SendAndReadBack")}</ActionButton>
            )}
          </Section>
          <Section heading={t("SendInterval")} advice={t("SendIntervalAdvice")}>
            <Live name="interval" announced>
              <p>
                {sendInterval.confirmed
                  ? t("TrackerHasInterval", {
                    interval: intervalText(sendInterval.confirmed.order.seconds, t),
                  })
                  : t("IntervalUnknown")}
              </p>
              {sendInterval.latest && (
                <CommandProgress
                  command={sendInterval.latest}
                  state={state}
                  withButton={actor.maySetSendInterval}
                />
              )}
            </Live>
            {!actor.maySetSendInterval && <Notice kind="info">{t("SendIntervalLocked")}</Notice>}
            {mayEdit && actor.maySetSendInterval && (
              <PostForm
                form={form("interval", intervalValues(sendInterval.latest?.order.seconds ?? 30))}
                class="inline-form"
                submit="Send"
              >
                <IntervalFields />
              </PostForm>
            )}
          </Section>
        </>
      )}
      {actor.administrator && (
        <TrackerChange
          unit={unit}
          engineCut={connection.outputs.some(({ immobiliser, on, latest }) =>
            immobiliser && (on || latest?.stage === "deferred")
          )}
          state={state}
          url={url}
          form={form}
        />
      )}
    </UnitFrame>
  );
});

function Health(
  { unit: { tracker }, connection, state }: { unit: Unit; connection: Connection; state: PortalState },
): ReactElement {
  const { t, deps } = state;
  const format = formatOf(state);
  const { lastContactMs, externalPowerMv, batteryMv, batteryPercent, mobileSignal, satellites } = connection;
  const battery = [
    batteryMv !== null && format.volts(batteryMv),
    batteryPercent !== null && format.percent(batteryPercent),
  ];
  // A phone has no such things, while for a tracker it is news that they are unknown.
  const unknown = hasImei(tracker.protocol) ? "–" : null;
  return (
    <Facts
      facts={[
        [t("State"), <ContactBadge key="contact" contact={connection} state={state} />],
        [t("LastContact"), lastContactMs === null ? "–" : format.moment(lastContactMs, deps.clock.nowMs())],
        [t("Tracker"), [t(PROTOCOL_LABELS[tracker.protocol]), tracker.model].filter(Boolean).join(" · ")],
        [t("Voltage"), externalPowerMv === null ? unknown : format.volts(externalPowerMv)],
        [t("Battery"), battery.filter(Boolean).join(" · ") || "–"],
        [t("MobileSignal"), mobileSignal === null ? unknown : t("SignalOfFive", { signal: mobileSignal })],
        [t("Satellites"), satellites ?? unknown],
      ]}
    />
  );
}
