// Makes the deliveries, at least once. What a reader may know is decided here, at the last moment.
import { type Account, findAccount, fullNameOf, usersOf } from "@/domain/accounts/mod.ts";
import { believedDriveOf, type LookoutDeps } from "@/domain/alarm-rules/mod.ts";
import { type AlarmReadDeps, type KnownAlarm, knownById } from "@/domain/alarms/mod.ts";
import {
  type Change,
  commitInOrder,
  DAY_MS,
  digestOf,
  pointOf,
  put,
  succeed,
  transact,
  type UserActor,
  workOff,
} from "@/domain/kernel/mod.ts";
import { browserRemoval, browsersOf, mailboxOf, prepareCredits } from "@/domain/receivers/mod.ts";
import { findSubsite, type SiteDeps, subsiteUrl } from "@/domain/sites/mod.ts";
import { type Alert, type ChannelName, type Channels, Undeliverable } from "./channel.ts";
import { type Delivery, deliveryKey, deliveryWrites, newDelivery, outboxOf } from "./delivery.ts";
import { type Recipient, recipientOf } from "./recipients.ts";

const SENT_AT_ONCE = 16;
const MAX_DETAIL_LENGTH = 200;
const KEEP_TRYING_MS = DAY_MS;

/** An SMS that has failed this often is still tried, but someone is mailed meanwhile. */
const FAILURES_BEFORE_FALLBACK = 3;

export interface SendDeps extends AlarmReadDeps, SiteDeps, LookoutDeps {
  channels: Channels;
}

interface Job {
  delivery: Delivery;
  account: Account;
  recipient: Recipient;
}

export function sendAlerts(deps: SendDeps, channel: ChannelName, stop: AbortSignal): Promise<void> {
  return workOff<Deno.KvKey>(deps, outboxOf(channel), {
    ...{ stop, atOnce: SENT_AT_ONCE },
    async perform(key) {
      const { value: delivery } = await deps.store.get<Delivery>(key);
      const isOpen = delivery?.status === "waiting" || delivery?.status === "retrying";
      const account = isOpen ? await findAccount(deps.store, delivery.accountId) : null;
      if (delivery && account) await deliver(deps, delivery, account);
    },
  });
}

/** Throws when it should be tried again. */
async function deliver(deps: SendDeps, stored: Delivery, account: Account): Promise<void> {
  const { channels, clock } = deps;
  const { channel, address } = stored;
  const recipient = await recipientOf(deps, account, stored.recipient);
  const actor = recipient?.addresses.find((one) => one.channel === channel && one.address === address)?.actor;
  const alert = recipient && actor && await alertOf(deps, { delivery: stored, account, recipient }, actor);
  if (!recipient || !alert) return await conclude(deps, stored, { status: "withheld" });

  const job: Job = {
    delivery: { ...stored, firstTriedAtMs: stored.firstTriedAtMs ?? clock.nowMs() },
    account,
    recipient,
  };
  const giveUp = async (outcome: Partial<Delivery>, ...changes: Change[]): Promise<void> =>
    await conclude(deps, job.delivery, outcome, [...changes, ...await fallback(deps, job)]);
  if (!channels[channel]) return await giveUp({ status: "not_configured" });
  if (channel === "sms" && !await pay(deps, job)) return await giveUp({ status: "no_credit" });

  const attempts = ++job.delivery.attempts;
  try {
    await handOver(deps, job, alert);
  } catch (cause) {
    const detail = (cause instanceof Error ? cause.message : String(cause)).slice(0, MAX_DETAIL_LENGTH);
    const isFinal = cause instanceof Undeliverable;
    if (isFinal || clock.nowMs() - (job.delivery.firstTriedAtMs ?? 0) >= KEEP_TRYING_MS) {
      const forget = isFinal && cause.isGone && recipient.userId;
      return await giveUp({ status: "failed", detail }, {
        writes: forget ? [browserRemoval(account.id, forget, address)] : [],
      });
    }
    const meanwhile = attempts >= FAILURES_BEFORE_FALLBACK ? await fallback(deps, job) : [];
    await conclude(deps, job.delivery, { status: "retrying", detail }, meanwhile);
    throw cause;
  }
  const isFiled = channel === "email" && !channels.email.isConfigured;
  await conclude(deps, job.delivery, { status: isFiled ? "saved_as_file" : "sent", detail: null });
}

