// What a driver has left to do in a month that is over.
import type { ReactElement, ReactNode } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import { MAX_ATTEST_NOTE_LENGTH, type MonthInFull } from "@/domain/attestation/mod.ts";
import { Badge } from "../Badge.tsx";
import { Checkbox } from "../forms/Checkbox.tsx";
import { Field, Select } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { PostForm } from "../forms/Forms.tsx";
import { PATHS, withQuery } from "../links.ts";
import { ReadingFields, UnexplainedItem, UnexplainedNotice } from "./Readings.tsx";
import { MonthTotals } from "./months.tsx";

interface StepsProps {
  month: MonthInFull;
  /** How many of its trips have a question in the inbox. */
  inInbox: number;
  forms: { reading: Form; submit: Form };
  /** The month's own address. */
  back: string;
  state: PortalState;
}

export function MonthSteps({ month, inInbox, forms, back, state }: StepsProps): ReactElement {
  const { t } = state;
  const { unread, unexplained } = month;
  const open = unexplained.filter(({ explanation }) => !explanation);
  const toReview = month.trips.filter(({ toReview, attested }) => toReview && !attested).length;
  const submitLabel = month.isSoleUser ? "AttestMonth" : "SubmitMonth";
  return (
    <ol class="month-steps card">
      <Step heading={t("ReviewTheTrips")} isDone={inInbox === 0} state={state}>
        {inInbox > 0 && (
          <div class="lead">
            <p>{t("TripsHaveQuestions", { count: inInbox })}</p>
            <a class="button button-primary" href={withQuery(PATHS.review, { month: month.month })}>
              {t("Review")}
            </a>
          </div>
        )}
      </Step>
      <Step heading={t("CheckOdometer")} isDone={unread.length + open.length === 0} state={state}>
        {unread.length > 0 && <ReadingForm month={month} form={forms.reading} state={state} />}
        {open.map((item) => <UnexplainedItem key={item} item={item} back={back} state={state} />)}
        <UnexplainedNotice
          items={unexplained.filter(({ explanation }) => explanation)}
          back={back}
          state={state}
        />
      </Step>
      <Step heading={t(submitLabel)} isDone={false} state={state}>
        <MonthTotals month={month} state={state} />
        <PostForm form={forms.submit} submit={submitLabel}>
          <p>{t(month.isSoleUser ? "AttestAdvice" : "SubmitAdvice")}</p>
          {toReview > 0 && (
            <Checkbox name="confirmAll">{t("ConfirmAllAsShown", { count: toReview })}</Checkbox>
          )}
          <Field name="note" label="OptionalNote" maxlength={MAX_ATTEST_NOTE_LENGTH} />
        </PostForm>
      </Step>
    </ol>
  );
}

function Step(
  { heading, isDone, state: { t }, children }: {
    heading: string;
    isDone: boolean;
    state: PortalState;
    children: ReactNode;
  },
): ReactElement {
  return (
    <li class="stack">
      <h3>
        {heading} <Badge tone={isDone ? "good" : "caution"}>{t(isDone ? "Done" : "LeftToDo")}</Badge>
      </h3>
      {children}
    </li>
  );
}

function ReadingForm(
  { month: { unread, withoutOdometer }, form, state }: Pick<StepsProps, "month" | "state"> & { form: Form },
): ReactElement {
  const { t } = state;
  const options = unread.map(({ unit }) => [unit.tracker.imei, unit.name] as const);
  const [only] = options.length === 1 ? options : [];
  return (
    <PostForm form={form} hidden={only && { imei: only[0] }}>
      {unread.map(({ unit, odometerM }) => (
        <p key={unit.unitId}>
          {withoutOdometer.includes(unit)
            ? t("NoOdometerYet", { unit: unit.name })
            : t("UnitShouldShow", { unit: unit.name, distance: formatOf(state).wholeDistance(odometerM) })}
        </p>
      ))}
      {!only && <Select name="imei" label="Unit" options={options} />}
      <ReadingFields state={state} />
      <div class="actions">
        <button class="button" type="submit">{t("SaveReading")}</button>
      </div>
    </PostForm>
  );
}
