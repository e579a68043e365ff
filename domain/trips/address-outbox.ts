// A trip gets a town from the gazetteer at once, and a street from the geocoder when that answers.
import {
  commitInOrder,
  HOUR_MS,
  isSamePoint,
  type Point,
  put,
  remove,
  SECOND_MS,
  type UnitRef,
  type Write,
} from "@/domain/kernel/mod.ts";
import { type Address, streetAddress } from "@/domain/places/mod.ts";
import type { TripDeps } from "./folds.ts";
import { keys, type StoredTrip, storedTripById } from "./store.ts";

const FIRST_RETRY_MS = SECOND_MS;
const LONGEST_RETRY_MS = HOUR_MS;

/** After this many in a row the geocoder is taken to be down, and the rest waits for the next round. */
const FAILURES_THAT_END_A_ROUND = 3;

interface Lookup extends UnitRef {
  tripId: string;
  end: "start" | "stop";
  point: Point;
  failures: number;
}

export function queueAddressLookups(
  { accountId, unitId }: UnitRef,
  trip: StoredTrip,
  nowMs: number,
): Write[] {
  const ends: Lookup["end"][] = trip.ongoing ? ["start"] : ["start", "stop"];
  return ends
    .filter((end) => trip[`${end}Address`].precision !== "street")
    .map((end) => queue({ accountId, unitId, tripId: trip.id, end, point: trip[end], failures: 0 }, nowMs));
}

export async function lookUpAddresses(deps: TripDeps, stop: AbortSignal): Promise<void> {
  const { store, clock, log } = deps;
  if (!deps.geocoder) return;
  const prefix = keys.addressOutbox();
  let failuresInARow = 0;
  for await (
    const { key, value: lookup } of store.list<Lookup>({ prefix, end: [...prefix, clock.nowMs() + 1] })
  ) {
    if (stop.aborted || failuresInARow === FAILURES_THAT_END_A_ROUND) return;
    try {
      const address = await streetAddress(deps, lookup.accountId, lookup.point);
      await deps.locks.hold([lookup.unitId], () => finish(deps, key, lookup, address));
      failuresInARow = 0;
    } catch (cause) {
      failuresInARow++;
      log.warn("geocoder.unavailable", { cause: String(cause), failures: lookup.failures + 1 });
      const dueMs = clock.nowMs() + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** lookup.failures);
      await commitInOrder(store, [{
        writes: [remove(key), queue({ ...lookup, failures: lookup.failures + 1 }, dueMs)],
      }]);
    }
  }
}

function queue(lookup: Lookup, dueMs: number): Write {
  const { accountId, tripId, end, point } = lookup;
  return put([...keys.addressOutbox(), dueMs, accountId, tripId, end, point.lat, point.lon], lookup);
}

async function finish(
  { store, folds }: TripDeps,
  key: Deno.KvKey,
  lookup: Lookup,
  address: Address | null,
): Promise<void> {
  const found = await storedTripById(store, lookup.accountId, lookup.tripId);
  const stillThere = found && isSamePoint(found.trip[lookup.end], lookup.point);
  if (!address || !stillThere) return await commitInOrder(store, [{ writes: [remove(key)] }]);
  const trip: StoredTrip = { ...found.trip, [`${lookup.end}Address`]: address };
  await commitInOrder(store, [{ writes: [put(keys.trip(lookup, trip.startMs), trip), remove(key)] }]);
  const fold = folds.get(lookup.unitId);
  if (fold?.newestTrip?.id === trip.id) fold.newestTrip = trip;
}
