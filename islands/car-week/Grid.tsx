import type { ReactElement } from "react";
import { fill } from "@/components/format.ts";
import { type Choice, useChoice } from "./use-choice.ts";
import { useTabStop } from "./use-tab-stop.ts";
import { bookingLink, type CarView, newBookingLink, type WeekProps } from "./view.ts";

export interface SortLink {
  heading: "Name" | "RegistrationNumber" | "Model";
  to: string;
  now?: "ascending" | "descending";
}

export function Grid({ week, address, texts, sorts }: WeekProps & { sorts: SortLink[] }): ReactElement {
  const { days, cars } = week;
  const body = useTabStop(week);
  const { choice, handlers } = useChoice(days.findIndex(({ past }) => !past), (chosen) => {
    const [first, last] = endsOf(chosen).map((column) => days[column]?.day);
    location.assign(newBookingLink(address, first ?? "", cars[chosen.row]?.imei, last));
  });

  function dayCells(car: CarView, row: number): ReactElement[] {
    const [first, last] = choice?.row === row ? endsOf(choice) : [-1, -1];
    return days.map(({ day, label, past, look }, column) => {
      const slots = car.slots.filter((slot) => slot.column === column);
      const isOpen = !past && !car.lent && !slots[0]?.look.includes("is-all-day");
      return (
        <td key={day} class={first <= column && column <= last ? `${look} is-chosen` : look || undefined}>
          <div>
            {slots.map(({ id, time, driver, purpose, look }) => (
              <a key={id} class={look} href={bookingLink(address, id)} title={purpose}>
                <b>{time}</b> <span>{driver}</span>
              </a>
            ))}
            {isOpen && (
              <a
                key="add"
                class="slot-add"
                href={newBookingLink(address, day, car.imei)}
                aria-label={fill(texts.BookCarOn, { name: car.name, day: label })}
              />
            )}
          </div>
        </td>
      );
    });
  }

  return (
    <div class="stack wide-only">
      <table class="week card" aria-describedby="week-hint">
        <caption class="visually-hidden">{texts.CarSchedule}</caption>
        <thead>
          <tr>
            {sorts.map(({ heading, to, now }) => (
              <th key={heading} scope="col" aria-sort={now}>
                <a href={to}>{texts[heading]}</a>
              </th>
            ))}
            {days.map(({ day, label, look }) => <th key={day} scope="col" class={look}>{label}</th>)}
          </tr>
        </thead>
        <tbody ref={body} {...handlers}>
          {cars.map((car, row) => (
            <tr key={car.imei}>
              <th scope="row">
                {car.name}
                {(car.held || car.slots.some(({ checkIn }) => checkIn)) && (
                  <small>{texts.HeldCarCheckIn}</small>
                )}
              </th>
              <td>{car.plate && <span class="plate">{car.plate}</span>}</td>
              <td>{car.model}</td>
              {dayCells(car, row)}
            </tr>
          ))}
        </tbody>
      </table>
      <small class="needs-script" id="week-hint">{texts.BookingGridHint}</small>
    </div>
  );
}

function endsOf({ anchor, reach }: Choice): [number, number] {
  return [Math.min(anchor, reach), Math.max(anchor, reach)];
}
