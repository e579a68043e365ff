import {
  type Change,
  type Clock,
  isSamePoint,
  newId,
  type Prepared,
  put,
  remove,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import type { AddressDeps, Gazetteer, PlaceDeps } from "@/domain/places/mod.ts";
import { queueAddressLookups } from "./address-outbox.ts";
import type { BookingDeps } from "./book/booked.ts";
import { noteDriver, noteTag } from "./book/drivers.ts";
import { prepareReplacements } from "./book/manual.ts";
import { settle, UNSETTLED } from "./book/settle.ts";
import { type FoldState, openTrip, type Step } from "./fold.ts";
import type { MeasuredTrip } from "./measure.ts";
import { keys, type StoredTrip, type TripLocation, tripsStartingIn } from "./store.ts";

/**
 * Makes the stored trips after the state `from` equal those that were folded from there, and returns them.
 * A trip keeps the id of the stored one that it overlaps most, so ids survive when a start moves.
 */
export async function prepareSave(
  deps: AddressDeps & PlaceDeps & BookingDeps & { clock: Clock },
  unit: UnitRef,
  { from, folded, ongoing }: { from: FoldState; folded: Step; ongoing: boolean },
): Promise<Prepared<StoredTrip[]>> {
  const stored = await tripsStartingIn(deps.store, unit, {
    fromMs: (from.lastTrip?.startMs ?? 0) + 1,
    untilMs: Infinity,
  });
  const open = openTrip(folded.state);
  const measured = open ? [...folded.closed, open] : folded.closed;
  const predecessors = matchByOverlap(measured, stored);
  const kept = new Set(predecessors.values());

  const changes: Change[] = stored.filter((trip) => !kept.has(trip)).map((trip) => ({
    writes: [remove(keys.trip(unit, trip.startMs)), remove(keys.tripById(unit.accountId, trip.id))],
  }));
  const starts = new Set(measured.map((trip) => trip.startMs));
  const remeasured = measured.map((measurement) => {
    const before = predecessors.get(measurement);
    return {
      before,
      trip: withIdentity(deps.gazetteer, measurement, before, measurement === open && ongoing),
    };
  });
  const trips = await settle(deps, unit, remeasured, stored);
  for (const [index, trip] of trips.entries()) {
    const before = remeasured[index]?.before;
    if (JSON.stringify(trip) === JSON.stringify(before)) continue;
    const location: TripLocation = { unitId: unit.unitId, startMs: trip.startMs };
    changes.push({
      writes: [
        ...before && !starts.has(before.startMs) ? [remove(keys.trip(unit, before.startMs))] : [],
        put(keys.trip(unit, trip.startMs), trip),
        put(keys.tripById(unit.accountId, trip.id), location),
        ...deps.geocoder ? queueAddressLookups(unit, trip, deps.clock.nowMs()) : [],
        ...trip.settled.driverId === before?.settled.driverId ? [] : noteDriver(unit, trip.settled.driverId),
        ...noteTag(unit, trip.marks.tagId),
      ],
    });
  }
  // These go first: a refold after a crash finds nothing changed once the trips are in.
  if (changes.length > 0) {
    changes.unshift(...await prepareReplacements(deps.store, unit, trips, from.lastTrip));
  }
  return { result: trips, changes };
}

/** A new measurement of a trip keeps its id, and the address of each end that has not moved. */
export function withIdentity(
  gazetteer: Gazetteer,
  trip: MeasuredTrip,
  before: StoredTrip | undefined,
  ongoing: boolean,
): StoredTrip {
  return {
    ...trip,
    id: before?.id ?? newId(),
    startAddress: before && isSamePoint(before.start, trip.start)
      ? before.startAddress
      : gazetteer.describe(trip.start),
    stopAddress: before && isSamePoint(before.stop, trip.stop)
      ? before.stopAddress
      : gazetteer.describe(trip.stop),
    ongoing,
    settled: before?.settled ?? UNSETTLED,
  };
}

/** Both lists are in order and free of overlap within themselves, so one pass finds every pair. */
function matchByOverlap(measured: MeasuredTrip[], stored: StoredTrip[]): Map<MeasuredTrip, StoredTrip> {
  const pairs: { trip: MeasuredTrip; before: StoredTrip; overlapMs: number }[] = [];
  for (let m = 0, s = 0;;) {
    const trip = measured[m];
    const before = stored[s];
    if (!trip || !before) break;
    const overlapMs = Math.min(trip.stopMs, before.stopMs) - Math.max(trip.startMs, before.startMs);
    if (overlapMs >= 0) pairs.push({ trip, before, overlapMs });
    if (trip.stopMs < before.stopMs) m++;
    else s++;
  }
  const matches = new Map<MeasuredTrip, StoredTrip>();
  const taken = new Set<StoredTrip>();
  for (const { trip, before } of pairs.sort((a, b) => b.overlapMs - a.overlapMs)) {
    if (matches.has(trip) || taken.has(before)) continue;
    matches.set(trip, before);
    taken.add(before);
  }
  return matches;
}
