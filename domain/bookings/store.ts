import {
  below,
  commitInOrder,
  DAY_MS,
  listValues,
  type Period,
  put,
  remove,
  type Store,
  type UnitRef,
  type Write,
} from "@/domain/kernel/mod.ts";
import type { BookedTime } from "@/domain/trips/mod.ts";

const READ_AT_ONCE = { least: 4, most: 500 };

export interface Booking extends UnitRef, BookedTime {
  id: string;
  /** Counts from 1, and rises with every change. */
  version: number;
}

const keys = {
  bookings: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["bookings", accountId, unitId],
  /** A unit's bookings never overlap, so by their ends one read finds all that touch a period. */
  booking: (unit: UnitRef, untilMs: number): Deno.KvKey => [...keys.bookings(unit), untilMs],
  keyById: (accountId: string, id: string): Deno.KvKey => ["bookingById", accountId, id],
  unitsOfDriver: (accountId: string, driverId: string): Deno.KvKey => ["bookedUnits", accountId, driverId],
  version: (accountId: string): Deno.KvKey => ["bookingsVersion", accountId],
};

/** Those that share any time with the period, in order. It checks nothing. */
export async function bookingsDuring(
  store: Store,
  unit: UnitRef,
  { fromMs, untilMs }: Period,
): Promise<Booking[]> {
  const found: Booking[] = [];
  const batchSize = Math.min(READ_AT_ONCE.most, READ_AT_ONCE.least + Math.floor((untilMs - fromMs) / DAY_MS));
  const later = { prefix: keys.bookings(unit), start: keys.booking(unit, fromMs + 1) };
  for await (const { value } of store.list<Booking>(later, { batchSize })) {
    if (value.fromMs >= untilMs) break;
    found.push(value);
  }
  return found;
}

export async function firstBookingAfter(store: Store, unit: UnitRef, atMs: number): Promise<Booking | null> {
  const later = { prefix: keys.bookings(unit), start: keys.booking(unit, atMs + 1) };
  return (await listValues<Booking>(store, later, { limit: 1 }))[0] ?? null;
}

export async function storedBooking(store: Store, accountId: string, id: string): Promise<Booking | null> {
  const { value: key } = await store.get<Deno.KvKey>(keys.keyById(accountId, id));
  const booking = key && (await store.get<Booking>(key)).value;
  // Between the two reads it may have moved, and another have taken its place.
  return booking?.id === id ? booking : null;
}

/** The units that have ever been booked for this driver. */
export function bookedUnitIds(store: Store, accountId: string, driverId: string): Promise<string[]> {
  return listValues(store, { prefix: keys.unitsOfDriver(accountId, driverId) });
}

export async function bookingsVersion(store: Store, accountId: string): Promise<string | null> {
  return (await store.get(keys.version(accountId))).versionstamp;
}

export function removalWrites(booking: Booking): Write[] {
  const { accountId, id, untilMs } = booking;
  return [
    remove(keys.booking(booking, untilMs)),
    remove(keys.keyById(accountId, id)),
    put(keys.version(accountId), null),
  ];
}

export function bookingWrites(booking: Booking): Write[] {
  const { accountId, unitId, id, untilMs, driverId } = booking;
  const key = keys.booking(booking, untilMs);
  return [
    put(key, booking),
    put(keys.keyById(accountId, id), key),
    put([...keys.unitsOfDriver(accountId, driverId), unitId], unitId),
    put(keys.version(accountId), null),
  ];
}

/** Their purposes tell where people went. */
export async function removeBookingsBefore(store: Store, unit: UnitRef, untilMs: number): Promise<void> {
  const ended = await listValues<Booking>(store, below(keys.bookings(unit), untilMs));
  await commitInOrder(
    store,
    ended.map(({ id, untilMs }) => ({
      writes: [remove(keys.booking(unit, untilMs)), remove(keys.keyById(unit.accountId, id))],
    })),
  );
}
