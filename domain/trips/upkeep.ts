// Work on trips that no single record sets off.
import { commitInOrder, type UnitRef } from "@/domain/kernel/mod.ts";
import { isUnderWay } from "./fold.ts";
import {
  type Folds,
  foldsOf,
  lateFolds,
  milestoneOf,
  prepareFoldSave,
  rebuildFold,
  type TripDeps,
  type UnitFold,
} from "./folds.ts";
import { keys } from "./store.ts";

/** A tracker that empties its memory newest first makes every frame late, so one refold serves the burst. */
const BURST_QUIET_MS = 100;
const MAX_BURST_WAIT_MS = 5000;

/** Each further quiet step is allowed for this many late records, since a long refold is worth saving. */
const RECORDS_PER_QUIET_STEP = 500;
const MAX_QUIET_MS = 1500;

/** While a tracker empties its memory, every frame ends in the middle of a trip that looks long over. */
const BACKLOG_QUIET_MS = 1500;
const SAVED_TOGETHER = 50;

/** Folds late records in where their burst has ended, or everywhere with `force`. */
export async function refoldLateStretches(deps: TripDeps, { force = false } = {}): Promise<void> {
  for (const { unit, late } of lateFolds(deps.folds)) {
    if (!late) continue;
    const quietMs = Math.min(MAX_QUIET_MS, BURST_QUIET_MS * Math.ceil(late.records / RECORDS_PER_QUIET_STEP));
    const dueAt = Math.min(late.lastArrival + quietMs, late.firstArrival + MAX_BURST_WAIT_MS);
    if (!force && performance.now() < dueAt) continue;
    await deps.locks.hold([unit.unitId], () => rebuildFold(deps, unit)).catch((cause: unknown) => {
      deps.log.error("trips.refoldFailed", cause, { unitId: unit.unitId });
      late.firstArrival = late.lastArrival = performance.now() + MAX_BURST_WAIT_MS;
    });
  }
}

export function recordsAwaitingRefold(folds: Folds): number {
  return lateFolds(folds).reduce((sum, { late }) => sum + (late?.records ?? 0), 0);
}

/** Finishes the refolds that a shutdown or a crash interrupted. */
export async function resumeRefolds(deps: TripDeps): Promise<void> {
  for await (const { key } of deps.store.list({ prefix: keys.lateStretches() })) {
    const unit: UnitRef = { accountId: String(key[1]), unitId: String(key[2]) };
    await foldsOf(deps, [unit]).catch((cause: unknown) => {
      deps.log.error("trips.refoldFailed", cause, { unitId: unit.unitId });
    });
  }
}

/** Saves the trips that have ended by silence or by standing still, so that their stops get an address. */
export async function saveEndedTrips(deps: TripDeps): Promise<void> {
  const hasEndedUnsaved = (fold: UnitFold): boolean =>
    !fold.late && fold.savedMilestone !== null && performance.now() - fold.lastArrival > BACKLOG_QUIET_MS &&
    !isUnderWay(fold.state, deps.clock.nowMs()) && milestoneOf(fold.state, false) !== fold.savedMilestone;

  const ended = deps.folds.values().filter(hasEndedUnsaved).map(({ unit }) => unit.unitId).toArray();
  for (let first = 0; first < ended.length; first += SAVED_TOGETHER) {
    const unitIds = ended.slice(first, first + SAVED_TOGETHER);
    await deps.locks.hold(unitIds, async () => {
      const folds = unitIds.flatMap((unitId) => deps.folds.get(unitId) ?? []).filter(hasEndedUnsaved);
      const saves = folds.map((fold) => {
        const { state } = fold;
        return prepareFoldSave(deps, fold, { from: state, folded: { state, closed: [] }, ongoing: false });
      });
      try {
        await commitInOrder(deps.store, (await Promise.all(saves)).flat());
      } catch (cause) {
        await Promise.allSettled(saves);
        for (const { unit } of folds) deps.folds.delete(unit.unitId);
        throw cause;
      }
    });
  }
}
