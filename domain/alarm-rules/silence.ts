// Silence sends no record, so each unit has one check waiting, which books the next.
import { type AlarmFacts, prepareAlarm } from "@/domain/alarms/mod.ts";
import { lastHeardMs, storedBluetoothUnit } from "@/domain/bluetooth/mod.ts";
import { contactsOf, type HardwareDeps } from "@/domain/hardware/mod.ts";
import {
  type Change,
  enqueue,
  HOUR_MS,
  MINUTE_MS,
  type Outbox,
  type UnitRef,
  workOff,
  type Write,
} from "@/domain/kernel/mod.ts";
import { storedUnit } from "@/domain/units/mod.ts";
import { bluetoothSettingsOf, unitSettingsOf } from "./store.ts";

const CHECKS: Outbox = { name: "silenceChecks", longestRetryMs: HOUR_MS };

/** While the server was down nobody could reach it, and a parked tracker calls about once an hour. */
const GRACE_AFTER_START_MS = 65 * MINUTE_MS;

export interface SilenceDeps extends HardwareDeps {
  startedAtMs: number;
}

interface Check extends UnitRef {
  /** For a Bluetooth unit. */
  mac?: string;
  /** A check is dropped when the setting has changed, since that books one of its own. */
  hours: number;
  /** The last contact that an alarm has been raised about. */
  alarmedForMs: number;
}

interface Finding {
  hours: number | null;
  /** Null when silence is no news: it has never been heard, it is archived, or the alarm is off. */
  heardAtMs: number | null;
  unit: UnitRef;
  bluetooth?: AlarmFacts["bluetooth"];
}

export function silenceCheck(
  { accountId, unitId, mac }: UnitRef & { mac?: string },
  hours: number,
  nowMs: number,
): Write {
  return booked({ accountId, unitId, mac, hours, alarmedForMs: 0 }, nowMs + Math.min(hours, 1) * HOUR_MS);
}

export function checkSilence(deps: SilenceDeps, stop: AbortSignal): Promise<void> {
  return workOff<Check>(deps, CHECKS, { stop, atOnce: 4, perform: (check) => perform(deps, check) });
}

async function perform(deps: SilenceDeps, check: Check): Promise<Change[]> {
  const found = check.mac ? await ofBluetoothUnit(deps, check, check.mac) : await ofTracker(deps, check);
  if (found?.hours !== check.hours) return [];
  const { heardAtMs, unit, bluetooth } = found;
  const [nowMs, limitMs] = [deps.clock.nowMs(), check.hours * HOUR_MS];
  if (heardAtMs === null || heardAtMs <= check.alarmedForMs) {
    return [{ writes: [booked(check, nowMs + limitMs)] }];
  }
  const dueMs = Math.max(heardAtMs + limitMs, deps.startedAtMs + GRACE_AFTER_START_MS);
  if (nowMs < dueMs) return [{ writes: [booked(check, dueMs)] }];
  const facts: AlarmFacts = {
    type: "silent",
    atMs: heardAtMs + limitMs,
    position: null,
    value: heardAtMs,
    bluetooth,
  };
  return [
    await prepareAlarm(deps, unit, facts),
    { writes: [booked({ ...check, alarmedForMs: heardAtMs }, nowMs + limitMs)] },
  ];
}

async function ofTracker(deps: SilenceDeps, ref: UnitRef): Promise<Finding | null> {
  const { value: unit } = await storedUnit(deps.store, ref);
  if (!unit) return null;
  const { off, silentHours } = await unitSettingsOf(deps.store, unit);
  const [contact] = unit.archivedAtMs !== null || off.includes("silent")
    ? []
    : await contactsOf(deps, [unit]);
  return { unit, hours: silentHours, heardAtMs: contact?.lastContactMs ?? null };
}

async function ofBluetoothUnit(
  deps: SilenceDeps,
  { accountId, unitId }: UnitRef,
  mac: string,
): Promise<Finding | null> {
  const found = await storedBluetoothUnit(deps.store, accountId, mac);
  if (found?.unitId !== unitId) return null;
  return {
    unit: { accountId, unitId: found.pairing?.unitId ?? unitId },
    bluetooth: { unitId, mac, name: found.name },
    hours: (await bluetoothSettingsOf(deps.store, found)).silentHours,
    heardAtMs: found.kind === "sensor" && !found.pairing ? null : await lastHeardMs(deps, found),
  };
}

function booked(check: Check, dueMs: number): Write {
  return enqueue(CHECKS, [check.unitId, check.hours], check, dueMs);
}
