import type { ReactElement } from "react";
import { asker } from "@/adapters/http/answers.ts";
import { type Adapt, formHandlers, type FormPage, submit, submitThen } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState } from "@/adapters/http/page-state.ts";
import type { MessageKey } from "@/adapters/i18n/mod.ts";
import { Badge } from "@/components/Badge.tsx";
import { DialogLink, FormDialog } from "@/components/Dialog.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { ActionButton, ActionProblems } from "@/components/forms/Forms.tsx";
import { asBack, backIn, PATHS, withQuery } from "@/components/links.ts";
import { LogbookDetail } from "@/components/logbook/LogbookPage.tsx";
import { MonthBadge, monthName, MonthTotals } from "@/components/logbook/months.tsx";
import { odometerPath, odometerText, typeText } from "@/components/logbook/words.ts";
import { Notice } from "@/components/Notice.tsx";
import { paged, Pager } from "@/components/Pager.tsx";
import { Table } from "@/components/Table.tsx";
import { momentAsTyped } from "@/components/forms/moment-field.ts";
import { MonthSteps } from "@/components/logbook/MonthSteps.tsx";
import { UnexplainedNotice, withTypedReading } from "@/components/logbook/Readings.tsx";
import { TripCell } from "@/components/logbook/TripCell.tsx";
import type { NoticeKey } from "@/components/notices.ts";
import {
  attestMonth,
  awaitsDriver,
  daysOfMonth,
  getMonth,
  hasChangedSinceSubmitted,
  MAX_ATTEST_NOTE_LENGTH,
  type MonthEvent,
  type MonthInFull,
  NO_DRIVER_ID,
  remindDrivers,
  returnMonth,
  submitMonth,
  unlockMonth,
} from "@/domain/attestation/mod.ts";
import { readInbox } from "@/domain/review/mod.ts";
import { addReading } from "@/domain/trips/mod.ts";

const TRIPS_ON_A_PAGE = 100;

const ACTION_LABELS: Record<MonthEvent["action"], MessageKey> = {
  submitted: "Submitted",
  attested: "Attested",
  returned: "Returned",
  unlocked: "Unlocked",
  reminded: "Reminded",
};

interface Data extends MonthInFull {
  /** How many of its trips have a question. Null unless the month is the actor's to submit now. */
  inInbox: number | null;
}

type Props = FormPage<Data> & { state: PortalState; url: URL };

const aboutMonth: Adapt<PortalState> = (fields, { url: { searchParams } }) => ({
  ...fields,
  month: searchParams.get("month"),
  userId: searchParams.get("user"),
  userIds: searchParams.get("user"),
});

/** Where the next driver's month waits. */
function backToOverview(url: URL, notice: NoticeKey): string {
  return withQuery(backIn(url) ?? PATHS.attest, { notice });
}

export const handler = formHandlers<PortalState, Data>({
  title: "Month",
  async load(ctx) {
    const ask = asker(ctx.state);
    const month = await ask(getMonth, await aboutMonth({}, ctx));
    const isDue = month.isOver && month.userId === ctx.state.actor.userId && awaitsDriver(month.status);
    const inbox = isDue ? await ask(readInbox, { ...daysOfMonth(month.month), limit: 0 }) : null;
    return { ...month, inInbox: inbox && inbox.total };
  },
  actions: {
    submit: submitThen(
      submitMonth,
      ({ action }, { url }) =>
        withQuery(url, {
          notice: action === "attested" ? "MonthWasAttested" : "MonthWasSubmitted",
        }),
      aboutMonth,
    ),
    attest: submitThen(attestMonth, (_, { url }) => backToOverview(url, "MonthWasAttested"), aboutMonth),
    return: submitThen(returnMonth, (_, { url }) => backToOverview(url, "MonthWasReturned"), aboutMonth),
    unlock: submit(unlockMonth, "Saved", aboutMonth),
    remind: submit(remindDrivers, "ReminderSent", aboutMonth),
    reading: submit(addReading, "Saved", withTypedReading),
  },
});

export default definePortal.page<FormPage<Data>>(function Month({ data, state, url }) {
  const { loaded: month, form } = data;
  const { events, inInbox } = month;
  const { t, actor, deps } = state;
  const format = formatOf(state);
  const heading = (
    <div>
      <h2>{monthName(month.month, state)}</h2>
      <p>
        {month.userName ?? t("NoDriver")} <MonthBadge month={month} t={t} />
      </p>
    </div>
  );
  return (
    <LogbookDetail
      state={state}
      url={url}
      back={backIn(url) ?? (month.userId === actor.userId ? PATHS.months : PATHS.attest)}
      heading={heading}
    >
      {/* A form that was sent from an old page may be gone from this one. */}
      <ActionProblems
        form={form}
        actions={[
          "remind",
          ...inInbox === null ? ["submit"] : [],
          ...inInbox === null || month.unread.length === 0 ? ["reading"] : [],
        ]}
      />
      <WhatHasHappened {...data} state={state} url={url} />
      {inInbox === null ? <WhatIsMissing {...data} state={state} url={url} /> : (
        <MonthSteps
          month={month}
          inInbox={inInbox}
          forms={{
            reading: form("reading", { at: momentAsTyped(deps.clock.nowMs(), actor.timeZone) }),
            submit: form("submit"),
          }}
          back={asBack(url)}
          state={state}
        />
      )}
      {(inInbox === null || events.length > 0) && (
        <section class="card padded stack">
          {inInbox === null && <MonthTotals month={month} state={state} />}
          <Deeds {...data} state={state} url={url} />
          <ol class="rows">
            {events.toReversed().map((event) => (
              <li key={event}>
                <span>
                  {t(event.withoutDriver ? "AttestedWithoutDriver" : ACTION_LABELS[event.action])}{" "}
                  {event.note && <q>{event.note}</q>}
                  <small>{event.userName} · {format.moment(event.atMs, null)}</small>
                </span>
              </li>
            ))}
          </ol>
        </section>
      )}
      <Trips {...data} state={state} url={url} />
    </LogbookDetail>
  );
});

