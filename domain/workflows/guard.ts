// "Guard here": a zone around a parked unit, someone to tell, and the tracker's own alerts.
import { z } from "zod";
import { believedDriveOf, type LookoutDeps } from "@/domain/alarm-rules/mod.ts";
import { viewersOf } from "@/domain/alerts/mod.ts";
import { carryOut, type CommandState, type Order, Queue } from "@/domain/commands/mod.ts";
import { abilitiesOf, imeiInput } from "@/domain/devices/mod.ts";
import {
  fenceBookOf,
  GEOFENCE_RADIUS_M,
  guardOf,
  outsideM,
  prepareGuardZone,
  radiusInput,
  standBefore,
  withZonesLocked,
} from "@/domain/geofences/mod.ts";
import { type HardwareDeps, MAX_GEOZONES } from "@/domain/hardware/mod.ts";
import { distanceM, operation, optionalFlag, refuse, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { ensureReceiver, type ReceiverDeps } from "@/domain/receivers/mod.ts";
import type { Fix } from "@/domain/tracking/mod.ts";
import { findUnit, type SiftDeps, type Unit } from "@/domain/units/mod.ts";

type GuardDeps = HardwareDeps & LookoutDeps & ReceiverDeps & SiftDeps;

export interface Guard {
  /** Null when it is not guarded. The zone's id is given only to whoever set it. */
  zone: {
    id: string | null;
    byName: string;
    sinceMs: number;
    radiusM: number | null;
    theftMode: boolean;
    /** The unit is outside it, as far as the actor may know. */
    isLeft: boolean;
  } | null;
  /** Whether the tracker has alerts of its own that can be turned on. */
  available: boolean;
  command: CommandState | null;
}

const input = z.object({ imei: imeiInput });

export const getGuard = operation({
  access: "user",
  input,
  async run(deps: GuardDeps, actor, { imei }) {
    const unit = await findUnit(deps.store, actor, imei);
    if (!unit.ok) return unit;
    const zone = guardOf(await fenceBookOf(deps, actor.accountId), unit.value);
    const { latest } = (await Queue.of(deps.store, unit.value, deps.clock.nowMs())).setting("guard");
    const own = zone?.guard?.userId === actor.userId ? zone : null;
    const fix = own && (await whereabouts(deps, actor, unit.value))?.fix;
    return succeed<Guard>({
      available: abilitiesOf(unit.value.tracker).parameters,
      // A guard that was removed among the geofences has left its order behind, which raises nothing.
      command: zone || !latest?.order.on ? latest : null,
      zone: zone?.guard
        ? {
          id: own?.id ?? null,
          byName: zone.guard.name,
          sinceMs: zone.createdAtMs,
          theftMode: zone.theftMode ?? false,
          isLeft: fix ? outsideM(zone.shape, fix) > 0 : false,
          radiusM: zone.shape.kind === "circle" ? zone.shape.radiusM : null,
        }
        : null,
    });
  },
});

/** Guarding again moves the guard to where the unit is now. */
export const startGuard = operation({
  access: "editZones",
  input: input.extend({ radiusM: radiusInput.optional(), theftMode: optionalFlag }),
  async run(deps: GuardDeps, actor, { imei, radiusM = GEOFENCE_RADIUS_M.min, theftMode = false }) {
    const { store, clock, siftPositions } = deps;
    const found = await findUnit(store, actor, imei);
    if (!found.ok) return found;
    const unit = found.value;
    const seen = await whereabouts(deps, actor, unit);
    if (!seen) return refuse("invalid", "GuardNeedsPosition");
    if (seen.isMoving) return refuse("invalid", "GuardNeedsStandstill");
    const { fix } = seen;
    const stand = await standBefore(store, unit, fix);
    if (stand && distanceM(stand, fix) > radiusM) return refuse("invalid", "GuardNeedsSteadyPosition");

    // A receiver who may not know where the unit stands would be told nothing.
    const told = await ensureReceiver(deps, actor, unit.unitId, async (receiver) => {
      const viewers = await viewersOf(deps, actor, receiver, unit);
      return (await Promise.all(viewers.map((viewer) => siftPositions(viewer, unit, [fix])))).flat().length >
        0;
    });
    if (!told.ok) return told;
    const circle = { lat: fix.lat, lon: fix.lon, radiusM };
    const wanted = { shape: { kind: "circle", ...circle }, theftMode, createdAtMs: clock.nowMs() } as const;
    return await withZonesLocked(
      deps,
      actor.accountId,
      () =>
        carryOut(deps, actor, unit, async (unit, queue) => {
          const zone = await prepareGuardZone(deps, actor, unit, wanted);
          const order: Order = {
            kind: "guard",
            on: true,
            zone: hasFreeZone(queue) ? { ...circle, reports: "exit" } : null,
          };
          return zone.ok ? succeed({ changes: [zone.value], orders: queue.ifAble(unit, order) }) : zone;
        }),
    );
  },
});

/** The tracker's towing and unplug alerts stay on. */
export const stopGuard = operation({
  access: "editZones",
  input,
  run: (deps: GuardDeps, actor, { imei }) =>
    withZonesLocked(deps, actor.accountId, () =>
      carryOut(deps, actor, { imei }, async (unit, queue) => {
        const removal = await prepareGuardZone(deps, actor, unit, null);
        if (!removal.ok) return removal;
        const last = queue.wanted.find((order) => order.kind === "guard");
        const orders = last?.on
          ? queue.ifAble(unit, { ...last, on: false, zone: hasFreeZone(queue) ? last.zone : null })
          : [];
        return succeed({ changes: [removal.value], orders });
      })),
});

/** Null when the position is unknown, or the actor may not know it. */
async function whereabouts(
  deps: GuardDeps,
  actor: UserActor,
  unit: Unit,
): Promise<{ fix: Fix & { atMs: number }; isMoving: boolean } | null> {
  const drive = await believedDriveOf(deps, unit);
  const [fix] = drive?.fix && actor.liveMap ? await deps.siftPositions(actor, unit, [drive.fix]) : [];
  return fix ? { fix, isMoving: drive?.phase === "driving" } : null;
}

function hasFreeZone(queue: Queue): boolean {
  const own = queue.setting("geozones").latest?.order;
  return !own?.on || own.zones.length < MAX_GEOZONES;
}
