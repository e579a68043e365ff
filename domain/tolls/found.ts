// Reading a year of records takes too long for a report, so each trip's crossings are stored once found.
// Nothing else depends on them, and they are found again when the trip or the stations have changed.
import {
  below,
  type Change,
  commitInOrder,
  countWhile,
  DAY_MS,
  distanceM,
  listValues,
  type Period,
  purge,
  put,
  type Store,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import { ledgerOf, type LedgerTrip } from "@/domain/tax/mod.ts";
import { nextTurn, readRecords, type TrackerRecord } from "@/domain/tracking/mod.ts";
import { believableFixes, MAX_LEAD_IN_M } from "@/domain/trips/mod.ts";
import { storedUnit, type Unit } from "@/domain/units/mod.ts";
import type { CourseFix } from "./course.ts";
import { withKeptCrossings } from "./kept.ts";
import { type TollDeps, type TollMap, tollMapOf } from "./map.ts";
import { type Crossing, DOUBTS } from "./station.ts";

const BLOCK_MS = 16 * DAY_MS;

/** A stored value holds 64 kB. A fuller block is worked out at each read. */
const MAX_NUMBERS_STORED = 14_000;

/** A report covers twelve months. */
const KEPT_READY_MS = 400 * DAY_MS;

/** Records are read for so long at a time, so that a busy unit never fills the memory. */
const READ_AT_ONCE_MS = 2 * DAY_MS;

/** For each trip its start, duration, distance and count, and then five numbers for each crossing. */
interface Block {
  index: number;
  version: string;
  stationIds: string[];
  numbers: Int32Array;
}

export interface CrossedTrip {
  trip: LedgerTrip;
  crossings: Crossing[];
}

const keys = {
  blocks: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["tollCrossings", accountId, unitId],
  progress: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["tollProgress", accountId, unitId],
};

/** Every trip in the blocks that the period touches, in order. It checks nothing. */
export async function crossedTrips(
  deps: TollDeps,
  map: TollMap,
  unit: Unit,
  period: Period,
): Promise<CrossedTrip[]> {
  const [first, end] = [Math.floor(period.fromMs / BLOCK_MS), Math.ceil(period.untilMs / BLOCK_MS)];
  const prefix = keys.blocks(unit);
  const [{ trips }, stored] = await Promise.all([
    ledgerOf(deps, unit, { fromMs: first * BLOCK_MS, untilMs: end * BLOCK_MS }),
    listValues<Block>(deps.store, { start: [...prefix, first], end: [...prefix, end] }),
  ]);
  const all: CrossedTrip[] = [];
  const changes: Change[] = [];
  for (const [index, ofBlock] of Map.groupBy(trips, ({ startMs }) => Math.floor(startMs / BLOCK_MS))) {
    const known = unpack(
      stored.find((block) => block.index === index && block.version === map.version),
      ofBlock,
    );
    const unknown = ofBlock.filter((trip) => !known.has(trip));
    for (
      const batch of Map.groupBy(unknown, ({ startMs }) => Math.floor(startMs / READ_AT_ONCE_MS)).values()
    ) {
      const before = (trip?: LedgerTrip): LedgerTrip | undefined =>
        trips[countWhile(trips, ({ startMs }) => startMs < (trip?.startMs ?? 0)) - 1];
      const fromMs = before(batch[0])?.stopMs ?? batch[0]?.startMs ?? 0;
      const records = await readRecords(deps.store, unit, {
        fromMs,
        untilMs: (batch.at(-1)?.stopMs ?? 0) + 1,
      });
      for (const trip of batch) known.set(trip, map.crossingsOf(fixesOf(trip, before(trip), records)));
      await nextTurn();
    }
    const crossed = ofBlock.map((trip) => ({ trip, crossings: known.get(trip) ?? [] }));
    all.push(...crossed);
    if (unknown.every(({ traits }) => traits.ongoing)) continue;
    const block = pack(index, map.version, crossed.filter(({ trip }) => !trip.traits.ongoing));
    if (block.numbers.length <= MAX_NUMBERS_STORED) {
      changes.push({ writes: [put([...prefix, index], block)] });
    }
  }
  // Reports still open when the disk is full.
  await Promise.all(changes.map((change) => commitInOrder(deps.store, [change]))).catch((cause: unknown) =>
    deps.log.warn("tolls.notStored", { cause: String(cause) })
  );
  return await withKeptCrossings(deps.store, unit, all, deps.folds.get(unit.unitId)?.sealedUntilMs ?? 0);
}

export async function removeBlocksThrough(store: Store, unit: UnitRef, atMs: number): Promise<void> {
  await purge(store, below(keys.blocks(unit), Math.floor(atMs / BLOCK_MS) + 1));
}

/** Works through the trips that have ended since the last round, so that the next reader need not. */
export async function findNewCrossings(deps: TollDeps, stop: AbortSignal): Promise<void> {
  const { store, clock, folds } = deps;
  for (const { unit: ref, newestTrip, late } of [...folds.values()]) {
    if (stop.aborted) return;
    if (!newestTrip || late) continue;
    const map = await tollMapOf(deps);
    const { key, value: done } = await store.get<{ version: string; startMs: number }>(keys.progress(ref));
    const isSameMap = done?.version === map.version;
    if (isSameMap && done.startMs === newestTrip.startMs) continue;
    const { value: unit } = await storedUnit(store, ref);
    if (!unit) continue;
    const fromMs = Math.max(clock.nowMs() - KEPT_READY_MS, isSameMap ? done.startMs : 0);
    if (fromMs <= newestTrip.startMs) {
      await crossedTrips(deps, map, unit, { fromMs, untilMs: newestTrip.startMs + 1 });
    }
    await commitInOrder(store, [{
      writes: [put(key, { version: map.version, startMs: newestTrip.startMs })],
    }]);
  }
}

/** A receiver needs a while to find itself, so the course begins where the trip before ended. */
function fixesOf(trip: LedgerTrip, before: LedgerTrip | undefined, records: TrackerRecord[]): CourseFix[] {
  const upTo = (atMs: number): number => countWhile(records, (record) => record.atMs <= atMs);
  const during = records.slice(upTo(trip.startMs - 1), upTo(trip.stopMs));
  const headings = new Map(during.map(({ atMs, fix }) => [atMs, fix?.headingDeg]));
  const fixes = believableFixes(during).map((fix) => ({
    ...fix,
    headingDeg: headings.get(fix.atMs) ?? null,
  }));
  const ended = before && records[upTo(before.stopMs) - 1];
  const parked = ended && ended.atMs >= before.stopMs ? ended.fix : null;
  const [first] = fixes;
  return parked && first && distanceM(parked, first) <= MAX_LEAD_IN_M
    ? [{ ...parked, atMs: trip.startMs, speedKmh: 0, unseenAfter: true }, ...fixes]
    : fixes;
}

function pack(index: number, version: string, crossed: readonly CrossedTrip[]): Block {
  const stationIds = [
    ...new Set(crossed.flatMap(({ crossings }) => crossings.map(({ stationId }) => stationId))),
  ];
  const numbers = crossed.flatMap(({ trip: { startMs, stopMs, distanceM }, crossings }) => [
    ...[startMs - index * BLOCK_MS, stopMs - startMs, distanceM, crossings.length],
    ...crossings.flatMap(({ stationId, atMs, untilMs, headingDeg, doubt }) => [
      ...[stationIds.indexOf(stationId), atMs - startMs, untilMs - startMs, headingDeg],
      doubt ? DOUBTS.indexOf(doubt) : -1,
    ]),
  ]);
  return { index, version, stationIds, numbers: Int32Array.from(numbers) };
}

/** The crossings of those trips that have the same times and distance as when they were stored. */
function unpack(block: Block | undefined, trips: readonly LedgerTrip[]): Map<LedgerTrip, Crossing[]> {
  const known = new Map<LedgerTrip, Crossing[]>();
  if (!block) return known;
  let [read, next] = [0, 0];
  const take = (): number => block.numbers[read++] as number;
  while (read < block.numbers.length) {
    const startMs = block.index * BLOCK_MS + take();
    const [stopMs, lengthM] = [startMs + take(), take()];
    const crossings: Crossing[] = [];
    for (let left = take(); left > 0; left--) {
      crossings.push({
        stationId: block.stationIds[take()] as string,
        atMs: startMs + take(),
        untilMs: startMs + take(),
        headingDeg: take(),
        doubt: DOUBTS[take()] ?? null,
      });
    }
    while ((trips[next]?.startMs ?? Infinity) < startMs) next++;
    const trip = trips[next];
    if (trip?.startMs === startMs && trip.stopMs === stopMs && trip.distanceM === lengthM) {
      known.set(trip, crossings);
    }
  }
  return known;
}
