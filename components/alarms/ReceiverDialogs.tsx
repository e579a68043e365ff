// The dialogs about a receiver, on the page of all receivers and on a unit's own.
import type { ReactElement } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import type { ReceiverData } from "@/adapters/http/receivers.ts";
import { LOCALES } from "@/adapters/i18n/mod.ts";
import { fullNameOf } from "@/domain/accounts/mod.ts";
import { type ListedReceiver, MAX_RECEIVER_NAME_LENGTH } from "@/domain/receivers/mod.ts";
import ListFilter from "@/islands/ListFilter.tsx";
import { DialogLink, FormDialog, InfoDialog, rowInUrl } from "../Dialog.tsx";
import { Checkbox } from "../forms/Checkbox.tsx";
import { Field, Select } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { ActionButton, ActionProblems } from "../forms/Forms.tsx";
import { PATHS, withQuery } from "../links.ts";
import { Live } from "../Live.tsx";
import { Notice } from "../Notice.tsx";
import { byName } from "../name-order.ts";
import { LANGUAGE_OPTIONS } from "../options.ts";
import { Deliveries } from "./deliveries.tsx";
import { PhoneFields, phoneValues } from "./PhoneFields.tsx";

const LIST_ID = "filtered";
const UNIT_TABS = [["gps", "GPS"], ["ble", "BLE"]] as const;

interface Props {
  data: ReceiverData;
  form(action: string, values?: object): Form;
  state: PortalState;
  url: URL;
}

export function ReceiverDialogs(props: Props): ReactElement {
  const { data, form, state, url } = props;
  const { t } = state;
  const chosen = rowInUrl(url, data.receivers, ({ id }) => id);
  return (
    <>
      <InfoDialog name="choose" url={url} heading={t("NewAlarmReceiver")} t={t}>
        <div class="stack chooser">
          <DialogLink url={url} dialog="member">{t("ChooseExistingUser")}</DialogLink>
          <DialogLink url={url} dialog="receiver">{t("CreateNewReceiver")}</DialogLink>
          <a class="button button-quiet" href={withQuery(url, { dialog: null })}>{t("Cancel")}</a>
        </div>
      </InfoDialog>
      <MemberDialog {...props} />
      <EditDialog {...props} chosen={chosen} />
      {chosen && <UnitsDialog {...props} chosen={chosen} />}
      {chosen && (
        <InfoDialog name="test" url={url} heading={`${t("TestAlarm")}: ${chosen.name}`} t={t}>
          <p>{t("TestAlarmAdvice")}</p>
          <ActionProblems form={form} actions={["test"]} />
          <Live name="test" announced>
            <Deliveries deliveries={data.test} state={state} />
          </Live>
          <ActionButton values={{ action: "test", id: chosen.id }}>{t("SendTestAlarm")}</ActionButton>
        </InfoDialog>
      )}
      {chosen && (
        <FormDialog
          form={form("removeReceiver")}
          url={url}
          heading={t("RemoveQuestion", { name: chosen.name })}
          submit="Yes"
          hidden={{ id: chosen.id }}
          danger
        >
          <p>{t("RemoveReceiverAdvice")}</p>
        </FormDialog>
      )}
      <InfoDialog name="security" url={url} heading={t("SecurityAlarms")} t={t}>
        <p>{t("SecurityAlarmsInfo")}</p>
      </InfoDialog>
      <InfoDialog name="function" url={url} heading={t("FunctionAlarms")} t={t}>
        <p>{t("FunctionAlarmsInfo")}</p>
      </InfoDialog>
    </>
  );
}

function MemberDialog({ data: { users, receivers }, state: { t, language }, url }: Props): ReactElement {
  const free = users.filter((user) =>
    !receivers.some(({ memberId, email }) => memberId === user.userId || email === user.email)
  )
    .map((user) => ({ ...user, name: fullNameOf(user) })).sort(byName(LOCALES[language]));
  return (
    <InfoDialog name="member" url={url} heading={t("ChooseExistingUser")} t={t}>
      {free.length === 0
        ? <p>{t("AllUsersAreReceivers")}</p>
        : <ListFilter listId={LIST_ID} searchLabel={t("SearchUsers")} />}
      <ul class="rows picker" id={LIST_ID}>
        {free.map(({ userId: id, name, email }) => (
          <li key={id} data-row="">
            <a href={withQuery(url, { dialog: "receiver", id })}>
              {name} <small>{email}</small>
            </a>
          </li>
        ))}
      </ul>
    </InfoDialog>
  );
}

