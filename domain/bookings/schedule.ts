import { z } from "zod";
import { namesOfUsers } from "@/domain/accounts/mod.ts";
import { monthInput } from "@/domain/attestation/mod.ts";
import {
  clearable,
  dateAt,
  dayInput,
  digestOf,
  operation,
  optionalFlag,
  type Outcome,
  pageOf,
  pagingInput,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { isGiven, isLockedOut, storedUnit, type Unit, unitsVersion } from "@/domain/units/mod.ts";
import { asListed, carsInput, carsOf, type ReadDeps } from "./access.ts";
import { type CalendarDay, calendarDays, type Slot, slotsOf } from "./slots.ts";
import { bookedUnitIds, bookingsDuring, bookingsVersion, firstBookingAfter } from "./store.ts";

const DAYS_IN_MONTH_VIEW = 42;

export interface CarSchedule {
  unit: Unit;
  slots: Slot[];
  /** The actor has not been given it, and sees only their own bookings. */
  lent: boolean;
}

export interface Schedule {
  days: CalendarDay[];
  cars: CarSchedule[];
  /** The day on which the first booking of these cars began. Null too when it was not asked for. */
  oldestDay: string | null;
}

const monthOrNow = clearable(monthInput).describe("`YYYY-MM`. It is this month when left out.");

const scheduleInput = z.object({ ...carsInput, withOldest: optionalFlag, withLent: optionalFlag });

export const readWeekSchedule = operation({
  access: "carSchedule",
  input: scheduleInput.extend({
    weekDay: clearable(dayInput).describe("Any day of the week. It is today when left out."),
  }),
  run(deps: ReadDeps, actor, { weekDay, ...wanted }) {
    const day = weekDay ? Temporal.PlainDate.from(weekDay) : dateAt(deps.clock.nowMs(), actor.timeZone);
    return readSchedule(deps, actor, wanted, calendarDays(mondayOf(day), 7, actor.timeZone));
  },
});

export const readMonthSchedule = operation({
  access: "carSchedule",
  input: scheduleInput.extend({ month: monthOrNow }),
  run(deps: ReadDeps, actor, { month, ...wanted }) {
    const first = firstOf(deps, actor, month);
    return readSchedule(deps, actor, wanted, calendarDays(first, first.daysInMonth, actor.timeZone));
  },
});

/** Those that the actor is to drive, in the six weeks that show a month. */
export const readOwnBookings = operation({
  access: "carSchedule",
  input: z.object({ month: monthOrNow, ...pagingInput }),
  async run(deps: ReadDeps, actor, { month, ...paging }) {
    const first = firstOf(deps, actor, month);
    const days = calendarDays(mondayOf(first), DAYS_IN_MONTH_VIEW, actor.timeZone);
    const units = await carsBookedFor(deps, actor);
    const slots = (await schedulesOf(deps, actor, units, days)).flatMap((car) => car.slots)
      .filter(({ booking }) => booking.driverId === actor.userId)
      .sort((a, b) => a.day.localeCompare(b.day) || a.booking.fromMs - b.booking.fromMs);
    return succeed({ month: `${first.toPlainYearMonth()}`, days, slots: pageOf(slots, paging) });
  },
});

/** Changes whenever the actor's schedule could, so that an open page asks for little. Read it first. */
export async function scheduleVersion({ store, clock }: ReadDeps, actor: UserActor): Promise<string> {
  const versions = await Promise.all([bookingsVersion(store, actor.accountId), unitsVersion(store, actor)]);
  return await digestOf(`${versions} ${dateAt(clock.nowMs(), actor.timeZone)}`);
}

export function mondayOf(day: Temporal.PlainDate): Temporal.PlainDate {
  return day.subtract({ days: day.dayOfWeek - 1 });
}

function firstOf(
  { clock }: ReadDeps,
  actor: UserActor,
  month: string | null | undefined,
): Temporal.PlainDate {
  return month
    ? Temporal.PlainDate.from(`${month}-01`)
    : dateAt(clock.nowMs(), actor.timeZone).with({ day: 1 });
}

async function carsBookedFor({ store }: ReadDeps, actor: UserActor): Promise<Unit[]> {
  const { accountId, userId } = actor;
  const unitIds = await bookedUnitIds(store, accountId, userId);
  const stored = await Promise.all(unitIds.map((unitId) => storedUnit(store, { accountId, unitId })));
  return stored.flatMap(({ value }) => value && !isLockedOut(actor, value) ? [value] : []);
}

async function lentSchedules(deps: ReadDeps, actor: UserActor, days: CalendarDay[]): Promise<CarSchedule[]> {
  const units = (await carsBookedFor(deps, actor)).filter(({ unitId }) => !isGiven(actor, unitId));
  return (await schedulesOf(deps, actor, units, days)).filter(({ slots }) => slots.length > 0);
}

async function readSchedule(
  deps: ReadDeps,
  actor: UserActor,
  wanted: z.output<typeof scheduleInput>,
  days: CalendarDay[],
): Promise<Outcome<Schedule>> {
  const units = await carsOf(deps.store, actor, wanted);
  if (!units.ok) return units;
  const [cars, lent, firsts] = await Promise.all([
    schedulesOf(deps, actor, units.value, days),
    wanted.withLent && !actor.administrator ? lentSchedules(deps, actor, days) : [],
    Promise.all(wanted.withOldest ? units.value.map((unit) => firstBookingAfter(deps.store, unit, 0)) : []),
  ]);
  const oldestMs = Math.min(...firsts.map((first) => first?.fromMs ?? Infinity));
  return succeed({
    days,
    cars: [...cars, ...lent],
    oldestDay: oldestMs < Infinity ? `${dateAt(oldestMs, actor.timeZone)}` : null,
  });
}

async function schedulesOf(
  { store, clock }: ReadDeps,
  actor: UserActor,
  units: readonly Unit[],
  days: readonly CalendarDay[],
): Promise<CarSchedule[]> {
  const period = { fromMs: days[0]?.fromMs ?? 0, untilMs: days.at(-1)?.untilMs ?? 0 };
  const cars = await Promise.all(
    units.map(async (unit) => ({ unit, bookings: await bookingsDuring(store, unit, period) })),
  );
  const driverIds = cars.flatMap(({ bookings }) => bookings.map(({ driverId }) => driverId));
  const names = await namesOfUsers(store, actor.accountId, driverIds);
  const nowMs = clock.nowMs();
  return cars.map(({ unit, bookings }) => {
    const lent = !isGiven(actor, unit.unitId);
    const seen = lent ? bookings.filter(({ driverId }) => driverId === actor.userId) : bookings;
    const listed = seen.map((one) => asListed(actor, one, { unit, names, nowMs }));
    return { unit, lent, slots: slotsOf(listed, days, actor.timeZone) };
  });
}
