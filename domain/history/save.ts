// A file's points become records and trips and nothing else. They never pass `ingest`, so they set nothing off.
import {
  commitInOrder,
  DAY_MS,
  type Outcome,
  type Period,
  refuse,
  refuseField,
  SECOND_MS,
  succeed,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import {
  believablePeriod,
  nextTurn,
  type OpenChunks,
  prepareRecords,
  readRecords,
  RECORDS_IN_A_TURN,
  sortedOnce,
  type TrackerRecord,
} from "@/domain/tracking/mod.ts";
import {
  foldsOf,
  loadFold,
  MAX_SILENCE_MS,
  prepareTrips,
  rebuildFold,
  type TripDeps,
  tripsStartingIn,
} from "@/domain/trips/mod.ts";
import { ALREADY_RECORDED, DURING_TRACKED_TRIP, firstFrom, markRecorded, NEW, OUT_OF_TIME } from "./sift.ts";
import { IMPORTED, recordAt, type Track } from "./track.ts";

/** Longer than any silence that a trip outlasts. */
const ENDING_SILENCE_MS = MAX_SILENCE_MS + SECOND_MS;

export interface SaveDeps extends TripDeps {
  openChunks: OpenChunks;
}

export interface ImportResult {
  positions: number;
  trips: number;
  /** Of the file's first and last believable points. */
  firstAtMs: number;
  lastAtMs: number;
  leftOut: {
    /** The unit has them already, or the file has their instant twice. */
    alreadyRecorded: number;
    duringTrackedTrips: number;
    /** Dated before 2010, before positions that have been deleted, or over a day ahead. */
    outOfTime: number;
    withoutPosition: number;
    damaged: number;
  };
}

interface Watch {
  onProgress(phase: "saving" | "measuring", share: number): void;
  stop: AbortSignal;
}

export async function saveTrack(
  deps: SaveDeps,
  unit: UnitRef,
  track: Track,
  { onProgress, stop }: Watch,
): Promise<Outcome<ImportResult>> {
  const { atMs } = track.columns;
  const believable = believablePeriod(deps.clock.nowMs());
  const sealedUntilMs = (await foldsOf(deps, [unit]))[0]?.sealedUntilMs ?? 0;
  if (sealedUntilMs > 0 && firstFrom(atMs, sealedUntilMs) === atMs.length) {
    return refuseField("file", "PositionsTooOld");
  }
  const [from, until] = [
    firstFrom(atMs, Math.max(believable.fromMs, sealedUntilMs)),
    firstFrom(atMs, believable.untilMs),
  ];
  const [firstAtMs, lastAtMs] = [atMs[from], atMs[until - 1]];
  if (from === until || firstAtMs === undefined || lastAtMs === undefined) {
    return refuseField("file", "NoPositionsInTime", { positions: atMs.length });
  }
  onProgress("saving", 0);
  const period = { fromMs: firstAtMs, untilMs: lastAtMs + 1 };
  const fates = new Uint8Array(atMs.length).fill(OUT_OF_TIME).fill(NEW, from, until);
  await markRecorded(deps.store, unit, { track, fates, period });
  const tripsBefore = await countTrips(deps, unit, period);

  const counts = new Map<number, number>();
  const count = (fate: number): number => counts.get(fate) ?? 0;
  let slice: TrackerRecord[] = [];
  let sliceStart = 0;
  for (let index = 0; index < atMs.length; index++) {
    const record = recordAt(track, index);
    const fate = fates[index] || (repeatsInstant(track, index) ? ALREADY_RECORDED : NEW);
    if (fate === NEW) slice.push(record);
    if (record.fix) counts.set(fate, count(fate) + 1);
    // An instant is never split, since the next import takes one that is recorded to be whole.
    if (index - sliceStart < RECORDS_IN_A_TURN || atMs[index + 1] === atMs[index]) continue;
    await saveRecords(deps, unit, slice);
    [slice, sliceStart] = [[], index];
    onProgress("saving", index / atMs.length);
    await nextTurn();
    if (stop.aborted) return refuse("tooMany", "ImportInterrupted");
  }
  await saveRecords(deps, unit, slice);
  onProgress("measuring", 0);
  await endLastTrip(deps, unit);

  return succeed({
    positions: count(NEW),
    // Filling a gap can join two trips into one.
    trips: Math.max(0, await countTrips(deps, unit, period) - tripsBefore),
    firstAtMs,
    lastAtMs,
    leftOut: {
      alreadyRecorded: count(ALREADY_RECORDED),
      duringTrackedTrips: count(DURING_TRACKED_TRIP),
      outOfTime: count(OUT_OF_TIME),
      withoutPosition: track.withoutPosition,
      damaged: track.damaged,
    },
  });
}

/** A row that changes the ignition is an event of its own, also in the same second as a position. */
function repeatsInstant({ columns: { atMs, ignition } }: Track, index: number): boolean {
  return atMs[index - 1] === atMs[index] &&
    (Number.isNaN(ignition[index]) || ignition[index - 1] === ignition[index]);
}

/** The lock is held for one slice at a time, so that trackers are not kept waiting. */
async function saveRecords(deps: SaveDeps, unit: UnitRef, records: TrackerRecord[]): Promise<void> {
  if (records.length === 0) return;
  await deps.locks.hold([unit.unitId], async () => {
    try {
      const { sealedUntilMs } = await loadFold(deps, unit);
      const taken = sortedOnce(records).filter(({ atMs }) => atMs >= sealedUntilMs);
      const stored = await prepareRecords(deps, unit, taken, { knownNew: true });
      // Nothing was heard from the tracker.
      const trips = await prepareTrips(deps, unit, { records: stored.result, receivedAtMs: 0 });
      await commitInOrder(deps.store, [...trips.beforeRecords, ...stored.changes, ...trips.afterRecords]);
    } catch (cause) {
      deps.openChunks.delete(unit.unitId);
      deps.folds.delete(unit.unitId);
      throw cause;
    }
  });
}

/**
 * An older file's last trip has ended by silence. One that reaches up to now gets an empty record after such
 * a silence, which unlike a made-up ignition does no harm when another file carries on from there.
 */
async function endLastTrip(deps: SaveDeps, unit: UnitRef): Promise<void> {
  const { newestTrip, state } = await deps.locks.hold([unit.unitId], () => rebuildFold(deps, unit));
  if (!newestTrip?.ongoing) return;
  const untilMs = state.lastRecordMs + 1;
  const newest = await readRecords(deps.store, unit, {
    fromMs: Math.min(newestTrip.stopMs, untilMs - 1),
    untilMs,
  });
  // The tracker is on this trip itself.
  if (newest.some(({ signals }) => !signals.imported)) return;
  const atMs = state.lastRecordMs + ENDING_SILENCE_MS;
  await saveRecords(deps, unit, [{
    atMs,
    fix: null,
    ignition: null,
    odometerM: null,
    trigger: null,
    signals: IMPORTED,
  }]);
}

/** Also those that began before the period, which a file can lengthen or join. */
async function countTrips(deps: SaveDeps, unit: UnitRef, { fromMs, untilMs }: Period): Promise<number> {
  await foldsOf(deps, [unit]);
  const around = { fromMs: fromMs - DAY_MS, untilMs: untilMs + ENDING_SILENCE_MS };
  return (await tripsStartingIn(deps.store, unit, around)).length;
}
