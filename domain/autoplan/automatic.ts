import { HOUR_MS, type UnitRef } from "@/domain/kernel/mod.ts";
import { LocalDays } from "@/domain/tax/mod.ts";
import { storedUnit } from "@/domain/units/mod.ts";
import { type Attempt, type AutoplanDeps, keys, reportMonth, turnOf } from "./report.ts";

/** By then the month's last trips have ended and arrived. */
const FIRST_TRY_AFTER_MS = 6 * HOUR_MS;

const RETRY_AFTER_MS = HOUR_MS;

/** Silence is tried again every hour, and an unknown plate when it has been changed. */
export async function reportAutomatically(deps: AutoplanDeps, stop: AbortSignal): Promise<void> {
  const { store, clock, autoplan } = deps;
  if (!autoplan) return;
  for await (const { value: ref } of store.list<UnitRef>({ prefix: keys.allAutomatic() })) {
    if (stop.aborted) return;
    const turn = await turnOf(deps, ref.accountId);
    const first = `${turn.month.add({ months: 1 })}-01`;
    const opensMs = new LocalDays(turn.timeZone).startOf(first);
    if (!turn.isOpen || clock.nowMs() < opensMs + FIRST_TRY_AFTER_MS) continue;
    const [{ value: unit }, { value: last }] = await Promise.all([
      storedUnit(store, ref),
      store.get<Attempt>(keys.attempt(ref, turn)),
    ]);
    if (!unit || (unit.archivedAtMs ?? Infinity) < opensMs) continue;
    const isDue = !last ||
      (last.failure === "AutoplanNoResponse"
        ? clock.nowMs() >= last.atMs + RETRY_AFTER_MS
        : last.failure !== null && last.registrationNumber !== unit.registrationNumber);
    if (isDue) await reportMonth(deps, unit, { byName: null, stop });
  }
}
