// A condition, such as lost power or a warm cold box, alarms once each time that it comes about.
import { DAY_MS, MINUTE_MS } from "@/domain/kernel/mod.ts";

/** A tracker can show a state for this long before it gets round to its event. */
const SAME_EVENT_MS = 10 * MINUTE_MS;

export interface Episode {
  /** Since when the condition has held. Null while it does not. */
  sinceMs: number | null;
  raised: boolean;
  lastAlarm: { atMs: number; announced: boolean } | null;
}

export interface Observation {
  atMs: number;
  holds: boolean;
  /** The tracker wrote the record because of it. Otherwise the record only shows a state. */
  announced: boolean;
}

export interface Pace {
  /** How long a state must last. */
  delayMs?: number;
  /** How long after an alarm a state raises no other. */
  quietMs?: number;
  /** How long after an alarm an event counts as the same one, unless the condition has ended between. */
  repeatMs?: number;
  /** Its events do not say whether it begins or ends, so nothing counts as an end between two. */
  unsigned?: true;
}

export interface Turn {
  episode: Episode;
  raises: boolean;
}

export const CALM: Episode = { sinceMs: null, raised: false, lastAlarm: null };

/** It gives the same object when nothing has changed. */
export function episodeAfter(episode: Episode, seen: Observation, pace: Pace): Turn {
  const { atMs, announced } = seen;
  const { raised, lastAlarm } = episode;
  if (!seen.holds) {
    return { episode: episode.sinceMs === null ? episode : { ...CALM, lastAlarm }, raises: false };
  }
  const sinceMs = episode.sinceMs ?? atMs;
  // The last alarm lies ahead when its record was dated so.
  const afterAlarmMs = Math.abs(atMs - (lastAlarm?.atMs ?? -Infinity));
  const sameEventMs = lastAlarm?.announced ? pace.repeatMs ?? MINUTE_MS : SAME_EVENT_MS;
  const raises = announced
    ? !((raised || pace.unsigned) && afterAlarmMs < sameEventMs)
    : !raised && atMs - sinceMs >= (pace.delayMs ?? 0) && afterAlarmMs >= (pace.quietMs ?? 0);
  if (raises) return { episode: { sinceMs, raised: true, lastAlarm: { atMs, announced } }, raises };
  if (announced && lastAlarm?.announced === false) {
    return { episode: { sinceMs, raised: true, lastAlarm: { ...lastAlarm, announced } }, raises };
  }
  return { episode: episode.sinceMs === null ? { ...episode, sinceMs } : episode, raises };
}

/**
 * For a record that is older than the unit's newest, which says nothing of the present. A tracker sends its newest
 * record first, so a state that has alarmed can be followed by the event that began it.
 */
export function episodeAfterOld(episode: Episode, { atMs, holds, announced }: Observation, pace: Pace): Turn {
  const { lastAlarm } = episode;
  const beforeAlarmMs = (lastAlarm?.atMs ?? Infinity) - atMs;
  if (!holds || Math.abs(beforeAlarmMs) < (pace.repeatMs ?? MINUTE_MS)) return { episode, raises: false };
  if (!announced && (episode.raised || Math.abs(beforeAlarmMs) < DAY_MS)) return { episode, raises: false };
  const explainsLast = lastAlarm?.announced === false && beforeAlarmMs > 0 && beforeAlarmMs < DAY_MS;
  return { episode: { ...episode, lastAlarm: { atMs, announced } }, raises: !explainsLast };
}
