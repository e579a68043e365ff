// Rules, holders and bookings are read when a trip is saved, and their answer is kept with it. A later change to
// them therefore neither rewrites the past nor reveals it.
import { timeZoneOf } from "@/domain/accounts/mod.ts";
import { isSamePoint, tenureAt, type UnitRef } from "@/domain/kernel/mod.ts";
import { itemsOf, otherKindsOf } from "@/domain/lists/mod.ts";
import { placeBookOf, type PlaceDeps, type TripToJudge, verdictOf } from "@/domain/places/mod.ts";
import { storedUnit, type Unit } from "@/domain/units/mod.ts";
import type { StoredTrip } from "../store.ts";
import { bookedAt, type BookedTime, type BookingDeps, EARLY_START_MS } from "./booked.ts";
import { bookingsMatterFromMs, checkInEndMs } from "./check-in-end.ts";
import type { Ruling } from "./decisions.ts";
import {
  type CheckIn,
  type Driver,
  driverFactsOf,
  identify,
  keptDriver,
  NO_DRIVER,
  ownerOfTag,
  type Scheduled,
} from "./drivers.ts";
import { isPrivate } from "./entry.ts";
import { headOf } from "./head.ts";
import { overlaps } from "./span.ts";

export interface Settled extends Driver, Scheduled {
  /** It is confidential until someone makes it business. */
  sheltered: boolean;
  ruling: Ruling | null;
}

export const UNSETTLED: Settled = { ...NO_DRIVER, sheltered: false, ruling: null };

export type Judge = (trip: Pick<TripToJudge, "driverId" | "startMs" | "start" | "stop">) => Ruling | null;

/** A measurement, and the stored trip whose id it keeps. */
export interface Remeasured {
  trip: StoredTrip;
  before: StoredTrip | undefined;
}

/** The trips, which are in order, with `settled` renewed for those whose measurement calls for it. */
export async function settle(
  deps: PlaceDeps & BookingDeps,
  ref: UnitRef,
  remeasured: readonly Remeasured[],
  stored: readonly StoredTrip[],
): Promise<StoredTrip[]> {
  const isDue = ({ trip, before }: Remeasured): boolean =>
    !before || hasMoved(trip, before) || trip.marks.tagId !== before.marks.tagId;
  const due = remeasured.filter(isDue).map(({ trip }) => trip);
  const unit = due.length > 0 ? (await storedUnit(deps.store, ref)).value : null;
  if (!unit) return remeasured.map(({ trip }) => trip);
  const [facts, judge] = await Promise.all([
    headOf(deps.store, unit).then((head) => driverFactsOf(deps.store, unit, head, due)),
    judgeOf(deps, unit),
  ]);
  const firstCheckIn = facts.checkIns.find(({ driverId }) => driverId !== null);
  const bookings = await deps.bookingsDuring(unit, {
    fromMs: Math.min(due[0]?.startMs ?? 0, firstCheckIn ? bookingsMatterFromMs(firstCheckIn) : Infinity),
    untilMs: (due.at(-1)?.startMs ?? 0) + EARLY_START_MS + 1,
  });

  return remeasured.map((pair) => {
    const { trip } = pair;
    if (!isDue(pair)) return trip;
    const sources = stored.filter((other) => overlaps(other, trip));
    const source = sources.find(wasRuledPrivate) ?? pair.before ?? sources[0];
    const earlier = source?.settled ?? UNSETTLED;
    const tagIsNew = trip.marks.tagId !== source?.marks.tagId && ownerOfTag(trip, facts) !== null;
    const wasHidden = source && (earlier.sheltered || wasRuledPrivate(source) || source.marks.privateSwitch);
    const { booked, endedCheckInAtMs } = source?.startMs === trip.startMs
      ? earlier
      : scheduledAt(trip.startMs, unit, bookings, facts.checkIns);
    const scheduled = { ...booked && { booked }, ...endedCheckInAtMs && { endedCheckInAtMs } };
    const marked = { ...trip, settled: scheduled };
    const { driverId, driverBy } = wasHidden && !tagIsNew
      ? keptDriver(marked, facts, earlier, false)
      : identify(marked, facts);
    const ruling = source && (wasRuledPrivate(source) || !hasMoved(trip, source))
      ? earlier.ruling
      : judge({ ...trip, driverId, stop: trip.ongoing ? null : trip.stop });
    const sheltered = earlier.sheltered || isSheltered(unit, trip.startMs);
    return { ...trip, settled: { driverId, driverBy, sheltered, ruling, ...scheduled } };
  });
}

export function isSheltered({ holders, defaultTripType }: Unit, atMs: number): boolean {
  return defaultTripType === "private" || tenureAt(holders, atMs) !== undefined;
}

/** What today's rules say of a trip of this unit. */
export async function judgeOf(deps: PlaceDeps, { accountId, unitId, workingHours }: Unit): Promise<Judge> {
  const book = await placeBookOf(deps, accountId);
  if (!workingHours && book.places.length === 0 && book.rules.length === 0) return () => null;
  const [timeZone, kinds, projects] = await Promise.all([
    timeZoneOf(deps.store, accountId),
    otherKindsOf(deps.store, accountId),
    itemsOf(deps.store, accountId, "projects"),
  ]);
  return ({ driverId, startMs, start, stop }) => {
    const verdict = verdictOf(book, { unitId, driverId, startMs, start, stop, workingHours, timeZone });
    if (!verdict) return null;
    const { by } = verdict;
    const rule = by.kind === "rule" && book.rules.find(({ id }) => id === by.ruleId);
    return {
      type: verdict.type,
      purpose: verdict.purpose,
      by: rule ? { ...by, ownerId: rule.ownerId } : by,
      kind: kinds.find(({ id }) => id === verdict.kindId) ?? null,
      project: projects.find(({ id }) => id === verdict.projectId) ?? null,
    };
  };
}

/** Only the start counts, so a car that comes back late keeps its driver to the end of the trip. */
function scheduledAt(
  startMs: number,
  unit: Unit,
  bookings: readonly BookedTime[],
  checkIns: readonly CheckIn[],
): Scheduled {
  const checkIn = checkIns.findLast(({ atMs }) => atMs <= startMs);
  const hasEnded = checkIn?.driverId && checkInEndMs(checkIn, bookings, unit) <= startMs;
  return { booked: bookedAt(bookings, unit, startMs), endedCheckInAtMs: hasEnded ? checkIn.atMs : undefined };
}

function hasMoved(trip: StoredTrip, before: StoredTrip): boolean {
  return trip.ongoing !== before.ongoing || trip.startMs !== before.startMs ||
    !isSamePoint(trip.start, before.start) || !isSamePoint(trip.stop, before.stop);
}

/** What the rules say of a trip under way is only for the time being. */
function wasRuledPrivate({ ongoing, settled: { ruling } }: StoredTrip): boolean {
  return !ongoing && ruling !== null && isPrivate(ruling);
}
