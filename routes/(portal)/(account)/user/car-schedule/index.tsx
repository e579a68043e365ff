import type { ReactElement } from "react";
import { asker, refusalText, valueOrErrorPage } from "@/adapters/http/answers.ts";
import { dayInUrl, inDialog, NO_DIALOG, readWeek, submitBooking } from "@/adapters/http/booking-page.ts";
import { formHandlers, type FormPage, submit } from "@/adapters/http/form-page.ts";
import { definePortal, formatOf, type PortalState, todayOf } from "@/adapters/http/page-state.ts";
import { LOCALES, textsFor } from "@/adapters/i18n/mod.ts";
import { BookingDialogs, DeadEndDialog, NewBookingDialog } from "@/components/bookings/BookingDialogs.tsx";
import { MonthDialog, type OwnMonth } from "@/components/bookings/MonthDialog.tsx";
import { SchedulePage, StepLink } from "@/components/bookings/SchedulePage.tsx";
import { suggestedPeriod } from "@/components/bookings/suggested-period.ts";
import { sortLinks, weekView } from "@/components/bookings/week-view.ts";
import { AddLink } from "@/components/Dialog.tsx";
import { EmptyState } from "@/components/EmptyState.tsx";
import { Field } from "@/components/forms/Field.tsx";
import { SearchForm, searchOf } from "@/components/forms/SearchForm.tsx";
import { carIcon } from "@/components/icons.ts";
import { withQuery } from "@/components/links.ts";
import { noticeOf } from "@/components/notices.ts";
import { NoUnits } from "@/components/NoUnits.tsx";
import { byName } from "@/components/name-order.ts";
import { noMatchKey } from "@/components/units/no-match.ts";
import { monthInput } from "@/domain/attestation/mod.ts";
import {
  bookCar,
  cancelBooking,
  changeBooking,
  endBooking,
  getBooking,
  listBookableCars,
  listBookingDrivers,
  type ListedBooking,
  mondayOf,
  readOwnBookings,
  type Schedule,
  scheduleVersion,
} from "@/domain/bookings/mod.ts";
import type { Outcome } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { WEEK_TEXTS } from "@/islands/car-week/view.ts";
import CarWeek from "@/islands/CarWeek.tsx";

interface Data {
  version: string;
  schedule: Schedule;
  drivers: { id: string; name: string }[];
  /** All that can be booked, whatever the search. Read only for a dialog. */
  cars: Unit[];
  booking: Outcome<ListedBooking> | null;
  own: OwnMonth | null;
}

/** `view` is the page's address with its week, and with no dialog open. */
type Props = FormPage<Data> & { state: PortalState; url: URL; view: URL };

export const handler = formHandlers<PortalState, Data>({
  title: "CarSchedule",
  async load({ state, url }) {
    const ask = asker(state);
    const { dialog, id, month } = Object.fromEntries(url.searchParams);
    return {
      version: await scheduleVersion(state.deps, state.actor),
      schedule: valueOrErrorPage(await readWeek(state, url)),
      drivers: dialog ? await ask(listBookingDrivers) : [],
      cars: dialog || month ? await ask(listBookableCars) : [],
      booking: dialog && id ? await getBooking(state.deps, state.actor, { id }) : null,
      own: month && !dialog ? await ask(readOwnBookings, { month: monthInput.safeParse(month).data }) : null,
    };
  },
  actions: {
    add: inDialog(submitBooking(bookCar, "NewBookingSuccessMsg")),
    edit: inDialog(submitBooking(changeBooking, "UpdateSuccessMsg")),
    remove: inDialog(submit(cancelBooking, "DeleteMsg")),
    end: inDialog(submit(endBooking, "BookingEnded")),
  },
});

