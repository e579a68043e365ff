import { asker } from "@/adapters/http/answers.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { LOCALES, textsFor } from "@/adapters/i18n/mod.ts";
import { browserName } from "@/components/accounts/browser-name.ts";
import { AlarmsPage, ChannelNotices } from "@/components/alarms/AlarmsPage.tsx";
import { Deliveries } from "@/components/alarms/deliveries.tsx";
import { PhoneFields, phoneValues } from "@/components/alarms/PhoneFields.tsx";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { ActionButton, ActionProblems, PostForm } from "@/components/forms/Forms.tsx";
import { withQuery } from "@/components/links.ts";
import { KeepLive, Live } from "@/components/Live.tsx";
import { paged, Pager } from "@/components/Pager.tsx";
import { ActiveSwitch } from "@/components/places/scope.tsx";
import { Section } from "@/components/Section.tsx";
import { byName } from "@/components/name-order.ts";
import { getProfile } from "@/domain/accounts/mod.ts";
import { getChannels, getReceiverTest, type ShownDelivery, testReceiver } from "@/domain/alerts/mod.ts";
import type { ValueOf } from "@/domain/kernel/mod.ts";
import {
  accountOf,
  addPushBrowser,
  getOwnReceiver,
  getPush,
  hasUnit,
  type ListedReceiver,
  type OfferedUnit,
  offeredUnits,
  removePushBrowser,
  saveOwnReceiver,
  setOwnUnit,
} from "@/domain/receivers/mod.ts";
import PushButton, { PUSH_TEXTS } from "@/islands/PushButton.tsx";

const UNITS_ON_A_PAGE = 50;

interface Data {
  own: ListedReceiver | null;
  email: string;
  phone: object;
  units: OfferedUnit[];
  push: ValueOf<typeof getPush>;
  setup: ValueOf<typeof getChannels>;
  test: ShownDelivery[];
}

export const handler = formHandlers<PortalState, Data>({
  title: "Alarms",
  async load({ state }) {
    const { deps: { store }, actor, language } = state;
    const ask = asker(state);
    const [own, user] = await Promise.all([ask(getOwnReceiver), ask(getProfile)]);
    return {
      own,
      email: own ? own.email ?? "–" : user.email,
      phone: phoneValues((own ?? user).phone, await accountOf(store, actor)),
      units: (await offeredUnits(store, actor, null)).filter(({ lockedBy }) => !lockedBy).sort(
        byName(LOCALES[language]),
      ),
      push: await ask(getPush),
      setup: await ask(getChannels),
      test: own ? await ask(getReceiverTest, { id: own.id }) : [],
    };
  },
  actions: {
    save: submit(saveOwnReceiver, "Saved"),
    ...Object.fromEntries(["gps", "ble"].map((deviceType) => [
      deviceType,
      submit(setOwnUnit, "Saved", ({ id, active }) => ({ terminalId: id, deviceType, assigned: active })),
    ])),
    subscribe: submit(
      addPushBrowser,
      "Saved",
      (fields, { req }) => ({ ...fields, userAgent: req.headers.get("user-agent") }),
    ),
    forget: submit(removePushBrowser, "Removed"),
    test: submit(testReceiver, null),
  },
});

export default definePortal.page<FormPage<Data>>(function MyAlarms({ data: { loaded, form }, state, url }) {
  const { own, email, phone, units, push, setup, test } = loaded;
  const { t, subsite } = state;
  const shown = paged(units, url, UNITS_ON_A_PAGE);
  return (
    <AlarmsPage state={state} url={url}>
      <ActionProblems form={form} actions={["gps", "ble", "subscribe", "test"]} />
      <ChannelNotices setup={setup} state={state} />
      <Section heading={t("MyAlarmUnits")} advice={t("MyAlarmUnitsAdvice")}>
        {units.length === 0 && <p>{t("None")}</p>}
        <ul class="rows alarm-units">
          {shown.rows.map(({ terminalId: id, deviceType, name }) => (
            <li key={id}>
              <span>{name}</span>
              <ActiveSwitch
                of={{ id, name, editable: true, active: own !== null && hasUnit(own, id) }}
                action={deviceType}
                t={t}
              />
            </li>
          ))}
        </ul>
        <Pager of={shown} url={url} t={t} />
      </Section>
      <Section heading={t("HowIGetAlarms")} advice={t("HowIGetAlarmsAdvice", { email })}>
        <PostForm
          form={form("save", { security: true, function: true, push: true, ...own, ...phone })}
          submit="Save"
        >
          {subsite.showPhones && <PhoneFields language={state.language} />}
          <div>
            <Checkbox name="security" hint="SecurityAlarmsInfo">{t("SecurityAlarms")}</Checkbox>
            <Checkbox name="function" hint="FunctionAlarmsInfo">{t("FunctionAlarms")}</Checkbox>
            <Checkbox name="push">{t("PushNotifications")}</Checkbox>
          </div>
        </PostForm>
      </Section>
      {push.publicKey && (
        <Section heading={t("PushNotifications")} advice={t("PushAdvice")}>
          <ul class="rows">
            {push.browsers.map(({ id, userAgent, createdAtMs }) => (
              <li key={id}>
                <span>
                  {browserName(userAgent)}
                  <small>{formatOf(state).moment(createdAtMs, null)}</small>
                </span>
                <ActionButton values={{ action: "forget", id }}>{t("Remove")}</ActionButton>
              </li>
            ))}
          </ul>
          <PushButton
            publicKey={push.publicKey}
            target={withQuery(url, {})}
            texts={textsFor(t, PUSH_TEXTS)}
          />
          <noscript>{t("PushUnsupported")}</noscript>
        </Section>
      )}
      {own && (
        <Section heading={t("TestAlarm")} advice={t("TestAlarmAdvice")}>
          <ActionButton values={{ action: "test", id: own.id }}>{t("SendTestAlarm")}</ActionButton>
          <Live name="test" announced>
            <Deliveries deliveries={test} state={state} />
          </Live>
          <KeepLive url={url} t={t} />
        </Section>
      )}
    </AlarmsPage>
  );
});
