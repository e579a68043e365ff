// Follows each unit's side of its zones in memory. The store gets it only when it changes.
import { timeZoneOf } from "@/domain/accounts/mod.ts";
import { oldUntilMs, prepareAlarm, type Timely } from "@/domain/alarms/mod.ts";
import { type Change, isWithinHours, type Point, pointOf, put, type UnitRef } from "@/domain/kernel/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { DRIFT_RADIUS_M, loadFold, newestFixMs, type TripDeps } from "@/domain/trips/mod.ts";
import { fenceBookOf, type FenceDeps, type Geofence, keys } from "./book.ts";
import { bearsOut, crossed, isDrivenOut, type Side, sideAfter, type ZoneFix } from "./crossing.ts";
import { type Bounds, boundsOf, outsideM } from "./shape.ts";
import { lastTimelyFix, standBefore } from "./stray.ts";

const OUTSIDE: Side = { inside: false, crossedAtMs: null, pending: null };

/** Some minutes of driving. */
const NEAR_DEG = 0.1;

const MAX_STRAY_M = 5000;

const boundsByZone = new WeakMap<Geofence, Bounds>();

interface Watch extends Timely {
  geofences: readonly Geofence[];
  /** For each of those. Undefined until the unit has had a fix. */
  sides: (Side | undefined)[];
  /** While the unit is in this area, only the zones with these indexes can matter. */
  near: { area: Bounds; indexes: number[] } | null;
  /** The last two, oldest first. */
  recent: ZoneFix[];
  /** Of the last fix that was stored with the sides. */
  savedAtMs: number;
}

interface StoredSides {
  atMs: number;
  byWatchId: Record<string, Side | undefined>;
}

export interface WatchDeps extends FenceDeps, TripDeps {
  /** By unit id. It runs ahead of the store, so drop a unit's entry if its changes fail to commit. */
  zoneWatches: Map<string, Watch>;
}

/**
 * For sorted records that the fold has not had yet, under the unit's lock. Commit the changes before the
 * records: after a crash the records are then new again, and the stored sides say which were dealt with.
 */
export async function prepareZoneAlarms(
  deps: WatchDeps,
  unit: UnitRef,
  records: readonly TrackerRecord[],
): Promise<Change[]> {
  const geofences = (await fenceBookOf(deps, unit.accountId)).activeByUnit.get(unit.unitId);
  if (!geofences) {
    deps.zoneWatches.delete(unit.unitId);
    return [];
  }
  const { state } = deps.folds.get(unit.unitId) ?? await loadFold(deps, unit);
  const open = deps.zoneWatches.get(unit.unitId);
  const watch = open?.geofences === geofences
    ? open
    : await openWatch(deps, unit, geofences, await lastTimelyFix(deps, unit, state.screen.accepted, records));

  // By fixes, since a newer record that has none says nothing of where the unit is.
  const newestMs = Math.max(watch.savedAtMs, watch.recent.at(-1)?.atMs ?? 0, newestFixMs(state.screen));
  const followedMs = oldUntilMs(watch, newestMs, records, deps.clock.nowMs());
  const changes: Change[] = [];
  for (const { atMs, fix, trigger } of records) {
    if (!fix) continue;
    const zoneFix = { lat: fix.lat, lon: fix.lon, speedKmh: fix.speedKmh, atMs, trigger };
    const crossings = atMs > followedMs ? follow(watch, zoneFix) : lookBack(watch, zoneFix);
    if (!crossings) continue;
    if (atMs > Math.min(watch.savedAtMs, followedMs)) watch.savedAtMs = atMs;
    const alarms = await Promise.all(crossings.map((crossing) => prepareZoneAlarm(deps, unit, crossing)));
    changes.push({ writes: [...alarms.flat(), put(keys.sides(unit), storedOf(watch))] });
  }
  return changes;
}

interface Crossing {
  geofence: Geofence;
  direction: Geofence["alarmOn"][number];
  /** The first beyond the edge. */
  fix: ZoneFix;
}

/** Null when no side has changed in a way that a restart must know of. */
function follow(watch: Watch, fix: ZoneFix): Crossing[] | null {
  const { geofences, sides, recent } = watch;
  if (!watch.near || !covers(watch.near.area, fix)) watch.near = nearTo(watch, fix);
  let crossings: Crossing[] | null = null;
  for (const index of watch.near.indexes) {
    const geofence = geofences[index] as Geofence;
    const beyondM = covers(boundsFor(geofence), fix) ? outsideM(geofence.shape, fix) : Infinity;
    const before = sides[index] ?? sideAt(beyondM);
    const leavesGuard = geofence.guard && before.inside && isDrivenOut(fix, beyondM);
    const after = leavesGuard ? crossed(before, fix, beyondM) : sideAfter(before, fix, beyondM, recent);
    sides[index] = kept(after);
    if (after.pending === before.pending && !leavesGuard) continue;
    crossings ??= [];
    if (after.inside === before.inside) continue;
    crossings.push({ geofence, direction: after.inside ? "enter" : "exit", fix: before.pending?.fix ?? fix });
  }
  if (recent.at(-1)?.atMs !== fix.atMs) watch.recent = [...recent.slice(-1), fix];
  return crossings;
}

