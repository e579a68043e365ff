import { z } from "zod";
import { findUser, namesOfUsers } from "@/domain/accounts/mod.ts";
import { imeiAskedAs } from "@/domain/devices/mod.ts";
import {
  clearable,
  commitInOrder,
  idInput,
  joinRefusals,
  type MessageValues,
  newId,
  numeric,
  operation,
  type Outcome,
  type Refusal,
  refuse,
  refuseField,
  says,
  succeed,
  typed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { forgetCustody, type TripDeps } from "@/domain/trips/mod.ts";
import { findUnit, type Unit } from "@/domain/units/mod.ts";
import { findBooking, isBookable, mayChange } from "./access.ts";
import { bookingMails, type CarBooking } from "./mail.ts";
import { periodInput, periodText, type WantedPeriod, wantedPeriod, wholeMinute } from "./period.ts";
import { type Booking, bookingsDuring, bookingWrites, removalWrites } from "./store.ts";

export const MAX_BOOKING_PURPOSE_LENGTH = 100;

export interface SavedBooking extends WantedPeriod {
  id: string;
  version: number;
}

const fields = z.object({
  imei: imeiAskedAs("SelectImei"),
  ...periodInput,
  purpose: typed(z.string(says("SpecifyPurpose")).max(MAX_BOOKING_PURPOSE_LENGTH, says("PurposeLength"))),
  driverId: clearable(idInput).describe("An administrator must give it. Others book for themselves."),
});

const copyInput = {
  id: idInput,
  version: clearable(numeric(z.int().min(1))).describe(
    "The version that you have read. The call is refused if the booking has changed since.",
  ),
};

export const bookCar = operation({
  access: "carSchedule",
  input: fields,
  run: (deps: TripDeps, actor, input) => inTurn(deps, actor, () => save(deps, actor, null, input)),
});

/** It can also move the booking to another car. */
export const changeBooking = operation({
  access: "carSchedule",
  input: fields.extend(copyInput),
  run: (deps: TripDeps, actor, input) =>
    withOwnBooking(
      deps,
      actor,
      input,
      async (before) => hasBegun(deps, before) ?? await save(deps, actor, before, input),
    ),
});

export const cancelBooking = operation({
  access: "carSchedule",
  input: z.object(copyInput),
  run: (deps: TripDeps, actor, copy) =>
    withOwnBooking(
      deps,
      actor,
      copy,
      async (before) => hasBegun(deps, before) ?? await replace(deps, actor, before, null),
    ),
});

/** Frees a car that is back early. The time until now stays booked, since trips may rest on it. */
export const endBooking = operation({
  access: "carSchedule",
  input: z.object(copyInput),
  run: (deps: TripDeps, actor, copy) =>
    withOwnBooking(deps, actor, copy, async (before) => {
      const { booking, unit } = before;
      const untilMs = wholeMinute(deps.clock.nowMs());
      if (untilMs < booking.fromMs || untilMs >= booking.untilMs) {
        return refuse("invalid", "BookingNotUnderWay");
      }
      const ended = { unit, booking: { ...booking, untilMs, version: booking.version + 1 } };
      return await replace(deps, actor, before, untilMs > booking.fromMs ? ended : null);
    }),
});

/** One change at a time in an account, so that what was found free is still free at the commit. */
function inTurn<T>({ locks }: TripDeps, { accountId }: UserActor, work: () => Promise<T>): Promise<T> {
  return locks.hold([`bookings ${accountId}`], work);
}

function withOwnBooking<T>(
  deps: TripDeps,
  actor: UserActor,
  { id, version }: { id: string; version?: number | null },
  work: (before: CarBooking) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  return inTurn(deps, actor, async () => {
    const found = await findBooking(deps.store, actor, id);
    if (!found.ok) return found;
    if (!mayChange(actor, found.value.booking)) return refuse("forbidden", "CannotEditOthersBooking");
    return version && version !== found.value.booking.version
      ? refuse("invalid", "BookingChangedMeanwhile", await described(deps, actor, found.value))
      : await work(found.value);
  });
}

function hasBegun({ clock }: TripDeps, { booking }: CarBooking): Refusal | null {
  return booking.fromMs <= clock.nowMs() ? refuse("invalid", "ErrEditPastDateMsg") : null;
}

async function save(
  deps: TripDeps,
  actor: UserActor,
  before: CarBooking | null,
  input: z.output<typeof fields>,
): Promise<Outcome<SavedBooking>> {
  const nowMs = deps.clock.nowMs();
  const found = before?.unit.tracker.imei === input.imei
    ? succeed(before.unit)
    : await findUnit(deps.store, actor, input.imei);
  if (!found.ok) return found;
  const unit = found.value;
  if (!isBookable(unit)) return refuseField("imei", "UnitNotBookable", { name: unit.name });
  const period = wantedPeriod(input, { nowMs, timeZone: actor.timeZone });
  const driverId = await driverOf(deps, actor, unit, input.driverId);
  if (!period.ok || !driverId.ok) return joinRefusals(period, driverId);

  const id = before?.booking.id ?? newId();
  const clash = (await bookingsDuring(deps.store, unit, period.value)).find((other) => other.id !== id);
  if (clash) {
    // Someone who has only been lent the car may not read its schedule.
    const seen = await findBooking(deps.store, actor, clash.id);
    return seen.ok
      ? refuseField("startDate", "AlreadyBooked", await described(deps, actor, seen.value))
      : refuseField("startDate", "AlreadyBookedThen", { period: periodText(clash, actor.timeZone) });
  }
  const { fromMs, untilMs } = period.value;
  const version = (before?.booking.version ?? 0) + 1;
  const booking: Booking = {
    ...{ id, version, accountId: unit.accountId, unitId: unit.unitId, fromMs, untilMs },
    ...{ purpose: input.purpose, driverId: driverId.value, savedById: actor.userId, savedAtMs: nowMs },
  };
  await replace(deps, actor, before, { booking, unit });
  return succeed({ ...period.value, id, version });
}

async function driverOf(
  { store }: TripDeps,
  actor: UserActor,
  { lock }: Unit,
  namedId: string | null | undefined,
): Promise<Outcome<string>> {
  if (!namedId) return actor.administrator ? refuseField("driverId", "SelectDriver") : succeed(actor.userId);
  if (namedId === actor.userId) return succeed(namedId);
  if (!actor.administrator) return refuse("forbidden", "BookOnlyForYourself");
  if (lock) return refuseField("driverId", "TrackerLockedBy", { name: lock.name });
  const user = await findUser(store, { accountId: actor.accountId, userId: namedId });
  return user.ok ? succeed(namedId) : refuseField("driverId", "UserNotFound");
}

async function replace(
  deps: TripDeps,
  actor: UserActor,
  before: CarBooking | null,
  after: CarBooking | null,
): Promise<Outcome<null>> {
  const writes = [
    ...before ? removalWrites(before.booking) : [],
    ...after ? bookingWrites(after.booking) : [],
    ...await bookingMails(deps, actor, before, after),
  ];
  await commitInOrder(deps.store, [{ writes }]);
  if (after) await forgetCustody(deps, after.unit);
  return succeed(null);
}

async function described(
  { store }: TripDeps,
  { accountId, timeZone }: UserActor,
  { booking, unit }: CarBooking,
): Promise<MessageValues> {
  const driver = (await namesOfUsers(store, accountId, [booking.driverId])).get(booking.driverId) ?? "";
  return { unit: unit.name, driver, period: periodText(booking, timeZone), purpose: booking.purpose };
}
