import { isErased } from "@/domain/accounts/mod.ts";
import { type LookoutDeps, prepareRecordAlarms } from "@/domain/alarm-rules/mod.ts";
import { type Hearing, prepareReadings, prepareSightings, sensorNewsIn } from "@/domain/bluetooth/mod.ts";
import { prepareTagsSeen } from "@/domain/driver-tags/mod.ts";
import { prepareZoneAlarms, type WatchDeps } from "@/domain/geofences/mod.ts";
import { type Change, commitInOrder, inLanes, StoreFault, type UnitRef } from "@/domain/kernel/mod.ts";
import {
  asStored,
  doubtAbout,
  nextTurn,
  type OpenChunks,
  prepareRecords,
  setAside,
  sortedOnce,
  type TrackerRecord,
} from "@/domain/tracking/mod.ts";
import { currentDrive, loadFold, prepareTrips } from "@/domain/trips/mod.ts";
import type { Delivery } from "./deliveries.ts";

/** Acknowledgements and pages wait while a slice is prepared, and this much takes about 10 ms. */
const RECORDS_IN_A_SLICE = 3000;
const RECORDS_WORTH_A_UNIT = 20;
const SLICES_AT_ONCE = 3;

export interface IngestDeps extends WatchDeps, LookoutDeps {
  openChunks: OpenChunks;
}

/**
 * Turns records into positions, trips and alarms, for many units in shared commits. Doing it twice changes nothing.
 * Throws only when the store takes no commits, and then it is right to try again.
 */
export async function ingest(deps: IngestDeps, deliveries: readonly Delivery[]): Promise<void> {
  const slices = slicesOf(deliveries);
  let turn: Promise<void> | null = null;
  // One slice is prepared while others are synced to disk. Begun in the same turn, they would all wait together.
  await inLanes(SLICES_AT_ONCE, async () => {
    for (const slice of slices) {
      await (turn = turn ? turn.then(nextTurn) : Promise.resolve());
      await ingestTogether(deps, slice).catch((cause: unknown) => {
        if (cause instanceof StoreFault) throw cause;
        return isolateFault(deps, slice, cause);
      });
    }
  });
}

/** A unit's deliveries stay together. */
function* slicesOf(deliveries: readonly Delivery[]): Generator<Delivery[]> {
  let [slice, work] = [[] as Delivery[], 0];
  for (const ofUnit of Map.groupBy(deliveries, ({ unitId }) => unitId).values()) {
    for (const delivery of ofUnit) work += delivery.records.length;
    slice.push(...ofUnit);
    if ((work += RECORDS_WORTH_A_UNIT) < RECORDS_IN_A_SLICE) continue;
    yield slice;
    [slice, work] = [[], 0];
  }
  if (slice.length > 0) yield slice;
}

/** Reads what a unit's first record after a start would need, so that no other unit's records wait for it. */
export async function warmUp(deps: IngestDeps, unit: UnitRef): Promise<void> {
  if (deps.openChunks.has(unit.unitId) && deps.lookouts.has(unit.unitId)) return;
  await deps.locks.hold([unit.unitId], async () => {
    await prepareRecords(deps, unit, []);
    await prepareRecordAlarms(deps, unit, [], []);
    await prepareZoneAlarms(deps, unit, []);
  });
}

async function ingestTogether(deps: IngestDeps, deliveries: readonly Delivery[]): Promise<void> {
  const byUnit = Map.groupBy(deliveries, (delivery) => delivery.unitId);
  await deps.locks.hold([...byUnit.keys()], async () => {
    const hearings: Hearing[] = [];
    const preparing = [...byUnit.values()].map((ofUnit) => prepareUnit(deps, ofUnit, hearings));
    try {
      const changes = (await Promise.all(preparing)).flat();
      // Units in the other slice may have heard the same tags.
      await deps.locks.hold(
        hearings.length > 0 ? ["sightings"] : [],
        async () =>
          await commitInOrder(deps.store, [...changes, ...await prepareSightings(deps.store, hearings)]),
      );
    } catch (cause) {
      await Promise.allSettled(preparing);
      for (const unitId of byUnit.keys()) {
        deps.openChunks.delete(unitId);
        deps.folds.delete(unitId);
        deps.zoneWatches.delete(unitId);
        deps.lookouts.delete(unitId);
      }
      throw cause;
    }
  });
}

async function prepareUnit(deps: IngestDeps, deliveries: Delivery[], hearings: Hearing[]): Promise<Change[]> {
  const unit = deliveries.at(-1);
  if (!unit) return [];
  // The journal can outlast an account. Erasing it drops its folds, so others are spared the read.
  if (!deps.folds.has(unit.unitId) && await isErased(deps.store, unit.accountId)) return [];
  const usable: TrackerRecord[] = [];
  const doubted: Change[] = [];
  for (const { receivedAtMs, records, unowned } of deliveries) {
    for (const record of records) {
      const reason = doubtAbout(record, receivedAtMs) ?? (unowned && "inNoUnit");
      if (reason) doubted.push(await setAside(unit, { reason, receivedAtMs, record }));
      else usable.push(asStored(record));
    }
  }
  if (doubted.length > 0) deps.log.warn("records.setAside", { unitId: unit.unitId, count: doubted.length });
  if (unit.unowned) return doubted;
  const { sealedUntilMs } = await loadFold(deps, unit);
  const records = sortedOnce(usable).filter(({ atMs }) => atMs >= sealedUntilMs);
  const stored = await prepareRecords(deps, unit, records);
  const sensors = await sensorNewsIn(deps, unit, records);
  const alarms = [
    ...await prepareZoneAlarms(deps, unit, stored.result),
    ...await prepareRecordAlarms(deps, unit, stored.result, sensors),
  ];
  const trips = await prepareTrips(deps, unit, { records: stored.result, receivedAtMs: unit.receivedAtMs });
  // These take repeats too, since a crash may have come between the records' commit and theirs.
  const heard = [
    ...await prepareReadings(deps.store, sensors),
    ...await prepareTagsSeen(deps.store, unit, records),
  ];
  if (records.some(({ signals }) => signals.beacons)) {
    hearings.push({ unit, records, parkedAt: parkedAt(deps, unit) });
  }
  return [...doubted, ...alarms, ...trips.beforeRecords, ...stored.changes, ...trips.afterRecords, ...heard];
}

function parkedAt({ folds, clock }: IngestDeps, { unitId }: Delivery): Hearing["parkedAt"] {
  const fold = folds.get(unitId);
  const drive = fold && currentDrive(fold.state, clock.nowMs());
  return drive?.phase === "parked" ? drive.fix : null;
}

/** Halves the batch until the record at fault stands alone, so that it blocks nothing. */
async function isolateFault(
  deps: IngestDeps,
  deliveries: readonly Delivery[],
  cause: unknown,
): Promise<void> {
  const singles = deliveries.flatMap((delivery) =>
    delivery.records.map((record) => ({ ...delivery, records: [record] }))
  );
  const half = Math.ceil(singles.length / 2);
  if (singles.length > 1) {
    await ingest(deps, singles.slice(0, half));
    await ingest(deps, singles.slice(half));
    return;
  }
  const [delivery] = singles;
  const record = delivery?.records[0];
  if (!delivery || !record) return;
  deps.log.error("records.unprocessable", cause, { unitId: delivery.unitId });
  const { receivedAtMs } = delivery;
  await commitInOrder(deps.store, [
    await setAside(delivery, { reason: "unprocessable", receivedAtMs, record }),
  ]);
}
