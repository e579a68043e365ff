// How far a unit drove by GPS. The shape of the track and the reported speeds each give an estimate.
import { bearingDeg, HOUR_MS, RADIANS_PER_DEGREE, SECOND_MS, turnDeg } from "@/domain/kernel/mod.ts";
import { BRIDGED_AFTER_MS } from "./rules.ts";
import { apartM, type TimedFix } from "./screen.ts";

/** The formulas hold for moderate bends, so a U-turn counts as no sharper than this. */
const MAX_BEND_RAD = 2;

/** A street corner takes about this long, so none can hide between fixes that are closer in time. */
const CORNER_MS = 5 * SECOND_MS;

/** Speeds that are this many standard errors from the track are wrong, as when they are in another unit. */
const MAX_DISAGREEMENT = 3;

/** The straight line between two fixes that count. A heading is null where it means nothing. */
export interface Leg {
  from: TimedFix;
  to: TimedFix;
  fromHeadingDeg: number | null;
  toHeadingDeg: number | null;
  /** How long the unit went without a fix before `to`. */
  unseenMs: number;
}

/** Three lengths of the same legs, from the shortest to the longest. */
export interface Shape {
  chordsM: number;
  /** Along the smoothest curves that fit the headings. */
  arcsM: number;
  /** With the corners that are likely to lie between the fixes. */
  roadM: number;
  /** The latest leg, which learns how it ended from the direction of the next. */
  lastLeg: { chordM: number; chordDeg: number; awaitsTurn: boolean } | null;
}

/** Speed integrated over time. */
export interface SpeedSum {
  sumM: number;
  varianceM2: number;
}

export const EMPTY_SHAPE: Shape = { chordsM: 0, arcsM: 0, roadM: 0, lastLeg: null };
export const EMPTY_SPEED_SUM: SpeedSum = { sumM: 0, varianceM2: 0 };

/**
 * Weighs the two estimates by their precision. Only whole runs are compared: the speeds err both ways on a
 * single leg, so bounding each leg would keep the errors of one sign.
 */
export function bestLengthM({ chordsM, arcsM, roadM }: Shape, speeds: SpeedSum): number {
  // What was added to the chords is an average over roads, and may be wrong by its own size for this one.
  const roadVarianceM2 = (roadM - chordsM) ** 2;
  const varianceM2 = roadVarianceM2 + speeds.varianceM2;
  const differenceM = speeds.sumM - roadM;
  if (differenceM ** 2 >= MAX_DISAGREEMENT ** 2 * varianceM2) return roadM;
  return Math.max(arcsM, roadM + differenceM * roadVarianceM2 / varianceM2);
}

export function addLeg(shape: Shape, leg: Leg): Shape {
  const chordM = apartM(leg.from, leg.to);
  const chordDeg = bearingDeg(leg.from, leg.to);
  const leavingRad = leg.fromHeadingDeg === null ? null : bendRad(chordDeg, leg.fromHeadingDeg);
  const arrivingRad = leg.toHeadingDeg === null ? null : bendRad(chordDeg, leg.toHeadingDeg);
  const arcM = chordM * arcFactor(leavingRad, arrivingRad);
  const hidesCorners = leg.unseenMs > CORNER_MS && leg.unseenMs <= BRIDGED_AFTER_MS;
  let roadM = hidesCorners ? chordM * roadFactor(leavingRad, arrivingRad) : arcM;
  // Without a speed, a heading may as well be a standing receiver's noise, so it is half believed.
  if (leg.to.speedKmh === null) roadM = (roadM + arcM) / 2;

  const { lastLeg } = shape;
  if (lastLeg) {
    // For want of a heading, two legs share the turn between them. The longer had more room to bend.
    const turnRad = bendRad(lastLeg.chordDeg, chordDeg);
    const cutM = (legM: number): number => legM * cutShare(turnRad) * legM / (lastLeg.chordM + chordM);
    if (lastLeg.awaitsTurn) roadM += cutM(lastLeg.chordM);
    if (hidesCorners && leavingRad === null) roadM += cutM(chordM);
  }
  return {
    chordsM: shape.chordsM + chordM,
    arcsM: shape.arcsM + arcM,
    roadM: shape.roadM + roadM,
    lastLeg: { chordM, chordDeg, awaitsTurn: hidesCorners && arrivingRad === null },
  };
}

/** Where the speeds say nothing about the way between two fixes, `shapeM` stands in for them. */
export function addSpeeds(speeds: SpeedSum, from: TimedFix, to: TimedFix, shapeM: number): SpeedSum {
  const elapsedMs = to.atMs - from.atMs;
  if (from.speedKmh === null || to.speedKmh === null || elapsedMs > BRIDGED_AFTER_MS) {
    return { ...speeds, sumM: speeds.sumM + shapeM };
  }
  const metresPerKmh = 1000 * elapsedMs / HOUR_MS;
  return {
    sumM: speeds.sumM + metresPerKmh * (from.speedKmh + to.speedKmh) / 2,
    // The speed may have changed at any moment in between, and a uniform spread has this variance.
    varianceM2: speeds.varianceM2 + (metresPerKmh * (to.speedKmh - from.speedKmh)) ** 2 / 12,
  };
}

/** Arc over chord, for the smooth curve that leaves and arrives at these angles to the chord. */
function arcFactor(leavingRad: number | null, arrivingRad: number | null): number {
  // With one angle unknown, the shortest such curve has half the other at that end.
  const x = leavingRad ?? -(arrivingRad ?? 0) / 2;
  const y = arrivingRad ?? -x / 2;
  return 1 + (2 * x * x - x * y + 2 * y * y) / 30;
}

/** Road over chord, as far as the known angles tell. */
function roadFactor(leavingRad: number | null, arrivingRad: number | null): number {
  return 1 + cutShare(leavingRad ?? 0) + cutShare(arrivingRad ?? 0);
}

/**
 * How much of its length a chord cuts off, judged by the angle at one end. A turn of θ anywhere along it
 * cuts θ²/12 on average, and gives each of the two ends a mean square angle of θ²/3.
 */
function cutShare(angleRad: number): number {
  return angleRad * angleRad / 8;
}

function bendRad(fromDeg: number, toDeg: number): number {
  return Math.max(-MAX_BEND_RAD, Math.min(MAX_BEND_RAD, turnDeg(fromDeg, toDeg) * RADIANS_PER_DEGREE));
}
