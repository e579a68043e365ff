// Trips that were added by hand. Their type, purpose and driver are decisions like any other trip's.
import { type Change, listValues, put, type Store, type UnitRef, type Write } from "@/domain/kernel/mod.ts";
import type { Booked } from "./booked.ts";
import { keys } from "./keys.ts";
import { overlaps, type Span } from "./span.ts";

export interface ManualTrip extends Span {
  id: string;
  distanceM: number;
  startAddress: string;
  stopAddress: string;
  userId: string;
  madeAtMs: number;
  /** The booking that it began in. */
  booked?: Booked;
  /** Records have since come for its time, and their trip counts instead. */
  replaced: boolean;
  removed: { userId: string; atMs: number } | null;
}

/** In order, with those that no longer count. */
export function manualTripsOf(store: Store, unit: UnitRef): Promise<ManualTrip[]> {
  return listValues(store, { prefix: keys.manualTrips(unit) });
}

export function counts({ replaced, removed }: ManualTrip): boolean {
  return !replaced && !removed;
}

export function manualTripWrite(unit: UnitRef, trip: ManualTrip): Write {
  return put([...keys.manualTrips(unit), trip.startMs, trip.id], trip);
}

/** `measured` is all the unit's trips after `last`. */
export async function prepareReplacements(
  store: Store,
  unit: UnitRef,
  measured: readonly Span[],
  last: Span | null,
): Promise<Change[]> {
  const prefix = keys.manualTrips(unit);
  const later = await listValues<ManualTrip>(store, { prefix, start: [...prefix, last?.stopMs ?? 0] });
  return later.flatMap((trip) => {
    const replaced = measured.some((other) => overlaps(other, trip));
    return replaced === trip.replaced ? [] : { writes: [manualTripWrite(unit, { ...trip, replaced })] };
  });
}
