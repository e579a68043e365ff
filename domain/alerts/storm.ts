// When alarms come thick, a recipient gets the first ones and then one summary for each ten minutes.
import { type Alarm, ALARM_TRAITS } from "@/domain/alarms/mod.ts";
import { MINUTE_MS } from "@/domain/kernel/mod.ts";
import type { RecipientRef } from "./recipients.ts";

const WINDOW_MS = 10 * MINUTE_MS;

/** One restless unit fills only its own share, so another's first alarm still comes at once. */
const MAX_OF_A_KIND = 5;
const MAX_IN_ALL = 20;
const MAX_NAMED = 200;

export interface Storm {
  untilMs: number;
  /** How many were sent, by unit and type. */
  sent: Record<string, number>;
  heldIds: string[];
  /** Held, beyond those that are named. */
  more: number;
}

export function stormKey(accountId: string, { kind, id }: RecipientRef): Deno.KvKey {
  return ["alarmStorms", accountId, kind, id];
}

export function stormAfter(
  before: Storm | null,
  alarm: Alarm,
  nowMs: number,
): { storm: Storm; isHeld: boolean } {
  // One that holds alarms lasts until its summary has been made.
  const storm = before && (nowMs < before.untilMs || before.heldIds.length > 0)
    ? before
    : { untilMs: nowMs + WINDOW_MS, sent: {}, heldIds: [], more: 0 };
  const kind = `${alarm.bluetooth?.unitId ?? alarm.unitId} ${alarm.type} ${alarm.startsTheft ?? false}`;
  const ofKind = storm.sent[kind] ?? 0;
  const inAll = Object.values(storm.sent).reduce((sum, count) => sum + count, 0);
  const isUrgent = ALARM_TRAITS[alarm.type].urgent || alarm.startsTheft || alarm.geofence?.kind === "guard";
  if (ofKind < MAX_OF_A_KIND && (inAll < MAX_IN_ALL || isUrgent)) {
    return { storm: { ...storm, sent: { ...storm.sent, [kind]: ofKind + 1 } }, isHeld: false };
  }
  const held = storm.heldIds.length < MAX_NAMED
    ? { heldIds: [...storm.heldIds, alarm.id] }
    : { more: storm.more + 1 };
  return { storm: { ...storm, ...held }, isHeld: true };
}

/** The kinds that had filled their share stay held, until a window passes with nothing to hold. */
export function stormAfterSummary({ sent }: Storm, nowMs: number): Storm {
  const restless = Object.entries(sent).filter(([, count]) => count >= MAX_OF_A_KIND);
  return { untilMs: nowMs + WINDOW_MS, sent: Object.fromEntries(restless), heldIds: [], more: 0 };
}
