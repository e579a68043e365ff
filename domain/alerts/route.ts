// Finds each new alarm's recipients. Its tasks are done one at a time, since they share the storms.
import { type Account, findAccount } from "@/domain/accounts/mod.ts";
import {
  type Alarm,
  type AlarmReadDeps,
  type AlarmRef,
  NEW_ALARMS,
  storedAlarm,
} from "@/domain/alarms/mod.ts";
import type { CommandDeps } from "@/domain/commands/mod.ts";
import { type Change, enqueue, HOUR_MS, MINUTE_MS, put, workOff, type Write } from "@/domain/kernel/mod.ts";
import type { SiteDeps } from "@/domain/sites/mod.ts";
import { reactToZoneAlarm } from "@/domain/theft/mod.ts";
import type { TripDeps } from "@/domain/trips/mod.ts";
import { storedUnit } from "@/domain/units/mod.ts";
import { audienceOf } from "./audience.ts";
import { type Delivery, deliveryWrites, destinationOf, newDelivery, type Subject } from "./delivery.ts";
import { type Recipient, recipientOf, type RecipientRef } from "./recipients.ts";
import { toldOfSameExit } from "./same-exit.ts";
import { type Storm, stormAfter, stormAfterSummary, stormKey } from "./storm.ts";

/** A theft alarm repeats every ten minutes for an hour, and then hourly. To spare credits, an SMS then comes daily. */
const REMINDERS = { firstWaitMs: 10 * MINUTE_MS, quickOnes: 6, laterWaitMs: HOUR_MS, smsEvery: 24 };

/** No reminder has this round. */
const SUMMARY_ROUND = -1;

export type RouteDeps = AlarmReadDeps & SiteDeps & CommandDeps & TripDeps;

type Task = (AlarmRef & { round?: number }) | { accountId: string; summaryFor: RecipientRef };

export function routeAlarms(deps: RouteDeps, stop: AbortSignal): Promise<void> {
  return workOff<Task>(deps, NEW_ALARMS, {
    stop,
    async perform(task) {
      const account = await findAccount(deps.store, task.accountId);
      if (!account) return;
      if ("summaryFor" in task) return await summarise(deps, account, task.summaryFor);
      const alarm = await storedAlarm(deps.store, task);
      return alarm ? await route(deps, account, alarm, task.round ?? 0) : [];
    },
  });
}

async function route(deps: RouteDeps, account: Account, alarm: Alarm, round: number): Promise<Change[]> {
  const { store, clock } = deps;
  const { accountId, id } = alarm;
  if (round === 0 && alarm.geofence) await reactToZoneAlarm(deps, alarm);
  const { value: unit } = await storedUnit(store, alarm);
  const repeats = unit?.theft?.alarmId === id && !alarm.acknowledged;
  if (round > 0 && !repeats) return [];

  const subject: Subject = {
    accountId,
    topic: id,
    kind: round > 0 ? "reminder" : "alarm",
    round,
    alarmIds: [id],
    more: 0,
  };
  const deliveries = new Map<string, Delivery>();
  const writes: Write[] = [];
  // Whoever reported the theft needs no reminding of it.
  const reporterId = round > 0 && alarm.type === "theft" ? unit?.theft?.startedBy?.userId : undefined;
  const takesSms = round <= REMINDERS.quickOnes || round % REMINDERS.smsEvery === 0;
  const toldAlready = round > 0
    ? new Set<string>()
    : await toldOfSameExit(store, alarm, (other) => audienceOf(deps, account, other, unit));
  for (const { recipient, mayKnow } of await audienceOf(deps, account, alarm, unit)) {
    if (recipient.userId === reporterId) continue;
    const hasNews = recipient.addresses.some((to, index) =>
      mayKnow[index] && !toldAlready.has(destinationOf(to))
    );
    const storm = round === 0 && hasNews ? await weather(deps, recipient.ref, alarm) : null;
    writes.push(...storm?.writes ?? []);
    for (const [index, delivery] of deliveriesTo(recipient, subject, clock.nowMs()).entries()) {
      if (delivery.channel === "sms" && !takesSms) continue;
      const to = destinationOf(delivery);
      const ifKnown = toldAlready.has(to) ? "merged" : storm?.isHeld ? "summarised" : "waiting";
      const status = mayKnow[index] ? ifKnown : "withheld";
      if (deliveries.get(to)?.status !== "waiting") deliveries.set(to, { ...delivery, status });
    }
  }
  if (repeats) {
    const waitMs = round < REMINDERS.quickOnes ? REMINDERS.firstWaitMs : REMINDERS.laterWaitMs;
    writes.push(
      enqueue<Task>(NEW_ALARMS, [id], { accountId, alarmId: id, round: round + 1 }, clock.nowMs() + waitMs),
    );
  }
  return [...deliveries.values().map((delivery) => ({ writes: deliveryWrites(delivery) })), { writes }];
}

async function weather(
  { store, clock }: RouteDeps,
  summaryFor: RecipientRef,
  alarm: Alarm,
): Promise<{ isHeld: boolean; writes: Write[] }> {
  const { accountId } = alarm;
  const { key, value } = await store.get<Storm>(stormKey(accountId, summaryFor));
  const { storm, isHeld } = stormAfter(value, alarm, clock.nowMs());
  const summary = enqueue<Task>(NEW_ALARMS, key, { accountId, summaryFor }, storm.untilMs);
  return { isHeld, writes: [put(key, storm), ...isHeld ? [summary] : []] };
}

async function summarise(deps: RouteDeps, account: Account, ref: RecipientRef): Promise<Change[]> {
  const { key, value: storm } = await deps.store.get<Storm>(stormKey(account.id, ref));
  const topic = storm?.heldIds[0];
  if (!storm || !topic) return [];
  const nowMs = deps.clock.nowMs();
  const { heldIds: alarmIds, more } = storm;
  const recipient = await recipientOf(deps, account, ref);
  const subject: Subject = {
    accountId: account.id,
    topic,
    kind: "summary",
    round: SUMMARY_ROUND,
    alarmIds,
    more,
  };
  const writes = recipient ? deliveriesTo(recipient, subject, nowMs).flatMap(deliveryWrites) : [];
  return [{ writes: [...writes, put(key, stormAfterSummary(storm, nowMs))] }];
}

export function deliveriesTo(
  { ref: recipient, name, addresses }: Recipient,
  subject: Subject,
  nowMs: number,
): Delivery[] {
  return addresses.map(({ channel, address }) =>
    newDelivery(subject, { recipient, name, channel, address }, nowMs)
  );
}
