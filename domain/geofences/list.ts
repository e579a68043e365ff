// Who sees and may change a geofence.
import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  clearable,
  idInput,
  operation,
  pageOf,
  pagingInput,
  refuse,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { findUnit, isGiven, type Unit, visibleUnits } from "@/domain/units/mod.ts";
import { fenceBookOf, type FenceDeps, type Geofence } from "./book.ts";

export interface ListedGeofence extends Omit<Geofence, "unitIds" | "watchId"> {
  /** Those of its units that the actor may see. */
  units: { imei: string; name: string }[];
  hasHiddenUnits: boolean;
  editable: boolean;
}

/** Those that watch a unit that the actor may see. Oldest first. */
export const listGeofences = operation({
  access: "user",
  input: z.object({ imei: clearable(imeiInput).describe("Only those of that unit."), ...pagingInput }),
  async run(deps: FenceDeps, actor, { imei, ...paging }) {
    const unit = imei ? await findUnit(deps.store, actor, imei) : null;
    if (unit?.ok === false) return unit;
    const { geofences } = await fenceBookOf(deps, actor.accountId);
    const found = geofences.filter((one) =>
      isSeenBy(actor, one) && (!unit || one.unitIds.includes(unit.value.unitId))
    );
    const units = await unitsById(deps, actor);
    return succeed(pageOf(found, paging).map((geofence) => asListed(actor, geofence, units)));
  },
});

export const getGeofence = operation({
  access: "user",
  input: z.object({ id: idInput }),
  async run(deps: FenceDeps, actor, { id }) {
    const found = (await fenceBookOf(deps, actor.accountId)).geofences.find((one) =>
      one.id === id && isSeenBy(actor, one)
    );
    return found
      ? succeed(asListed(actor, found, await unitsById(deps, actor)))
      : refuse("notFound", "GeofenceNotFound");
  },
});

export function isSeenBy(actor: UserActor, { unitIds, guard }: Geofence): boolean {
  return (!guard || guard.userId === actor.userId) && unitIds.some((unitId) => isGiven(actor, unitId));
}

/** Moving a zone moves it for all its units. */
export function mayEdit(actor: UserActor, { unitIds }: Geofence): boolean {
  return actor.rights.includes("editZones") && unitIds.every((unitId) => isGiven(actor, unitId));
}

export async function unitsById({ store }: FenceDeps, actor: UserActor): Promise<Map<string, Unit>> {
  return new Map((await visibleUnits(store, actor)).map((unit) => [unit.unitId, unit]));
}

function asListed(actor: UserActor, geofence: Geofence, visible: ReadonlyMap<string, Unit>): ListedGeofence {
  const { unitIds, watchId: _watchId, ...rest } = geofence;
  const units = unitIds.flatMap((unitId) => visible.get(unitId) ?? []).map(({ name, tracker }) => ({
    name,
    imei: tracker.imei,
  }));
  return {
    ...rest,
    units,
    hasHiddenUnits: units.length < unitIds.length,
    editable: mayEdit(actor, geofence),
  };
}