function WhatHasHappened({ loaded: month, state: { t } }: Props): ReactElement | null {
  const { status, trips, events } = month;
  const returned = status === "returned" && events.findLast(({ action }) => action === "returned");
  const text = returned
    ? (
      <>
        {t("ReturnedBy", { name: returned.userName })} <q>{returned.note}</q>
      </>
    )
    : status === "incomplete"
    ? t("TripsCameLater", { count: trips.filter(({ attested }) => !attested).length })
    : hasChangedSinceSubmitted(month) && t("ChangedSinceSubmitted");
  return text ? <Notice kind="warning">{text}</Notice> : null;
}

/** For those who get no steps: an administrator, and a driver whose month is under way or handed in. */
function WhatIsMissing({ loaded: month, state, url }: Props): ReactElement {
  const { t, actor } = state;
  const back = asBack(url);
  const open = month.trips.filter(({ attested }) => !attested);
  const { withoutPurpose } = month;
  const toReview = open.filter(({ toReview }) => toReview).length;
  const review = withQuery(PATHS.review, {
    month: month.month,
    user: month.userId === actor.userId ? null : month.userId,
    back,
  });
  const notes = [
    toReview + withoutPurpose > 0 && (
      <>
        {toReview > 0 && t("TripsToReview", { count: toReview })}{" "}
        {withoutPurpose > 0 && t("TripsWithoutPurpose", { count: withoutPurpose })}{" "}
        <a href={review}>{t("Review")}</a>
      </>
    ),
    ...(open.length > 0 ? month.withoutOdometer : []).map((unit) => (
      <>
        {t("NoOdometerYet", { unit: unit.name })}{" "}
        <a href={withQuery(odometerPath(unit), { back })}>{t("AddReading")}</a>
      </>
    )),
  ].filter(Boolean);
  return (
    <>
      {notes.length > 0 && <Notice kind="warning">{notes.map((note) => <p key={note}>{note}</p>)}</Notice>}
      <UnexplainedNotice items={month.unexplained} back={back} state={state} />
    </>
  );
}

/** An administrator's. */
function Deeds({ loaded: month, form, state: { t, actor }, url }: Props): ReactElement | null {
  const { status, isOver, userId } = month;
  if (!isOver) return <p>{t("MonthNotOver")}</p>;
  if (!actor.administrator) return null;
  const isOwn = userId === actor.userId;
  const isDue = awaitsDriver(status);
  const needsReason = isDue && !isOwn && userId !== NO_DRIVER_ID;
  const note = (label: MessageKey): ReactElement => (
    <Field name="note" label={label} maxlength={MAX_ATTEST_NOTE_LENGTH} />
  );
  return (
    <div class="actions">
      {(status === "submitted" || (isDue && userId === NO_DRIVER_ID)) && (
        <a class="button button-primary" href={withQuery(url, { dialog: "attest" })}>{t("AttestMonth")}</a>
      )}
      {status === "submitted" && <DialogLink url={url} dialog="return">{t("ReturnMonth")}</DialogLink>}
      {needsReason && <ActionButton values={{ action: "remind" }}>{t("SendReminder")}</ActionButton>}
      {needsReason && <DialogLink url={url} dialog="attest">{t("AttestWithoutDriver")}</DialogLink>}
      {month.trips.some(({ attested }) => attested) && (
        <DialogLink url={url} dialog="unlock">{t("Unlock")}</DialogLink>
      )}
      <FormDialog
        form={form("attest")}
        url={url}
        heading={t(needsReason ? "AttestWithoutDriver" : "AttestMonth")}
        submit="AttestMonth"
      >
        <p>{t("AttestAdvice")} {needsReason && t("AttestWithoutDriverAdvice")}</p>
        {note(needsReason ? "Reason" : "OptionalNote")}
      </FormDialog>
      <FormDialog form={form("return")} url={url} heading={t("ReturnMonth")} submit="ReturnMonth">
        {note("WhatToMend")}
      </FormDialog>
      <FormDialog form={form("unlock")} url={url} heading={t("UnlockMonth")} submit="Unlock">
        <p>{t("UnlockMonthAdvice")}</p>
        {note(isOwn ? "OptionalNote" : "Reason")}
      </FormDialog>
    </div>
  );
}

function Trips({ loaded: month, state, url }: Props): ReactElement {
  const { t } = state;
  const format = formatOf(state);
  const back = asBack(url);
  const shown = paged(month.trips, url, TRIPS_ON_A_PAGE);
  return (
    <>
      <Table
        caption={t("Trips")}
        rows={shown.rows}
        whenEmpty={t("MonthHasNoTrips")}
        columns={[
          {
            heading: t("Trip"),
            cell: (trip) => <TripCell trip={trip} back={back} state={state} />,
          },
          {
            heading: t("TripType"),
            cell: (trip) => (
              <span>
                {typeText(trip, t)} {trip.toReview && <Badge tone="caution">{t("ToReview")}</Badge>}
              </span>
            ),
          },
          {
            heading: t("Purpose"),
            cell: (trip) => [trip.purpose, trip.visited].filter(Boolean).join(", ") || "–",
          },
          {
            heading: t("Odometer"),
            cell: (trip) => <span class="figure">{odometerText(trip, format)}</span>,
          },
          {
            heading: t("Distance"),
            cell: (trip) => <span class="figure">{format.distance(trip.distanceM)}</span>,
          },
        ]}
      />
      <Pager of={shown} url={url} t={t} />
    </>
  );
}
