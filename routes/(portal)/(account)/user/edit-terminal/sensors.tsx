import { submit } from "@/adapters/http/form-page.ts";
import { definePortal } from "@/adapters/http/page-state.ts";
import { unitHandlers, type UnitPage } from "@/adapters/http/unit-page.ts";
import { Badge } from "@/components/Badge.tsx";
import { DialogLink, FormDialog } from "@/components/Dialog.tsx";
import { Select } from "@/components/forms/Field.tsx";
import { ActionButton, ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { PATHS, withQuery } from "@/components/links.ts";
import { KeepLive, Live } from "@/components/Live.tsx";
import { Notice } from "@/components/Notice.tsx";
import { Section } from "@/components/Section.tsx";
import { latestText, macText, PairingBadge, SensorHints } from "@/components/units/bluetooth.tsx";
import { COMMAND_ACTIONS, CommandProgress } from "@/components/units/commands.tsx";
import { UnitFrame } from "@/components/units/FleetPage.tsx";
import {
  type BluetoothSettings,
  type BluetoothState,
  getBluetoothSettings,
  listBluetoothUnits,
  pairSensor,
  switchBluetooth,
  unpairSensor,
} from "@/domain/bluetooth/mod.ts";
import { SENSOR_SLOTS } from "@/domain/commands/mod.ts";
import { hasAccess } from "@/domain/kernel/mod.ts";

interface Data extends BluetoothSettings {
  free: BluetoothState[];
}

export const handler = unitHandlers<Data>({
  load: async (ask) => ({
    ...await ask(getBluetoothSettings),
    free: await ask(listBluetoothUnits, { kind: "sensor", paired: false }),
  }),
  actions: {
    enable: submit(switchBluetooth, null, ({ imei }) => ({ imei, on: true })),
    disable: submit(switchBluetooth, null, ({ imei }) => ({ imei, on: false })),
    pair: submit(pairSensor, null),
    unpair: submit(unpairSensor, null),
    ...COMMAND_ACTIONS,
  },
});

export default definePortal.page<UnitPage<Data>>(function Sensors({ data: { loaded, form }, state, url }) {
  const { unit, available, bluetooth: { latest, confirmed }, sensors, free } = loaded;
  const { t, actor } = state;
  const mayEdit = hasAccess(actor, "editUnits");
  const hasRoom = available && mayEdit && sensors.length < SENSOR_SLOTS.length;
  return (
    <UnitFrame unit={unit} state={state} url={url}>
      <ActionProblems form={form} actions={["enable", "unpair", ...Object.keys(COMMAND_ACTIONS)]} />
      <Section heading={t("Bluetooth")} advice={t("BluetoothAdvice")}>
        {!available
          ? <Notice kind="info">{t("SettingsUnavailable")}</Notice>
          : (
            <Live name="bluetooth" announced>
              <div class="output">
                <span>
                  <strong>{t("Bluetooth")}</strong>{" "}
                  <Badge>{t(!confirmed ? "NotSet" : confirmed.order.on ? "On" : "Off")}</Badge>
                </span>
                {mayEdit && (latest?.order.on
                  ? <DialogLink url={url} dialog="disable">{t("SwitchOff")}</DialogLink>
                  : <ActionButton values={{ action: "enable" }}>{t("SwitchOn")}</ActionButton>)}
                {latest && <CommandProgress command={latest} state={state} withButton />}
              </div>
            </Live>
          )}
      </Section>
      {(available || sensors.length > 0) && (
        <Section
          heading={t("Sensors")}
          advice={t("SlotsUsed", { used: sensors.length, max: SENSOR_SLOTS.length })}
        >
          <Live name="sensors">
            {sensors.length === 0 && <p>{t("NoSensorsPaired")}</p>}
            <ul class="rows">
              {sensors.map((sensor) => (
                <li key={sensor.mac} class="output">
                  <span>
                    <a href={withQuery(PATHS.bluetoothUnit, { mac: sensor.mac })}>{sensor.name}</a>{" "}
                    <PairingBadge unit={sensor} t={t} />
                    <small>
                      {sensor.state === "paired" ? latestText(sensor, state) : macText(sensor.mac)}
                    </small>
                  </span>
                  {mayEdit && (
                    <ActionButton values={{ action: "unpair", mac: sensor.mac }}>
                      {t("Unpair")}
                      <span class="visually-hidden">: {sensor.name}</span>
                    </ActionButton>
                  )}
                  {sensor.state !== "paired" && sensor.pairedWith?.command && (
                    <CommandProgress command={sensor.pairedWith.command} state={state} withButton />
                  )}
                </li>
              ))}
            </ul>
          </Live>
          {hasRoom && free.length > 0
            ? (
              <PostForm form={form("pair")} class="inline-form" submit="Pair">
                <Select
                  name="mac"
                  label="Sensor"
                  options={free.map(({ mac, name }) => [mac, `${name} · ${macText(mac)}`])}
                />
              </PostForm>
            )
            : <ActionProblems form={form} actions={["pair"]} />}
          {hasRoom && actor.administrator && (
            <div class="actions">
              <a class="button" href={withQuery(`${PATHS.addUnit}/bluetooth`, { imei: unit.tracker.imei })}>
                {t("AddSensor")}
              </a>
            </div>
          )}
          <SensorHints t={t} />
          <KeepLive url={url} t={t} />
        </Section>
      )}
      <FormDialog
        form={form("disable")}
        url={url}
        heading={t("DisableBluetoothQuestion")}
        submit="SwitchOff"
        danger
      >
        <p>{t("DisableBluetoothAdvice")}</p>
      </FormDialog>
    </UnitFrame>
  );
});
