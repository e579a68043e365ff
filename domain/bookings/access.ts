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
  refuse,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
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
  if (imeis.length > 0) return await findUnits(store, actor, imeis);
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
  const isKnown = booking && (isGiven(actor, booking.unitId) || booking.driverId === actor.userId);
  const unit = isKnown && (await storedUnit(store, booking)).value;
  if (!unit) return refuse("notFound", "BookingNotFound");
  return unit.lock && isLockedOut(actor, unit)
    ? refuse("forbidden", "TrackerLockedBy", { name: unit.lock.name })
    : succeed({ booking, unit });
}

export function mayChange({ administrator, userId }: UserActor, { driverId }: Booking): boolean {
  return administrator || driverId === userId;
}

export function asListed(
  actor: UserActor,
  booking: Booking,
  { unit, names, nowMs }: { unit: Unit; names: ReadonlyMap<string, string>; nowMs: number },
): ListedBooking {
  const isOwn = mayChange(actor, booking);
  return {
    ...booking,
    unit,
    driverName: names.get(booking.driverId) ?? "",
    editable: isOwn && nowMs < booking.fromMs,
    endable: isOwn && booking.fromMs <= nowMs && nowMs < booking.untilMs,
  };
}
