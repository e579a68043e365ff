import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  clearable,
  type Clock,
  commitInOrder,
  given,
  idInput,
  isSamePoint,
  joinRefusals,
  latInput,
  listed,
  lonInput,
  lowerCased,
  newId,
  numeric,
  operation,
  optionalFlag,
  type Outcome,
  put,
  refuse,
  refuseField,
  remove,
  requiredText,
  says,
  succeed,
  type UserActor,
  weeklyHoursInput,
  yesOrNo,
} from "@/domain/kernel/mod.ts";
import { MAX_ADDRESS_LENGTH } from "@/domain/places/mod.ts";
import { findUnits } from "@/domain/units/mod.ts";
import { CROSSINGS, fenceBookOf, type FenceDeps, type Geofence, keys, withZonesLocked } from "./book.ts";
import { isSeenBy, mayEdit, unitsById } from "./list.ts";
import { MAX_CORNERS, polygonFault, type Shape } from "./shape.ts";

export const GEOFENCE_RADIUS_M = { min: 300, max: 9999 };
export const MAX_GEOFENCE_NAME_LENGTH = 60;

const MAX_ZONES_OF_UNIT = 100;
const MAX_ZONES_OF_ACCOUNT = 5000;
const MAX_ZONES_AT_ONCE = 200;

/** It keeps a geofence within one stored value. */
const MAX_UNITS_IN_ZONE = 2000;

interface EditDeps extends FenceDeps {
  clock: Clock;
}

const imeisInput = listed(z.array(imeiInput).max(MAX_UNITS_IN_ZONE));
const idsInput = listed(z.array(idInput).min(1, says("SelectGeofence")).max(MAX_ZONES_AT_ONCE));

export const radiusInput = numeric(
  z.int().min(GEOFENCE_RADIUS_M.min, says("RadiusTooSmall")).max(
    GEOFENCE_RADIUS_M.max,
    says("RadiusTooLarge"),
  ),
);

const fields = z.object({
  name: requiredText(MAX_GEOFENCE_NAME_LENGTH),
  imeis: imeisInput,
  lat: clearable(latInput).describe("With `lon` and `radius_m`, a circle."),
  lon: clearable(lonInput),
  radiusM: clearable(radiusInput),
  corners: clearable(z.array(z.object({ lat: latInput, lon: lonInput })).max(MAX_CORNERS + 1))
    .describe("A polygon, in place of a circle."),
  address: clearable(requiredText(MAX_ADDRESS_LENGTH)),
  alarmOn: listed(z.array(lowerCased(z.enum(CROSSINGS))).min(1, says("SelectCrossing")).optional()).optional()
    .describe("`exit` at first."),
  pausedHours: clearable(weeklyHoursInput).describe("When it raises nothing. Day 0 is Monday."),
  active: optionalFlag,
  theftMode: optionalFlag.describe("Leaving it starts theft mode."),
});

type Fields = Partial<z.output<typeof fields>>;

export const createGeofence = operation({
  access: "editZones",
  input: fields,
  async run(deps: EditDeps, actor, input) {
    const id = newId();
    const saved = await changeZones(deps, actor, [], async (_chosen, all) => {
      if (all.length >= MAX_ZONES_OF_ACCOUNT) {
        return refuse("invalid", "ListFull", { max: MAX_ZONES_OF_ACCOUNT });
      }
      // Later than all the others, so that the list keeps its order within a millisecond.
      const createdAtMs = Math.max(deps.clock.nowMs(), (all.at(-1)?.createdAtMs ?? 0) + 1);
      const blank = {
        id,
        createdAtMs,
        name: "",
        address: null,
        unitIds: [],
        active: true,
        pausedHours: null,
        watchId: "",
      };
      const made = await withFields(deps, actor, { ...blank, alarmOn: ["exit"] }, input);
      return made.ok ? succeed([made.value]) : made;
    });
    return saved.ok ? succeed({ id }) : saved;
  },
});

/** What is left out stays as it is. */
export const updateGeofence = operation({
  access: "editZones",
  input: fields.partial().extend({ id: idInput }),
  run: (deps: FenceDeps, actor, { id, ...input }) =>
    changeZones(deps, actor, [id], async ([before]) => {
      const after = before && await withFields(deps, actor, before, input);
      return !after ? refuse("notFound", "GeofenceNotFound") : after.ok ? succeed([after.value]) : after;
    }),
});

export const switchGeofences = operation({
  access: "editZones",
  input: z.object({ ids: idsInput, active: yesOrNo(z.boolean()) }),
  run: (deps: FenceDeps, actor, { ids, active }) =>
    changeZones(deps, actor, ids, (chosen) => succeed(chosen.map((geofence) => ({ ...geofence, active })))),
});

/** Gives many zones to many units, or takes them away. */
export const assignGeofences = operation({
  access: "editZones",
  input: z.object({ ids: idsInput, imeis: imeisInput, assigned: yesOrNo(z.boolean()) }),
  async run(deps: FenceDeps, actor, { ids, imeis, assigned }) {
    const units = await findUnits(deps.store, actor, imeis);
    if (!units.ok) return units;
    if (units.value.length === 0) return refuseField("imeis", "SelectUnit");
    const named = new Set(units.value.map(({ unitId }) => unitId));
    return changeZones(deps, actor, ids, (chosen) =>
      succeed(chosen.map((geofence) => {
        const had = new Set(geofence.unitIds);
        return { ...geofence, unitIds: [...assigned ? had.union(named) : had.difference(named)] };
      })));
  },
});