/** Null when there is nothing that they still want and may know. */
async function alertOf(
  deps: SendDeps,
  { delivery, account, recipient }: Job,
  actor: UserActor,
): Promise<Alert | null> {
  const { kind, more, insteadOf, alarmIds } = delivery;
  const alarms = (await knownById(deps, actor, alarmIds))
    .filter((alarm) => recipient.wants(alarm) && !(kind === "reminder" && alarm.acknowledged));
  if (alarms.length === 0 && kind !== "test") return null;
  const told = kind === "reminder"
    ? await Promise.all(alarms.map((alarm) => withNewestPosition(deps, actor, alarm)))
    : alarms;
  const subsite = await findSubsite(deps, account.subsiteId);
  return {
    ...{ kind, more, insteadOf, language: recipient.language, timeZone: recipient.timeZone },
    ...{ subsite, baseUrl: subsiteUrl(deps.siteDefaults, subsite), distanceUnit: account.distanceUnit },
    id: await digestOf(JSON.stringify(deliveryKey(delivery))),
    nowMs: deps.clock.nowMs(),
    hasLogin: recipient.userId !== null,
    alarms: told.map((alarm) => ({
      ...alarm,
      address: alarm.position && deps.gazetteer.describe(alarm.position).text,
    })),
  };
}

/** A stolen unit moves on, so a reminder says where it is now, to those whose live map may show it. */
async function withNewestPosition(deps: SendDeps, actor: UserActor, alarm: KnownAlarm): Promise<KnownAlarm> {
  const { unit } = alarm;
  if (!unit || !actor.liveMap) return alarm;
  const fix = (await believedDriveOf(deps, unit))?.fix;
  if (!fix || fix.atMs <= (alarm.positionAtMs ?? alarm.atMs)) return alarm;
  const [known] = await deps.siftPositions(actor, unit, [fix]);
  return known ? { ...alarm, position: pointOf(known), positionAtMs: known.atMs } : alarm;
}

async function handOver(
  { store, channels }: SendDeps,
  { delivery, recipient }: Job,
  alert: Alert,
): Promise<void> {
  const { accountId, channel, address } = delivery;
  if (channel === "sms") return await channels.sms?.send(alert, address);
  if (channel === "email") {
    return await channels.email.send(
      alert,
      address,
      (await mailboxOf(store, { accountId, email: address })).code,
    );
  }
  const browser = (await browsersOf(store, accountId, recipient.userId ?? "")).find(({ id }) =>
    id === address
  );
  if (!browser) throw new Undeliverable("The browser has been removed.");
  await channels.push?.send(alert, browser);
}

/** Before the SMS is sent, and once however often it is tried, so that no crash or race can overspend. */
async function pay({ store }: SendDeps, job: Job): Promise<boolean> {
  if (job.delivery.paid) return true;
  const delivery = { ...job.delivery, paid: true };
  const paid = await transact(store, async () => {
    const charge = await prepareCredits(store, delivery.accountId, -1);
    const changes = charge ? [charge, { writes: [put(deliveryKey(delivery), delivery)] }] : [];
    return succeed({ result: charge !== null, changes });
  });
  job.delivery.paid = paid.ok && paid.value;
  return job.delivery.paid;
}

/** An SMS that will never be sent gives its credit back. */
async function conclude(
  { store, clock }: SendDeps,
  before: Delivery,
  outcome: Partial<Delivery>,
  first: Change[] = [],
): Promise<void> {
  const delivery = { ...before, ...outcome, updatedAtMs: clock.nowMs() };
  const refunds = delivery.paid && delivery.status !== "sent" && delivery.status !== "retrying";
  await commitInOrder(store, first);
  await transact(store, async () => {
    const refund = refunds ? await prepareCredits(store, delivery.accountId, 1) : null;
    const saved = { writes: [put(deliveryKey(delivery), { ...delivery, paid: delivery.paid && !refunds })] };
    return succeed({ result: null, changes: refund ? [refund, saved] : [saved] });
  });
}

/** For an SMS to someone who gets no mail: a mail to the user that they stand for, or else to the administrators. */
async function fallback(
  { store, clock }: SendDeps,
  { delivery, account, recipient }: Job,
): Promise<Change[]> {
  const getsMail = recipient.addresses.some(({ channel }) => channel === "email");
  if (delivery.channel !== "sms" || delivery.kind === "test" || getsMail) return [];
  const users = (await usersOf(store, account.id))
    .filter(({ userId, administrator }) => recipient.userId ? userId === recipient.userId : administrator);
  return await Promise.all(users.map(async (user) => {
    const [id, name, address] = [user.userId, fullNameOf(user), user.email];
    const to = {
      recipient: { kind: "user", id },
      name,
      channel: "email",
      address,
      insteadOf: recipient.name,
    } as const;
    const mail = newDelivery(delivery, to, clock.nowMs());
    return { writes: (await store.get(deliveryKey(mail))).value ? [] : deliveryWrites(mail) };
  }));
}
