// Every change to a booking goes through here.
import { commitInOrder, type UserActor } from "@/domain/kernel/mod.ts";
import { forgetCustody, type TripDeps } from "@/domain/trips/mod.ts";
import { bookingMails, type CarBooking } from "./mail.ts";
import { wholeMinute } from "./period.ts";
import { bookingWrites, removalWrites } from "./store.ts";

/** One change at a time in an account, so that what was found free is still free at the commit. */
export function inTurn<T>({ locks }: TripDeps, { accountId }: UserActor, work: () => Promise<T>): Promise<T> {
  return locks.hold([`bookings ${accountId}`], work);
}

export async function replace(
  deps: TripDeps,
  actor: UserActor,
  before: CarBooking | null,
  after: CarBooking | null,
): Promise<void> {
  const writes = [
    ...before ? removalWrites(before.booking) : [],
    ...after ? bookingWrites(after.booking) : [],
    ...await bookingMails(deps, actor, before, after),
  ];
  await commitInOrder(deps.store, [{ writes }]);
  for (const changed of [before, after]) if (changed) await forgetCustody(deps, changed.unit);
}

/** Gives up what is left of a booking. The time until now stays booked, since trips may rest on it. */
export function release(deps: TripDeps, actor: UserActor, before: CarBooking): Promise<void> {
  const { booking, unit } = before;
  const endedAtMs = deps.clock.nowMs();
  const untilMs = wholeMinute(endedAtMs);
  const ended = { unit, booking: { ...booking, untilMs, endedAtMs, version: booking.version + 1 } };
  return replace(deps, actor, before, untilMs > booking.fromMs ? ended : null);
}
