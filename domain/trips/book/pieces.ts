// A piece is the least that the logbook lists: a measured trip, a part of one, or a trip added by hand.
import type { Point, Store, UnitRef } from "@/domain/kernel/mod.ts";
import type { Address } from "@/domain/places/mod.ts";
import { alongM, fixesDuring } from "../fixes.ts";
import { NO_MARKS } from "../marks.ts";
import type { StoredTrip } from "../store.ts";
import { type AttestedTrip, standsInFor } from "./attested.ts";
import type { Cut, Decision } from "./decisions.ts";
import type { ManualTrip } from "./manual.ts";
import { UNSETTLED } from "./settle.ts";
import { overlaps, reaching } from "./span.ts";

/** What late records add to the ends of an attested trip is a trip of its own from this length. */
const MIN_REMAINDER_M = 100;

export interface Piece extends Omit<StoredTrip, "start" | "stop"> {
  start: Point | null;
  stop: Point | null;
  /** The id of the measured trip that it is, or is a part of. Null for one added by hand. */
  measuredId: string | null;
  split: boolean;
  /** Its trip reaches across the end of an attested one, and is cut there. */
  clipped: boolean;
}

/** For a trip that the store has no index of. The id itself says where to look. */
export function timedId({ unitId }: UnitRef, atMs: number, suffix?: string): string {
  return [unitId, atMs.toString(36), suffix].filter(Boolean).join("-");
}

export function locationInId(id: string): { unitId: string; startMs: number } | null {
  const [, unitId, time] = /^(\w+)-([\da-z]{1,9})(-\w+)?$/.exec(id) ?? [];
  return unitId && time ? { unitId, startMs: parseInt(time, 36) } : null;
}

export function manualPiece(trip: ManualTrip): Piece {
  const typed = (text: string): Address => ({ text, precision: "street" });
  return {
    ...{ id: trip.id, startMs: trip.startMs, stopMs: trip.stopMs, distanceM: trip.distanceM },
    ...{
      start: null,
      stop: null,
      startAddress: typed(trip.startAddress),
      stopAddress: typed(trip.stopAddress),
    },
    ...{ distanceSource: "odometer", bridgedM: 0, topSpeedKmh: 0, drivenBeforeM: 0, gapBefore: null },
    ...{
      ongoing: false,
      marks: NO_MARKS,
      settled: trip.booked ? { ...UNSETTLED, booked: trip.booked } : UNSETTLED,
      measuredId: null,
      split: false,
      clipped: false,
    },
  };
}

interface Cutters {
  decisions: readonly Decision[];
  attested: readonly AttestedTrip[];
  attestedIds: ReadonlySet<string>;
}

/** The trip, cut where people have split it and where it reaches into an attested trip. */
export function piecesOf(
  store: Store,
  unit: UnitRef,
  trip: StoredTrip,
  { decisions, attested, attestedIds }: Cutters,
): Piece[] | Promise<Piece[]> {
  const chosen = chosenCuts(trip, decisions);
  const touched = reaching(attested, trip).filter((other) => overlaps(other, trip));
  const forced = forcedCuts(trip, touched, chosen);
  const whole: Piece = { ...trip, measuredId: trip.id, split: chosen.length > 0, clipped: forced.length > 0 };
  const cuts = [...chosen, ...forced].sort((a, b) => a.atMs - b.atMs);
  // The attested copy keeps its id, wherever late records have moved the measured trip that had it.
  const first = attestedIds.has(trip.id) ? { ...whole, id: timedId(unit, trip.startMs) } : whole;
  if (cuts.length === 0) return [first];
  return metresAtCuts(store, unit, trip, cuts).then((atCutsM) => {
    const pieces = cutUp(unit, first, cuts, [0, ...atCutsM, trip.distanceM]);
    return forced.length > 0 ? withoutSlivers(pieces, touched) : pieces;
  });
}

