import type { ReactElement } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import type { UnitReceiverData } from "@/adapters/http/receivers.ts";
import { hasUnit } from "@/domain/receivers/mod.ts";
import { Badge } from "../Badge.tsx";
import { AddLink, RowLink } from "../Dialog.tsx";
import { Select } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { ActionButton, ActionProblems, PostForm } from "../forms/Forms.tsx";
import { editIcon } from "../icons.ts";
import { PATHS } from "../links.ts";
import { itemOptions } from "../options.ts";
import { ActiveSwitch } from "../places/scope.tsx";
import { Section } from "../Section.tsx";
import { ChannelNotices } from "./AlarmsPage.tsx";
import { ReceiverDialogs } from "./ReceiverDialogs.tsx";

interface Props {
  data: UnitReceiverData;
  form(action: string, values?: object): Form;
  state: PortalState;
  url: URL;
}

/** Who gets a GPS or Bluetooth unit's alarms. Others than administrators can only add and remove themselves. */
export function UnitReceivers({ data: { unitId, own, setup, all }, form, state, url }: Props): ReactElement {
  const { t, subsite } = state;
  const { assigned = [], others = [] } = Object.groupBy(
    all?.receivers ?? [],
    (one) => hasUnit(one, unitId) ? "assigned" : "others",
  );
  const getsThem = own !== null && hasUnit(own, unitId) && (own.security || own.function);
  return (
    <Section heading={t("AlarmReceivers")} advice={t("UnitReceiversAdvice")}>
      <ChannelNotices setup={setup} state={state} />
      <ActionProblems form={form} actions={["own", "leave"]} />
      <ul class="rows receivers">
        <li>
          <span>
            {t("SendMeItsAlarms")}
            <small>
              <a href={PATHS.ownAlarms}>{t("HowIGetAlarms")}</a>
            </small>
          </span>
          <ActiveSwitch
            of={{ id: unitId, name: t("SendMeItsAlarms"), active: getsThem, editable: true }}
            action="own"
            t={t}
          />
        </li>
        {assigned.filter(({ id }) => id !== own?.id).map((
          { id, name, email, phone, security, function: isFunction },
        ) => (
          <li key={id}>
            <span>
              {name}
              <small>{[email, subsite.showPhones && phone].filter(Boolean).join(" · ")}</small>
            </span>
            <span class="badges">
              {security && <Badge>{t("SecurityAlarms")}</Badge>}
              {isFunction && <Badge>{t("FunctionAlarms")}</Badge>}
              {!security && !isFunction && <Badge tone="caution">{t("Off")}</Badge>}
            </span>
            <RowLink url={url} dialog="receiver" id={id} icon={editIcon} label={t("EditItem", { name })} />
            <ActionButton values={{ action: "leave", receiverId: id }}>{t("TakeOffUnit")}</ActionButton>
          </li>
        ))}
      </ul>
      {others.length > 0 && (
        <PostForm form={form("join")} class="inline-form" submit="Add">
          <Select name="receiverId" label="AnotherReceiver" options={itemOptions(others)} />
        </PostForm>
      )}
      {all && (
        <>
          <div class="actions unit-receiver-add">
            <AddLink url={url} dialog="choose" label="NewAlarmReceiver" t={t} />
          </div>
          <ReceiverDialogs data={all} form={form} state={state} url={url} />
        </>
      )}
    </Section>
  );
}
