import { z } from "zod";
import {
  distanceM,
  HOUR_MS,
  idInput,
  momentInput,
  msOfMoment,
  operation,
  type Outcome,
  pointOf,
  refuse,
  refuseField,
  SECOND_MS,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { getAddress } from "@/domain/places/mod.ts";
import { findTrip } from "../access.ts";
import { readBookedAt } from "../book/booked.ts";
import type { Cut } from "../book/decisions.ts";
import { noteDriver } from "../book/drivers.ts";
import { timedId } from "../book/pieces.ts";
import { alongM, fixesDuring, type RoutePoint } from "../fixes.ts";
import type { TripDeps } from "../folds.ts";
import { editRefusal, maySeeDetails, type UnitEntry } from "../logged.ts";
import { noteLooks } from "../looks.ts";
import { DRIFT_RADIUS_M, MOVING_KMH } from "../rules.ts";
import { editTripsById } from "./editing.ts";

export interface Stop extends Cut {
  /** How far into the trip it lies. */
  afterM: number;
}

const NO_STOP = refuseField("at", "NoStopThen");

/** Where the unit stood still on the way. */
export const listStops = operation({
  access: "user",
  input: z.object({ id: idInput }),
  async run(deps: TripDeps, actor, { id }) {
    const found = await findTrip(deps, actor, id);
    return found.ok ? succeed(await stopsOf(deps, actor, found.value)) : found;
  },
});

export const splitTrip = operation({
  access: "user",
  input: z.object({ id: idInput, at: momentInput.describe("An instant within one of the trip's stops.") }),
  async run(deps: TripDeps, actor, { id, at }) {
    const cut = await cutAt(deps, actor, id, msOfMoment(at, actor.timeZone));
    if (!cut.ok) return cut;
    return editTripsById(deps, actor, [id], (edit, trips) => {
      const ids: string[] = [];
      for (const { unit, entry } of trips) {
        const refusal = editRefusal(actor, entry);
        if (refusal) return refusal;
        if (entry.shape === "merged") return refuse("invalid", "UnmergeFirst");
        if (cut.value.atMs <= entry.startMs || cut.value.resumeMs >= entry.stopMs) return NO_STOP;
        // An older merge over this time would otherwise join the parts again.
        edit.decide(unit, entry, { cut: cut.value, merged: false });
        if (cut.value.booked) edit.write(unit, ...noteDriver(unit, cut.value.booked.driverId));
        ids.push(entry.id, timedId(unit, cut.value.resumeMs));
      }
      return succeed({ ...edit.undoable(), ids });
    });
  },
});

/** Outside the unit's lock, since the geocoder may be slow. */
async function cutAt(deps: TripDeps, actor: UserActor, id: string, atMs: number): Promise<Outcome<Cut>> {
  const found = await findTrip(deps, actor, id);
  if (!found.ok) return found;
  const refusal = editRefusal(actor, found.value.entry);
  if (refusal) return refusal;
  const stops = await stopsOf(deps, actor, found.value);
  const stop = stops.find((stop) => stop.atMs - SECOND_MS < atMs && atMs <= stop.resumeMs);
  if (!stop) return NO_STOP;
  const address = await getAddress(deps, actor, stop.point);
  const { afterM: _afterM, ...cut } = stop;
  const booked = await readBookedAt(deps, found.value.unit, cut.resumeMs);
  return address.ok ? succeed({ ...cut, address: address.value, ...booked && { booked } }) : address;
}

async function stopsOf(deps: TripDeps, actor: UserActor, { unit, entry }: UnitEntry): Promise<Stop[]> {
  const { start } = entry.places;
  if (!start || !maySeeDetails(actor, { unit, entry })) return [];
  await noteLooks(deps, actor, "route", [{ unit, driverId: entry.driverId }]);
  const fixes = await fixesDuring(deps.store, unit, entry);
  const along = alongM(start, fixes);
  const totalM = along.at(-1) ?? 0;
  const stops: Stop[] = [];
  for (const [index, fix] of fixes.entries()) {
    const [previous, next, last, hereM = 0] = [
      fixes[index - 1],
      fixes[index + 1],
      stops.at(-1),
      along[index],
    ];
    if (hereM < DRIFT_RADIUS_M || totalM - hereM < DRIFT_RADIUS_M) continue;
    if (!standsStill(fix, next)) continue;
    const resumeMs = next && creeps(fix, next) ? next.atMs : fix.atMs;
    if (last && previous && last.resumeMs >= previous.atMs && distanceM(last.point, fix) < DRIFT_RADIUS_M) {
      last.resumeMs = resumeMs;
    } else {
      const [point, afterM] = [pointOf(fix), Math.round(entry.distanceM * hereM / totalM)];
      stops.push({ atMs: fix.atMs, resumeMs, point, address: deps.gazetteer.describe(point), afterM });
    }
  }
  return stops;
}

/** Without a reported speed, or between fixes that are far apart in time, the way to the next one tells. */
function standsStill(fix: RoutePoint, next: RoutePoint | undefined): boolean {
  return (fix.speedKmh !== null && fix.speedKmh < MOVING_KMH) || (next !== undefined && creeps(fix, next));
}

function creeps(from: RoutePoint, to: RoutePoint): boolean {
  return distanceM(from, to) < Math.min(DRIFT_RADIUS_M, MOVING_KMH * 1000 * (to.atMs - from.atMs) / HOUR_MS);
}
