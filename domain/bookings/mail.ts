// The driver is mailed every change, with an event that keeps their calendar in step.
import { findUser, timeZoneOf } from "@/domain/accounts/mod.ts";
import type { UserActor, Write } from "@/domain/kernel/mod.ts";
import { queueMail } from "@/domain/notifications/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import type { ReadDeps } from "./access.ts";
import { periodText } from "./period.ts";
import type { Booking } from "./store.ts";

export interface CarBooking {
  booking: Booking;
  unit: Unit;
}

/** A booking that passes to another driver is cancelled for the one, and new to the other. */
export async function bookingMails(
  deps: ReadDeps,
  actor: UserActor,
  before: CarBooking | null,
  after: CarBooking | null,
): Promise<Write[]> {
  const sequence = before?.booking.version ?? 0;
  const mail = (template: Template, about: CarBooking | null): Promise<Write[]> | Write[] =>
    about ? mailToDriver(deps, actor, about, { template, sequence }) : [];
  return before?.booking.driverId === after?.booking.driverId
    ? await mail("BookingChanged", after)
    : [...await mail("BookingCancelled", before), ...await mail("BookingMade", after)];
}

type Template = "BookingMade" | "BookingChanged" | "BookingCancelled";

async function mailToDriver(
  { store, clock }: ReadDeps,
  { accountId, name, subsiteId }: UserActor,
  { booking, unit }: CarBooking,
  { template, sequence }: { template: Template; sequence: number },
): Promise<Write[]> {
  const driver = await findUser(store, { accountId, userId: booking.driverId });
  if (!driver.ok) return [];
  const { email: to, language } = driver.value.value;
  const { id, fromMs, untilMs, purpose } = booking;
  const period = periodText(booking, await timeZoneOf(store, accountId));
  const car = unit.registrationNumber ? `${unit.name} (${unit.registrationNumber})` : unit.name;
  const cancelled = template === "BookingCancelled";
  return [queueMail(clock, {
    ...{ to, language, subsiteId, template, values: { unit: car, name, period, message: purpose } },
    path: cancelled
      ? "/user/car-schedule"
      : `/user/car-schedule?week=${period.slice(0, 10)}&dialog=edit&id=${id}`,
    event: { id, sequence, cancelled, fromMs, untilMs, title: `${car}: ${purpose}`, madeAtMs: clock.nowMs() },
  })];
}
