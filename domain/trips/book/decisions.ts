// What people decide is attached to a unit and a span of time, apart from what was measured.
// It therefore survives when late records move, split or join the trips. Nothing removes a decision.
import {
  listValues,
  type Point,
  put,
  type Store,
  type UnitRef,
  utcDayOf,
  type Write,
} from "@/domain/kernel/mod.ts";
import type { ListItem, OtherKind } from "@/domain/lists/mod.ts";
import type { Address, Verdict } from "@/domain/places/mod.ts";
import type { TripType } from "@/domain/units/mod.ts";
import type { Booked } from "./booked.ts";
import { keys } from "./keys.ts";
import { overlaps, type Span } from "./span.ts";

/** A kind and a project are kept as they were when chosen, so that editing a list rewrites no trip. */
export interface Ruling extends Pick<Verdict, "type" | "purpose"> {
  /** With the owner of a personal rule. */
  by: Verdict["by"] & { ownerId?: string | null };
  kind: OtherKind | null;
  project: ListItem | null;
}

export interface Details {
  purpose: string | null;
  note: string | null;
  /** The person or company. */
  visited: string | null;
  project: ListItem | null;
}

/** A stop at which one trip becomes two. */
export interface Cut {
  atMs: number;
  resumeMs: number;
  point: Point;
  address: Address;
  /** The booking that the part after it begins in. */
  booked?: Booked;
}

export interface Correction {
  /** Null goes back to the measured address. */
  text: string | null;
  /** Where that end of the trip was, so that the text does not follow it to another town. */
  near: Point | null;
}

export interface TripChange extends Partial<Details> {
  type?: TripType;
  kind?: OtherKind | null;
  driverId?: string | null;
  startAddress?: Correction;
  stopAddress?: Correction;
  /** A rule that was applied afterwards. */
  ruling?: Ruling;
  merged?: boolean;
  cut?: Cut;
  uncutAtMs?: number;
  /** Why the unit moved without a trip before this one. */
  gapNote?: string | null;
  /** The id of the edit that no longer counts. */
  undoes?: string;
  /** These change nothing by themselves, and are there for the trip's history. */
  event?: "added" | "checkedIn" | "attested" | "unlocked";
}

export interface Decision extends Span {
  /** Shared by all that one request decided. */
  editId: string;
  version: number;
  userId: string;
  decidedAtMs: number;
  change: TripChange;
  /** Who the driver was then. A trip that was made private stays theirs. */
  driverThenId: string | null;
  /** Set when it is about a trip that was added by hand. */
  manualId: string | null;
}

/** Gives the decisions about a span, oldest first, undone ones included. */
export type DecisionFinder = (span: Span) => Decision[];

export const NO_DECISIONS: DecisionFinder = () => [];

export async function decisionsWithin(store: Store, unit: UnitRef, span: Span): Promise<DecisionFinder> {
  const filed = await listValues<Decision & { day: number }>(store, {
    start: keys.decisionsOfDay(unit, utcDayOf(span.startMs)),
    end: keys.decisionsOfDay(unit, utcDayOf(span.stopMs) + 1),
  });
  const byDay = Map.groupBy(filed.sort(inOrderMade), ({ day }) => day);
  return (about) => {
    const firstDay = utcDayOf(about.startMs);
    if (firstDay === utcDayOf(about.stopMs)) {
      return byDay.get(firstDay)?.filter((one) => overlaps(one, about)) ?? [];
    }
    // One that is filed under several of these days is taken from the first.
    return daysOf(about).flatMap((day) => byDay.get(day) ?? [])
      .filter((one) => one.day === Math.max(firstDay, utcDayOf(one.startMs)) && overlaps(one, about))
      .sort(inOrderMade);
  };
}

export function inForce(decisions: Decision[]): Decision[] {
  if (!decisions.some(({ change }) => change.undoes)) return decisions;
  const undone = new Set(decisions.map(({ change }) => change.undoes));
  return decisions.filter(({ editId, change }) => !undone.has(editId) && !change.undoes);
}

/** What the last decision that names the field says of it. */
export function latest<Field extends keyof TripChange>(
  decisions: readonly Decision[],
  field: Field,
): TripChange[Field] {
  return decisions.findLast(({ change }) => change[field] !== undefined)?.change[field];
}

/** Filed under every day that it touches, so that a search by days finds it from any part of its span. */
export function decisionWrites(unit: UnitRef, decision: Decision, index: number): Write[] {
  return daysOf(decision).map((day) =>
    put([...keys.decisionsOfDay(unit, day), decision.editId, index], { ...decision, day })
  );
}

function inOrderMade(a: Decision, b: Decision): number {
  return a.version - b.version || a.decidedAtMs - b.decidedAtMs;
}

function daysOf({ startMs, stopMs }: Span): number[] {
  const first = utcDayOf(startMs);
  return Array.from({ length: utcDayOf(stopMs) - first + 1 }, (_, index) => first + index);
}
