import { DAY_MS, type DayRange, type Period, type Store, type UnitRef } from "@/domain/kernel/mod.ts";
import { keys } from "./keys.ts";
import type { Anchor } from "./odometer.ts";

export const AWAY_KINDS = ["holiday", "lent"] as const;

/** Days on which every trip is private, by the holder's word. */
export interface AwayPeriod extends DayRange, Period {
  id: string;
  kind: typeof AWAY_KINDS[number];
  userId: string;
  madeAtMs: number;
}

/** What later trips need of those that have been deleted. */
export interface Carried {
  /** The logbook begins here. */
  untilMs: number;
  /** Their unscaled sums. */
  measuredM: number;
  manualM: number;
  /** The last one before. */
  anchor: Anchor | null;
  /** Of the last measured one, since the parking after it is as private as it was. */
  keeping: { driverId: string | null; confidential: boolean } | null;
}

/** Written with all that people put into a unit's logbook. While it is missing, there is nothing else to read. */
export interface Head {
  /** Counts the edits, and so orders them whatever the clock does. */
  version: number;
  awayPeriods: AwayPeriod[];
  /** The last version that may bear on any day, and later ones that bear on some blocks. Without it, `version` is the former. */
  revised?: { all: number; blocks: Record<number, number> };
  carried?: Carried;
}

/** The stored figures of trips are cut by these, which no time zone moves. */
export const BLOCK_MS = 16 * DAY_MS;

export const UNTOUCHED: Head = { version: 0, awayPeriods: [] };

export async function headOf(store: Store, unit: UnitRef): Promise<Head> {
  return (await store.get<Head>(keys.head(unit))).value ?? UNTOUCHED;
}

/** Zero while no trip has been deleted. */
export async function deletedUntilMs(store: Store, unit: UnitRef): Promise<number> {
  return (await headOf(store, unit)).carried?.untilMs ?? 0;
}

export function blockAt(atMs: number): number {
  return Math.floor(atMs / BLOCK_MS);
}

/** Changes with every edit that may bear on the trips that start in a block. */
export function revisionOf({ version, revised }: Head, block: number): number {
  return revised ? revised.blocks[block] ?? revised.all : version;
}
