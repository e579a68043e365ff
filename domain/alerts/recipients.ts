// Who a message goes to, and as whom they are asked what they may know. It is looked up again as it is sent.
import { type Account, actorOfUser, findUser, fullNameOf, outsiderActor } from "@/domain/accounts/mod.ts";
import { type Alarm, ALARM_TRAITS } from "@/domain/alarms/mod.ts";
import type { UserActor } from "@/domain/kernel/mod.ts";
import {
  type AlarmLocale,
  alarmLocaleOf,
  alertNumbersOf,
  browsersOf,
  hasUnit,
  mailboxOf,
  type Receiver,
  storedReceiver,
} from "@/domain/receivers/mod.ts";
import { findSubsite, type SiteDeps } from "@/domain/sites/mod.ts";
import type { ChannelName } from "./channel.ts";

/** A user is a unit's holder, or an administrator who is told in another's place. A number's id is the number. */
export interface RecipientRef {
  kind: "receiver" | "number" | "user";
  id: string;
}

export interface Address {
  channel: ChannelName;
  address: string;
  actor: UserActor;
}

export interface Recipient extends AlarmLocale {
  ref: RecipientRef;
  name: string;
  userId: string | null;
  addresses: Address[];
  wants(alarm: Alarm): boolean;
}

export function wantedBy(receiver: Receiver, { type, unitId, bluetooth }: Alarm): boolean {
  return receiver[ALARM_TRAITS[type].group] &&
    (hasUnit(receiver, unitId) || (bluetooth !== undefined && hasUnit(receiver, bluetooth.unitId)));
}

/** Null for one that is gone. */
export async function recipientOf(
  deps: SiteDeps,
  account: Account,
  ref: RecipientRef,
): Promise<Recipient | null> {
  if (ref.kind === "user") return await asUser(deps, account, ref);
  if (ref.kind === "receiver") {
    const receiver = await storedReceiver(deps.store, account.id, ref.id);
    return receiver && await asRecipient(deps, account, receiver);
  }
  if (!(await alertNumbersOf(deps.store, account)).includes(ref.id)) return null;
  const actor = { ...outsiderActor(account, { id: ref.id, name: ref.id, unitIds: [] }), administrator: true };
  return {
    ...await alarmLocaleOf(deps.store, account),
    ...{ ref, name: ref.id, userId: null, wants: () => true },
    addresses: [{ channel: "sms", address: ref.id, actor }],
  };
}

export async function asRecipient(
  deps: SiteDeps,
  account: Account,
  receiver: Receiver,
): Promise<Recipient | null> {
  const { store } = deps;
  const { id, name, memberId, email, phone } = receiver;
  const member = memberId ? await memberOf(deps, account, memberId) : undefined;
  if (member === null) return null;
  const unitIds = [...receiver.gpsUnitIds, ...receiver.bluetoothUnitIds];
  // An administrator can type any address for a member, so only the member's own get what is private to them.
  const stranger = member
    ? { ...member.actor, userId: id, name }
    : outsiderActor(account, { id, name, unitIds });
  const actorFor = (isOwn: boolean): UserActor => member && isOwn ? member.actor : stranger;
  const locale = await alarmLocaleOf(store, account);
  const takesSms = phone !== null && (await findSubsite(deps, account.subsiteId)).showPhones;
  return {
    ...{ ref: { kind: "receiver", id }, name, userId: memberId, wants: (alarm) => wantedBy(receiver, alarm) },
    language: receiver.language ?? locale.language,
    timeZone: receiver.timeZone ?? locale.timeZone,
    addresses: [
      ...email
        ? [{ channel: "email" as const, address: email, actor: actorFor(email === member?.email) }]
        : [],
      ...takesSms ? [{ channel: "sms" as const, address: phone, actor: actorFor(receiver.isOwnPhone) }] : [],
      ...member && receiver.push ? await pushAddresses(deps, member.actor) : [],
    ],
  };
}

async function asUser(deps: SiteDeps, account: Account, ref: RecipientRef): Promise<Recipient | null> {
  const member = await memberOf(deps, account, ref.id);
  if (!member || (await mailboxOf(deps.store, { accountId: account.id, email: member.email })).stopped) {
    return null;
  }
  const { actor, email, name } = member;
  return {
    ...{ ref, name, userId: ref.id, language: actor.language, timeZone: account.timeZone, wants: () => true },
    addresses: [{ channel: "email", address: email, actor }, ...await pushAddresses(deps, actor)],
  };
}

async function memberOf(
  { store }: SiteDeps,
  { id: accountId }: Account,
  userId: string,
): Promise<{ actor: UserActor; email: string; name: string } | null> {
  const [user, actor] = await Promise.all([
    findUser(store, { accountId, userId }),
    actorOfUser(store, { accountId, userId }),
  ]);
  return user.ok && actor.kind === "user"
    ? { actor, email: user.value.value.email, name: fullNameOf(user.value.value) }
    : null;
}

async function pushAddresses({ store }: SiteDeps, actor: UserActor): Promise<Address[]> {
  const browsers = await browsersOf(store, actor.accountId, actor.userId);
  return browsers.map(({ id }) => ({ channel: "push", address: id, actor }));
}
