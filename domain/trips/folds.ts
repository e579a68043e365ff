// Each unit's fold lives in memory, so that an ordinary record costs no write here. The store gets the
// trips first and a checkpoint after them; whatever a crash cuts off is folded again from the records.
import {
  type Change,
  type Clock,
  commitInOrder,
  type Locks,
  put,
  remove,
  type UnitRef,
  utcDayOf,
} from "@/domain/kernel/mod.ts";
import type { AddressDeps, PlaceDeps } from "@/domain/places/mod.ts";
import { readDays, type TrackerRecord } from "@/domain/tracking/mod.ts";
import type { BookingDeps } from "./book/booked.ts";
import type { Custody } from "./custody.ts";
import { prepareRefoldNote } from "./figures/refolds.ts";
import { foldRecords, type FoldState, isUnderWay, openTrip, type Step } from "./fold.ts";
import type { LooksNoted } from "./looks.ts";
import { prepareSave } from "./save.ts";
import { checkpointBefore, keys, lastStoredTrip, type Seal, type StoredTrip } from "./store.ts";

const RECORDS_BETWEEN_CHECKPOINTS = 200;
const LOADED_AT_ONCE = 16;
const MANY_TRIPS = 50;
const END_OF_TIME_MS = 8.64e15;

export interface UnitFold {
  unit: UnitRef;
  state: FoldState;
  /** Records before this have been deleted, and must not be taken again. */
  sealedUntilMs: number;
  /** The unit's newest trip, as last saved. */
  newestTrip: StoredTrip | null;
  /** What the store knows of the open trip; see `milestoneOf`. */
  savedMilestone: string | null;
  recordsSinceCheckpoint: number;
  /** Set while late records wait to be folded in. */
  late: LateStretch | null;
  /** When a record last arrived in this process, whatever its date. */
  heardAtMs: number;
  /** The same on the process's own timer, which paces work and decides no rule. */
  lastArrival: number;
  /** Worked out when a reader asks, and cleared by every edit. */
  custody: Custody | null;
  /** `read`: a report has used its stored figures. `due`: they are worth making again before the next one asks. */
  figures: "unread" | "read" | "due";
}

export interface LateStretch {
  fromMs: number;
  records: number;
  /** On the process's own timer, like the one below: these pace work and decide no rule. */
  firstArrival: number;
  lastArrival: number;
}

/** By unit id. It runs ahead of the store, so drop a unit's entry if its changes fail to commit. */
export type Folds = Map<string, UnitFold>;

export interface TripDeps extends AddressDeps, PlaceDeps, BookingDeps {
  clock: Clock;
  locks: Locks;
  folds: Folds;
  looksNoted: LooksNoted;
}

/** It is asked many times a second, so the fleet is not searched for them. */
const lateUnitIds = new WeakMap<Folds, Set<string>>();

export function* lateFolds(folds: Folds): Generator<UnitFold> {
  const unitIds = lateUnitIds.get(folds);
  for (const unitId of [...unitIds ?? []]) {
    const fold = folds.get(unitId);
    if (fold?.late) yield fold;
    else unitIds?.delete(unitId);
  }
}

/** For readers: the units' folds, loading those that are not in memory. */
export function foldsOf(deps: TripDeps, units: readonly UnitRef[]): Promise<UnitFold[]> {
  return loadingFew(
    units,
    (unit) => deps.folds.get(unit.unitId) ?? deps.locks.hold([unit.unitId], () => loadFold(deps, unit)),
  );
}

/** Only a few are loaded at a time, since a whole fleet's reads would queue before everyone else's. */
export async function loadingFew<Ref>(
  units: readonly Ref[],
  foldOf: (unit: Ref) => UnitFold | Promise<UnitFold>,
): Promise<UnitFold[]> {
  const folds: UnitFold[] = [];
  let loading: Promise<unknown>[] = [];
  for (const [index, unit] of units.entries()) {
    const found = foldOf(unit);
    if (!(found instanceof Promise)) folds[index] = found;
    else if (loading.push(found.then((fold) => folds[index] = fold)) >= LOADED_AT_ONCE) {
      await Promise.all(loading);
      loading = [];
    }
  }
  await Promise.all(loading);
  return folds;
}

/**
 * Folds in sorted records that are new to the unit and not yet committed. The caller holds the unit's lock,
 * and commits `beforeRecords`, then the records, then `afterRecords`.
 */
export async function prepareTrips(
  deps: TripDeps,
  unit: UnitRef,
  { records, receivedAtMs }: { records: TrackerRecord[]; receivedAtMs: number },
): Promise<{ beforeRecords: Change[]; afterRecords: Change[] }> {
  const fold = await loadFold(deps, unit);
  fold.heardAtMs = Math.max(fold.heardAtMs, receivedAtMs);
  fold.lastArrival = performance.now();
  const from = fold.state;
  const oldest = records[0];
  if (!oldest) return { beforeRecords: [], afterRecords: [] };

  if (fold.late || oldest.atMs <= from.lastRecordMs) {
    // The live map follows the new records at once, while the trips wait for the burst to end.
    fold.state = foldRecords(from, records.filter(({ atMs }) => atMs > from.lastRecordMs)).state;
    lateUnitIds.set(deps.folds, (lateUnitIds.get(deps.folds) ?? new Set<string>()).add(unit.unitId));
    return { beforeRecords: markLate(fold, oldest.atMs, records.length), afterRecords: [] };
  }

  const days = Map.groupBy(records, ({ atMs }) => utcDayOf(atMs)).values();
  const { checkpoints, ...folded } = await foldDays(from, days);
  const ongoing = folded.state.run?.offAtMs === null;
  fold.state = folded.state;
  fold.recordsSinceCheckpoint += records.length;
  const tripsChanged = folded.closed.length > 0 || milestoneOf(fold.state, ongoing) !== fold.savedMilestone;
  const afterRecords = tripsChanged ? await prepareFoldSave(deps, fold, { from, folded, ongoing }) : [];
  if (tripsChanged || fold.recordsSinceCheckpoint >= RECORDS_BETWEEN_CHECKPOINTS) {
    afterRecords.push(...checkpointChanges(fold, checkpoints));
  }
  return { beforeRecords: [], afterRecords };
}

