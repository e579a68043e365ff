// What a driver has left to do before submitting their month.
import type { ReactElement, ReactNode } from "react";
import { formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { MonthInFull } from "@/domain/attestation/mod.ts";
import { Badge } from "../Badge.tsx";
import { Select } from "../forms/Field.tsx";
import type { Form } from "../forms/form.ts";
import { PostForm } from "../forms/Forms.tsx";
import { PATHS, withQuery } from "../links.ts";
import { ReadingFields, UnexplainedItem } from "./Readings.tsx";

interface StepsProps {
  month: MonthInFull;
  /** How many of its trips have a question in the inbox. */
  inInbox: number;
  reading: Form;
  /** The month's own address. */
  back: string;
  state: PortalState;
}

export function MonthSteps({ month, inInbox, reading, back, state }: StepsProps): ReactElement {
  const { t } = state;
  const { unread, unexplained } = month;
  const isAgreed = unread.length === 0 && unexplained.every(({ explanation }) => explanation);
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
      <Step heading={t("CheckOdometer")} isDone={isAgreed} state={state}>
        {unread.length > 0 && <ReadingForm month={month} reading={reading} state={state} />}
        {unexplained.map((item) => <UnexplainedItem key={item} item={item} back={back} state={state} />)}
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
  { month: { unread, withoutOdometer }, reading, state }: Pick<StepsProps, "month" | "reading" | "state">,
): ReactElement {
  const { t } = state;
  const options = unread.map(({ unit }) => [unit.tracker.imei, unit.name] as const);
  const [only] = options.length === 1 ? options : [];
  return (
    <PostForm form={reading} hidden={only && { imei: only[0] }}>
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
