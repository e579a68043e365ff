// Deletes the oldest trips. What later ones rest on is carried forward in the unit's head, in the same commit.
import {
  commitInOrder,
  DAY_MS,
  listValues,
  put,
  remove,
  type Store,
  type UnitRef,
  type Write,
} from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { odometerOver } from "../book/anchors.ts";
import { assemble } from "../book/assemble.ts";
import { unlockWrites } from "../book/attested.ts";
import type { Entry } from "../book/entry.ts";
import { type Carried, type Head, headOf } from "../book/head.ts";
import { keys as bookKeys } from "../book/keys.ts";
import { counts, type ManualTrip, manualTripsOf } from "../book/manual.ts";
import type { Anchor } from "../book/odometer.ts";
import { allReadings, standing } from "../book/readings.ts";
import type { Span } from "../book/span.ts";
import { readStretch } from "../book/stretch.ts";
import { loadFold, rebuildFold, type TripDeps } from "../folds.ts";
import { keys, tripsStartingIn } from "../store.ts";

/** Of each kind, which keeps a slice well within one commit. */
const TRIPS_IN_SLICE = 80;

/** Far enough to have every trip whole that is merged with one at the limit. */
const MARGIN_MS = 2 * DAY_MS;

/** When the unit's oldest trips began, measured, attested or added by hand: so many of each kind. */
async function oldestStartsMs(store: Store, unit: UnitRef, limit: number): Promise<number[][]> {
  const prefixes = [keys.trips(unit), bookKeys.attestedTrips(unit), bookKeys.manualTrips(unit)];
  const lists = await Promise.all(prefixes.map((prefix) => listValues<Span>(store, { prefix }, { limit })));
  return lists.map((spans) => spans.map(({ startMs }) => startMs));
}

/** Infinity for a unit with no trips. */
export async function firstTripMs(store: Store, unit: UnitRef): Promise<number> {
  return Math.min(...(await oldestStartsMs(store, unit, 1)).flat());
}

/**
 * Deletes a slice of the trips that start before `limitMs` and whose records are sealed, and tells whether
 * there were any. The caller holds the unit's lock.
 */
export async function removeOldestTrips(deps: TripDeps, unit: Unit, limitMs: number): Promise<boolean> {
  const { store } = deps;
  const { sealedUntilMs } = await loadFold(deps, unit);
  const starts = await oldestStartsMs(store, unit, TRIPS_IN_SLICE);
  const fromMs = Math.min(...starts.flat());
  const aimMs = Math.min(
    limitMs,
    sealedUntilMs,
    ...starts.map((ofKind) => ofKind[TRIPS_IN_SLICE - 1] ?? Infinity),
  );
  if (fromMs >= aimMs) return false;

  const period = { fromMs, untilMs: aimMs + MARGIN_MS };
  const [head, book, measured, manual] = await Promise.all([
    headOf(store, unit),
    assemble(deps, unit, period),
    tripsStartingIn(store, unit, period),
    manualTripsOf(store, unit),
  ]);
  const spans = [...book.entries, ...measured, ...manual, ...book.entries.flatMap(book.decisionsAbout)];
  const afterMs = clearOf(spans, aimMs, ({ stopMs }) => stopMs + 1);
  const takesTooMuch = afterMs > sealedUntilMs ||
    book.entries.some(({ startMs }) => limitMs <= startMs && startMs < afterMs);
  const untilMs = takesTooMuch ? clearOf(spans, aimMs, ({ startMs }) => startMs) : afterMs;
  if (untilMs <= fromMs) return false;

  const isOld = ({ startMs }: Span): boolean => startMs < untilMs;
  const entries = book.entries.filter(isOld);
  const last = measured.findLast(isOld);
  const carried: Carried = {
    untilMs: Math.max(untilMs, head.carried?.untilMs ?? 0),
    measuredM: last ? last.drivenBeforeM + last.distanceM : head.carried?.measuredM ?? 0,
    manualM: manual.filter(isOld).filter(counts).reduce(
      (sum, trip) => sum + trip.distanceM,
      head.carried?.manualM ?? 0,
    ),
    anchor: await anchorBefore(deps, unit, { head, manual }, untilMs),
    keeping: keepingOf(entries) ?? head.carried?.keeping ?? null,
  };
  const awayPeriods = head.awayPeriods.filter((away) => away.untilMs > untilMs);
  const writes: Write[] = [
    put(bookKeys.head(unit), { version: head.version + 1, awayPeriods, carried } satisfies Head),
    ...measured.filter(isOld).flatMap(({ id, startMs }) => [
      remove(keys.trip(unit, startMs)),
      remove(keys.tripById(unit.accountId, id)),
    ]),
    ...entries.flatMap((entry) => entry.attested ? unlockWrites(unit, entry) : []),
    ...manual.filter(isOld).map(({ id, startMs }) => remove([...bookKeys.manualTrips(unit), startMs, id])),
  ];
  await commitInOrder(store, [{ writes }]);
  await rebuildFold(deps, unit);
  return true;
}

/** Moves an instant out of every span that it would cut. */
function clearOf(spans: readonly Span[], atMs: number, beside: (span: Span) => number): number {
  const cut = spans.find(({ startMs, stopMs }) => startMs < atMs && atMs <= stopMs);
  return cut ? clearOf(spans, beside(cut), beside) : atMs;
}

async function anchorBefore(
  deps: TripDeps,
  unit: Unit,
  { head, manual }: { head: Head; manual: ManualTrip[] },
  atMs: number,
): Promise<Anchor | null> {
  const stretch = await readStretch(deps, unit, head, { fromMs: atMs, untilMs: atMs });
  const readings = standing(await allReadings(deps.store, unit));
  const { anchors } = await odometerOver(deps, unit, {
    head,
    stretch,
    readings,
    manual: manual.filter(counts),
  });
  const anchor = anchors.findLast(({ orderMs, source }) => orderMs < atMs && source !== "initial");
  return anchor ? { ...anchor, explanation: null } : null;
}

function keepingOf(entries: readonly Entry[]): Carried["keeping"] {
  const last = entries.findLast(({ origin }) => origin !== "hand");
  return last ? { driverId: last.driverId, confidential: last.confidential } : null;
}
