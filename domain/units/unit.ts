import type { Installation } from "@/domain/devices/mod.ts";
import {
  type Change,
  type Period,
  put,
  type Tenure,
  type UnitRef,
  type WeeklyHours,
} from "@/domain/kernel/mod.ts";
import type { Fuel } from "@/domain/lists/mod.ts";
import type { MarkerChoice } from "./vehicle-types.ts";

export const TRIP_TYPES = ["business", "private", "other"] as const;
export type TripType = typeof TRIP_TYPES[number];

export type Tracker = Pick<Installation, "imei" | "model" | "protocol" | "fromMs">;

export const OUTPUT_NUMBERS = [1, 2, 3] as const;
export type OutputNumber = typeof OUTPUT_NUMBERS[number];

/** What is wired to a digital output. */
export interface OutputUse {
  label: string | null;
  /** Switching it on stops the engine, so that waits for standstill. */
  immobiliser: boolean;
}

/** What a benefit value is worked out from. Prices are in the account's currency. */
export interface CarBenefit {
  listPrice: number;
  extrasPrice: number;
  yearlyVehicleTax: number;
  firstRegistered: string;
  employerPaysFuel: boolean;
}

/** Only the locker has access while it lasts. */
export interface AccessLock {
  userId: string;
  name: string;
  atMs: number;
}

export interface TheftMode {
  sinceMs: number;
  /** Null when leaving a zone started it. */
  startedBy: { userId: string; name: string } | null;
  /** When a zone had started it, before a person did. Only the trail shows it, since it may be private. */
  leftZoneAtMs?: number;
  /** The alarm that repeats until it is acknowledged. */
  alarmId: string;
  /** Until it lapses, positions from its start are private no more. */
  reveal: Period | null;
}

/** What people type about a unit. */
export interface UnitDetails extends MarkerChoice {
  name: string;
  registrationNumber: string | null;
  /** Make and model of the vehicle, not of the tracker. */
  vehicleModel: string | null;
  /** The vehicle's own colour, as a theft report gives it. */
  colour: string | null;
  vin: string | null;
  /** The type of a trip that nobody has decided. */
  defaultTripType: TripType;
  /** The driver's own car, which can be locked like a benefit car. */
  privateCar: boolean;
  /** The odometer and the hour meter before the first record. */
  initialOdometerM: number;
  initialOperatingHours: number;
  fuel: Fuel | null;
  /** Litres, kWh or kg. */
  consumptionPer10Km: number | null;
  co2GramsPerKm: number | null;
  horsepower: number | null;
  obdPortType: string | null;
  obdPortPlacement: string | null;
  trackerPlacement: string | null;
  /** The SIM card's access point, for the setup SMS. */
  apn: string | null;
  inspectionMonths: number | null;
  nextInspection: string | null;
  /** These may name items that have since been removed, which then count as none. */
  departmentIds: string[];
  tagIds: string[];
  projectIds: string[];
  workingHours: WeeklyHours | null;
}

/** A vehicle, boat or machine. */
export interface Unit extends UnitRef, UnitDetails {
  /** The tracker in it now. */
  tracker: Tracker;
  /** Oldest first. */
  formerTrackers: (Tracker & { untilMs: number })[];
  outputs: Partial<Record<OutputNumber, OutputUse>>;
  benefit: CarBenefit | null;
  holders: Tenure[];
  lock: AccessLock | null;
  theft?: TheftMode;
  /** When the plate was last changed, as far back as the limit on changes looks. */
  plateChangesAtMs: number[];
  createdAtMs: number;
  archivedAtMs: number | null;
}

export const keys = {
  allUnits: (): Deno.KvKey => ["units"],
  units: (accountId: string): Deno.KvKey => ["units", accountId],
  unit: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["units", accountId, unitId],
  /** Written with every change to one of the account's units, so that a watcher checks one key. */
  unitsVersion: (accountId: string): Deno.KvKey => ["unitsVersion", accountId],
  /** So that a link or a program that names a replaced tracker still finds the unit. */
  unitByFormerImei: (accountId: string, imei: string): Deno.KvKey => ["unitByFormerImei", accountId, imei],
  nameHistory: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["unitNames", accountId, unitId],
  lockLog: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["lockLog", accountId, unitId],
};

/** Every write of a unit goes through this. `before` is the entry that the decision was made from. */
export function unitChange(unit: Unit, before?: Deno.KvEntry<Unit>): Change {
  const writes = [put(keys.unit(unit), unit), put(keys.unitsVersion(unit.accountId), null)];
  if (before && before.value.tracker.imei !== unit.tracker.imei) {
    writes.push(put(keys.unitByFormerImei(unit.accountId, before.value.tracker.imei), unit.unitId));
  }
  return { checks: before && [before], writes };
}

export function trackerOf({ imei, model, protocol, fromMs }: Installation): Tracker {
  return { imei, model, protocol, fromMs };
}

/** A GT06's one relay is made for cutting the fuel, so it is an immobiliser until someone says otherwise. */
export function outputsWith({ protocol }: Tracker, described: Unit["outputs"] = {}): Unit["outputs"] {
  return protocol === "gt06" ? { 1: { label: null, immobiliser: true }, ...described } : described;
}

export function isRevealed({ theft }: Unit, atMs: number, nowMs: number): boolean {
  return theft?.reveal ? atMs >= theft.reveal.fromMs && nowMs < theft.reveal.untilMs : false;
}
