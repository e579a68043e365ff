// Follows each unit's conditions in memory. The store gets them only when they change.
import { timeZoneOf } from "@/domain/accounts/mod.ts";
import {
  type AlarmFacts,
  type AlarmType,
  CLOCK_LEEWAY_MS,
  oldUntilMs,
  prepareAlarm,
  type Timely,
} from "@/domain/alarms/mod.ts";
import type { SensorNews } from "@/domain/bluetooth/mod.ts";
import { fenceBookOf, type FenceDeps, guardOf } from "@/domain/geofences/mod.ts";
import { type Change, isWithinHours, type Point, pointOf, put, type UnitRef } from "@/domain/kernel/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { loadFold, newestFixMs, type TripDeps, type UnitFold } from "@/domain/trips/mod.ts";
import { storedUnit } from "@/domain/units/mod.ts";
import { CONDITIONS, type Context, isPowered } from "./conditions.ts";
import { CALM, type Episode, episodeAfter, episodeAfterOld, type Turn } from "./episode.ts";
import { type Movement, REST_MS, setsOff } from "./movement.ts";
import { judgeReading } from "./sensors.ts";
import { silenceCheck } from "./silence.ts";
import { bluetoothSettingsOf, keys, unitSettingsOf } from "./store.ts";
import { trackerZoneAlarm } from "./tracker-zones.ts";

/** A guard stands for these, whatever the unit's settings say. */
const GUARD_ALARMS: AlarmType[] = ["towing", "power_cut"];

interface StoredLookout {
  /** The records up to this time are in it. */
  atMs: number;
  /** By alarm type, with a sensor's id in front for a sensor's. */
  episodes: Record<string, Episode>;
  hasHadPower: boolean;
  setOffAtMs: number;
}

interface Lookout extends StoredLookout, Context, Timely {
  movement: Movement;
  lastFix: Point | null;
  lastFixMs: number;
  /** Whether it differs from what is stored. */
  changed: boolean;
  isStored: boolean;
}

export interface LookoutDeps extends TripDeps, FenceDeps {
  /** By unit id. It runs ahead of the store, so drop a unit's entry if its changes fail to commit. */
  lookouts: Map<string, Lookout>;
}

/**
 * For sorted records that the fold has not had yet, under the unit's lock. Commit the changes before the
 * records: after a crash the records are then new again, and the stored lookout says which were dealt with.
 */
export async function prepareRecordAlarms(
  deps: LookoutDeps,
  unit: UnitRef,
  records: readonly TrackerRecord[],
  sensors: readonly SensorNews[],
): Promise<Change[]> {
  const { state } = deps.folds.get(unit.unitId) ?? await loadFold(deps, unit);
  const lookout = deps.lookouts.get(unit.unitId) ?? await openLookout(deps, unit, state);
  const newest = records.at(-1);
  if (!newest) return [];
  const oldMs = oldUntilMs(lookout, state.lastRecordMs, records, deps.clock.nowMs());
  // Behind a record that is dated ahead, the marks that it has left do not count.
  const limitMs = oldMs < state.lastRecordMs ? oldMs : Infinity;
  const seenUntilMs = Math.min(limitMs, Math.max(oldMs, lookout.atMs));
  lookout.lastFixMs = Math.min(limitMs, Math.max(lookout.lastFixMs, newestFixMs(state.screen)));
  const found: AlarmFacts[] = [];
  for (const record of records) {
    const { atMs, fix, trigger } = record;
    const isOld = atMs <= oldMs;
    if (!isOld && atMs <= seenUntilMs) continue;
    // A newer record without a fix says nothing of where the unit is.
    const isNewestFix = fix && atMs > lookout.lastFixMs;
    if (isNewestFix) [lookout.lastFix, lookout.lastFixMs] = [fix, atMs];
    noteConditions(lookout, record, isOld, found);
    if (trigger) found.push(...await trackerZoneAlarm(deps, unit, record));
    if (isNewestFix && setsOff(lookout.movement, fix, atMs)) {
      found.push(...await alarmsOnSettingOff(deps, unit, lookout, { atMs, position: pointOf(fix) }));
    }
  }
  for (const news of sensors) found.push(...await sensorAlarms(deps, lookout, news, seenUntilMs));

  if (found.length === 0 && !lookout.changed && lookout.isStored) return [];
  const { episodes, hasHadPower, setOffAtMs, settings, isStored } = lookout;
  Object.assign(lookout, { atMs: Math.max(seenUntilMs, newest.atMs), changed: false, isStored: true });
  const stored: StoredLookout = structuredClone({ atMs: lookout.atMs, episodes, hasHadPower, setOffAtMs });
  const isGuarded = found.length > 0 && guardOf(await fenceBookOf(deps, unit.accountId), unit);
  const off = isGuarded ? settings.off.filter((type) => !GUARD_ALARMS.includes(type)) : settings.off;
  const wanted = found.filter(({ type, bluetooth }) => bluetooth || !off.includes(type));
  const firstCheck = isStored ? [] : [silenceCheck(unit, settings.silentHours, deps.clock.nowMs())];
  return [
    ...await Promise.all(wanted.map((facts) => prepareAlarm(deps, unit, facts))),
    { writes: [put(keys.lookout(unit), stored), ...firstCheck] },
  ];
}

