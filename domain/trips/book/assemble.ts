// The logbook is worked out each time it is read, from what was measured and what was decided.
import { DAY_MS, type Period } from "@/domain/kernel/mod.ts";
import { placeBookOf } from "@/domain/places/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import type { TripDeps } from "../folds.ts";
import { drivenBefore, odometerOver } from "./anchors.ts";
import { standsInFor, withDeviations } from "./attested.ts";
import { classify } from "./classify.ts";
import { type DecisionFinder, inForce } from "./decisions.ts";
import { describe } from "./describe.ts";
import { type DriverFacts, driverFactsOf } from "./drivers.ts";
import type { Entry } from "./entry.ts";
import { type Carried, headOf } from "./head.ts";
import { counts, manualTripsOf } from "./manual.ts";
import { withMerges } from "./merging.ts";
import type { Unexplained } from "./odometer.ts";
import { manualPiece, type Piece } from "./pieces.ts";
import { allReadings, standing } from "./readings.ts";
import { byStart, middleMs, overlaps, reaching, type Span } from "./span.ts";
import { readStretch } from "./stretch.ts";

/** Merged trips share a date, so a period that is read this much wider has every one whole. */
const MARGIN_MS = DAY_MS;

export interface Book {
  /** Those that start in the period, in order. */
  entries: Entry[];
  /** Also those near it, beginning with the last measured one before. Their odometers may be off. */
  around: Entry[];
  unexplained: Unexplained[];
  /** At the period's end. */
  odometerM: number;
  decisionsAbout: DecisionFinder;
  /** What `around` was made from. */
  pieces: Piece[];
  tenuresByTag: DriverFacts["tenuresByTag"];
  carried?: Carried;
}

/** It checks nothing and takes no lock. Load the unit's fold first, or the open trip is as it was saved. */
export async function assemble(deps: TripDeps, unit: Unit, period: Period): Promise<Book> {
  const { store } = deps;
  const head = await headOf(store, unit);
  const isTouched = head.version > 0;
  const wider = { fromMs: period.fromMs - MARGIN_MS, untilMs: period.untilMs + MARGIN_MS };
  const [stretch, allManual, readings, { places }] = await Promise.all([
    readStretch(deps, unit, head, isTouched ? wider : period),
    isTouched ? manualTripsOf(store, unit) : [],
    isTouched ? allReadings(store, unit).then(standing) : [],
    placeBookOf(deps, unit.accountId),
  ]);
  const manual = allManual.filter(counts);
  // Back to the last measured trip, since one added by hand since then fills the gap after it.
  const reach = {
    stopMs: stretch.stopMs,
    startMs: Math.min(stretch.startMs, stretch.pieces[0]?.startMs ?? Infinity),
  };
  const nearManual = allManual.filter((trip) => !trip.removed && overlaps(trip, reach));
  const pieces = [...stretch.pieces, ...nearManual.filter(counts).map(manualPiece)].sort(byStart);
  const [odometer, facts] = await Promise.all([
    odometerOver(deps, unit, { head, stretch, manual, readings }),
    driverFactsOf(store, unit, head, pieces),
  ]);

  const replacedIds = new Set(nearManual.filter(({ replaced }) => replaced).map(({ id }) => id));
  const covering = (piece: Piece): Entry | undefined =>
    reaching(stretch.attested, piece).find((trip) => standsInFor(trip, piece));
  const byCover = Map.groupBy(pieces, covering);
  const open = (byCover.get(undefined) ?? []).map((piece, index, all) => {
    const atMs = middleMs(piece);
    const drivenM = drivenBefore(atMs, stretch, manual);
    const classified = classify(piece, inForce(stretch.decisionsAbout(piece)), { unit, facts, replacedIds });
    return describe(piece, classified, {
      ...{ unitId: unit.unitId, places, manual: nearManual, previous: all[index - 1], next: all[index + 1] },
      odometerStartM: odometer.valueAt(atMs, drivenM),
      odometerStopM: odometer.valueAt(atMs, drivenM + piece.distanceM),
    });
  });
  const attested = stretch.attested.map((trip) => withDeviations(trip, byCover.get(trip) ?? []));
  const around = withMerges([...open, ...attested].sort(byStart), stretch.decisionsAbout);

  const isInPeriod = (atMs: number): boolean => period.fromMs <= atMs && atMs < period.untilMs;
  return {
    entries: around.filter(({ startMs }) => isInPeriod(startMs)),
    around,
    unexplained: odometer.unexplained.filter(({ atMs }) => isInPeriod(atMs)),
    odometerM: odometer.valueAt(period.untilMs, drivenBefore(period.untilMs, stretch, manual)),
    decisionsAbout: stretch.decisionsAbout,
    pieces,
    tenuresByTag: facts.tenuresByTag,
    carried: head.carried,
  };
}

/** The entry that a unit's newest measured trip ends with. */
export async function newestEntry(
  deps: TripDeps,
  unit: Unit,
  newest: Span | null,
): Promise<Entry | undefined> {
  const book = newest && await assemble(deps, unit, { fromMs: newest.startMs, untilMs: newest.stopMs + 1 });
  return book?.around.findLast(({ origin }) => origin !== "hand");
}
