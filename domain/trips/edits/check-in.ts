import { z } from "zod";
import { findAccount, findUser, fullNameOf, namesOfUsers, usersOf } from "@/domain/accounts/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  clearable,
  idInput,
  operation,
  type Outcome,
  pageOf,
  pagingInput,
  put,
  refuse,
  refuseField,
  type Store,
  succeed,
  tenureAt,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { queueMail } from "@/domain/notifications/mod.ts";
import { findUnit, isGiven, isLockedOut, storedUnit, type Unit } from "@/domain/units/mod.ts";
import { readCheckInEndMs } from "../book/check-in-end.ts";
import { type CheckIn, lastCheckIn, noteDriver, standingCheckIn } from "../book/drivers.ts";
import { keys } from "../book/keys.ts";
import type { TripDeps } from "../folds.ts";
import { editRefusal } from "../logged.ts";
import { type Edit, editBooks, editTripsById } from "./editing.ts";

export interface CheckInState {
  unitName: string;
  registrationNumber: string | null;
  /** What the unit's QR code holds. */
  code: string;
  checkedIn: { driverId: string; driverName: string; sinceMs: number } | null;
  holderName: string | null;
  mayCheckOut: boolean;
}

const unitInput = {
  imei: clearable(imeiInput),
  code: clearable(idInput).describe("From the unit's QR code, in place of the IMEI."),
};

const driverInput = clearable(idInput).describe("It is you when left out.");

/** Everyone in the account who can be named as a driver. */
export const listDrivers = operation({
  access: "user",
  input: z.object(pagingInput),
  async run({ store }: TripDeps, actor, paging) {
    const users = await usersOf(store, actor.accountId);
    return succeed(pageOf(users.map((user) => ({ id: user.userId, name: fullNameOf(user) })), paging));
  },
});

export const getCheckIn = operation({
  access: "user",
  input: z.object(unitInput),
  async run(deps: TripDeps, actor, named) {
    const unit = await unitNamed(deps.store, actor, named);
    return unit.ok ? succeed(await stateOf(deps, actor, unit.value)) : unit;
  },
});

/** From now on, and for a trip that began in the last few minutes. */
export const checkIn = operation({
  access: "user",
  input: z.object({ ...unitInput, driverId: driverInput }),
  async run(deps: TripDeps, actor, { driverId = actor.userId, ...named }) {
    const found = await unitNamed(deps.store, actor, named);
    if (!found.ok) return found;
    const unit = found.value;
    return editBooks(deps, actor, [unit], (edit) => addCheckIn(deps, edit, unit, driverId, edit.nowMs));
  },
});

/** That trip and those after it, up to the next check-in or check-out. */
export const checkInFromTrip = operation({
  access: "user",
  input: z.object({ id: idInput, driverId: driverInput }),
  run: (deps: TripDeps, actor, { id, driverId = actor.userId }) =>
    editTripsById(deps, actor, [id], (edit, [trip]) => {
      if (!trip || !isGiven(actor, trip.unit.unitId)) return refuse("forbidden", "NotAllowed");
      const refusal = editRefusal(actor, trip.entry, { isClaim: driverId === actor.userId });
      if (refusal) return refusal;
      edit.decide(trip.unit, trip.entry, { driverId, event: "checkedIn" });
      return addCheckIn(deps, edit, trip.unit, driverId, trip.entry.startMs);
    }),
});

export const checkOut = operation({
  access: "user",
  input: z.object(unitInput),
  async run(deps: TripDeps, actor, named) {
    const found = await unitNamed(deps.store, actor, named);
    if (!found.ok) return found;
    return editBooks(deps, actor, [found.value], async (edit) => {
      const { checkedIn, mayCheckOut } = await stateOf(deps, actor, found.value);
      if (!checkedIn) return refuse("invalid", "NobodyCheckedIn");
      if (!mayCheckOut) return refuse("forbidden", "NotAllowed");
      record(edit, found.value, null, edit.nowMs);
      return succeed(null);
    });
  },
});

async function unitNamed(
  store: Store,
  actor: UserActor,
  { imei, code }: { imei?: string | null; code?: string | null },
): Promise<Outcome<Unit>> {
  if (!code) return imei ? await findUnit(store, actor, imei) : refuseField("imei", "Required");
  const { value: unit } = await storedUnit(store, { accountId: actor.accountId, unitId: code });
  if (!unit || unit.archivedAtMs !== null) return refuse("notFound", "UnitNotFound");
  if (!isGiven(actor, unit.unitId) && !(await findAccount(store, actor.accountId))?.qrCheckInWithoutAccess) {
    return refuse("forbidden", "CheckInNeedsAccess");
  }
  return isLockedOut(actor, unit)
    ? refuse("forbidden", "TrackerLockedBy", { name: unit.lock?.name ?? "" })
    : succeed(unit);
}

async function stateOf(deps: TripDeps, actor: UserActor, unit: Unit): Promise<CheckInState> {
  const { store, clock } = deps;
  const nowMs = clock.nowMs();
  const last = await lastCheckIn(store, unit);
  const hasEnded = await readCheckInEndMs(deps, unit, last) <= nowMs;
  const { driverId, atMs: sinceMs = 0 } = standingCheckIn(hasEnded ? null : last, unit.holders, nowMs) ?? {};
  const holderId = tenureAt(unit.holders, nowMs)?.userId;
  const names = await namesOfUsers(store, unit.accountId, [driverId ?? [], holderId ?? []].flat());
  return {
    unitName: unit.name,
    registrationNumber: unit.registrationNumber,
    code: unit.unitId,
    checkedIn: driverId ? { driverId, driverName: names.get(driverId) ?? "", sinceMs } : null,
    holderName: names.get(holderId ?? "") ?? null,
    mayCheckOut: Boolean(driverId) && (actor.administrator || [driverId, holderId].includes(actor.userId)),
  };
}

async function addCheckIn(
  { store, clock }: TripDeps,
  edit: Edit,
  unit: Unit,
  driverId: string | null,
  atMs: number,
): Promise<Outcome<null>> {
  const { actor } = edit;
  if (driverId === null) return refuseField("driverId", "SelectDriver");
  if (driverId !== actor.userId && !isGiven(actor, unit.unitId)) return refuse("forbidden", "NotAllowed");
  const driver = await findUser(store, { accountId: unit.accountId, userId: driverId });
  if (!driver.ok) return refuseField("driverId", "UserNotFound");
  record(edit, unit, driverId, atMs);

  // Whoever is checked in sees the unit's trips as their own, so its holder must know.
  const holderId = tenureAt(unit.holders, edit.nowMs)?.userId;
  const holder = holderId && ![actor.userId, driverId].includes(holderId) &&
    await findUser(store, { accountId: unit.accountId, userId: holderId });
  if (holder && holder.ok) {
    const { email: to, language } = holder.value.value;
    const values = { unit: unit.name, name: actor.name, driver: fullNameOf(driver.value.value) };
    const path = `/user/check-in?code=${unit.unitId}`;
    edit.write(
      unit,
      queueMail(clock, { to, language, subsiteId: actor.subsiteId, template: "CheckedIn", values, path }),
    );
  }
  return succeed(null);
}

function record(edit: Edit, unit: Unit, driverId: string | null, atMs: number): void {
  const event: CheckIn = { atMs, driverId, byUserId: edit.actor.userId, madeAtMs: edit.nowMs };
  edit.write(
    unit,
    put([...keys.checkIns(unit), atMs, edit.touch(unit).version], event),
    ...noteDriver(unit, driverId),
  );
}