/** A tracker whose clock runs ahead is believed, but not a record dated ahead that has had one on time after it. */
export function believedUntilMs({ lookouts, clock }: LookoutDeps, { unitId }: UnitRef): number {
  const [lookout, limitMs] = [lookouts.get(unitId), clock.nowMs() + CLOCK_LEEWAY_MS];
  return lookout?.timelyMs && lookout.lastFixMs <= limitMs ? limitMs : Infinity;
}

function noteConditions(lookout: Lookout, record: TrackerRecord, isOld: boolean, found: AlarmFacts[]): void {
  const { atMs, fix, trigger } = record;
  if (!lookout.hasHadPower && !isOld && isPowered(record)) lookout.hasHadPower = lookout.changed = true;
  // Whether it had power before an old record is unknown.
  const context = isOld ? { ...lookout, hasHadPower: false } : lookout;
  for (const condition of CONDITIONS) {
    const holds = condition.holds(record, context);
    const before = lookout.episodes[condition.type] ?? CALM;
    if (holds === undefined || (!holds && before.sinceMs === null)) continue;
    const seen = { atMs, holds, announced: condition.events.includes(trigger) };
    if (isOld && !seen.announced && !condition.isFlag) continue;
    if (take(lookout, condition.type, (isOld ? episodeAfterOld : episodeAfter)(before, seen, condition))) {
      const place = isOld ? fix : lookout.lastFix;
      found.push({
        type: condition.type,
        atMs,
        position: place && pointOf(place),
        value: condition.value?.(record),
      });
    }
  }
}

async function sensorAlarms(
  { store }: LookoutDeps,
  lookout: Lookout,
  { sensor, readings }: SensorNews,
  seenUntilMs: number,
): Promise<AlarmFacts[]> {
  const { unitId, mac, name } = sensor;
  const limits = await bluetoothSettingsOf(store, sensor);
  return readings.filter(({ atMs }) => atMs > seenUntilMs).flatMap((reading) =>
    judgeReading(reading, limits).flatMap(({ type, holds, value, delayMs }): AlarmFacts[] => {
      const [{ atMs }, key] = [reading, `${unitId} ${type}`];
      if (holds === undefined) return [];
      const turn = episodeAfter(lookout.episodes[key] ?? CALM, { atMs, holds, announced: false }, {
        delayMs,
      });
      return take(lookout, key, turn)
        ? [{ type, atMs, value, position: null, bluetooth: { unitId, mac, name } }]
        : [];
    })
  );
}

async function alarmsOnSettingOff(
  { store }: LookoutDeps,
  ref: UnitRef,
  lookout: Lookout,
  { atMs, position }: Pick<AlarmFacts, "atMs" | "position">,
): Promise<AlarmFacts[]> {
  const { theft, workingHours } = (await storedUnit(store, ref)).value ?? {};
  if (!theft && !workingHours) return [];
  Object.assign(lookout, { setOffAtMs: atMs, changed: true });
  if (theft && atMs > theft.sinceMs) return [{ type: "theft_movement", atMs, position }];
  const isOffHours = workingHours &&
    !isWithinHours(workingHours, atMs, await timeZoneOf(store, ref.accountId));
  return isOffHours ? [{ type: "off_hours_movement", atMs, position }] : [];
}

/** Whether the turn raises an alarm. */
function take(lookout: Lookout, key: string, { episode, raises }: Turn): boolean {
  if (episode !== (lookout.episodes[key] ?? CALM)) {
    lookout.episodes[key] = episode;
    lookout.changed = true;
  }
  return raises;
}

async function openLookout(
  { store, lookouts }: LookoutDeps,
  unit: UnitRef,
  { screen: { accepted }, run, lastRecordMs }: UnitFold["state"],
): Promise<Lookout> {
  const [{ value: stored }, settings] = await Promise.all([
    store.get<StoredLookout>(keys.lookout(unit)),
    unitSettingsOf(store, unit),
  ]);
  const known = stored ?? { atMs: 0, episodes: {}, hasHadPower: false, setOffAtMs: 0 };
  const isOnSameOuting = run?.path?.departed && known.setOffAtMs >= run.startMs - REST_MS;
  const { atMs, episodes, hasHadPower, setOffAtMs } = known;
  // No spread, which would give each unit's object a shape of its own and slow down every record.
  const lookout: Lookout = {
    atMs,
    episodes,
    hasHadPower,
    setOffAtMs,
    settings,
    lastFix: accepted,
    lastFixMs: 0,
    timelyMs: 0,
    changed: false,
    isStored: stored !== null,
    movement: {
      anchor: accepted,
      rest: null,
      movedAtMs: isOnSameOuting ? lastRecordMs : known.setOffAtMs,
      leaving: false,
      justMoved: false,
    },
  };
  lookouts.set(unit.unitId, lookout);
  return lookout;
}
