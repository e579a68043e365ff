// Who sees which cars and bookings, and who may change them.
import { z } from "zod";
import { fullNameOf, namesOfUsers, usersOf } from "@/domain/accounts/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  clearable,
  type Clock,
  idInput,
  listed,
  operation,
  type Outcome,
  type Period,
  refuse,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { needsCheckIn } from "@/domain/trips/mod.ts";
import {
  findUnit,
  findUnits,
  isGiven,
  isLockedOut,
  storedUnit,
  type Unit,
  unitFilterInput,
  unitsMatching,
} from "@/domain/units/mod.ts";
import { type Booking, storedBooking } from "./store.ts";

const MAX_IMEIS = 1000;

export interface ReadDeps {
  store: Store;
  clock: Clock;
}

export interface ListedBooking extends Booking {
  unit: Unit;
  driverName: string;
  /** It has not begun, and is the actor's to change. */
  editable: boolean;
  /** It has not begun, and is the actor's to remove. */
  removable: boolean;
  /** Its trips go to the car's holder unless the driver checks in. */
  needsCheckIn: boolean;
  /** It is under way, and is the actor's to end. */
  endable: boolean;
}

export const carsInput = {
  imeis: listed(z.array(imeiInput).max(MAX_IMEIS).default([])).describe("Leave it out for all your cars."),
  search: unitFilterInput.shape.search,
};

export const getBooking = operation({
  access: "carSchedule",
  input: z.object({ id: idInput }),
  async run({ store, clock }: ReadDeps, actor, { id }) {
    const found = await findBooking(store, actor, id);
    if (!found.ok) return found;
    const { booking, unit } = found.value;
    const names = await namesOfUsers(store, actor.accountId, [booking.driverId]);
    return succeed(asListed(actor, booking, { unit, names, nowMs: clock.nowMs() }));
  },
});

/** The cars that the actor can book. */
export const listBookableCars = operation({
  access: "carSchedule",
  input: z.object({}),
  run: ({ store }: ReadDeps, actor) => carsOf(store, actor, { imeis: [] }),
});

/** Those whom the actor may book for: an administrator anyone, and others themselves. */
export const listBookingDrivers = operation({
  access: "carSchedule",
  input: z.object({ imei: clearable(imeiInput).describe("A locked car is only for the one who locked it.") }),
  async run({ store }: ReadDeps, actor, { imei }) {
    const unit = imei ? await findUnit(store, actor, imei) : null;
    if (unit?.ok === false) return unit;
    const mayChoose = actor.administrator && !unit?.value.lock;
    const users = (await usersOf(store, actor.accountId)).filter(({ userId }) =>
      mayChoose || userId === actor.userId
    );
    return succeed(
      users.map((user) => ({ id: user.userId, name: fullNameOf(user), firstName: user.firstName })),
    );
  },
});

/** The named cars, or else all that the actor can book. Oldest first. */
export async function carsOf(
  store: Store,
  actor: UserActor,
  { imeis, search }: { imeis: string[]; search?: string },
): Promise<Outcome<Unit[]>> {
  if (imeis.length > 0) {
    const named = await findUnits(store, actor, imeis);
    if (!named.ok || !search) return named;
    const matchingIds = new Set((await unitsMatching(store, actor, { search })).map(({ unitId }) => unitId));
    return succeed(named.value.filter(({ unitId }) => matchingIds.has(unitId)));
  }
  const units = await unitsMatching(store, actor, { search });
  return succeed(units.filter((unit) => isBookable(unit) && !isLockedOut(actor, unit)));
}

export function isBookable({ archivedAtMs, vehicleType }: Unit): boolean {
  return archivedAtMs === null && vehicleType !== "person";
}

/** A driver finds their own booking also of a car that they have not been given. */
export async function findBooking(
  store: Store,
  actor: UserActor,
  id: string,
): Promise<Outcome<{ booking: Booking; unit: Unit }>> {
  const booking = await storedBooking(store, actor.accountId, id);
  const unit = booking && (await storedUnit(store, booking)).value;
  if (!unit || !(isGiven(actor, unit.unitId) || mayRemove(actor, booking, unit))) {
    return refuse("notFound", "BookingNotFound");
  }
  return unit.lock && isLockedOut(actor, unit)
    ? refuse("forbidden", "TrackerLockedBy", { name: unit.lock.name })
    : succeed({ booking, unit });
}

export function mayChange({ administrator, userId }: UserActor, { driverId }: Booking): boolean {
  return administrator || driverId === userId;
}

/** Or end. The car's holder and its locker need not put up with a booking. */
export function mayRemove(actor: UserActor, booking: Booking, unit: Unit): boolean {
  return mayChange(actor, booking) || unit.lock?.userId === actor.userId ||
    holderIdsDuring(unit, booking).includes(actor.userId);
}

export function holderIdsDuring({ holders }: Unit, { fromMs, untilMs }: Period): string[] {
  const during = holders.filter((holder) => holder.fromMs < untilMs && fromMs < (holder.untilMs ?? Infinity));
  return [...new Set(during.map(({ userId }) => userId))];
}

export function isHeldByOther({ userId }: UserActor, unit: Unit, period: Period): boolean {
  return holderIdsDuring(unit, period).some((holderId) => holderId !== userId);
}

export function asListed(
  actor: UserActor,
  booking: Booking,
  { unit, names, nowMs }: { unit: Unit; names: ReadonlyMap<string, string>; nowMs: number },
): ListedBooking {
  const isTheirs = mayRemove(actor, booking, unit);
  return {
    ...booking,
    unit,
    driverName: names.get(booking.driverId) ?? "",
    editable: mayChange(actor, booking) && isBookable(unit) && nowMs < booking.fromMs,
    removable: isTheirs && nowMs < booking.fromMs,
    needsCheckIn: needsCheckIn(booking, unit, booking.fromMs),
    endable: isTheirs && booking.fromMs <= nowMs && nowMs < booking.untilMs,
  };
}
