// The likely way between a trip's fixes, and how far from it the real one may lie.
import {
  bearingDeg,
  countWhile,
  distanceM,
  type Point,
  RADIANS_PER_DEGREE,
  turnDeg,
} from "@/domain/kernel/mod.ts";
import { BRIDGED_AFTER_MS, MOVING_KMH } from "@/domain/trips/mod.ts";
import { type Metres, metresFrom, moved, nearestOn } from "./plane.ts";

/** Shorter steps are a receiver's noise, as in a queue. */
const MIN_LEG_M = 40;

const PIECES_IN_CURVE = 8;

/** A receiver's noise alone bends a straight road this much. */
const NOISE_BEND_DEG = 5;

/** A curve through a sharper bend would loop. */
const MAX_BEND_DEG = 90;

/** Shares of a leg's length: for each radian of bend, and where nothing was heard. */
const SLACK_PER_RADIAN = 0.08;
const UNSEEN_SLACK = 0.04;
export const MAX_SLACK_M = 120;

export interface CourseFix extends Point {
  atMs: number;
  speedKmh: number | null;
  headingDeg: number | null;
  /** The way from here to the next fix was not recorded, whatever their times say. */
  unseenAfter?: boolean;
}

export interface Leg {
  from: CourseFix;
  to: CourseFix;
  /** From the course's start to `from`. */
  startM: number;
  lengthM: number;
  headingDeg: number;
  /** The directions of travel at its ends, from the straight line. */
  bendsDeg: [number, number];
  unseen: boolean;
}

export function legsOf(allFixes: readonly CourseFix[]): Leg[] {
  const fixes: CourseFix[] = [];
  for (const fix of allFixes) {
    const last = fixes.at(-1);
    if (!last || distanceM(last, fix) >= MIN_LEG_M) fixes.push(fix);
    // After standing still, the next leg starts when the vehicle left.
    else if ((fix.speedKmh ?? 0) < MOVING_KMH) fixes[fixes.length - 1] = { ...last, atMs: fix.atMs };
  }
  // Some senders always write the same heading.
  const hasHeadings = new Set(fixes.flatMap(({ headingDeg }) => headingDeg ?? [])).size > 1;
  const directionAt = (fix: CourseFix, index: number): number =>
    hasHeadings && fix.headingDeg !== null && (fix.speedKmh ?? MOVING_KMH) >= MOVING_KMH
      ? fix.headingDeg
      : bearingDeg(fixes[index - 1] ?? fix, fixes[index + 1] ?? fix);
  const directions = fixes.map(directionAt);
  let startM = 0;
  return fixes.slice(1).map((to, index): Leg => {
    const from = fixes[index] as CourseFix;
    const [lengthM, headingDeg] = [distanceM(from, to), bearingDeg(from, to)];
    const bendAt = (end: number): number =>
      Math.max(-MAX_BEND_DEG, Math.min(MAX_BEND_DEG, turnDeg(headingDeg, directions[end] ?? headingDeg)));
    const unseen = from.unseenAfter ?? to.atMs - from.atMs > BRIDGED_AFTER_MS;
    startM += lengthM;
    const bendsDeg: Leg["bendsDeg"] = unseen ? [0, 0] : [bendAt(index), bendAt(index + 1)];
    return { from, to, startM: startM - lengthM, lengthM, headingDeg, bendsDeg, unseen };
  });
}

/** How much farther from the likely way the real one can lie, at a share of the leg. It is nothing at the fixes. */
export function slackAt({ lengthM, bendsDeg: [first, second], unseen }: Leg, share: number): number {
  const bend = Math.max(0, Math.abs(first) + Math.abs(second) - 2 * NOISE_BEND_DEG) * RADIANS_PER_DEGREE;
  const inMiddleM = Math.min(MAX_SLACK_M, lengthM * (unseen ? UNSEEN_SLACK : bend * SLACK_PER_RADIAN));
  return inMiddleM * 4 * share * (1 - share);
}

/** Along a cubic curve that leaves and arrives in the directions of travel. */
export function pointOn({ from, to, lengthM, headingDeg, bendsDeg }: Leg, share: number): Point {
  const end = metresFrom(from, to);
  const [leaving, arriving] = bendsDeg.map((bend) => (headingDeg + bend) * RADIANS_PER_DEGREE) as Metres;
  const rest = 1 - share;
  const along = (toM: number, part: (angle: number) => number): number =>
    share * share * (3 - 2 * share) * toM +
    lengthM * share * rest * (rest * part(leaving) - share * part(arriving));
  return moved(from, [along(end[0], Math.sin), along(end[1], Math.cos)]);
}

export function nearestOnCurve(leg: Leg, point: Point): { offM: number; share: number } {
  let nearest = { offM: Infinity, share: 0 };
  let from: Point = leg.from;
  for (let piece = 0; piece < PIECES_IN_CURVE; piece++) {
    const to = pointOn(leg, (piece + 1) / PIECES_IN_CURVE);
    const { offM, share } = nearestOn(from, to, point);
    if (offM < nearest.offM) nearest = { offM, share: (piece + share) / PIECES_IN_CURVE };
    from = to;
  }
  return nearest;
}

export function timeOn({ from, to }: Leg, share: number): number {
  return Math.round(from.atMs + share * (to.atMs - from.atMs));
}

export function lengthOf(legs: readonly Leg[]): number {
  const last = legs.at(-1);
  return last ? last.startM + last.lengthM : 0;
}

/** So far from the start, or at the nearer end. There must be a leg. */
export function pointAlong(legs: readonly Leg[], alongM: number): Point {
  const leg = legs[Math.max(0, countWhile(legs, ({ startM }) => startM <= alongM) - 1)] as Leg;
  return pointOn(leg, Math.max(0, Math.min(1, (alongM - leg.startM) / leg.lengthM)));
}
