// Which units' alarms a receiver gets.
import { z } from "zod";
import { actorOfUser } from "@/domain/accounts/mod.ts";
import { visibleBluetoothUnits } from "@/domain/bluetooth/mod.ts";
import {
  lowerCased,
  type Outcome,
  refuse,
  refuseField,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { findUnitEntry, isGiven, isLockedOut, knownUnits } from "@/domain/units/mod.ts";
import type { Receiver } from "./store.ts";

export const deviceTypeInput = lowerCased(z.enum(["gps", "ble"]).default("gps"));

export interface Terminal {
  terminalId: string;
  deviceType: "gps" | "ble";
}

export interface OfferedUnit extends Terminal {
  name: string;
  /** Its IMEI or MAC. */
  serial: string;
  lockedBy: string | null;
}

const LISTS = { gps: "gpsUnitIds", ble: "bluetoothUnitIds" } as const;

/** Those that the actor knows of. With a member, only those that the member may see too. */
export async function offeredUnits(
  store: Store,
  actor: UserActor,
  memberId: string | null,
): Promise<OfferedUnit[]> {
  const viewer = memberId
    ? await actorOfUser(store, { accountId: actor.accountId, userId: memberId })
    : actor;
  if (viewer.kind !== "user") return [];
  const gps = (await knownUnits(store, actor)).filter(({ unitId }) => isGiven(viewer, unitId));
  return [
    ...gps.map((unit): OfferedUnit => ({
      ...{ terminalId: unit.unitId, deviceType: "gps", name: unit.name, serial: unit.tracker.imei },
      lockedBy: isLockedOut(actor, unit) ? unit.lock?.name ?? null : null,
    })),
    ...(await visibleBluetoothUnits(store, viewer)).map(({ unitId, name, mac }): OfferedUnit => (
      { terminalId: unitId, deviceType: "ble", name, serial: mac, lockedBy: null }
    )),
  ];
}

/** A unit is named by its id, or by its IMEI or MAC. */
export function offeredAs(
  offered: readonly OfferedUnit[],
  { terminalId, deviceType }: Terminal,
): OfferedUnit | undefined {
  return offered.find((unit) =>
    unit.deviceType === deviceType && [unit.terminalId, unit.serial].includes(terminalId)
  );
}

export async function withUnits(
  store: Store,
  actor: UserActor,
  receiver: Receiver,
  terminals: readonly Terminal[],
  how: "replace" | "add" | "remove",
): Promise<Outcome<Receiver>> {
  const known = await offeredUnits(store, actor, null);
  const allowed = receiver.memberId && how !== "remove"
    ? await offeredUnits(store, actor, receiver.memberId)
    : known;
  const named: OfferedUnit[] = [];
  for (const terminal of terminals) {
    const unit = offeredAs(known, terminal);
    if (!unit) return await whyNotOffered(store, actor, terminal);
    const isKept = how === "replace" && receiver.gpsUnitIds.includes(unit.terminalId);
    if (unit.lockedBy && !isKept) return refuseField("terminals", "TrackerLockedBy", { name: unit.lockedBy });
    if (!offeredAs(allowed, unit)) {
      return refuseField("terminals", "MemberCannotSeeUnit", { name: unit.name });
    }
    named.push(unit);
  }
  const after = { ...receiver };
  const locked = new Set(known.flatMap(({ lockedBy, terminalId }) => lockedBy ? terminalId : []));
  for (const [type, list] of Object.entries(LISTS)) {
    const ids = new Set(named.flatMap(({ deviceType, terminalId }) => deviceType === type ? terminalId : []));
    const had = new Set(receiver[list]);
    after[list] = [
      ...how === "remove" ? had.difference(ids) : (how === "add" ? had : had.intersection(locked)).union(ids),
    ];
  }
  return succeed(after);
}

async function whyNotOffered(
  store: Store,
  actor: UserActor,
  { terminalId, deviceType }: Terminal,
): Promise<Outcome<never>> {
  for (const key of deviceType === "gps" ? [{ unitId: terminalId }, { imei: terminalId }] : []) {
    const found = await findUnitEntry(store, actor, key);
    if (!found.ok && found.problems[0]?.key === "NoAccessToTracker") return found;
  }
  return refuse("notFound", "UnitNotFound");
}
