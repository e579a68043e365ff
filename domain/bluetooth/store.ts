import type { SensorSlot } from "@/domain/commands/mod.ts";
import { type Change, type Point, put, type UnitRef } from "@/domain/kernel/mod.ts";
import type { MarkerChoice } from "@/domain/units/mod.ts";
import type { BluetoothKind } from "./mac.ts";

/** A sensor that is paired with a tracker, or a tag that any of the account's trackers may hear. */
export interface BluetoothUnit extends UnitRef, MarkerChoice {
  mac: string;
  kind: BluetoothKind;
  name: string;
  /** Some sensors count tenths of a degree where most count hundredths, and the record does not say which. */
  countsTenths: boolean;
  /** What was asked for. Whether the tracker has confirmed it is in the unit's command queue. */
  pairing: { unitId: string; slot: SensorSlot } | null;
  createdAtMs: number;
}

/** Where a tracker was when it last heard a tag. */
export interface Sighting extends Point {
  atMs: number;
  heardByUnitId: string;
  signalDbm: number;
}

export const keys = {
  units: (accountId: string): Deno.KvKey => ["bluetoothUnits", accountId],
  unit: (accountId: string, mac: string): Deno.KvKey => ["bluetoothUnits", accountId, mac],
  accountByMac: (mac: string): Deno.KvKey => ["accountByMac", mac],
  /** Written with every change to one of the account's Bluetooth units or sightings. */
  version: (accountId: string): Deno.KvKey => ["bluetoothVersion", accountId],
  sightings: (accountId: string): Deno.KvKey => ["tagSightings", accountId],
  sighting: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["tagSightings", accountId, unitId],
  allReadings: (): Deno.KvKey => ["sensorReadings"],
  readings: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["sensorReadings", accountId, unitId],
  readingsOfHour: (sensor: UnitRef, hour: number): Deno.KvKey => [...keys.readings(sensor), hour],
};

export function bluetoothChange(unit: BluetoothUnit, before: Deno.AtomicCheck): Change {
  return {
    checks: [before],
    writes: [put(keys.unit(unit.accountId, unit.mac), unit), put(keys.version(unit.accountId), null)],
  };
}
