import { listValues, put, type Store, type UnitRef, type Write } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { keys } from "./keys.ts";

/** What someone read off the dashboard. A later one for the same instant replaces it, and both are kept. */
export interface OdometerReading {
  atMs: number;
  /** Null takes the reading back. */
  valueM: number | null;
  /** Why the trips before it do not add up to it. */
  explanation: string | null;
  userId: string;
  madeAtMs: number;
}

export type StandingReading = OdometerReading & { valueM: number };

/** By the time read, and then in the order typed. */
export function allReadings(store: Store, unit: UnitRef): Promise<OdometerReading[]> {
  return listValues(store, { prefix: keys.readings(unit) });
}

export function standing(readings: readonly OdometerReading[]): StandingReading[] {
  return readings.filter((reading, index): reading is StandingReading =>
    reading.valueM !== null && readings[index + 1]?.atMs !== reading.atMs
  );
}

/** Of those that stand, in order. */
export async function readingTimesOf(store: Store, unit: UnitRef): Promise<number[]> {
  return standing(await allReadings(store, unit)).map(({ atMs }) => atMs);
}

export function readingWrite(unit: UnitRef, version: number, reading: OdometerReading): Write {
  return put([...keys.readings(unit), reading.atMs, version], reading);
}

export async function countsFromZero(store: Store, unit: Unit): Promise<boolean> {
  return unit.initialOdometerM === 0 && standing(await allReadings(store, unit)).length === 0;
}
