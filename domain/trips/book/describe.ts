// Words a classified piece as an entry: its addresses, purpose and the rest of what people write.
import { distanceM, type Point } from "@/domain/kernel/mod.ts";
import { type Address, type Place, placesAt } from "@/domain/places/mod.ts";
import { MAX_LEAD_IN_M } from "../rules.ts";
import type { Classified } from "./classify.ts";
import { type Decision, latest } from "./decisions.ts";
import { type Entry, isPrivate } from "./entry.ts";
import type { ManualTrip } from "./manual.ts";
import type { Piece } from "./pieces.ts";
import { overlaps } from "./span.ts";

interface Surroundings {
  unitId: string;
  places: readonly Place[];
  manual: readonly ManualTrip[];
  previous: Piece | undefined;
  next: Piece | undefined;
  odometerStartM: number;
  odometerStopM: number;
}

export function describe(piece: Piece, classified: Classified, around: Surroundings): Entry {
  const { ruling, decisions, ...verdict } = classified;
  const { odometerStartM, odometerStopM, manual } = around;
  const placesNear = (point: Point | null): Place[] =>
    point ? placesAt(around.places, point, { unitId: around.unitId, driverId: verdict.driverId }) : [];
  const atStop = piece.ongoing ? [] : placesNear(piece.stop);
  const customer = isPrivate(verdict) ? undefined : atStop.find(({ kind }) => kind === "customer");
  const { booked } = piece.settled;
  const bookedFor = booked?.driverId === verdict.driverId && !isPrivate(verdict) ? booked.purpose : null;
  // A correction made before a split belongs to the first part's start, or to the last part's stop.
  const notAbout = (other: Piece | undefined): Decision[] =>
    other ? decisions.filter((decision) => !overlaps(decision, other)) : decisions;
  const typedStart = correctionOf(piece, "start", notAbout(around.previous));
  const typedStop = correctionOf(piece, "stop", notAbout(around.next));
  const or = <T>(chosen: T | undefined, otherwise: T | undefined): T | null =>
    chosen === undefined ? otherwise ?? null : chosen;
  return {
    ...verdict,
    id: piece.id,
    partIds: [piece.id],
    startMs: piece.startMs,
    stopMs: piece.stopMs,
    ongoing: piece.ongoing,
    origin: piece.measuredId === null ? "hand" : piece.marks.imported ? "import" : "tracker",
    shape: piece.split ? "split" : "whole",
    replacesManual: manual.some((trip) => trip.replaced && overlaps(trip, piece)),
    places: {
      start: piece.start,
      stop: piece.stop,
      startAddress: addressOf(typedStart, piece.startAddress, placesNear(piece.start)),
      stopAddress: addressOf(typedStop, piece.stopAddress, atStop),
      measuredStart: piece.startAddress.text,
      measuredStop: piece.stopAddress.text,
      typedStart,
      typedStop,
    },
    distanceM: odometerStopM - odometerStartM,
    measuredM: piece.distanceM,
    distanceSource: piece.distanceSource,
    bridgedM: piece.bridgedM,
    topSpeedKmh: piece.topSpeedKmh,
    drivenBeforeM: piece.drivenBeforeM,
    odometerStartM,
    odometerStopM,
    gapBefore: gapOf(piece, decisions, manual),
    toReview: verdict.decidedBy.kind === "default",
    purpose: or(latest(decisions, "purpose"), bookedFor ?? ruling?.purpose),
    note: latest(decisions, "note") ?? null,
    visited: or(latest(decisions, "visited"), customer?.name),
    project: or(latest(decisions, "project"), ruling?.project),
    attested: null,
  };
}

function correctionOf(piece: Piece, end: "start" | "stop", decisions: Decision[]): string | null {
  const { text = null, near } = latest(decisions, `${end}Address`) ?? {};
  const point = piece[end];
  return !near || !point || distanceM(near, point) <= MAX_LEAD_IN_M ? text : null;
}

/** What was typed for this trip, else the street that was found, else the address of the place. */
function addressOf(typed: string | null, measured: Address, places: Place[]): Address {
  const text = typed ??
    (measured.precision === "street" ? null : places.find(({ address }) => address)?.address);
  return text ? { text, precision: "street" } : measured;
}

/** A trip that was added by hand within a gap accounts for it. */
function gapOf(
  { gapBefore, startMs }: Piece,
  decisions: Decision[],
  manual: readonly ManualTrip[],
): Entry["gapBefore"] {
  if (!gapBefore) return null;
  const { fromMs, distanceM } = gapBefore;
  const isFilled = manual.some((trip) =>
    !trip.replaced && overlaps(trip, { startMs: fromMs, stopMs: startMs })
  );
  return isFilled ? null : { fromMs, distanceM, note: latest(decisions, "gapNote") ?? null };
}
