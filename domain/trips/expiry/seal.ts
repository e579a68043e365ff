// Before records are deleted, all that the logbook would read from them again is stored instead.
import {
  below,
  type Change,
  commitInOrder,
  put,
  remove,
  type Store,
  type UnitRef,
  utcDayOf,
} from "@/domain/kernel/mod.ts";
import { readDays } from "@/domain/tracking/mod.ts";
import { attestedAround } from "../book/attested.ts";
import { decisionsWithin } from "../book/decisions.ts";
import { metresAtCuts } from "../book/pieces.ts";
import { reaching } from "../book/span.ts";
import { foldRecords, type FoldState, lapsedBy, openTrip } from "../fold.ts";
import { rebuildFold, type TripDeps } from "../folds.ts";
import { checkpointBefore, keys, type Seal, tripsStartingIn } from "../store.ts";

/**
 * Seals the unit at the last instant up to `limitMs` at which no trip is open, and gives that instant.
 * The caller holds the unit's lock, and has folded in all late records.
 */
export async function sealRecords(deps: TripDeps, unit: UnitRef, limitMs: number): Promise<number> {
  const { store } = deps;
  // This also saves the newest trip as it ended, which no later fold will do.
  const { sealedUntilMs: fromMs } = await rebuildFold(deps, unit);
  const seal = await quietSeal(store, unit, fromMs, limitMs);
  if (!seal) return fromMs;
  const checkpoints = await Array.fromAsync(
    store.list<FoldState>(below(keys.checkpoints(unit), utcDayOf(seal.untilMs) + 1)),
  );
  const passed = checkpoints.filter(({ value }) => value.lastRecordMs < seal.untilMs);
  try {
    await commitInOrder(store, [
      ...await prepareCuts(store, unit, fromMs, seal.untilMs),
      { writes: [put(keys.seal(unit), seal), ...passed.map(({ key }) => remove(key))] },
    ]);
    await rebuildFold(deps, unit);
  } catch (cause) {
    deps.folds.delete(unit.unitId);
    throw cause;
  }
  return seal.untilMs;
}

async function quietSeal(store: Store, unit: UnitRef, fromMs: number, limitMs: number): Promise<Seal | null> {
  for (let untilMs = limitMs; untilMs > fromMs;) {
    const state = lapsedBy(await stateBefore(store, unit, untilMs), untilMs);
    // A run that is no trip yet may have become one since.
    const [begun] = state.run
      ? await tripsStartingIn(store, unit, { fromMs: state.run.startMs, untilMs })
      : [];
    const open = openTrip(state) ?? begun;
    if (!open) return { untilMs, state };
    untilMs = open.startMs;
  }
  return null;
}

async function stateBefore(store: Store, unit: UnitRef, untilMs: number): Promise<FoldState> {
  let state = await checkpointBefore(store, unit, untilMs);
  for await (const records of readDays(store, unit, { fromMs: state.lastRecordMs + 1, untilMs })) {
    state = foldRecords(state, records).state;
  }
  return state;
}

/** Cuts that are undone count too, since undoing can be undone. */
async function prepareCuts(store: Store, unit: UnitRef, fromMs: number, untilMs: number): Promise<Change[]> {
  const trips = await tripsStartingIn(store, unit, { fromMs, untilMs });
  const span = { startMs: fromMs, stopMs: untilMs };
  const [decisionsAbout, attested] = await Promise.all([
    decisionsWithin(store, unit, span),
    attestedAround(store, unit, span),
  ]);
  const changes: Change[] = [];
  for (const trip of trips) {
    const cuts = [
      ...decisionsAbout(trip).flatMap(({ change }) => change.cut?.atMs ?? []),
      ...reaching(attested, trip).flatMap(({ startMs, stopMs }) => [startMs, stopMs]),
    ].filter((atMs) => trip.startMs < atMs && atMs < trip.stopMs);
    if (cuts.length === 0) continue;
    const metres = await metresAtCuts(
      store,
      unit,
      { ...trip, metresAt: undefined },
      cuts.map((atMs) => ({ atMs })),
    );
    const metresAt = Object.fromEntries(cuts.map((atMs, index) => [atMs, metres[index]]));
    changes.push({ writes: [put(keys.trip(unit, trip.startMs), { ...trip, metresAt })] });
  }
  return changes;
}
