// A guard is a circle around where a unit stands. A unit has at most one.
import {
  type Change,
  newId,
  type Outcome,
  put,
  remove,
  succeed,
  type UnitRef,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { type FenceBook, fenceBookOf, type FenceDeps, type Geofence, keys } from "./book.ts";
import { overLimit } from "./edit.ts";
import type { Shape } from "./shape.ts";

export function guardOf({ activeByUnit }: FenceBook, { unitId }: UnitRef): Geofence | undefined {
  return activeByUnit.get(unitId)?.find(({ guard }) => guard);
}

/** Replaces the unit's guard, or with no circle removes it. Commit it within `withZonesLocked`. */
export async function prepareGuardZone(
  deps: FenceDeps,
  { userId, name }: UserActor,
  { accountId, unitId, name: unitName }: Unit,
  wanted: { shape: Shape; theftMode: boolean; createdAtMs: number } | null,
): Promise<Outcome<Change>> {
  const { geofences } = await fenceBookOf(deps, accountId);
  const former = geofences.filter(({ guard, unitIds }) => guard && unitIds.includes(unitId));
  const removals = former.map(({ id }) => remove(keys.geofence(accountId, id)));
  if (!wanted) return succeed({ writes: removals });
  const zone: Geofence = {
    ...{ id: newId(), watchId: newId(), name: unitName, address: null, unitIds: [unitId] },
    ...{ alarmOn: ["exit"], active: true, pausedHours: null, guard: { userId, name }, ...wanted },
  };
  return overLimit([zone], geofences.filter((one) => !former.includes(one))) ??
    succeed({ writes: [...removals, put(keys.geofence(accountId, zone.id), zone)] });
}
