import type { ReactElement } from "react";
import { submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { loadUnitReceivers, unitReceiverActions, type UnitReceiverData } from "@/adapters/http/receivers.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { UnitReceivers } from "@/components/alarms/UnitReceivers.tsx";
import { METRES_IN } from "@/components/format.ts";
import { Checkbox, Choices, isTicked } from "@/components/forms/Checkbox.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { ActionButton, ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { geofencePath } from "@/components/geofences/words.ts";
import { PATHS, withQuery } from "@/components/links.ts";
import { KeepLive, Live } from "@/components/Live.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { isBoat } from "@/components/unit-state.tsx";
import { COMMAND_ACTIONS, CommandProgress } from "@/components/units/commands.tsx";
import { UnitFrame } from "@/components/units/FleetPage.tsx";
import { getAlarmSettings, saveAlarmSettings, SWITCHED_ALARMS } from "@/domain/alarm-rules/mod.ts";
import { listUnitAlerted } from "@/domain/alerts/mod.ts";
import { type DistanceUnit, hasAccess, type ValueOf } from "@/domain/kernel/mod.ts";
import { visibleUnits } from "@/domain/units/mod.ts";
import { getGuard, type Guard, startGuard, stopGuard } from "@/domain/workflows/mod.ts";

const TYPE_LABELS: Record<typeof SWITCHED_ALARMS[number], MessageKey> = {
  power_cut: "TypePowerCut",
  towing: "TypeTowing",
  off_hours_movement: "TypeOffHours",
  jamming: "TypeJamming",
  crash: "TypeCrash",
  sos: "TypeSos",
  low_battery: "TypeLowBattery",
  silent: "TypeSilent",
  overspeeding: "Overspeeding",
  service_due: "TypeServiceDue",
  inspection_due: "TypeInspectionDue",
};

interface Data {
  guard: Guard;
  alerted: string[];
  settings: ValueOf<typeof getAlarmSettings>;
  receivers: UnitReceiverData;
}

const kmIn = (unit: DistanceUnit): number => METRES_IN[unit] / METRES_IN.km;

export const handler = unitHandlers<Data>({
  load: async (ask, { unitId }, ctx) => ({
    guard: await ask(getGuard),
    alerted: await ask(listUnitAlerted),
    settings: await ask(getAlarmSettings),
    receivers: await loadUnitReceivers(ctx, unitId),
  }),
  actions: {
    settings: submit(saveAlarmSettings, "Saved", async (fields, { state: { deps, actor } }) => {
      const speed = Number(fields.speedLimitKmh || NaN) * kmIn(actor.distanceUnit);
      const units = isTicked(fields.toAll) ? await visibleUnits(deps.store, actor) : null;
      return {
        ...fields,
        imeis: units?.map(({ tracker }) => tracker.imei) ?? fields.imei,
        speedLimitKmh: Number.isNaN(speed) ? fields.speedLimitKmh : Math.round(speed),
      };
    }),
    guard: submit(startGuard, null),
    unguard: submit(stopGuard, null),
    ...unitReceiverActions("gps"),
    ...COMMAND_ACTIONS,
  },
});

export default definePortal.page<UnitPage<Data>>(function UnitAlarms({ data: { loaded, form }, state, url }) {
  const { unit, settings, receivers } = loaded;
  const { t, actor } = state;
  const { imei } = unit.tracker;
  const speedLimitKmh = settings.speedLimitKmh &&
    Math.round(settings.speedLimitKmh / kmIn(actor.distanceUnit));
  // A boat's owner is spared the alarms of a car fleet, unless the boat has what they go by.
  const spared: string[] = !isBoat(unit) ? [] : [
    ...unit.workingHours ? [] : ["off_hours_movement"],
    ...unit.nextInspection ? [] : ["inspection_due"],
  ];
  return (
    <UnitFrame unit={unit} state={state} url={url}>
      <Stylesheet of="alarms" />
      <ActionProblems form={form} actions={["guard", "unguard", ...Object.keys(COMMAND_ACTIONS)]} />
      <Section heading={t("Guard")} advice={t("GuardAdvice")}>
        <Live name="guard" announced>
          <GuardState {...loaded} state={state} />
        </Live>
        <KeepLive url={url} t={t} />
      </Section>
      <UnitReceivers data={receivers} form={form} state={state} url={url} />
      <Section heading={t("AlarmSettings")} advice={t("AlarmSettingsAdvice")}>
        <PostForm
          form={form("settings", { ...settings, speedLimitKmh })}
          submit="Save"
          readOnly={!hasAccess(actor, "editUnits")}
        >
          <div class="alarm-types">
            <Choices
              name="types"
              label="AlarmWhen"
              type="checkbox"
              options={SWITCHED_ALARMS.filter((type) => !spared.includes(type)).map((
                type,
              ) => [type, t(TYPE_LABELS[type])])}
            />
          </div>
          {settings.types.filter((type) => spared.includes(type)).map((type) => (
            <input key={type} type="hidden" name="types" value={type} />
          ))}
          {!unit.workingHours && !isBoat(unit) && (
            <small>
              {t("OffHoursNeedsHours")} <a href={withQuery(PATHS.unit, { imei })}>{t("Details")}</a>
            </small>
          )}
          <div class="limits">
            <Field
              name="speedLimitKmh"
              label="AlarmSpeedLimit"
              values={{ unit: actor.distanceUnit === "mi" ? "mph" : t("KmhUnit") }}
              inputmode="numeric"
            />
            <Field name="silentHours" label="SilentHours" inputmode="numeric" />
            <Field name="lowBatteryPercent" label="LowBatteryPercent" inputmode="numeric" />
            <Field name="lowVehicleVolts" label="LowVehicleVolts" inputmode="decimal" />
          </div>
          <Checkbox name="toAll">{t("SaveForAllUnits")}</Checkbox>
        </PostForm>
        <p>
          <a href={withQuery(PATHS.alarms, { imei })}>{t("ItsAlarms")}</a>
        </p>
      </Section>
    </UnitFrame>
  );
});

function GuardState(
  { guard: { zone, available, command }, alerted, state }: Data & { state: PortalState },
): ReactElement {
  const { t, actor, deps } = state;
  const mayGuard = hasAccess(actor, "editZones");
  if (!zone) {
    return mayGuard
      ? <ActionButton values={{ action: "guard" }}>{t("GuardHere")}</ActionButton>
      : <p>{t("NotGuarded")}</p>;
  }
  const time = formatOf(state).moment(zone.sinceMs, deps.clock.nowMs());
  return (
    <>
      <Notice kind={alerted.length > 0 && !zone.isLeft ? "success" : "warning"}>
        {zone.isLeft && `${t("GuardIsLeft")} `}
        {t("GuardedSince", { time, name: zone.byName })}{" "}
        {alerted.length > 0 ? t("AlarmsGoTo", { names: alerted.join(", ") }) : t("AlarmsGoToNobody")}
      </Notice>
      <div>
        <h3>{t("TrackersOwnAlerts")}</h3>
        {available && command
          ? <CommandProgress command={command} state={state} withButton />
          : <p>{t("TrackerHasNoOwnAlerts")}</p>}
      </div>
      {mayGuard && (
        <div class="actions">
          <ActionButton values={{ action: "unguard" }}>{t("StopGuarding")}</ActionButton>
          <ActionButton values={{ action: "guard" }}>{t("MoveGuardHere")}</ActionButton>
          {zone.id && <a class="button" href={geofencePath(zone.id)}>{t("ChangeGuardZone")}</a>}
        </div>
      )}
    </>
  );
}
