import { bluetoothVersion } from "@/domain/bluetooth/mod.ts";
import { type FenceBook, fenceBookOf } from "@/domain/geofences/mod.ts";
import { MINUTE_MS, SECOND_MS, type UserActor } from "@/domain/kernel/mod.ts";
import { nextTurn } from "@/domain/tracking/mod.ts";
import { foldsInCustody, noteLooks, type UnitFold } from "@/domain/trips/mod.ts";
import { type Unit, unitsVersion } from "@/domain/units/mod.ts";
import { liveTagsOf } from "./live-tags.ts";
import { asShown, type LiveDeps, type LiveUnit, liveUnit, type SeenUnit, unitsOnMap } from "./live-unit.ts";

const MIN_UPDATE_INTERVAL_MS = SECOND_MS;

const UNITS_IN_A_TURN = 100;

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
  seen: Pick<UnitFold, "state" | "custody"> | undefined;
  sent: string;
  /** On the process's own timer, which paces the stream. */
  sentAt: number;
  checkedAtMs: number;
}

/** It compares instead of queueing, so a slow reader skips straight to each unit's latest state. */
export function watchFleet(deps: LiveDeps): FleetWatch {
  let version: string | null = null;
  let watched: Watched[] = [];
  let seenFences: FenceBook | null = null;
  let tags = { version: null as string | null, units: [] as LiveUnit[], readAt: -Infinity, readAtMs: 0 };

  /** The tags that differ, and whether any has come or gone, which only a snapshot can tell. */
  async function tagNews(
    actor: UserActor,
    force: boolean,
  ): Promise<{ changed: LiveUnit[]; renewed: boolean }> {
    const nowMs = deps.clock.nowMs();
    const version = await bluetoothVersion(deps.store, actor);
    const isStale = version !== tags.version || (version !== null && nowMs - tags.readAtMs >= RECHECK_MS);
    if (!force && (!isStale || performance.now() - tags.readAt < MIN_UPDATE_INTERVAL_MS)) {
      return { changed: [], renewed: false };
    }
    const before = tags.units;
    tags = { version, units: await liveTagsOf(deps, actor), readAt: performance.now(), readAtMs: nowMs };
    return {
      changed: tags.units.filter((tag, index) => JSON.stringify(tag) !== JSON.stringify(before[index])),
      renewed: `${before.map(({ imei }) => imei)}` !== `${tags.units.map(({ imei }) => imei)}`,
    };
  }

  function isDue(entry: Watched, fold: UnitFold | undefined): boolean {
    const untouched = entry.seen?.state === fold?.state && entry.seen?.custody === fold?.custody;
    if (untouched && deps.clock.nowMs() - entry.checkedAtMs < RECHECK_MS) return false;
    return performance.now() - entry.sentAt >= MIN_UPDATE_INTERVAL_MS;
  }

  async function news(
    actor: UserActor,
    entry: Watched,
    fold: UnitFold | undefined,
    fences: FenceBook,
  ): Promise<SeenUnit[]> {
    entry.seen = fold && { state: fold.state, custody: fold.custody };
    entry.checkedAtMs = deps.clock.nowMs();
    const seen = await liveUnit(deps, actor, entry.unit, { fold, fences });
    const text = JSON.stringify(seen.live);
    if (text === entry.sent) return [];
    entry.sent = text;
    entry.sentAt = performance.now();
    return [seen];
  }

  async function look(actor: UserActor): Promise<FleetUpdate | null> {
    const current = await unitsVersion(deps.store, actor);
    const { changed, renewed } = await tagNews(actor, current !== version);
    const fences = await fenceBookOf(deps, actor.accountId);
    const kind = current === version && !renewed && fences === seenFences ? "changes" : "snapshot";
    if (kind === "snapshot") {
      const unseen = { seen: undefined, sent: "", sentAt: -Infinity, checkedAtMs: 0 };
      watched = (await unitsOnMap(deps.store, actor)).map((unit) => ({ unit, ...unseen }));
      [version, seenFences] = [current, fences];
    }
    const folds = await foldsInCustody(deps, watched.map(({ unit }) => unit));
    const seen: SeenUnit[] = [];
    for (const [index, entry] of watched.entries()) {
      if (!isDue(entry, folds[index])) continue;
      const some = await news(actor, entry, folds[index], fences);
      if (some.length > 0 && seen.push(...some) % UNITS_IN_A_TURN === 0) await nextTurn();
    }
    await noteLooks(deps, actor, "live", seen);
    const units = await asShown(deps, actor, seen);
    units.push(...kind === "snapshot" ? tags.units : changed);
    return kind === "snapshot" || units.length > 0 ? { kind, units } : null;
  }

  // An account's first snapshots take turns, since many of a large fleet at once would hold up the whole server.
  return (actor) =>
    version === null ? deps.locks.hold([`snapshot ${actor.accountId}`], () => look(actor)) : look(actor);
}
