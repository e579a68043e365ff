import {
  type Change,
  type Clock,
  enqueue,
  listValues,
  MINUTE_MS,
  type Outbox,
  type Period,
  type Point,
  put,
  type Store,
  type UnitRef,
  type Write,
} from "@/domain/kernel/mod.ts";
import { ALARM_TYPES, type AlarmType } from "./types.ts";

/** Alarms whose receivers are yet to be found. */
export const NEW_ALARMS: Outbox = { name: "newAlarms", longestRetryMs: MINUTE_MS };

/** What is known as an alarm is raised. Names are as they were then. */
export interface AlarmFacts {
  type: AlarmType;
  /** When it happened, by the tracker's record. */
  atMs: number;
  position: Point | null;
  /** For an alarm that a person raises, whose position is the last one known. */
  positionAtMs?: number;
  /** A zone in the tracker's own memory is named by its number. */
  geofence?: { id: string; name: string; kind?: "guard" | "tracker" };
  startsTheft?: boolean;
  /** The alarm's unit is then the tracker that it is paired with, or else the Bluetooth unit itself. */
  bluetooth?: { unitId: string; mac: string; name: string };
  /** What was measured: km/h, °C, volts, or percent of humidity or charge. For silence, when it was last heard. */
  value?: number;
  /** An inspection has no interval. */
  due?: { id: string; name: string | null; overdue: boolean };
  byName?: string;
}

export interface Alarm extends UnitRef, AlarmFacts {
  id: string;
  raisedAtMs: number;
  acknowledged: { userId: string; name: string; atMs: number } | null;
}

export interface AlarmRef {
  accountId: string;
  alarmId: string;
}

export const keys = {
  ofAccount: (accountId: string): Deno.KvKey => ["alarms", accountId],
  ofUnit: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["alarmsOfUnit", accountId, unitId],
};

/** Its id follows from its time, unit and cause, so that records which are processed twice raise it once. */
export function newAlarm(clock: Clock, { accountId, unitId }: UnitRef, facts: AlarmFacts): Alarm {
  const cause = (facts.geofence ?? facts.due)?.id ?? facts.bluetooth?.unitId ?? "";
  const id = [facts.atMs.toString(36), unitId, cause, ALARM_TYPES.indexOf(facts.type)].join("-");
  return { ...facts, accountId, unitId, id, raisedAtMs: clock.nowMs(), acknowledged: null };
}

export function isAboutTheft({ startsTheft, type }: Alarm): boolean {
  return Boolean(startsTheft) || type === "theft" || type === "theft_movement";
}

/** For a caller whose own state, in the same commit, rules out a repeat. */
export function raisingWrites(alarm: Alarm): Write[] {
  const ref: AlarmRef = { accountId: alarm.accountId, alarmId: alarm.id };
  return [...alarmWrites(alarm), enqueue(NEW_ALARMS, [alarm.id], ref, alarm.raisedAtMs)];
}

/** One that has been raised before is left as it is. */
export async function prepareAlarm(
  { store, clock }: { store: Store; clock: Clock },
  unit: UnitRef,
  facts: AlarmFacts,
): Promise<Change> {
  const alarm = newAlarm(clock, unit, facts);
  const isRepeat = await storedAlarm(store, { accountId: unit.accountId, alarmId: alarm.id }) !== null;
  return { writes: isRepeat ? [] : raisingWrites(alarm) };
}

/** It checks nothing. */
export async function storedAlarm(store: Store, { accountId, alarmId }: AlarmRef): Promise<Alarm | null> {
  const time = /^([\da-z]{1,9})-/.exec(alarmId)?.[1];
  return time
    ? (await store.get<Alarm>([...keys.ofAccount(accountId), parseInt(time, 36), alarmId])).value
    : null;
}

/** Oldest first. It checks nothing. */
export function alarmsDuring(store: Store, unit: UnitRef, { fromMs, untilMs }: Period): Promise<Alarm[]> {
  const prefix = keys.ofUnit(unit);
  return listValues<Alarm>(store, { start: [...prefix, fromMs], end: [...prefix, untilMs] });
}

/** It is kept twice, so that both a fleet's list and a unit's read no more than they show. */
export function alarmWrites(alarm: Alarm): Write[] {
  return [keys.ofAccount(alarm.accountId), keys.ofUnit(alarm)].map((prefix) =>
    put([...prefix, alarm.atMs, alarm.id], alarm)
  );
}