function chosenCuts({ startMs, stopMs }: StoredTrip, decisions: readonly Decision[]): Cut[] {
  const byTime = new Map<number, Cut>();
  for (const { change: { cut, uncutAtMs } } of decisions) {
    if (cut && startMs < cut.atMs && cut.resumeMs < stopMs) byTime.set(cut.atMs, cut);
    if (uncutAtMs !== undefined) byTime.delete(uncutAtMs);
  }
  return [...byTime.values()];
}

function forcedCuts(trip: StoredTrip, attested: readonly AttestedTrip[], chosen: readonly Cut[]): Cut[] {
  const cuts = new Map<number, Cut>();
  for (const { startMs, stopMs, places } of attested) {
    const ends = [
      { atMs: startMs, point: places.start ?? trip.start, address: places.startAddress },
      { atMs: stopMs, point: places.stop ?? trip.stop, address: places.stopAddress },
    ];
    for (const end of ends) {
      const isCut = chosen.some(({ atMs, resumeMs }) => atMs <= end.atMs && end.atMs <= resumeMs);
      if (trip.startMs < end.atMs && end.atMs < trip.stopMs && !isCut) {
        cuts.set(end.atMs, { ...end, resumeMs: end.atMs });
      }
    }
  }
  return [...cuts.values()];
}

/** From the records as they are now, so that late ones lengthen the right part. */
export async function metresAtCuts(
  store: Store,
  unit: UnitRef,
  trip: StoredTrip,
  cuts: Pick<Cut, "atMs">[],
): Promise<number[]> {
  const fixes = await fixesDuring(store, unit, trip);
  const along = alongM(trip.start, fixes);
  const totalM = along.at(-1) ?? 0;
  return cuts.map(({ atMs }) => {
    const share = totalM > 0
      ? (along[fixes.findLastIndex((fix) => fix.atMs <= atMs)] ?? 0) / totalM
      : (atMs - trip.startMs) / (trip.stopMs - trip.startMs);
    return trip.metresAt?.[atMs] ?? Math.round(trip.distanceM * share);
  });
}

function cutUp(unit: UnitRef, whole: Piece, cuts: readonly Cut[], marksM: readonly number[]): Piece[] {
  return Array.from({ length: cuts.length + 1 }, (_, index): Piece => {
    const [from, to] = [cuts[index - 1], cuts[index]];
    const [fromM = 0, toM = 0] = marksM.slice(index);
    const { ruling } = whole.settled;
    // A part that begins in no booking is a late return, and keeps the one before.
    const booked = cuts.slice(0, index).findLast((cut) => cut.booked)?.booked;
    const settled = booked ? { ...whole.settled, booked } : whole.settled;
    return {
      ...whole,
      settled,
      ...from && {
        ...{ id: timedId(unit, from.resumeMs), gapBefore: null },
        ...{ startMs: from.resumeMs, start: from.point, startAddress: from.address },
      },
      ...to && {
        ...{ stopMs: to.atMs, stop: to.point, stopAddress: to.address, ongoing: false },
        // A rule's purpose was about where the whole trip ended.
        settled: { ...settled, ruling: ruling && { ...ruling, purpose: null } },
      },
      distanceM: toM - fromM,
      bridgedM: Math.round(whole.bridgedM * (toM - fromM) / (whole.distanceM || 1)),
      drivenBeforeM: whole.drivenBeforeM + fromM,
    };
  });
}

/** A few metres beside an attested trip count with it, as its deviation. */
function withoutSlivers(pieces: Piece[], attested: readonly AttestedTrip[]): Piece[] {
  const isAttested = (piece: Piece | undefined): boolean =>
    piece !== undefined && attested.some((trip) => standsInFor(trip, piece));
  return pieces.filter((piece, index) => {
    const neighbour = [pieces[index - 1], pieces[index + 1]].find(isAttested);
    if (isAttested(piece) || piece.distanceM >= MIN_REMAINDER_M || !neighbour) return true;
    neighbour.distanceM += piece.distanceM;
    neighbour.drivenBeforeM = Math.min(neighbour.drivenBeforeM, piece.drivenBeforeM);
    return false;
  });
}
