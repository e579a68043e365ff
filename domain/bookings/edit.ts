import { z } from "zod";
import { findUser, namesOfUsers } from "@/domain/accounts/mod.ts";
import { imeiAskedAs } from "@/domain/devices/mod.ts";
import {
  clearable,
  idInput,
  joinRefusals,
  type MessageValues,
  newId,
  numeric,
  operation,
  optionalFlag,
  type Outcome,
  type Refusal,
  refuse,
  refuseField,
  says,
  succeed,
  typed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import type { TripDeps } from "@/domain/trips/mod.ts";
import { findUnit, isGiven, type Unit } from "@/domain/units/mod.ts";
import { findBooking, holderIdsDuring, isBookable, mayChange, mayRemove } from "./access.ts";
import { inTurn, release, replace } from "./commit.ts";
import type { CarBooking } from "./mail.ts";
import { keptTime, liesWithin, periodInput, periodText, type WantedPeriod, wantedPeriod } from "./period.ts";
import { type Booking, bookingsDuring } from "./store.ts";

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
  /** For a form, which a double tap sends twice. What is stored already then counts as saved. */
  mayRepeat: optionalFlag,
});

type Wanted = z.output<typeof fields>;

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

/** What is left out stays as it is. It can also move the booking to another car. */
export const changeBooking = operation({
  access: "carSchedule",
  input: fields.partial().extend(copyInput),
  run: (deps: TripDeps, actor, { id, version, ...changes }) =>
    withBooking(deps, actor, id, async (before) => {
      const { booking, unit } = before;
      const wanted: Wanted = {
        imei: changes.imei ?? unit.tracker.imei,
        startDate: keptTime(changes.startDate, booking.fromMs, actor.timeZone),
        endDate: keptTime(changes.endDate, booking.untilMs, actor.timeZone),
        purpose: changes.purpose ?? booking.purpose,
        driverId: changes.driverId === undefined ? booking.driverId : changes.driverId,
      };
      const repeated = changes.mayRepeat && version === booking.version - 1 &&
        asRepeat(actor, before, wanted);
      if (repeated) return succeed(repeated);
      return await staleRefusal(deps, actor, before, version) ?? ownerRefusal(mayChange(actor, booking)) ??
        begunRefusal(deps, before) ?? await save(deps, actor, before, wanted);
    }),
});

export const cancelBooking = operation({
  access: "carSchedule",
  input: z.object(copyInput),
  run: (deps: TripDeps, actor, copy) => giveUp(deps, actor, copy, (before) => begunRefusal(deps, before)),
});

/** Frees a car that is back early. */
export const endBooking = operation({
  access: "carSchedule",
  input: z.object(copyInput),
  run: (deps: TripDeps, actor, copy) =>
    giveUp(deps, actor, copy, ({ booking: { fromMs, untilMs } }) => {
      const nowMs = deps.clock.nowMs();
      return fromMs <= nowMs && nowMs < untilMs ? null : refuse("invalid", "BookingNotUnderWay");
    }),
});

function giveUp(
  deps: TripDeps,
  actor: UserActor,
  { id, version }: { id: string; version?: number | null },
  timeRefusal: (before: CarBooking) => Refusal | null,
): Promise<Outcome<null>> {
  return withBooking(deps, actor, id, async (before) => {
    const refusal = await staleRefusal(deps, actor, before, version) ??
      ownerRefusal(mayRemove(actor, before.booking, before.unit)) ?? timeRefusal(before);
    if (refusal) return refusal;
    await release(deps, actor, before);
    return succeed(null);
  });
}

function withBooking<T>(
  deps: TripDeps,
  actor: UserActor,
  id: string,
  work: (before: CarBooking) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  return inTurn(deps, actor, async () => {
    const found = await findBooking(deps.store, actor, id);
    return found.ok ? await work(found.value) : found;
  });
}

/** It is asked before whose the booking is, since that may be what has changed. */
async function staleRefusal(
  deps: TripDeps,
  actor: UserActor,
  stored: CarBooking,
  version: number | null | undefined,
): Promise<Refusal | null> {
  return version && version !== stored.booking.version
    ? refuse("invalid", "BookingChangedMeanwhile", await described(deps, actor, stored))
    : null;
}

function ownerRefusal(isAllowed: boolean): Refusal | null {
  return isAllowed ? null : refuse("forbidden", "CannotEditOthersBooking");
}

function begunRefusal({ clock }: TripDeps, { booking }: CarBooking): Refusal | null {
  return booking.fromMs <= clock.nowMs() ? refuse("invalid", "ErrEditPastDateMsg") : null;
}

async function save(
  deps: TripDeps,
  actor: UserActor,
  before: CarBooking | null,
  input: Wanted,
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

  const { fromMs, untilMs } = period.value;
  const earlier = before?.unit.unitId === unit.unitId ? before.booking : null;
  const takesNoMore = earlier?.driverId === driverId.value && liesWithin(period.value, earlier);
  if (earlier && !takesNoMore && !isGiven(actor, unit.unitId)) {
    return refuseField(fromMs < earlier.fromMs ? "startDate" : "endDate", "BookingOnlyShortened", {
      period: periodText(earlier, actor.timeZone),
    });
  }
  const id = before?.booking.id ?? newId();
  const clash = (await bookingsDuring(deps.store, unit, period.value)).find((other) => other.id !== id);
  if (clash) {
    const repeated = input.mayRepeat && !before && asRepeat(actor, { booking: clash, unit }, input);
    return repeated
      ? succeed(repeated)
      : refuseField("startDate", "AlreadyBooked", await described(deps, actor, { booking: clash, unit }));
  }
  // The holder's word lasts through a change that takes no more than she gave.
  const isHolder = holderIdsDuring(unit, period.value).includes(actor.userId);
  const savedById = takesNoMore && !isHolder ? earlier.savedById : actor.userId;
  const version = (before?.booking.version ?? 0) + 1;
  const booking: Booking = {
    ...{ id, version, accountId: unit.accountId, unitId: unit.unitId, fromMs, untilMs },
    ...{ purpose: input.purpose, driverId: driverId.value, savedById, savedAtMs: nowMs },
  };
  await replace(deps, actor, before, { booking, unit });
  return succeed({ ...period.value, id, version });
}

/** The stored booking, if this input is what made it. The times are corrected as they were then. */
function asRepeat(actor: UserActor, { booking, unit }: CarBooking, input: Wanted): SavedBooking | null {
  const { id, version, fromMs, untilMs, savedAtMs } = booking;
  const period = wantedPeriod(input, { nowMs: savedAtMs, timeZone: actor.timeZone });
  const isSame = period.ok && period.value.fromMs === fromMs && period.value.untilMs === untilMs &&
    input.imei === unit.tracker.imei && input.purpose === booking.purpose &&
    (input.driverId ?? actor.userId) === booking.driverId && mayChange(actor, booking);
  return isSame ? { ...period.value, id, version } : null;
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

async function described(
  { store }: TripDeps,
  { accountId, timeZone }: UserActor,
  { booking, unit }: CarBooking,
): Promise<MessageValues> {
  const driver = (await namesOfUsers(store, accountId, [booking.driverId])).get(booking.driverId) ?? "";
  return { unit: unit.name, driver, period: periodText(booking, timeZone), purpose: booking.purpose };
}
