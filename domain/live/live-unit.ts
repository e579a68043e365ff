import { z } from "zod";
import { believedDrive, type LookoutDeps } from "@/domain/alarm-rules/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import { type FenceBook, fenceBookOf, guardOf } from "@/domain/geofences/mod.ts";
import {
  DAY_MS,
  distanceM,
  operation,
  pageOf,
  pagingInput,
  type Point,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { withKnownTheft } from "@/domain/theft/mod.ts";
import {
  type Drive,
  foldsInCustody,
  isKeptFrom,
  keepingNow,
  noteLooks,
  type UnitFold,
} from "@/domain/trips/mod.ts";
import {
  findUnit,
  isLockedOut,
  isRevealed,
  knownUnits,
  type Marker,
  markerOf,
  maySeePlace,
  type SiftDeps,
  type Unit,
  type VehicleType,
} from "@/domain/units/mod.ts";

/** A parked tracker reports about once an hour, so a day without a word means that something is wrong. */
export const PARKED_SILENCE_MS = DAY_MS;

/** Within this of the last trip's stop, the stop's street address is still the unit's. */
const SAME_ADDRESS_M = 100;

/** `waiting`: it has never reported. `hidden`: the actor may not know just now. */
export const LIVE_STATES = ["driving", "parked", "silent", "waiting", "hidden"] as const;
export type LiveState = typeof LIVE_STATES[number];

export type LiveDeps = LookoutDeps & SiftDeps;

/** Null means unknown. */
export interface LiveUnit {
  /** For a Bluetooth tag, its MAC. */
  imei: string;
  name: string;
  registrationNumber: string | null;
  vehicleType: VehicleType;
  marker: Marker;
  /** Only for a Bluetooth tag: the unit that last heard it, if the actor may see that. */
  tag?: { heardBy: string | null };
  /** Only when someone else has locked it. */
  lockedBy?: string;
  /** Only when they hold, and its position is not hidden. */
  guarded?: true;
  stolen?: true;
  state: LiveState;
  sinceMs: number | null;
  /** The time of the newest record, which need not have had a fix. */
  atMs: number | null;
  position: (Point & { atMs: number }) | null;
  speedKmh: number | null;
  headingDeg: number | null;
  ignition: boolean | null;
  address: string | null;
}

export const listLiveUnits = operation({
  access: "liveMap",
  input: z.object(pagingInput),
  async run(deps: LiveDeps, actor, paging) {
    const units = pageOf(await unitsOnMap(deps.store, actor), paging);
    const folds = await foldsInCustody(deps, units);
    const fences = await fenceBookOf(deps, actor.accountId);
    const seen = await Promise.all(
      units.map((unit, index) => liveUnit(deps, actor, unit, { fold: folds[index], fences })),
    );
    await noteLooks(deps, actor, "live", seen);
    return succeed(await asShown(deps, actor, seen));
  },
});

export const getLatestPosition = operation({
  access: "liveMap",
  input: z.object({ imei: imeiInput }),
  async run(deps: LiveDeps, actor, { imei }) {
    const unit = await findUnit(deps.store, actor, imei);
    if (!unit.ok) return unit;
    const [fold] = await foldsInCustody(deps, [unit.value]);
    const seen = await liveUnit(deps, actor, unit.value, {
      fold,
      fences: await fenceBookOf(deps, actor.accountId),
    });
    await noteLooks(deps, actor, "live", [seen]);
    return succeed(seen.live.position);
  },
});

export async function unitsOnMap(store: Store, actor: UserActor): Promise<Unit[]> {
  return (await knownUnits(store, actor)).filter(({ archivedAtMs }) => archivedAtMs === null);
}

export interface SeenUnit {
  unit: Unit;
  live: LiveUnit;
  /** Whose position it shows. */
  driverId: string | null;
}

/** A theft mode that a zone started on a private trip stays hidden, also once the position no longer is. */
export async function asShown(
  deps: SiftDeps,
  actor: UserActor,
  seen: readonly SeenUnit[],
): Promise<LiveUnit[]> {
  const shown: LiveUnit[] = [];
  for (const { unit, live } of seen) {
    const isHidden = live.stolen && !(await withKnownTheft(deps, actor, unit)).theft;
    shown.push(isHidden ? { ...live, stolen: undefined } : live);
  }
  return shown;
}

/** The fold comes from `foldsInCustody`. */
export async function liveUnit(
  deps: LiveDeps,
  actor: UserActor,
  unit: Unit,
  { fold, fences }: { fold: UnitFold | undefined; fences: FenceBook },
): Promise<SeenUnit> {
  const { clock, gazetteer } = deps;
  const known = await believedDrive(deps, unit, fold);
  const lockedBy = isLockedOut(actor, unit) ? unit.lock?.name : undefined;
  const keeping = fold && known && keepingNow(unit, fold, known.phase === "driving", clock.nowMs());
  const isKept = keeping && isKeptFrom(actor, keeping);
  const hidden = lockedBy !== undefined ||
    (isKept && !isRevealed(unit, known?.fix?.atMs ?? 0, clock.nowMs())) ||
    (known &&
      ![clock.nowMs(), known.fix?.atMs ?? clock.nowMs()].every((atMs) => maySeePlace(actor, unit, atMs))) ||
    // The fold's custody is of its own last fix, and says nothing of an earlier one.
    (known?.passesOverStray && known.fix &&
      (await deps.siftPositions(actor, unit, [known.fix])).length === 0);
  const drive = hidden ? null : known;
  const fix = drive?.fix;
  const trip = fold?.newestTrip;
  const atLastStop = fix && !isKept && trip && !trip.ongoing && distanceM(trip.stop, fix) <= SAME_ADDRESS_M;
  const live: LiveUnit = {
    imei: unit.tracker.imei,
    name: unit.name,
    registrationNumber: unit.registrationNumber,
    vehicleType: unit.vehicleType,
    marker: markerOf(unit),
    lockedBy,
    guarded: !hidden && guardOf(fences, unit) ? true : undefined,
    stolen: !hidden && unit.theft ? true : undefined,
    ...fold && drive
      ? stateOf(drive, fold.heardAtMs, clock.nowMs())
      : { state: hidden ? "hidden" : "waiting", sinceMs: null },
    atMs: drive?.lastRecordMs ?? null,
    position: fix ? { lat: fix.lat, lon: fix.lon, atMs: fix.atMs } : null,
    speedKmh: fix?.speedKmh ?? null,
    headingDeg: fix?.headingDeg ?? null,
    ignition: drive?.ignition ?? null,
    address: fix ? (atLastStop ? trip.stopAddress : gazetteer.describe(fix)).text : null,
  };
  return { unit, live, driverId: fix ? keeping?.driverId ?? null : null };
}

function stateOf(drive: Drive, heardAtMs: number, nowMs: number): { state: LiveState; sinceMs: number } {
  if (drive.phase === "cutOff") return { state: "silent", sinceMs: drive.sinceMs };
  const lastContactMs = Math.max(drive.lastRecordMs, heardAtMs);
  if (nowMs - lastContactMs > PARKED_SILENCE_MS) return { state: "silent", sinceMs: lastContactMs };
  return { state: drive.phase, sinceMs: drive.sinceMs };
}
