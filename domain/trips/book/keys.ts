import type { UnitRef } from "@/domain/kernel/mod.ts";

export function under(family: string, { accountId, unitId }: UnitRef): Deno.KvKey {
  return [family, accountId, unitId];
}

export const keys = {
  head: (unit: UnitRef): Deno.KvKey => under("logbookHeads", unit),
  decisionsOfDay: (unit: UnitRef, day: number): Deno.KvKey => [...under("tripDecisions", unit), day],
  edit: (accountId: string, editId: string): Deno.KvKey => ["tripEdits", accountId, editId],
  manualTrips: (unit: UnitRef): Deno.KvKey => under("manualTrips", unit),
  readings: (unit: UnitRef): Deno.KvKey => under("odometerReadings", unit),
  checkIns: (unit: UnitRef): Deno.KvKey => under("checkIns", unit),
  attestedTrips: (unit: UnitRef): Deno.KvKey => under("attestedTrips", unit),
  figures: (unit: UnitRef): Deno.KvKey => under("tripFigures", unit),
  refolds: (unit: UnitRef): Deno.KvKey => under("tripRefolds", unit),
  attestedById: (accountId: string, id: string): Deno.KvKey => ["attestedTripById", accountId, id],
  /** The units that a user has driven, so that their trips are found also in units that they may not see. */
  drivenUnits: (accountId: string, userId: string): Deno.KvKey => ["drivenUnits", accountId, userId],
  looks: (accountId: string, driverId: string): Deno.KvKey => ["looks", accountId, driverId],
};
