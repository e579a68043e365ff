import { timeZoneOf } from "@/domain/accounts/mod.ts";
import { newAlarm, raisingWrites } from "@/domain/alarms/mod.ts";
import { commitInOrder, put } from "@/domain/kernel/mod.ts";
import { type Due, dueNow } from "@/domain/service/mod.ts";
import type { TripDeps } from "@/domain/trips/mod.ts";
import { everyUnit, type Unit } from "@/domain/units/mod.ts";
import { keys, unitSettingsOf } from "./store.ts";

/** A service is nothing to be woken for. */
const DAYTIME_HOURS = { from: 8, until: 20 };

/** Each service and inspection alarms once as it comes near, and once as it is overdue. */
export async function alarmServiceDue(deps: TripDeps, stop: AbortSignal): Promise<void> {
  const now = Temporal.Instant.fromEpochMilliseconds(deps.clock.nowMs());
  let account: { id: string; local: Temporal.ZonedDateTime } | undefined;
  for await (const { value: unit } of everyUnit(deps.store)) {
    if (stop.aborted) return;
    if (account?.id !== unit.accountId) {
      account = {
        id: unit.accountId,
        local: now.toZonedDateTimeISO(await timeZoneOf(deps.store, unit.accountId)),
      };
    }
    const { local } = account;
    if (unit.archivedAtMs !== null || local.hour < DAYTIME_HOURS.from || local.hour >= DAYTIME_HOURS.until) {
      continue;
    }
    const due = await dueNow(deps, unit, `${local.toPlainDate()}`);
    if (due.length > 0) await alarmNews(deps, unit, due.filter(({ state }) => state !== "ok"));
  }
}

async function alarmNews({ store, clock }: TripDeps, unit: Unit, due: Due[]): Promise<void> {
  const markOf = ({ interval, state, dueOn }: Due): string => `${interval?.id} ${state} ${dueOn}`;
  const alarmed = (await store.get<string[]>(keys.dueAlarmed(unit))).value ?? [];
  if (`${due.map(markOf).sort()}` === `${alarmed}`) return;
  const { off } = await unitSettingsOf(store, unit);
  const alarms = due.filter((one) => !alarmed.includes(markOf(one))).map(({ interval, state }) =>
    newAlarm(clock, unit, {
      ...{ type: interval ? "service_due" : "inspection_due", atMs: clock.nowMs(), position: null },
      due: { id: interval?.id ?? "", name: interval?.name ?? null, overdue: state === "overdue" },
    })
  );
  const writes = alarms.filter(({ type }) => !off.includes(type)).flatMap(raisingWrites);
  await commitInOrder(store, [{ writes: [...writes, put(keys.dueAlarmed(unit), due.map(markOf).sort())] }]);
}
