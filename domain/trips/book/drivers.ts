// Who drove: the owner of the tag, else whoever was checked in at the trip's own time, else whoever had
// booked the car, else the holder.
import { keyOfTag, tagIdsOfUser, tenuresOfTag } from "@/domain/driver-tags/mod.ts";
import {
  DAY_MS,
  lastEntry,
  listValues,
  MINUTE_MS,
  put,
  type Store,
  type Tenure,
  tenureAt,
  type UnitRef,
  type Write,
} from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import type { TripMarks } from "../marks.ts";
import type { Booked } from "./booked.ts";
import type { AwayPeriod, Head } from "./head.ts";
import { keys } from "./keys.ts";
import type { Span } from "./span.ts";

/** People scan the code after they have started the engine. */
const CHECK_IN_GRACE_MS = 5 * MINUTE_MS;

const BORROWED_FOR_MS = DAY_MS;

export interface CheckIn {
  atMs: number;
  /** Null for a check-out. */
  driverId: string | null;
  byUserId: string;
  /** Later than `atMs` when it was made from an earlier trip. */
  madeAtMs: number;
}

export interface Driver {
  driverId: string | null;
  driverBy: "person" | "tag" | "checkIn" | "booking" | "holder" | null;
}

export const NO_DRIVER: Driver = { driverId: null, driverBy: null };

export interface DriverFacts {
  holders: readonly Tenure[];
  awayPeriods: readonly AwayPeriod[];
  /** In order. */
  checkIns: readonly CheckIn[];
  tenuresByTag: ReadonlyMap<string, readonly Tenure[]>;
}

/** What the car schedule said of a trip when it was saved. */
export interface Scheduled {
  /** The booking that it began in. */
  booked?: Booked;
  /** The `atMs` of the last check-in before it, if a booking had ended that. */
  endedCheckInAtMs?: number;
}

type Marked = Span & { marks: TripMarks; settled: Scheduled };

/** All that it takes to tell the drivers of these trips, which are in order. */
export async function driverFactsOf(
  store: Store,
  unit: Unit,
  { version, awayPeriods }: Head,
  trips: readonly Marked[],
): Promise<DriverFacts> {
  const [first, last] = [trips[0], trips.at(-1)];
  const tagIds = new Set(trips.flatMap(({ marks }) => marks.tagId ?? []));
  const [checkIns, tags] = await Promise.all([
    version > 0 && first && last ? checkInsAround(store, unit, first.startMs, last.stopMs) : [],
    Promise.all(
      tagIds.values().map(async (id) => [id, await tenuresOfTag(store, unit.accountId, id)] as const),
    ),
  ]);
  return { holders: unit.holders, awayPeriods, checkIns, tenuresByTag: new Map(tags) };
}

export function identify(trip: Marked, facts: DriverFacts): Driver {
  const tagOwnerId = ownerOfTag(trip, facts);
  if (tagOwnerId) return { driverId: tagOwnerId, driverBy: "tag" };
  const checkedInId = checkInFor(trip, facts)?.driverId;
  if (checkedInId) return { driverId: checkedInId, driverBy: "checkIn" };
  const { booked } = trip.settled;
  if (booked && !booked.purposeOnly) return { driverId: booked.driverId, driverBy: "booking" };
  const holder = awayDuring(trip, facts) ?? tenureAt(facts.holders, trip.startMs);
  return holder ? { driverId: holder.userId, driverBy: "holder" } : NO_DRIVER;
}

/**
 * The driver of a confidential trip stays, whatever becomes of holders, tags and bookings. Only that driver's own
 * check-in of someone else moves it, or a check-in in its first minutes while nobody has called it private.
 */
export function keptDriver(trip: Marked, facts: DriverFacts, kept: Driver, madePrivate: boolean): Driver {
  const identified = identify(trip, facts);
  if (kept.driverId === null || kept.driverId === identified.driverId) return identified;
  const checkIn = identified.driverBy === "checkIn" ? checkInFor(trip, facts) : undefined;
  if (!checkIn || checkIn.madeAtMs < trip.startMs) return kept;
  const isTimely = !madePrivate && checkIn.madeAtMs <= trip.startMs + CHECK_IN_GRACE_MS;
  return isTimely || checkIn.byUserId === kept.driverId ? identified : kept;
}

