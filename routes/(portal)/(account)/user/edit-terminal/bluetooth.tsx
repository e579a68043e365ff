import { asker } from "@/adapters/http/answers.ts";
import type { Fields } from "@/adapters/http/body.ts";
import { formHandlers, type FormPage, submit, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { loadUnitReceivers, unitReceiverActions, type UnitReceiverData } from "@/adapters/http/receivers.ts";
import { DialogLink, RemoveDialog } from "@/components/Dialog.tsx";
import { Facts } from "@/components/Facts.tsx";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { Field, type Options, Select } from "@/components/forms/Field.tsx";
import { ActionButton, ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { KeepLive, Live } from "@/components/Live.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import { Stylesheet } from "@/components/Stylesheet.tsx";
import { BluetoothAlarms } from "@/components/alarms/BluetoothAlarms.tsx";
import { UnitReceivers } from "@/components/alarms/UnitReceivers.tsx";
import {
  BluetoothBadge,
  latestText,
  loadPairingOptions,
  macText,
  PairingBadge,
  SensorHints,
} from "@/components/units/bluetooth.tsx";
import { CommandProgress } from "@/components/units/commands.tsx";
import { BackLink } from "@/components/units/FleetPage.tsx";
import { daysInUrl, SensorHistory } from "@/components/units/SensorHistory.tsx";
import { MarkerFields } from "@/components/units/UnitFields.tsx";
import {
  type BluetoothAlarmSettings,
  getBluetoothAlarms,
  saveBluetoothAlarms,
} from "@/domain/alarm-rules/mod.ts";
import {
  type BluetoothState,
  editBluetoothUnit,
  getBluetoothUnit,
  listReadings,
  pairSensor,
  type Reading,
  removeBluetoothUnit,
  unpairSensor,
} from "@/domain/bluetooth/mod.ts";
import { hasAccess } from "@/domain/kernel/mod.ts";

interface Data {
  unit: BluetoothState;
  readings: Reading[];
  hosts: Options;
  alarms: BluetoothAlarmSettings;
  receivers: UnitReceiverData;
}

const withMac = (fields: Fields, { url }: { url: URL }): Fields => ({
  ...fields,
  mac: url.searchParams.get("mac"),
});

export const handler = formHandlers<PortalState, Data>({
  title: "Bluetooth",
  async load(ctx) {
    const { url, state } = ctx;
    const ask = asker(state, withMac({}, { url }));
    const unit = await ask(getBluetoothUnit);
    state.title = unit.name;
    return {
      unit,
      readings: await ask(listReadings, { days: daysInUrl(url) }),
      hosts: unit.kind === "sensor" && !unit.pairing ? await loadPairingOptions(ask) : [],
      alarms: await ask(getBluetoothAlarms),
      receivers: await loadUnitReceivers(ctx, unit.unitId),
    };
  },
  actions: {
    edit: submit(editBluetoothUnit, "Saved", withMac),
    alarms: submit(saveBluetoothAlarms, "Saved", withMac),
    ...unitReceiverActions("ble"),
    pair: submit(pairSensor, null, withMac),
    unpair: submit(unpairSensor, null, withMac),
    remove: submitThen(
      removeBluetoothUnit,
      () => withQuery(PATHS.bluetoothUnits, { notice: "Removed" }),
      withMac,
    ),
  },
});

export default definePortal.page<FormPage<Data>>(
  function BluetoothUnit({ data: { loaded, form }, state, url }) {
    const { unit, readings, hosts, alarms, receivers } = loaded;
    const { kind, pairing, pairedWith, reading, position } = unit;
    const { t, actor, deps } = state;
    const isOutOfReach = pairing !== null && pairedWith === null;
    const mayEdit = hasAccess(actor, "editUnits") && !isOutOfReach;
    const battery = reading?.batteryLow
      ? t("BatteryLow")
      : reading?.batteryPercent
      ? formatOf(state).percent(reading.batteryPercent)
      : null;
    const host = pairedWith && (
      <a href={withQuery(`${PATHS.unit}/sensors`, { imei: pairedWith.imei })}>{pairedWith.name}</a>
    );
    return (
      <div class="page page-narrow">
        <Stylesheet of="fleet" />
        <Stylesheet of="alarms" />
        <div class="unit-heading">
          <BackLink to={PATHS.bluetoothUnits} label={t("AllUnits")} />
          <BluetoothBadge unit={unit} />
          <p>
            <small>{t(kind === "tag" ? "BluetoothTag" : "Sensor")} · {macText(unit.mac)}</small>
          </p>
          {position && (
            <a class="button" href={withQuery(PATHS.liveMap, { imei: unit.mac })}>{t("ShowOnMap")}</a>
          )}
        </div>
        <ActionProblems form={form} actions={["unpair"]} />
        {isOutOfReach && <Notice kind="info">{t("PairedSensorNoAccess")}</Notice>}
        <Section heading={t("Now")} advice={kind === "tag" ? t("TagAdvice") : undefined}>
          <Live name="now">
            <Facts
              facts={kind === "tag"
                ? [[t("LastReport"), latestText(unit, state)], [
                  t("LastAddress"),
                  position && deps.gazetteer.describe(position).text,
                ]]
                : [
                  [t("LatestReading"), latestText(unit, state)],
                  [t("State"), <PairingBadge key="state" unit={unit} t={t} />],
                  [t("PairedWith"), host],
                  [t("Battery"), battery],
                ]}
            />
            {unit.state !== "paired" && pairedWith?.command && (
              <CommandProgress command={pairedWith.command} state={state} />
            )}
          </Live>
          <KeepLive url={url} t={t} />
          {mayEdit && pairing && <ActionButton values={{ action: "unpair" }}>{t("Unpair")}</ActionButton>}
          {mayEdit && hosts.length > 0
            ? (
              <PostForm form={form("pair")} class="inline-form" submit="Pair">
                <Select name="imei" label="PairWith" options={hosts} />
              </PostForm>
            )
            : <ActionProblems form={form} actions={["pair"]} />}
        </Section>
        {kind === "sensor" && <SensorHistory readings={readings} state={state} url={url} />}
        <BluetoothAlarms form={form("alarms", alarms)} isSensor={kind === "sensor"} readOnly={!mayEdit} />
        <UnitReceivers data={receivers} form={form} state={state} url={url} />
        <Section heading={t("Details")}>
          <PostForm form={form("edit", unit)} submit="Save" readOnly={!mayEdit}>
            <div class="columns">
              <Field name="name" label="Name" maxlength={50} />
            </div>
            {kind === "tag"
              ? <MarkerFields />
              : <Checkbox name="countsTenths" hint="CountsTenthsHint">{t("CountsTenths")}</Checkbox>}
          </PostForm>
          {kind === "sensor" && <SensorHints t={t} />}
          {actor.administrator && !pairing && (
            <div class="actions">
              <DialogLink url={url} dialog="remove">{t("Remove")}</DialogLink>
            </div>
          )}
        </Section>
        <RemoveDialog form={form("remove")} url={url} name={unit.name} advice="RemoveBluetoothAdvice" />
      </div>
    );
  },
);
