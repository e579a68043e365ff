import type { ReactElement } from "react";
import { bookingLink, newBookingLink, type WeekProps } from "./view.ts";

/** The week on a phone. Days that have passed are folded away, so that today comes first. */
export function DayList({ week: { days, cars }, address, texts }: WeekProps): ReactElement {
  const mayBook = cars.some(({ lent }) => !lent);
  const sections = days.map(({ day, label, past, look }, column) => {
    const booked = cars
      .flatMap(({ name, slots }) =>
        slots.filter((slot) => slot.column === column).map((slot) => ({ name, slot }))
      )
      .sort((a, b) => a.slot.start - b.slot.start);
    return (
      <section key={day} class={`week-day card ${look}`}>
        <h2>{label}</h2>
        {!past && mayBook && (
          <a class="button" href={newBookingLink(address, day)} aria-label={`${texts.BookCar}, ${label}`}>
            {texts.BookCar}
          </a>
        )}
        {booked.map(({ name, slot: { id, time, driver, purpose, look, checkIn } }) => (
          <a key={id} class={look} href={bookingLink(address, id)}>
            <b>{name}</b> <b>{time}</b> <span>{`${driver} · ${purpose}`}</span>
            {checkIn && <span>{texts.HeldCarCheckIn}</span>}
          </a>
        ))}
        {booked.length === 0 && <small>{texts.NoBookings}</small>}
      </section>
    );
  });
  const today = Math.max(0, days.findIndex(({ past }) => !past));
  return (
    <div class="week-days narrow-only">
      {today > 0 && (
        <details>
          <summary class="button">{texts.BookingsEarlierInWeek}</summary>
          {sections.slice(0, today)}
        </details>
      )}
      {sections.slice(today)}
    </div>
  );
}
