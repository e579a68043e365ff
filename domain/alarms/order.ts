// Only a unit's newest record says how things stand. One that is dated ahead must not silence those after it.
import { MINUTE_MS } from "@/domain/kernel/mod.ts";

/** A record that is dated further ahead than this is not held against one that is on time. */
export const CLOCK_LEEWAY_MS = 10 * MINUTE_MS;

export interface Timely {
  /** Of the newest record that was not dated ahead. Zero until one has come in this process. */
  timelyMs: number;
}

/** The time up to which these sorted records are old. It is `newestMs`, unless only that one is dated ahead. */
export function oldUntilMs(
  seen: Timely,
  newestMs: number,
  records: readonly { atMs: number }[],
  nowMs: number,
): number {
  const limitMs = nowMs + CLOCK_LEEWAY_MS;
  const untilMs = newestMs <= limitMs ? newestMs : seen.timelyMs || nowMs - CLOCK_LEEWAY_MS;
  let last = records.length - 1;
  while (last >= 0 && (records[last] as { atMs: number }).atMs > limitMs) last--;
  if (last < 0) return newestMs;
  seen.timelyMs = Math.max(untilMs, (records[last] as { atMs: number }).atMs);
  return untilMs;
}
