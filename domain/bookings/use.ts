// How much each car is booked and driven. It takes only times and distances, which no trip keeps private.
import { z } from "zod";
import {
  dayInput,
  isWithin,
  operation,
  pageOf,
  pagingInput,
  type Period,
  periodOfDays,
  refuseField,
  succeed,
} from "@/domain/kernel/mod.ts";
import { entriesOf, type Entry, MAX_UNITS_IN_SEARCH, type TripDeps } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { carsInput, carsOf } from "./access.ts";
import { bookingsDuring } from "./store.ts";

export interface CarUse {
  unit: Unit;
  bookings: number;
  /** Those that lay within the period, and have ended with no trip. */
  unusedBookings: number;
  bookedMs: number;
  /** Of all the period's hours, from 0 to 1. */
  bookedShare: number;
  trips: number;
  drivenMs: number;
  distanceM: number;
}

export const readCarUse = operation({
  access: "carSchedule",
  input: z.object({ from: dayInput, to: dayInput, ...carsInput, ...pagingInput }),
  async run(deps: TripDeps, actor, input) {
    if (!isWithin(input, { months: 12 })) return refuseField("to", "MaxTwelveMonths");
    const period = periodOfDays(input, actor.timeZone);
    if (!period.ok) return period;
    const cars = await carsOf(deps.store, actor, input);
    if (!cars.ok) return cars;
    const units = pageOf(cars.value, input);
    if (units.length > MAX_UNITS_IN_SEARCH) {
      return refuseField("search", "TooManyUnits", { max: MAX_UNITS_IN_SEARCH });
    }
    const { trips } = await entriesOf(deps, units, period.value);
    const byUnit = Map.groupBy(trips, ({ unit }) => unit);
    const tripsOf = (unit: Unit): Entry[] => byUnit.get(unit)?.map(({ entry }) => entry) ?? [];
    return succeed(
      await Promise.all(units.map((unit) => useOf(deps, unit, tripsOf(unit), period.value))),
    );
  },
});

async function useOf(
  { store, clock }: TripDeps,
  unit: Unit,
  trips: Entry[],
  period: Period,
): Promise<CarUse> {
  const bookings = await bookingsDuring(store, unit, period);
  const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);
  const bookedMs = sum(
    bookings.map(({ fromMs, untilMs }) =>
      Math.min(untilMs, period.untilMs) - Math.max(fromMs, period.fromMs)
    ),
  );
  const isUnused = ({ fromMs, untilMs }: Period): boolean =>
    period.fromMs <= fromMs && untilMs <= Math.min(period.untilMs, clock.nowMs()) &&
    !trips.some(({ startMs, stopMs }) => startMs < untilMs && fromMs < stopMs);
  return {
    unit,
    bookings: bookings.length,
    unusedBookings: bookings.filter(isUnused).length,
    bookedMs,
    bookedShare: bookedMs / (period.untilMs - period.fromMs),
    trips: trips.length,
    drivenMs: sum(trips.map(({ startMs, stopMs }) => stopMs - startMs)),
    distanceM: sum(trips.map(({ distanceM }) => distanceM)),
  };
}