function EditDialog({ data, form, state, url, chosen }: Props & { chosen?: ListedReceiver }): ReactElement {
  const { t, subsite, language } = state;
  const user = rowInUrl(url, data.users, ({ userId }) => userId);
  const values = chosen ??
    (user ? { name: fullNameOf(user), email: user.email, language: user.language } : { security: true });
  const asAccount = ["", t("AsTheAccount")] as const;
  return (
    <FormDialog
      form={form("receiver", { ...values, ...phoneValues((chosen ?? user)?.phone ?? null, data.account) })}
      url={url}
      heading={t(chosen || user ? "EditAlarmReceiver" : "NewAlarmReceiver")}
      submit="Save"
      hidden={{ id: chosen?.id ?? "", memberId: user?.userId ?? "" }}
      wide
    >
      <div class="phone-fields">
        <Field name="name" label="Name" maxlength={MAX_RECEIVER_NAME_LENGTH} autofocus />
        <Field name="email" label="Email" type="email" autocomplete="off" />
      </div>
      {subsite.showPhones && <PhoneFields language={language} />}
      <div>
        <Checkbox name="security" hint="SecurityAlarmsInfo">{t("SecurityAlarms")}</Checkbox>
        <Checkbox name="function" hint="FunctionAlarmsInfo">{t("FunctionAlarms")}</Checkbox>
        {chosen?.memberId && (
          <fieldset disabled={chosen.pushId === null}>
            <Checkbox name="push" hint={chosen.pushId === null ? "MemberHasNoPush" : undefined}>
              {t("PushNotifications")}
            </Checkbox>
          </fieldset>
        )}
      </div>
      <div class="phone-fields">
        <Select name="language" label="Language" options={[asAccount, ...LANGUAGE_OPTIONS]} />
        <Select
          name="timeZone"
          label="TimeZone"
          options={[asAccount, ...data.locale.timeZones.map((zone) => [zone, zone] as const)]}
        />
      </div>
    </FormDialog>
  );
}

function UnitsDialog(
  { data, form, state: { t, language }, url, chosen }: Props & { chosen: ListedReceiver },
): ReactElement {
  const units = data.units.toSorted(byName(LOCALES[language]));
  const unitsForm = form("units", {
    units: units.flatMap((unit) => unit.selected ? `${unit.deviceType} ${unit.terminalId}` : []),
  });
  const ticked = new Set([unitsForm.values.units].flat());
  return (
    <FormDialog
      form={unitsForm}
      url={url}
      heading={`${t("SelectUnits")}: ${chosen.name}`}
      submit="Save"
      hidden={{ receiverId: chosen.id }}
    >
      {units.length === 0 && chosen.memberId && (
        <Notice kind="warning">
          {t("MemberSeesNoUnits")}{" "}
          <a href={withQuery(PATHS.users, { dialog: "edit", id: chosen.memberId })}>{t("GiveUserUnits")}</a>
        </Notice>
      )}
      <ListFilter
        listId={LIST_ID}
        searchLabel={t("Search")}
        allLabel={t("SelectAllUnits")}
        tabs={UNIT_TABS}
      />
      <div class="picker" id={LIST_ID}>
        {UNIT_TABS.map(([tab, label]) => (
          <fieldset key={tab} data-tab={tab}>
            <legend class="visually-hidden">{label}</legend>
            {!units.some(({ deviceType }) => deviceType === tab) && <p>{t("NoRecordsAvailable")}</p>}
            {units.filter(({ deviceType }) => deviceType === tab).map((
              { terminalId, name, lockedBy, selected },
            ) => (
              <label key={terminalId} class="checkbox" data-row="">
                <input
                  type="checkbox"
                  name="units"
                  value={`${tab} ${terminalId}`}
                  checked={lockedBy ? selected : ticked.has(`${tab} ${terminalId}`)}
                  disabled={lockedBy !== null}
                />
                <span>{name} {lockedBy && <small>{t("LockedBy", { name: lockedBy })}</small>}</span>
              </label>
            ))}
          </fieldset>
        ))}
      </div>
    </FormDialog>
  );
}
