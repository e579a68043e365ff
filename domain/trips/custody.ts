// Whose a unit's whereabouts are just now. The live map asks many times a second, so the answer is kept.
import { tenureAt } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { newestEntry } from "./book/assemble.ts";
import { EARLY_START_MS } from "./book/booked.ts";
import { readCheckInEndMs } from "./book/check-in-end.ts";
import { type CheckIn, lastCheckIn, standingCheckIn } from "./book/drivers.ts";
import type { Entry } from "./book/entry.ts";
import { headOf } from "./book/head.ts";
import { openTrip } from "./fold.ts";
import { loadFold, loadingFew, type TripDeps, type UnitFold } from "./folds.ts";
import type { StoredTrip } from "./store.ts";

export type Keeping = Pick<Entry, "driverId" | "confidential">;

/** What the logbook says of the newest trip, with what that was worked out from. */
export interface Custody extends Keeping {
  trip: StoredTrip | null;
  terms: string;
  checkIn: CheckIn | null;
  checkInEndMs: number;
  /** From when a booking could hold this trip or a later one. */
  bookedFromMs: number;
}

/** The units' folds, each with its custody up to date. */
export function foldsInCustody(deps: TripDeps, units: readonly Unit[]): Promise<UnitFold[]> {
  return loadingFew(units, (unit) => {
    const fold = deps.folds.get(unit.unitId);
    return fold && isCurrent(unit, fold) ? fold : deps.locks.hold([unit.unitId], () => renew(deps, unit));
  });
}

/** Where the records are ahead of the logbook, it errs on the side of hiding. */
export function keepingNow(unit: Unit, fold: UnitFold, isDriving: boolean, nowMs: number): Keeping {
  const { custody, state, newestTrip } = fold;
  if (!custody) return { driverId: null, confidential: true };
  const isLogged = custody.trip === newestTrip &&
    (openTrip(state) ?? state.lastTrip)?.startMs === newestTrip?.startMs;
  const isSettingOff = isDriving && state.run?.startMs !== newestTrip?.startMs;
  if (custody.confidential || (isLogged && !isSettingOff)) return custody;
  const holderId = tenureAt(unit.holders, nowMs)?.userId;
  const checkIn = (state.run?.startMs ?? nowMs) < custody.checkInEndMs ? custody.checkIn : null;
  const checkedInId = standingCheckIn(checkIn, unit.holders, nowMs)?.driverId;
  const hasTag = state.marks.some(({ tagId }) => tagId !== null);
  return {
    driverId: hasTag ? null : checkedInId ?? holderId ?? null,
    confidential: Boolean(holderId) ||
      (!isLogged && (hasTag || Boolean(checkedInId) || custody.bookedFromMs <= nowMs)),
  };
}

/** For a change outside the logbook that bears on who drives the unit. */
export function forgetCustody({ locks, folds }: TripDeps, { unitId }: Unit): Promise<void> {
  return locks.hold([unitId], () => {
    const fold = folds.get(unitId);
    if (fold) fold.custody = null;
    return Promise.resolve();
  });
}

async function renew(deps: TripDeps, unit: Unit): Promise<UnitFold> {
  const fold = await loadFold(deps, unit);
  if (isCurrent(unit, fold)) return fold;
  const trip = fold.newestTrip;
  const [entry, checkIn, [booking]] = await Promise.all([
    newestEntry(deps, unit, trip),
    lastCheckIn(deps.store, unit),
    deps.bookingsDuring(unit, { fromMs: trip?.startMs ?? 0, untilMs: Infinity }),
  ]);
  const { driverId = null, confidential = false } = entry ??
    (await headOf(deps.store, unit)).carried?.keeping ?? {};
  fold.custody = {
    driverId,
    confidential,
    trip,
    terms: termsOf(unit),
    checkIn,
    checkInEndMs: await readCheckInEndMs(deps, unit, checkIn),
    bookedFromMs: (booking?.fromMs ?? Infinity) - EARLY_START_MS,
  };
  return fold;
}

function isCurrent(unit: Unit, { custody, newestTrip }: UnitFold): boolean {
  return custody?.trip === newestTrip && custody.terms === termsOf(unit);
}

function termsOf({ holders, defaultTripType }: Unit): string {
  return holders.reduce((terms, { id, untilMs }) => `${terms} ${id} ${untilMs}`, `${defaultTripType}`);
}