/** An old fix moves the unit nowhere. It can bear out the newest, or tell of a guard that was left and come back to. */
function lookBack({ geofences, sides, near }: Watch, old: ZoneFix): Crossing[] | null {
  const crossings: Crossing[] = [];
  for (const index of near?.indexes ?? geofences.keys()) {
    const [geofence, side] = [geofences[index] as Geofence, sides[index]];
    const wasGuarded = geofence.guard && old.atMs > geofence.createdAtMs;
    if (!side || !(side.pending || wasGuarded)) continue;
    const beyondM = outsideM(geofence.shape, old);
    const drivenOut = wasGuarded && side.inside && isDrivenOut(old, beyondM);
    if (!drivenOut && !bearsOut(side, old, beyondM)) continue;
    crossings.push({ geofence, direction: side.inside ? "exit" : "enter", fix: old });
    if (side.pending) sides[index] = kept(crossed(side, old, Infinity));
  }
  return crossings.length > 0 ? crossings : null;
}

function kept(side: Side): Side {
  return side.inside || side.pending || side.crossedAtMs !== null ? side : OUTSIDE;
}

/** Nearly every zone is far from nearly every fix. */
function nearTo({ geofences, sides }: Watch, { lat, lon }: Point): NonNullable<Watch["near"]> {
  const area = { south: lat - NEAR_DEG, north: lat + NEAR_DEG, west: lon - NEAR_DEG, east: lon + NEAR_DEG };
  const indexes: number[] = [];
  for (const [index, geofence] of geofences.entries()) {
    const { south, north, west, east } = boundsFor(geofence);
    const touches = south <= area.north && north >= area.south && west <= area.east && east >= area.west;
    if (touches || (sides[index] ??= OUTSIDE) !== OUTSIDE) indexes.push(index);
  }
  return { area, indexes };
}

function covers({ south, north, west, east }: Bounds, { lat, lon }: Point): boolean {
  return south <= lat && lat <= north && west <= lon && lon <= east;
}

/** A zone that is new to the unit starts from where the unit was last seen, so making one raises nothing. */
async function openWatch(
  { store, zoneWatches }: WatchDeps,
  unit: UnitRef,
  geofences: readonly Geofence[],
  lastFix: ZoneFix | null,
): Promise<Watch> {
  const earlier = zoneWatches.get(unit.unitId);
  const stored = earlier ? storedOf(earlier) : (await store.get<StoredSides>(keys.sides(unit))).value;
  const mayHaveStrayed = lastFix && geofences.some(({ watchId, shape }) => {
    const awayM = stored?.byWatchId[watchId] ? 0 : outsideM(shape, lastFix);
    return awayM > 0 && awayM < MAX_STRAY_M;
  });
  const stand = mayHaveStrayed ? await standBefore(store, unit, lastFix) : null;
  const watch: Watch = {
    geofences,
    near: null,
    sides: geofences.map(({ watchId, shape }) =>
      stored?.byWatchId[watchId] ??
        (lastFix ? sideAt(Math.min(outsideM(shape, lastFix), outsideM(shape, stand ?? lastFix))) : undefined)
    ),
    recent: earlier?.recent ?? (lastFix ? [lastFix] : []),
    savedAtMs: stored?.atMs ?? 0,
    timelyMs: earlier?.timelyMs ?? 0,
  };
  zoneWatches.set(unit.unitId, watch);
  return watch;
}

async function prepareZoneAlarm(
  { store, clock }: WatchDeps,
  unit: UnitRef,
  { geofence: { id, name, alarmOn, pausedHours, theftMode, guard }, direction, fix }: Crossing,
): Promise<Change["writes"]> {
  if (!alarmOn.includes(direction)) return [];
  if (pausedHours && isWithinHours(pausedHours, fix.atMs, await timeZoneOf(store, unit.accountId))) return [];
  const { writes } = await prepareAlarm({ store, clock }, unit, {
    ...{ type: `geofence_${direction}`, atMs: fix.atMs, position: pointOf(fix) },
    geofence: { id, name, kind: guard && "guard" },
    startsTheft: theftMode && direction === "exit",
  });
  return writes;
}

function sideAt(outsideM: number): Side {
  return outsideM <= 0 ? { ...OUTSIDE, inside: true } : OUTSIDE;
}

function boundsFor(geofence: Geofence): Bounds {
  let bounds = boundsByZone.get(geofence);
  if (!bounds) boundsByZone.set(geofence, bounds = boundsOf(geofence.shape, DRIFT_RADIUS_M));
  return bounds;
}

/** The zones that are far away are left out, since the last fix tells the same of them. */
function storedOf({ geofences, sides, near, savedAtMs }: Watch): StoredSides {
  const indexes = near?.indexes ?? [...geofences.keys()];
  return {
    atMs: savedAtMs,
    byWatchId: Object.fromEntries(indexes.map((index) => [geofences[index]?.watchId, sides[index]])),
  };
}
