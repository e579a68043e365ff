import type { ReactElement } from "react";
import type { FormPage } from "@/adapters/http/form-page.ts";
import type { PortalState } from "@/adapters/http/page-state.ts";
import { FormDialog } from "@/components/Dialog.tsx";
import { Checkbox } from "@/components/forms/Checkbox.tsx";
import { Field, Select, TextArea } from "@/components/forms/Field.tsx";
import { optionsOf } from "@/components/options.ts";
import { VEHICLE_LABELS } from "@/components/units/labels.ts";
import {
  LONG_TEXT_LENGTH,
  MAX_REASON_LENGTH,
  REVEAL_HOURS,
  SHORT_TEXT_LENGTH,
  type TheftReport,
} from "@/domain/theft/mod.ts";
import type { Guard } from "@/domain/workflows/mod.ts";
import { momentAsTyped } from "../forms/moment-field.ts";
import { PATHS, withQuery } from "../links.ts";
import { Notice } from "../Notice.tsx";
import { OWNER_LABELS, THEFT_LABELS, theftAsReported } from "./facts.ts";

interface Props {
  report: TheftReport;
  form: FormPage<unknown>["form"];
  state: PortalState;
  url: URL;
}

/** When and where it was taken, as far as an alarm or an earlier entry tells. */
export type Suspicion = Pick<TheftReport["theft"], "stolenAtMs" | "stolenFrom"> & { alarmId?: string };

/** What is suspected is asked about, not just saved, since all who see the unit can read the report. */
export function StartDialog(
  { report: { unit, description, endedAtMs }, suspicion, form, state, url }: Props & { suspicion: Suspicion },
): ReactElement {
  const { t, deps } = state;
  const values = {
    stolenAt: momentAsTyped(
      Math.min(suspicion.stolenAtMs ?? Infinity, deps.clock.nowMs()),
      state.actor.timeZone,
    ),
    stolenFrom: suspicion.stolenFrom,
    objectType: unit.vehicleType,
  };
  // A unit is a car until someone says otherwise, and the police must not look for a car when it is a boat.
  const asksType = !description.objectType && unit.vehicleType === "car" && !unit.registrationNumber;
  return (
    <FormDialog
      form={form("start", values)}
      url={url}
      heading={t("StartTheftQuestion", { name: unit.name })}
      submit="StartTheftMode"
      hidden={{ alarmId: suspicion.alarmId ?? "" }}
      danger
    >
      <p>{t("TheftModeAdvice")} {t("PoliceAreNotTold")}</p>
      {asksType && <Select name="objectType" label="ObjectType" options={optionsOf(t, VEHICLE_LABELS)} />}
      <Field name="stolenAt" label="StolenAt" type="datetime-local" />
      <Field name="stolenFrom" label="StolenFrom" maxlength={SHORT_TEXT_LENGTH} />
      {endedAtMs !== undefined && (
        <Notice kind="info">
          {t("NewTheftReportBegins")}{" "}
          <a href={withQuery(`${PATHS.theft}/report`, { imei: unit.tracker.imei })}>{t("LastTheftReport")}</a>
        </Notice>
      )}
    </FormDialog>
  );
}

/** `guard` is one that the actor may end too. */
export function EndDialog(
  { report, guard, form, state: { t }, url }: Props & { guard: Guard["zone"] },
): ReactElement {
  return (
    <FormDialog
      form={form("end", { unguard: guard?.isLeft })}
      url={url}
      heading={t("EndTheftMode")}
      submit="EndTheftMode"
    >
      <p>{t("EndTheftAdvice")} {report.unit.theft?.reveal && t("EndTheftEndsReveal")}</p>
      {guard && <Checkbox name="unguard">{t("AlsoStopGuarding")}</Checkbox>}
    </FormDialog>
  );
}

export function LiftDialog({ form, state: { t }, url }: Props): ReactElement {
  return (
    <FormDialog form={form("lift")} url={url} heading={t("LiftPrivacy")} submit="LiftPrivacy" danger>
      <p>{t("LiftPrivacyAdvice", { hours: REVEAL_HOURS })}</p>
      <TextArea name="reason" label="Reason" maxlength={MAX_REASON_LENGTH} />
    </FormDialog>
  );
}

export function ReportDialog({ report, form, state, url }: Props): ReactElement {
  const { t } = state;
  const theft = theftAsReported(report);
  const stolenAt = theft.stolenAtMs && momentAsTyped(theft.stolenAtMs, state.actor.timeZone);
  return (
    <FormDialog
      form={form("edit", { ...theft, stolenAt })}
      url={url}
      heading={t("TheftReport")}
      submit="Save"
      wide
    >
      <div class="columns">
        <Field name="stolenAt" label="StolenAt" type="datetime-local" />
        {Object.entries(THEFT_LABELS).map(([name, label]) => (
          <Field key={name} name={name} label={label} maxlength={SHORT_TEXT_LENGTH} />
        ))}
      </div>
      <TextArea name="whatIsStolen" label="WhatIsStolen" maxlength={LONG_TEXT_LENGTH} />
      <TextArea name="otherInfo" label="OtherTheftInfo" maxlength={LONG_TEXT_LENGTH} />
      <h3>{t("ObjectOwner")}</h3>
      <div class="columns">
        <Field name="ownerName" label={OWNER_LABELS.ownerName} maxlength={SHORT_TEXT_LENGTH} />
        <Field name="ownerPhone" label={OWNER_LABELS.ownerPhone} type="tel" maxlength={SHORT_TEXT_LENGTH} />
        <Field name="ownerEmail" label={OWNER_LABELS.ownerEmail} type="email" autocomplete="email" />
      </div>
    </FormDialog>
  );
}
