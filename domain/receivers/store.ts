import type { AlarmGroup } from "@/domain/alarms/mod.ts";
import { type Language, listValues, type Locks, type Store } from "@/domain/kernel/mod.ts";
import type { SiteDeps } from "@/domain/sites/mod.ts";

/** Someone who is sent alarms, by every channel that they have. */
export interface Receiver extends Record<AlarmGroup, boolean> {
  accountId: string;
  id: string;
  /** The user that it stands for. Such a receiver gets only what that user may see. */
  memberId: string | null;
  name: string;
  email: string | null;
  phone: string | null;
  /** The member gave this number themself, so it may be sent what is private to them. */
  isOwnPhone: boolean;
  push: boolean;
  /** Null, for both: the account's setting for alarms. */
  language: Language | null;
  timeZone: string | null;
  gpsUnitIds: string[];
  bluetoothUnitIds: string[];
  createdAtMs: number;
}

export interface ReceiverDeps extends SiteDeps {
  locks: Locks;
}

export const keys = {
  receivers: (accountId: string): Deno.KvKey => ["alarmReceivers", accountId],
  receiver: (accountId: string, id: string): Deno.KvKey => ["alarmReceivers", accountId, id],
  locale: (accountId: string): Deno.KvKey => ["alarmLocales", accountId],
  numbers: (accountId: string): Deno.KvKey => ["alertNumbers", accountId],
  credits: (accountId: string): Deno.KvKey => ["smsCredits", accountId],
  browsers: (accountId: string, userId: string): Deno.KvKey => ["pushSubscriptions", accountId, userId],
  mailbox: (accountId: string, email: string): Deno.KvKey => ["alarmMailboxes", accountId, email],
  mailboxByCode: (code: string): Deno.KvKey => ["alarmMailboxByCode", code],
};

/** Oldest first. */
export async function receiversOf(store: Store, accountId: string): Promise<Receiver[]> {
  const receivers = await listValues<Receiver>(store, { prefix: keys.receivers(accountId) });
  return receivers.sort((a, b) => a.createdAtMs - b.createdAtMs);
}

export async function storedReceiver(store: Store, accountId: string, id: string): Promise<Receiver | null> {
  return (await store.get<Receiver>(keys.receiver(accountId, id))).value;
}

export function hasUnit({ gpsUnitIds, bluetoothUnitIds }: Receiver, unitId: string): boolean {
  return gpsUnitIds.includes(unitId) || bluetoothUnitIds.includes(unitId);
}

/** Every change to an account's receivers is decided and committed within this. */
export function withReceivers<T>(
  { store, locks }: ReceiverDeps,
  accountId: string,
  work: (receivers: Receiver[]) => Promise<T>,
): Promise<T> {
  return locks.hold([`receivers ${accountId}`], async () => await work(await receiversOf(store, accountId)));
}
