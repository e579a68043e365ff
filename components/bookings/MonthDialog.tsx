import type { ReactElement } from "react";
import type { PortalState } from "@/adapters/http/page-state.ts";
import type { readOwnBookings, Slot } from "@/domain/bookings/mod.ts";
import type { ValueOf } from "@/domain/kernel/mod.ts";
import { bookingLink, newBookingLink } from "@/islands/car-week/view.ts";
import { InfoDialog } from "../Dialog.tsx";
import { withQuery } from "../links.ts";
import { monthName } from "../logbook/months.tsx";
import { Notice } from "../Notice.tsx";
import { DAYS } from "../forms/WeeklyHoursField.tsx";
import type { NoticeKey } from "../notices.ts";
import { StepLink } from "./SchedulePage.tsx";
import { dayView, slotLook, slotTime } from "./week-view.ts";

const SHOWN_ON_A_DAY = 2;

export type OwnMonth = ValueOf<typeof readOwnBookings>;

interface MonthProps {
  own: OwnMonth;
  state: PortalState;
  /** The page's address with this month, and no other dialog. */
  address: string;
  mayBook: boolean;
}

/** It is open when the URL names a month and no dialog, so a dialog that is opened from it closes back to it. */
export function MonthDialog(
  { url, notice, ...props }: MonthProps & { url: URL; notice: NoticeKey | undefined },
): ReactElement {
  const { own, state, address } = props;
  const { t } = state;
  const month = Temporal.PlainYearMonth.from(own.month);
  const step = (months: number): string => withQuery(address, { month: `${month.add({ months })}` });
  const weeks = Map.groupBy(own.days, (_, index) => Math.floor(index / DAYS.length));
  return (
    <InfoDialog
      name="mine"
      url={new URL(withQuery(address, { month: null, dialog: "mine" }), url)}
      heading={t("MyBooking")}
      wide
      t={t}
    >
      {notice && <Notice kind="success">{t(notice)}</Notice>}
      <div class="schedule-heading">
        <StepLink id="month-before" to={step(-1)} rel="prev" label={t("BookingMonthBefore")} />
        <StepLink id="month-after" to={step(1)} rel="next" label={t("BookingMonthAfter")} />
        <h3 id="own-month">{monthName(own.month, state)}</h3>
      </div>
      <table class="month" aria-labelledby="own-month">
        <thead>
          <tr>
            {DAYS.map((name) => <th key={name} scope="col" abbr={t(name)}>{t(name).slice(0, 3)}</th>)}
          </tr>
        </thead>
        <tbody>
          {[...weeks].map(([week, days]) => (
            <tr key={week}>{days.map(({ day }) => <Day key={day} day={day} {...props} />)}</tr>
          ))}
        </tbody>
      </table>
    </InfoDialog>
  );
}

function Day({ day, own, state, address, mayBook }: MonthProps & { day: string }): ReactElement {
  const { t, actor } = state;
  const { label, past, look } = dayView(state, day);
  const slots = own.slots.filter((slot) => slot.day === day);
  const more = slots.slice(SHOWN_ON_A_DAY);
  const number = Number(day.slice(8));
  const summaryOf = (slot: Slot): string =>
    `${slotTime(slot, t)} ${slot.booking.unit.name}: ${slot.booking.purpose}`;
  const link = (slot: Slot): ReactElement => (
    <a
      key={slot.booking.id}
      class={slotLook(slot, actor.userId)}
      href={bookingLink(address, slot.booking.id)}
      title={summaryOf(slot)}
    >
      <b class="month-start">{slot.startTime}</b> <b>{slotTime(slot, t)}</b>{" "}
      <span>{slot.booking.unit.name}</span>
    </a>
  );
  return (
    <td class={day.startsWith(own.month) ? look : `${look} is-outside`}>
      {past || !mayBook ? <span class="month-day">{number}</span> : (
        <a
          class="month-day"
          href={newBookingLink(address, day)}
          aria-label={t("BookOnDay", { day: label })}
        >
          {number}
        </a>
      )}
      {slots.slice(0, SHOWN_ON_A_DAY).map(link)}
      {more.length > 0 && (
        <>
          <button
            class="month-more"
            type="button"
            popovertarget={`more-${day}`}
            title={more.map(summaryOf).join("\n")}
          >
            {t("MoreBookings", { more: more.length })}
          </button>
          <div class="month-rest" id={`more-${day}`} popover="auto">{more.map(link)}</div>
        </>
      )}
    </td>
  );
}
