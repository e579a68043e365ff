// What an actor may know of an alarm. The list, the API and every message pass here.
import { type Store, type UserActor, utcDayOf } from "@/domain/kernel/mod.ts";
import { isGiven, isLockedOut, type SiftDeps, storedUnit, type Unit } from "@/domain/units/mod.ts";
import { type Alarm, storedAlarm } from "./alarm.ts";
import { ALARM_TRAITS } from "./types.ts";

export interface AlarmReadDeps extends SiftDeps {
  store: Store;
}

/** Its position is null when the actor may not know it. */
export interface KnownAlarm extends Alarm {
  /** Null for the alarm of a Bluetooth unit whose tracker the actor may not see, or that has none. */
  unit: Unit | null;
}

/** Those of the alarms that the actor may know of, in the same order. */
export async function knownTo(
  deps: AlarmReadDeps,
  actor: UserActor,
  alarms: readonly Alarm[],
): Promise<KnownAlarm[]> {
  const { store, siftPositions } = deps;
  const known = new Map<Alarm, KnownAlarm>();
  const mayConcern = ({ unitId, bluetooth }: Alarm): boolean =>
    isGiven(actor, unitId) || isGiven(actor, bluetooth?.unitId ?? unitId);
  // By day, since sifting reads the logbook of all the time between the first and the last.
  const days = Map.groupBy(alarms.filter(mayConcern), ({ unitId, atMs }) => `${unitId} ${utcDayOf(atMs)}`);
  for (const ofDay of days.values()) {
    const stored = ofDay[0] ? (await storedUnit(store, ofDay[0])).value : null;
    if (stored && isLockedOut(actor, stored)) continue;
    const unit = stored && isGiven(actor, stored.unitId) ? stored : null;
    const telling = ofDay.filter(({ position, type }) => position || ALARM_TRAITS[type].personal);
    const open = new Set(
      unit ? await siftPositions(actor, unit, telling.sort((a, b) => a.atMs - b.atMs)) : [],
    );
    for (const alarm of ofDay) {
      if (unit && open.has(alarm) && await mayKnowLastPosition(deps, actor, unit, alarm)) {
        known.set(alarm, { ...alarm, unit });
      } else if (!ALARM_TRAITS[alarm.type].personal) {
        known.set(alarm, { ...alarm, unit, position: null, positionAtMs: undefined });
      }
    }
  }
  return alarms.flatMap((alarm) => known.get(alarm) ?? []);
}

export async function knownById(
  deps: AlarmReadDeps,
  actor: UserActor,
  alarmIds: readonly string[],
): Promise<KnownAlarm[]> {
  const { accountId } = actor;
  const stored = await Promise.all(
    alarmIds.map((alarmId) => storedAlarm(deps.store, { accountId, alarmId })),
  );
  return await knownTo(deps, actor, stored.filter((alarm) => alarm !== null));
}

/** Anyone can raise such an alarm at will, so it must show no more than their live map would. */
async function mayKnowLastPosition(
  { siftPositions }: SiftDeps,
  actor: UserActor,
  unit: Unit,
  { positionAtMs: atMs }: Alarm,
): Promise<boolean> {
  return atMs === undefined || (actor.liveMap && (await siftPositions(actor, unit, [{ atMs }])).length > 0);
}
