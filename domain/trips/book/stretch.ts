import { lastEntry, type Period, type UnitRef } from "@/domain/kernel/mod.ts";
import type { TripDeps } from "../folds.ts";
import { upToDate } from "../open-trip.ts";
import { keys, type StoredTrip, tripsStartingIn } from "../store.ts";
import { attestedAround, type AttestedTrip } from "./attested.ts";
import { type DecisionFinder, decisionsWithin, inForce, NO_DECISIONS } from "./decisions.ts";
import type { Carried, Head } from "./head.ts";
import { type Piece, piecesOf } from "./pieces.ts";
import type { Span } from "./span.ts";

/** What is stored of a period. Its span reaches to the end of the last trip that starts in it. */
export interface Stretch extends Span {
  /** The measured ones, in order, beginning with those of the last trip before the period. */
  pieces: Piece[];
  attested: AttestedTrip[];
  decisionsAbout: DecisionFinder;
  carried?: Carried;
}

export async function readStretch(
  deps: TripDeps,
  unit: UnitRef,
  head: Head,
  period: Period,
): Promise<Stretch> {
  const { store } = deps;
  const [earlier, within] = await Promise.all([
    lastEntry<StoredTrip>(store, { prefix: keys.trips(unit), end: keys.trip(unit, period.fromMs) }),
    tripsStartingIn(store, unit, period),
  ]);
  const fold = deps.folds.get(unit.unitId);
  const { carried } = head;
  const trips = (earlier ? [earlier.value, ...within] : within).map((trip) => upToDate(deps, fold, trip))
    // A trip that was added by hand may have accounted for the gap, and is deleted too.
    .map((trip) =>
      carried && trip.gapBefore && trip.gapBefore.fromMs < carried.untilMs
        ? { ...trip, gapBefore: null }
        : trip
    );
  const stopMs = Math.max(period.untilMs, trips.at(-1)?.stopMs ?? 0);
  const reach = { startMs: earlier?.value.startMs ?? period.fromMs, stopMs };
  const [decisionsAbout, attested] = head.version === 0
    ? [NO_DECISIONS, []]
    : await Promise.all([decisionsWithin(store, unit, reach), attestedAround(store, unit, reach)]);
  const attestedIds = new Set(attested.flatMap(({ partIds }) => partIds));
  const pieces = await Promise.all(
    trips.map((trip) =>
      piecesOf(store, unit, trip, { decisions: inForce(decisionsAbout(trip)), attested, attestedIds })
    ),
  );
  return { startMs: period.fromMs, stopMs, pieces: pieces.flat(), attested, decisionsAbout, carried };
}
