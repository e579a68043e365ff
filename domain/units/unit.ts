import type { Installation } from "@/domain/devices/mod.ts";
import type { UnitRef } from "@/domain/kernel/mod.ts";

export const VEHICLE_TYPES = [
  "car",
  "van",
  "truck",
  "bus",
  "motorboat",
  "tractor",
  "trailer",
  "machine",
] as const;
export type VehicleType = typeof VEHICLE_TYPES[number];

export const TRIP_TYPES = ["business", "private", "other"] as const;
export type TripType = typeof TRIP_TYPES[number];

/** A vehicle, boat or machine. */
export interface Unit extends UnitRef {
  name: string;
  registrationNumber: string | null;
  vehicleType: VehicleType;
  /** The type of a trip that nobody has decided. */
  defaultTripType: TripType;
  /** The odometer before the first recorded trip. */
  initialOdometerM: number;
  /** The tracker in it now. */
  tracker: Pick<Installation, "imei" | "model" | "fromMs">;
  createdAtMs: number;
}

export const keys = {
  allUnits: (): Deno.KvKey => ["units"],
  units: (accountId: string): Deno.KvKey => ["units", accountId],
  unit: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["units", accountId, unitId],
  /** Written with every change to one of the account's units, so that a watcher checks one key. */
  unitsVersion: (accountId: string): Deno.KvKey => ["unitsVersion", accountId],
};