export default definePortal.page<FormPage<Data>>(function CarSchedule({ data, state, url }) {
  const { t } = state;
  const { schedule, version } = data.loaded;
  const week = dayInUrl(url, "week") ?? `${todayOf(state)}`;
  const view = new URL(withQuery(url, { ...NO_DIALOG, month: null, week }), url);
  const props = { ...data, state, url, view };
  return (
    <SchedulePage url={url} t={t}>
      <WeekBar {...props} day={Temporal.PlainDate.from(week)} />
      {schedule.cars.length > 0
        ? (
          <CarWeek
            week={weekView(state, url, schedule, version)}
            address={withQuery(view, {})}
            sorts={sortLinks(state, view)}
            texts={textsFor(t, WEEK_TEXTS)}
          />
        )
        : searchOf(url)
        ? <p class="table-empty card">{t(noMatchKey(searchOf(url)))}</p>
        : state.actor.administrator
        ? <NoUnits t={t} />
        : <EmptyState icon={carIcon} heading={t("NoCarsToBook")} advice={t("NoCarsToBookAdvice")} />}
      <Dialogs {...props} />
    </SchedulePage>
  );
});

function WeekBar({ day, loaded, state, view }: Props & { day: Temporal.PlainDate }): ReactElement {
  const { t } = state;
  const format = formatOf(state);
  const monday = mondayOf(day);
  const weekOf = (date: Temporal.PlainDate): string => withQuery(view, { week: `${date}` });
  return (
    <div class="schedule-bar">
      <div class="schedule-heading">
        <StepLink
          id="week-before"
          to={weekOf(monday.subtract({ weeks: 1 }))}
          rel="prev"
          label={t("BookingWeekBefore")}
        />
        <StepLink
          id="week-after"
          to={weekOf(monday.add({ weeks: 1 }))}
          rel="next"
          label={t("BookingWeekAfter")}
        />
        <h2>
          {t("BookingWeekNumber", { week: day.weekOfYear ?? "" })}{" "}
          <small>{format.date(`${monday}`)} – {format.date(`${monday.add({ days: 6 })}`)}</small>
        </h2>
      </div>
      <div class="actions">
        <a class="button" href={weekOf(todayOf(state))}>{t("Today")}</a>
        <a class="button" href={withQuery(view, { month: `${day.toPlainYearMonth()}` })}>{t("MyBooking")}</a>
        {(searchOf(view) || loaded.schedule.cars.some(({ lent }) => !lent)) && (
          <AddLink url={view} label="NewBooking" t={t} />
        )}
      </div>
      <SearchForm
        url={view}
        label="SearchNamePlateImei"
        t={t}
        filters={
          <>
            <Field name="week" type="date" label="BookingWeekOf" />
            {["sort", "order"].filter((name) => view.searchParams.has(name)).map((name) => (
              <input key={name} type="hidden" name={name} value={view.searchParams.get(name) ?? ""} />
            ))}
          </>
        }
      />
    </div>
  );
}

function Dialogs(
  { loaded: { schedule, cars, drivers, booking, own }, form, state, url, view }: Props,
): ReactElement | null {
  if (own) {
    return (
      <MonthDialog
        own={own}
        state={state}
        url={url}
        address={withQuery(view, { month: own.month })}
        mayBook={cars.length > 0}
        notice={noticeOf(url)}
      />
    );
  }
  const dialog = url.searchParams.get("dialog");
  if (!dialog) return null;
  const shared = {
    ...{ form, drivers, state },
    url: new URL(withQuery(url, { car: null, first: null, last: null }), url),
    cars: cars.toSorted(byName(LOCALES[state.language])),
  };
  if (booking?.ok) return <BookingDialogs {...shared} booking={booking.value} />;
  if (booking) {
    const { t } = state;
    return <DeadEndDialog {...shared} name={dialog} heading={t("Booking")} text={refusalText(booking, t)} />;
  }

  const imei = url.searchParams.get("car");
  const notBefore = (day: string | undefined, least: string): string => day && day > least ? day : least;
  const from = notBefore(dayInUrl(url, "first") ?? dayInUrl(url, "week"), `${todayOf(state)}`);
  const slots = schedule.cars.find(({ unit }) => unit.tracker.imei === imei)?.slots ?? [];
  const period = suggestedPeriod(
    { from, to: notBefore(dayInUrl(url, "last"), from) },
    slots.map((slot) => slot.booking),
    { nowMs: state.deps.clock.nowMs(), timeZone: state.actor.timeZone },
  );
  return <NewBookingDialog {...shared} imei={imei} period={period} />;
}