/** Their alarms stay. */
export const removeGeofences = operation({
  access: "editZones",
  input: z.object({ ids: idsInput }),
  run: (deps: FenceDeps, actor, { ids }) => changeZones(deps, actor, ids, () => succeed([])),
});

/** Replaces the zones with those ids by what `decide` makes of them. */
function changeZones(
  deps: FenceDeps,
  actor: UserActor,
  ids: string[],
  decide: (
    chosen: Geofence[],
    all: readonly Geofence[],
  ) => Outcome<Geofence[]> | Promise<Outcome<Geofence[]>>,
): Promise<Outcome<null>> {
  const { accountId } = actor;
  return withZonesLocked(deps, accountId, async () => {
    const { geofences } = await fenceBookOf(deps, accountId);
    const chosen = geofences.filter((one) => ids.includes(one.id) && isSeenBy(actor, one));
    if (chosen.length < new Set(ids).size) return refuse("notFound", "GeofenceNotFound");
    if (!chosen.every((one) => mayEdit(actor, one))) return refuse("forbidden", "GeofenceHasOthersUnits");
    const decided = await decide(chosen, geofences);
    if (!decided.ok) return decided;
    const refusal = overLimit(decided.value, geofences.filter((one) => !chosen.includes(one)));
    if (refusal) return refusal;

    const gone = chosen.filter(({ id }) => !decided.value.some((kept) => kept.id === id));
    const writes = [
      ...gone.map(({ id }) => remove(keys.geofence(accountId, id))),
      ...decided.value.map((after) =>
        put(keys.geofence(accountId, after.id), withWatchId(after, chosen.find(({ id }) => id === after.id)))
      ),
    ];
    // One at a time, since a zone with many units is far larger than a commit assumes.
    for (const write of writes) await commitInOrder(deps.store, [{ writes: [write] }]);
    return succeed(null);
  });
}

async function withFields(
  deps: FenceDeps,
  actor: UserActor,
  before: Omit<Geofence, "shape"> & { shape?: Shape },
  { imeis, lat, lon, radiusM, corners, alarmOn, ...details }: Fields,
): Promise<Outcome<Geofence>> {
  const shape = shapeOf(before.shape, { lat, lon, radiusM, corners });
  const units = imeis ? await findUnits(deps.store, actor, imeis) : succeed(null);
  if (!shape.ok || !units.ok) return joinRefusals(shape, units);
  // A unit that someone else has locked keeps its zones.
  const visible = units.value && await unitsById(deps, actor);
  const unitIds = units.value && visible
    ? [...before.unitIds.filter((unitId) => !visible.has(unitId)), ...units.value.map(({ unitId }) => unitId)]
    : before.unitIds;
  const startsTheft = details.theftMode ?? before.theftMode;
  return succeed({
    ...before,
    ...given(details),
    shape: shape.value,
    unitIds,
    alarmOn: [...new Set([...alarmOn ?? before.alarmOn, ...startsTheft ? ["exit" as const] : []])],
  });
}

function shapeOf(
  before: Shape | undefined,
  { corners, ...circle }: Pick<Fields, "lat" | "lon" | "radiusM" | "corners">,
): Outcome<Shape> {
  if (corners) {
    // Many programs close a polygon by repeating its first corner.
    const distinct = corners.filter((corner, index) =>
      !isSamePoint(corner, corners[(index + 1) % corners.length] ?? corner)
    );
    if (distinct.length > MAX_CORNERS) return refuseField("corners", "TooManyItems", { max: MAX_CORNERS });
    const fault = polygonFault(distinct);
    return fault
      ? refuseField("corners", fault.key, fault.values)
      : succeed({ kind: "polygon", corners: distinct });
  }
  if (before && Object.keys(given(circle)).length === 0) return succeed(before);
  const { lat, lon, radiusM } = { ...before?.kind === "circle" && before, ...given(circle) };
  if (typeof lat !== "number") return refuseField("lat", "SpecifyPlacePosition");
  if (typeof lon !== "number") return refuseField("lon", "SpecifyPlacePosition");
  return radiusM ? succeed({ kind: "circle", lat, lon, radiusM }) : refuseField("radiusM", "Required");
}

export function overLimit(changed: readonly Geofence[], others: readonly Geofence[]): Outcome<never> | null {
  if (changed.some(({ guard, unitIds }) => guard && unitIds.length > 1)) {
    return refuseField("imeis", "GuardHasOneUnit");
  }
  const empty = changed.find(({ unitIds }) => unitIds.length === 0);
  if (empty) return refuseField("imeis", "GeofenceNeedsUnit", { name: empty.name });
  if (changed.some(({ unitIds }) => unitIds.length > MAX_UNITS_IN_ZONE)) {
    return refuseField("imeis", "TooManyItems", { max: MAX_UNITS_IN_ZONE });
  }
  const counts = new Map<string, number>();
  for (const { unitIds } of [...others, ...changed]) {
    for (const unitId of unitIds) counts.set(unitId, (counts.get(unitId) ?? 0) + 1);
  }
  return counts.values().some((count) => count > MAX_ZONES_OF_UNIT)
    ? refuseField("imeis", "TooManyZonesOfUnit", { max: MAX_ZONES_OF_UNIT })
    : null;
}

function withWatchId(after: Geofence, before: Geofence | undefined): Geofence {
  const goesOn = before?.active === after.active &&
    JSON.stringify(before.shape) === JSON.stringify(after.shape) &&
    new Set(before.unitIds).isSubsetOf(new Set(after.unitIds));
  return goesOn ? after : { ...after, watchId: newId() };
}
