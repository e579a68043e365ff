import type { AlarmFacts } from "@/domain/alarms/mod.ts";
import { Queue } from "@/domain/commands/mod.ts";
import { type Clock, pointOf, type Store, type UnitRef } from "@/domain/kernel/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";

const DIRECTIONS = ["geofence_exit", "geofence_enter"] as const;

/**
 * The crossing of a zone in the tracker's own memory. A guard's is left to the server's
 * zone, which one stray fix cannot raise.
 */
export async function trackerZoneAlarm(
  { store, clock }: { store: Store; clock: Clock },
  unit: UnitRef,
  { atMs, fix, trigger, signals }: TrackerRecord,
): Promise<AlarmFacts[]> {
  const number = /^(?:zone(\d)|autoZone)$/.exec(trigger ?? "");
  const type = number && trigger && trigger !== "ignition" && DIRECTIONS[Number(signals[trigger])];
  if (!type) return [];
  const name = number[1] ?? "0";
  if (trigger === "zone5") {
    const queue = await Queue.of(store, unit, clock.nowMs());
    const own = queue.setting("geozones").latest?.order;
    if (queue.setting("guard").latest && !(own?.on && own.zones.length >= Number(name))) return [];
  }
  return [{
    type,
    atMs,
    position: fix && pointOf(fix),
    geofence: { id: `tracker${name}`, name, kind: "tracker" },
  }];
}
