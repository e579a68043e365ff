// Crossings whose positions have been deleted. They are filed by their own time, so they outlast any edit of the trips.
import {
  below,
  commitInOrder,
  countWhile,
  listValues,
  MINUTE_MS,
  purge,
  put,
  type Store,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import type { CrossedTrip } from "./found.ts";
import type { Crossing } from "./station.ts";

const SAME_CROSSING_MS = 2 * MINUTE_MS;

const prefixOf = ({ accountId, unitId }: UnitRef): Deno.KvKey => ["keptCrossings", accountId, unitId];

export function keepCrossings(store: Store, unit: UnitRef, crossings: readonly Crossing[]): Promise<void> {
  return commitInOrder(
    store,
    crossings.map((one) => ({ writes: [put([...prefixOf(unit), one.atMs, one.stationId], one)] })),
  );
}

/** The trips are in order. What is found today counts only where its records are still there. */
export async function withKeptCrossings(
  store: Store,
  unit: UnitRef,
  crossed: CrossedTrip[],
  sealedUntilMs: number,
): Promise<CrossedTrip[]> {
  const [first, last] = [crossed[0], crossed.at(-1)];
  if (!first || !last || sealedUntilMs === 0) return crossed;
  const all = await listValues<Crossing>(store, {
    start: [...prefixOf(unit), first.trip.startMs],
    end: [...prefixOf(unit), last.trip.stopMs + 1],
  });
  let taken = 0;
  return crossed.map(({ trip, crossings }) => {
    const from = Math.max(taken, countWhile(all, ({ atMs }) => atMs < trip.startMs));
    taken = countWhile(all, ({ atMs }) => atMs <= trip.stopMs);
    const kept = all.slice(from, taken);
    const isNew = ({ stationId, atMs }: Crossing): boolean =>
      atMs >= sealedUntilMs &&
      !kept.some((one) => one.stationId === stationId && Math.abs(one.atMs - atMs) <= SAME_CROSSING_MS);
    return { trip, crossings: [...kept, ...crossings.filter(isNew)].sort((a, b) => a.atMs - b.atMs) };
  });
}

export async function removeKeptBefore(store: Store, unit: UnitRef, untilMs: number): Promise<void> {
  await purge(store, below(prefixOf(unit), untilMs));
}
