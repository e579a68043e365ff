// What deleted trips leave behind. Nothing reads it any more, so it can go in any order, and later.
import {
  below,
  commitInOrder,
  lastEntry,
  purge,
  put,
  type Store,
  type UnitRef,
  utcDayOf,
} from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { readCheckInEndMs } from "../book/check-in-end.ts";
import type { Decision } from "../book/decisions.ts";
import type { CheckIn } from "../book/drivers.ts";
import { blockAt, headOf } from "../book/head.ts";
import { keys as bookKeys } from "../book/keys.ts";
import type { OdometerReading } from "../book/readings.ts";
import type { UndoableEdit } from "../edits/editing.ts";
import { rebuildFold, type TripDeps } from "../folds.ts";
import { EMPTY_SCREEN } from "../screen.ts";
import { keys, type Seal, sealOf } from "../store.ts";

/** Gives where the unit's logbook now begins, or null if nothing has been deleted. The caller holds its lock. */
export async function removeTripTraces(
  deps: TripDeps,
  unit: UnitRef,
  limitMs: number,
): Promise<number | null> {
  const { store } = deps;
  await forgetLastPosition(deps, unit, limitMs);
  const untilMs = (await headOf(store, unit)).carried?.untilMs;
  if (untilMs === undefined) return null;

  const days = {
    start: bookKeys.decisionsOfDay(unit, 0),
    end: bookKeys.decisionsOfDay(unit, utcDayOf(untilMs) + 1),
  };
  await purge<Decision>(store, days, ({ value }) => value.stopMs < untilMs);
  await purge(store, below(bookKeys.figures(unit), blockAt(untilMs) + 1));
  const readings = await Array.fromAsync(
    store.list<OdometerReading>(below(bookKeys.readings(unit), untilMs)),
  );
  await commitInOrder(
    store,
    readings.filter(({ value }) => value.explanation !== null)
      .map(({ key, value }) => ({ writes: [put(key, { ...value, explanation: null })] })),
  );
  return untilMs;
}

/** Call it before the bookings go, since one of them may be what ended the last check-in. */
export async function removeCheckInsBefore(deps: TripDeps, unit: Unit, untilMs: number): Promise<void> {
  const prefix = bookKeys.checkIns(unit);
  const last = await lastEntry<CheckIn>(deps.store, below(prefix, untilMs));
  if (!last) return;
  const mayHold = await readCheckInEndMs(deps, unit, last.value) >= untilMs;
  await purge(deps.store, mayHold ? { prefix, end: last.key } : below(prefix, untilMs));
}

export async function removeEditsBefore(store: Store, accountId: string, untilMs: number): Promise<void> {
  await purge<UndoableEdit>(
    store,
    { prefix: bookKeys.edit(accountId, "").slice(0, -1) },
    ({ value }) => value.spans.every(({ startMs }) => startMs < untilMs),
  );
}

/** A seal holds where the unit stood, for its next trip to start from. One that has not been heard since loses that. */
async function forgetLastPosition(deps: TripDeps, unit: UnitRef, limitMs: number): Promise<void> {
  const seal = await sealOf(deps.store, unit);
  if (!seal?.state.screen.accepted || seal.state.lastRecordMs >= limitMs) return;
  if ((await rebuildFold(deps, unit)).state.lastRecordMs >= limitMs) return;
  const { lastTrip } = seal.state;
  const state = {
    ...seal.state,
    screen: EMPTY_SCREEN,
    run: null,
    marks: [],
    lastTrip: lastTrip && { ...lastTrip, stop: null },
  };
  await commitInOrder(deps.store, [{ writes: [put(keys.seal(unit), { ...seal, state } satisfies Seal)] }]);
  await rebuildFold(deps, unit);
}
