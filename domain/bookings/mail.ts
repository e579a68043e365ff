// The driver is mailed every change, with an event that keeps their calendar in step. A holder is told too.
import { findUser, namesOfUsers, timeZoneOf } from "@/domain/accounts/mod.ts";
import type { UserActor, Write } from "@/domain/kernel/mod.ts";
import { queueMail } from "@/domain/notifications/mod.ts";
import { needsCheckIn } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { holderIdsDuring, type ReadDeps } from "./access.ts";
import { periodText } from "./period.ts";
import type { Booking } from "./store.ts";

const SCHEDULE_PATH = "/user/car-schedule";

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
  const toDrivers = before?.booking.driverId === after?.booking.driverId
    ? await mail("BookingChanged", after)
    : [...await mail("BookingCancelled", before), ...await mail("BookingMade", after)];
  return [...toDrivers, ...await mailsToHolders(deps, actor, before, after)];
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
  const car = carName(unit);
  const cancelled = template === "BookingCancelled";
  const mustCheckIn = !cancelled && !booking.endedAtMs && needsCheckIn(booking, unit, fromMs);
  return [queueMail(clock, {
    ...{ to, language, subsiteId, values: { unit: car, name, period, message: purpose } },
    template: mustCheckIn ? `${template}Held` : template,
    path: cancelled ? SCHEDULE_PATH : pathOf(booking, period),
    event: { id, sequence, cancelled, fromMs, untilMs, title: `${car}: ${purpose}`, madeAtMs: clock.nowMs() },
  })];
}

/** A holder hears when a colleague's booking of her car comes, moves or goes, unless she did it herself. */
async function mailsToHolders(
  { store, clock }: ReadDeps,
  { accountId, userId: actorId, name, subsiteId }: UserActor,
  before: CarBooking | null,
  after: CarBooking | null,
): Promise<Write[]> {
  if (before && after && claimOf(before.booking) === claimOf(after.booking)) return [];
  const concerned = new Map<string, CarBooking>();
  for (const about of [before, after].filter((one) => one !== null)) {
    for (const holderId of holderIdsDuring(about.unit, about.booking)) {
      if (holderId !== actorId && holderId !== about.booking.driverId) concerned.set(holderId, about);
    }
  }
  const mails: Write[] = [];
  for (const [userId, about] of concerned) {
    const holder = await findUser(store, { accountId, userId });
    if (!holder.ok) continue;
    const { email: to, language } = holder.value.value;
    const { booking, unit } = about;
    const period = periodText(booking, await timeZoneOf(store, accountId));
    const driver = (await namesOfUsers(store, accountId, [booking.driverId])).get(booking.driverId) ?? "";
    const stands = about === after && !booking.endedAtMs;
    mails.push(queueMail(clock, {
      ...{ to, language, subsiteId },
      template: stands ? "HeldCarBooked" : "HeldCarFreed",
      values: { unit: carName(unit), name, driver, period, message: booking.purpose },
      path: stands ? pathOf(booking, period) : SCHEDULE_PATH,
    }));
  }
  return mails;
}

function claimOf({ unitId, driverId, fromMs, untilMs }: Booking): string {
  return `${unitId} ${driverId} ${fromMs} ${untilMs}`;
}

function carName({ name, registrationNumber }: Unit): string {
  return registrationNumber ? `${name} (${registrationNumber})` : name;
}

function pathOf({ id }: Booking, period: string): string {
  return `${SCHEDULE_PATH}?week=${period.slice(0, 10)}&dialog=edit&id=${id}`;
}
