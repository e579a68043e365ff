import { MINUTE_MS, SECOND_MS, type UserActor } from "@/domain/kernel/mod.ts";
import { foldsOf, type TripDeps, type UnitFold } from "@/domain/trips/mod.ts";
import { type Unit, unitsVersion, visibleUnits } from "@/domain/units/mod.ts";
import { type LiveUnit, liveUnit } from "./live-unit.ts";

const MIN_UPDATE_INTERVAL_MS = SECOND_MS;

/** Time alone turns a unit parked or silent, so each is looked at this often even without a record. */
const RECHECK_MS = MINUTE_MS / 4;

/** A snapshot replaces what the watcher has; `changes` holds only the units that differ. */
export interface FleetUpdate {
  kind: "snapshot" | "changes";
  units: LiveUnit[];
}

/** Call it again and again with the actor as they are now. Null means that nothing has changed. */
export type FleetWatch = (actor: UserActor) => Promise<FleetUpdate | null>;

interface Watched {
  unit: Unit;
  seen: Pick<UnitFold, "state" | "newestTrip"> | undefined;
  sent: string;
  /** On the process's own timer, which paces the stream. */
  sentAt: number;
  checkedAtMs: number;
}

/** It compares instead of queueing, so a slow reader skips straight to each unit's latest state. */
export function watchFleet(deps: TripDeps): FleetWatch {
  let version: string | null = null;
  let watched: Watched[] = [];

  function news(actor: UserActor, entry: Watched, fold: UnitFold | undefined): LiveUnit[] {
    const nowMs = deps.clock.nowMs();
    const untouched = entry.seen?.state === fold?.state && entry.seen?.newestTrip === fold?.newestTrip;
    if (untouched && nowMs - entry.checkedAtMs < RECHECK_MS) return [];
    if (performance.now() - entry.sentAt < MIN_UPDATE_INTERVAL_MS) return [];
    const live = liveUnit(deps, actor, entry.unit, fold);
    const text = JSON.stringify(live);
    entry.seen = fold && { state: fold.state, newestTrip: fold.newestTrip };
    entry.checkedAtMs = nowMs;
    if (text === entry.sent) return [];
    entry.sent = text;
    entry.sentAt = performance.now();
    return [live];
  }

  return async (actor) => {
    const current = await unitsVersion(deps.store, actor);
    const kind = current === version ? "changes" : "snapshot";
    if (kind === "snapshot") {
      const unseen = { seen: undefined, sent: "", sentAt: -Infinity, checkedAtMs: 0 };
      watched = (await visibleUnits(deps.store, actor)).map((unit) => ({ unit, ...unseen }));
      version = current;
    }
    const folds = await foldsOf(deps, watched.map(({ unit }) => unit));
    const units = watched.flatMap((entry, index) => news(actor, entry, folds[index]));
    return kind === "snapshot" || units.length > 0 ? { kind, units } : null;
  };
}