/** Folds the stored records again from before the late stretch, or from the newest checkpoint. Takes no lock. */
export async function rebuildFold(deps: TripDeps, unit: UnitRef): Promise<UnitFold> {
  const { store, clock, folds } = deps;
  const [late, seal] = await store.getMany<[number, Seal]>([keys.lateStretch(unit), keys.seal(unit)]);
  const from = await checkpointBefore(store, unit, late.value ?? Infinity);
  const days = readDays(store, unit, { fromMs: from.lastRecordMs + 1, untilMs: END_OF_TIME_MS });
  const { checkpoints, ...folded } = await foldDays(from, days);
  const fold: UnitFold = {
    unit: { accountId: unit.accountId, unitId: unit.unitId },
    state: folded.state,
    sealedUntilMs: seal.value?.untilMs ?? 0,
    newestTrip: null,
    savedMilestone: null,
    recordsSinceCheckpoint: 0,
    late: null,
    heardAtMs: folds.get(unit.unitId)?.heardAtMs ?? 0,
    lastArrival: folds.get(unit.unitId)?.lastArrival ?? -Infinity,
    custody: null,
    figures: folds.get(unit.unitId)?.figures ?? "unread",
  };
  const ongoing = isUnderWay(fold.state, clock.nowMs());
  const tripChanges = await prepareFoldSave(deps, fold, { from, folded, ongoing });
  // A plain reload writes nothing, so pages still open when the disk is full.
  if (late.value !== null || tripChanges.length > 0) {
    const done: Change = { writes: [remove(late.key)] };
    const note = tripChanges.length > 0
      ? [await prepareRefoldNote(store, unit, from.lastTrip?.startMs ?? 0)]
      : [];
    await commitInOrder(store, [...note, ...tripChanges, ...checkpointChanges(fold, checkpoints), done]);
  }
  fold.newestTrip = await lastStoredTrip(store, unit);
  folds.set(unit.unitId, fold);
  return fold;
}

export async function prepareFoldSave(
  deps: TripDeps,
  fold: UnitFold,
  stretch: { from: FoldState; folded: Step; ongoing: boolean },
): Promise<Change[]> {
  const { result: trips, changes } = await prepareSave(deps, fold.unit, stretch);
  fold.newestTrip = trips.at(-1) ?? fold.newestTrip;
  fold.savedMilestone = milestoneOf(fold.state, stretch.ongoing);
  if (changes.length >= (fold.figures === "unread" ? MANY_TRIPS : 1)) fold.figures = "due";
  return changes;
}

/** The open trip is saved when this changes: as it begins, ends or is marked. In between, readers use the fold. */
export function milestoneOf(state: FoldState, ongoing: boolean): string | null {
  const trip = openTrip(state);
  return trip && `${trip.startMs} to ${ongoing ? "now" : trip.stopMs} ${Object.values(trip.marks)}`;
}

/** Waits until the stored trips reflect every stored record. */
export function catchUp(deps: TripDeps, unit: UnitRef): Promise<UnitFold> {
  return deps.locks.hold(
    [unit.unitId],
    () => deps.folds.get(unit.unitId)?.late ? rebuildFold(deps, unit) : loadFold(deps, unit),
  );
}

/** For a caller that holds the unit's lock. */
export async function loadFold(deps: TripDeps, unit: UnitRef): Promise<UnitFold> {
  return deps.folds.get(unit.unitId) ?? await rebuildFold(deps, unit);
}

async function foldDays(
  from: FoldState,
  days: Iterable<TrackerRecord[]> | AsyncIterable<TrackerRecord[]>,
): Promise<Step & { checkpoints: FoldState[] }> {
  const steps: Step[] = [];
  let state = from;
  for await (const records of days) {
    if (records.length === 0) continue;
    const folded = foldRecords(state, records);
    steps.push(folded);
    state = folded.state;
  }
  return { state, closed: steps.flatMap(({ closed }) => closed), checkpoints: steps.map((day) => day.state) };
}

function checkpointChanges(fold: UnitFold, states: FoldState[]): Change[] {
  fold.recordsSinceCheckpoint = 0;
  return states.map((state) => ({ writes: [put(keys.checkpoint(fold.unit, state.lastRecordMs), state)] }));
}

function markLate(fold: UnitFold, fromMs: number, records: number): Change[] {
  const earlier = fold.late;
  const now = performance.now();
  fold.late = {
    fromMs: Math.min(fromMs, earlier?.fromMs ?? Infinity),
    records: records + (earlier?.records ?? 0),
    firstArrival: earlier?.firstArrival ?? now,
    lastArrival: now,
  };
  return fold.late.fromMs === earlier?.fromMs ? [] : [{ writes: [put(keys.lateStretch(fold.unit), fromMs)] }];
}
