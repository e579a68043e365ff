// A trip gets a town from the gazetteer at once, and a street from the geocoder when that answers.
import {
  commitInOrder,
  enqueue,
  HOUR_MS,
  isSamePoint,
  type Outbox,
  type Point,
  purge,
  put,
  type Store,
  type UnitRef,
  workOff,
  type Write,
} from "@/domain/kernel/mod.ts";
import { type Address, streetAddress } from "@/domain/places/mod.ts";
import type { TripDeps } from "./folds.ts";
import { keys, type StoredTrip, storedTripById } from "./store.ts";

const OUTBOX: Outbox = { name: "addressOutbox", longestRetryMs: HOUR_MS };

interface Lookup extends UnitRef {
  tripId: string;
  end: "start" | "stop";
  point: Point;
}

export function queueAddressLookups(
  { accountId, unitId }: UnitRef,
  trip: StoredTrip,
  nowMs: number,
): Write[] {
  const ends: Lookup["end"][] = trip.ongoing ? ["start"] : ["start", "stop"];
  return ends.filter((end) => trip[`${end}Address`].precision !== "street").map((end) => {
    const point = trip[end];
    const lookup: Lookup = { accountId, unitId, tripId: trip.id, end, point };
    return enqueue(OUTBOX, [accountId, trip.id, end, point.lat, point.lon], lookup, nowMs);
  });
}

export async function lookUpAddresses(deps: TripDeps, stop: AbortSignal): Promise<void> {
  if (!deps.geocoder) return;
  await workOff<Lookup>(deps, OUTBOX, {
    stop,
    async perform(lookup) {
      const address = await streetAddress(deps, lookup.accountId, lookup.point);
      if (address) await deps.locks.hold([lookup.unitId], () => setAddress(deps, lookup, address));
    },
  });
}

/** Those that wait for a geocoder that is down, and whose trips have been deleted meanwhile. */
export async function removeOrphanLookups(store: Store, accountId: string): Promise<void> {
  await purge<{ task: Lookup }>(
    store,
    { prefix: [OUTBOX.name] },
    async ({ value: { task } }) =>
      task.accountId === accountId && !await storedTripById(store, accountId, task.tripId),
  );
}

async function setAddress({ store, folds }: TripDeps, lookup: Lookup, address: Address): Promise<void> {
  const found = await storedTripById(store, lookup.accountId, lookup.tripId);
  if (!found || !isSamePoint(found.trip[lookup.end], lookup.point)) return;
  const trip: StoredTrip = { ...found.trip, [`${lookup.end}Address`]: address };
  await commitInOrder(store, [{ writes: [put(keys.trip(lookup, trip.startMs), trip)] }]);
  const fold = folds.get(lookup.unitId);
  if (fold?.newestTrip?.id === trip.id) fold.newestTrip = trip;
}
