// Who is told of an alarm. A theft must wake someone, also when privacy or a lock leaves no receiver to tell.
import { type Account, usersOf } from "@/domain/accounts/mod.ts";
import { type Alarm, ALARM_TRAITS, type AlarmReadDeps, isAboutTheft, knownTo } from "@/domain/alarms/mod.ts";
import { tenureAt } from "@/domain/kernel/mod.ts";
import { alertNumbersOf, receiversOf } from "@/domain/receivers/mod.ts";
import type { SiteDeps } from "@/domain/sites/mod.ts";
import { foldsInCustody, type TripDeps } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { asRecipient, type Recipient, recipientOf, wantedBy } from "./recipients.ts";

type AudienceDeps = AlarmReadDeps & SiteDeps & TripDeps;

export interface Listener {
  recipient: Recipient;
  /** For each of its addresses. */
  mayKnow: boolean[];
}

export async function audienceOf(
  deps: AudienceDeps,
  account: Account,
  alarm: Alarm,
  unit: Unit | null,
): Promise<Listener[]> {
  const asUser = (id: string): Promise<Recipient | null> => recipientOf(deps, account, { kind: "user", id });
  const receivers = (await receiversOf(deps.store, account.id)).filter((one) => wantedBy(one, alarm));
  const numbers = await alertNumbersOf(deps.store, account);
  const holder = unit && isAboutTheft(alarm) ? tenureAt(unit.holders, deps.clock.nowMs()) : null;
  const audience = await listening(deps, alarm, [
    ...receivers.map((receiver) => asRecipient(deps, account, receiver)),
    ...numbers.map((id) => recipientOf(deps, account, { kind: "number", id })),
    ...holder ? [asUser(holder.userId)] : [],
  ]);
  if (!unit || audience.some(isTold)) return audience;
  for (const userIds of await standInsFor(deps, alarm, unit)) {
    const standIns = (await listening(deps, alarm, userIds.map(asUser))).filter(isTold);
    if (standIns.length > 0) return [...audience, ...standIns];
  }
  return audience;
}

async function listening(
  deps: AudienceDeps,
  alarm: Alarm,
  sought: Promise<Recipient | null>[],
): Promise<Listener[]> {
  const listeners: Listener[] = [];
  for (const recipient of await Promise.all(sought)) {
    if (!recipient) continue;
    const known = await Promise.all(recipient.addresses.map(({ actor }) => knownTo(deps, actor, [alarm])));
    listeners.push({ recipient, mayKnow: known.map(({ length }) => length > 0) });
  }
  return listeners;
}

function isTold({ mayKnow }: Listener): boolean {
  return mayKnow.includes(true);
}

/** User ids, in the order that they are turned to. Each is still told only what they may know. */
async function standInsFor(deps: TripDeps, alarm: Alarm, unit: Unit): Promise<string[][]> {
  const { group, personal } = ALARM_TRAITS[alarm.type];
  const locker = unit.lock ? [unit.lock.userId] : [];
  if (!isAboutTheft(alarm) && alarm.geofence?.kind !== "guard") {
    return group === "security" && !personal ? [locker] : [];
  }
  const [fold] = await foldsInCustody(deps, [unit]);
  const drivers = [tenureAt(unit.holders, deps.clock.nowMs())?.userId, fold?.custody?.driverId];
  const administrators = (await usersOf(deps.store, unit.accountId)).filter((user) => user.administrator);
  const reporterId = alarm.type === "theft" ? unit.theft?.startedBy?.userId : null;
  return [locker, drivers.flatMap((id) => id ?? []), administrators.map(({ userId }) => userId)]
    .map((ids) => [...new Set(ids)].filter((id) => id !== reporterId));
}