export function ownerOfTag({ marks, startMs }: Marked, { tenuresByTag }: DriverFacts): string | null {
  return marks.tagId && (tenureAt(tenuresByTag.get(marks.tagId) ?? [], startMs)?.userId ?? null);
}

export function awayDuring({ startMs }: Span, { awayPeriods }: DriverFacts): AwayPeriod | undefined {
  return awayPeriods.find(({ fromMs, untilMs }) => fromMs <= startMs && startMs < untilMs);
}

/** On a held unit a forgotten check-out would give the holder's trips away, so only the holder's own word lasts. */
export function standingCheckIn(
  checkIn: CheckIn | null | undefined,
  holders: readonly Tenure[],
  atMs: number,
): CheckIn | undefined {
  if (!checkIn?.driverId) return undefined;
  const holder = tenureAt(holders, atMs);
  if (!holder) return checkIn;
  const lasts = checkIn.byUserId === holder.userId || atMs < checkIn.madeAtMs + BORROWED_FOR_MS;
  return lasts && checkIn.atMs >= holder.fromMs ? checkIn : undefined;
}

export async function lastCheckIn(store: Store, unit: UnitRef, beforeMs = Infinity): Promise<CheckIn | null> {
  const prefix = keys.checkIns(unit);
  return (await lastEntry<CheckIn>(store, { prefix, end: [...prefix, beforeMs] }))?.value ?? null;
}

export function noteDriver({ accountId, unitId }: UnitRef, driverId: string | null | undefined): Write[] {
  return driverId ? [put([...keys.drivenUnits(accountId, driverId), unitId], unitId)] : [];
}

/** A tag may get its owner only later. */
export function noteTag(unit: UnitRef, tagId: string | null): Write[] {
  return noteDriver(unit, tagId && `tag ${keyOfTag(tagId)}`);
}

export async function drivenUnitIds(store: Store, accountId: string, userId: string): Promise<string[]> {
  const tags = (await tagIdsOfUser(store, accountId, userId)).map((tagId) => `tag ${keyOfTag(tagId)}`);
  const lists = [userId, ...tags].map((id) =>
    listValues<string>(store, { prefix: keys.drivenUnits(accountId, id) })
  );
  return [...new Set((await Promise.all(lists)).flat())];
}

function checkInFor(trip: Marked, { checkIns, holders }: DriverFacts): CheckIn | undefined {
  const { startMs, stopMs } = trip;
  const graceEndMs = Math.min(startMs + CHECK_IN_GRACE_MS, stopMs);
  const counts = ({ atMs, madeAtMs, driverId }: CheckIn): boolean =>
    atMs <= startMs || (driverId !== null && atMs === madeAtMs && atMs < graceEndMs);
  const checkIn = standingCheckIn(checkIns.findLast(counts), holders, startMs);
  return checkIn && !hasEndedBefore(trip, checkIn) ? checkIn : undefined;
}

/** The trip's own booking tells also of a check-in that was made afterwards, from an earlier trip. */
function hasEndedBefore({ startMs, settled }: Marked, { atMs, driverId }: CheckIn): boolean {
  if (atMs === settled.endedCheckInAtMs) return true;
  const { booked } = settled;
  if (!booked?.sinceMs || booked.purposeOnly || booked.driverId === driverId) return false;
  // Someone who checks in and sets off just before another's booking is the driver.
  return atMs < (startMs < booked.sinceMs ? startMs - CHECK_IN_GRACE_MS : booked.sinceMs);
}

async function checkInsAround(store: Store, unit: UnitRef, fromMs: number, toMs: number): Promise<CheckIn[]> {
  const prefix = keys.checkIns(unit);
  const [before, within] = await Promise.all([
    lastCheckIn(store, unit, fromMs),
    listValues<CheckIn>(store, { start: [...prefix, fromMs], end: [...prefix, toMs + 1] }),
  ]);
  return before ? [before, ...within] : within;
}
