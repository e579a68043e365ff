import { z } from "zod";
import { type AlarmReadDeps, knownById } from "@/domain/alarms/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  type Clock,
  commitInOrder,
  idInput,
  listValues,
  MINUTE_MS,
  operation,
  refuse,
  remove,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import {
  accountOf,
  alertNumbersOf,
  creditsOf,
  hasUnit,
  type Receiver,
  type ReceiverDeps,
  receiversOf,
  storedReceiver,
} from "@/domain/receivers/mod.ts";
import { findUnit, isGiven, isLockedOut, type Unit } from "@/domain/units/mod.ts";
import type { Channels } from "./channel.ts";
import { deliveriesKey, type Delivery, deliveryKey, deliveryWrites, type Subject } from "./delivery.ts";
import { asRecipient } from "./recipients.ts";
import { deliveriesTo } from "./route.ts";

/** Reminders add to them for as long as nobody answers. */
const MAX_DELIVERIES_SHOWN = 200;
const BETWEEN_TESTS_MS = MINUTE_MS;

interface ReadDeps extends AlarmReadDeps, ReceiverDeps {
  clock: Clock;
  channels: Channels;
}

export type ShownDelivery =
  & Pick<Delivery, "kind" | "name" | "channel" | "status" | "detail" | "attempts" | "updatedAtMs">
  & {
    /** For administrators only, like `detail`. */
    address: string | null;
  };

export const getAlarm = operation({
  access: "user",
  input: z.object({ id: idInput }),
  async run(deps: ReadDeps, actor, { id }) {
    const [alarm] = await knownById(deps, actor, [id]);
    if (!alarm) return refuse("notFound", "AlarmNotFound");
    return succeed({
      ...alarm,
      deliveries: (await deliveriesOf(deps.store, actor, id)).map((one) => shown(actor, one)),
    });
  },
});

/** For an alarm that the actor is known to see. */
export async function statusesOf(
  store: Store,
  actor: UserActor,
  alarmId: string,
): Promise<Delivery["status"][]> {
  return (await deliveriesOf(store, actor, alarmId)).map(({ status }) => status);
}

export const getChannels = operation({
  access: "user",
  input: z.object({}),
  async run({ store, channels }: ReadDeps, actor) {
    return succeed({
      channels: {
        email: channels.email.isConfigured,
        sms: channels.sms !== null,
        push: channels.push !== null,
      },
      smsCredit: await creditsOf(store, actor.accountId),
      numbers: actor.administrator ? await alertNumbersOf(store, await accountOf(store, actor)) : [],
    });
  },
});

/** The names of those who get a unit's security alarms. */
export const listUnitAlerted = operation({
  access: "user",
  input: z.object({ imei: imeiInput }),
  async run(deps: ReadDeps, actor, { imei }) {
    const unit = await findUnit(deps.store, actor, imei);
    if (!unit.ok) return unit;
    const receivers = (await receiversOf(deps.store, actor.accountId))
      .filter((one) => one.security && hasUnit(one, unit.value.unitId));
    const reached = await Promise.all(receivers.map((one) => viewersOf(deps, actor, one, unit.value)));
    return succeed(receivers.filter((_, index) => reached[index]?.length).map(({ name }) => name));
  },
});

/** As whom the receiver's addresses read, where that lets them into the unit. */
export async function viewersOf(
  deps: ReceiverDeps,
  actor: UserActor,
  receiver: Receiver,
  unit: Unit,
): Promise<UserActor[]> {
  const recipient = await asRecipient(deps, await accountOf(deps.store, actor), receiver);
  return (recipient?.addresses ?? []).map(({ actor }) => actor).filter((viewer) =>
    !isLockedOut(viewer, unit) && isGiven(viewer, unit.unitId)
  );
}

const receiverInput = z.object({ id: idInput });

/** Sends by every channel that the receiver has. An SMS costs a credit like any other. */
export const testReceiver = operation({
  access: "user",
  input: receiverInput,
  run: (deps: ReadDeps, actor, { id }) =>
    deps.locks.hold([`test ${id}`], async () => {
      const { store, clock } = deps;
      const receiver = await testable(store, actor, id);
      const recipient = receiver && await asRecipient(deps, await accountOf(store, actor), receiver);
      if (!recipient) return refuse("notFound", "ReceiverNotFound");
      const former = await deliveriesOf(store, actor, id);
      if (former.some(({ round }) => clock.nowMs() - round < BETWEEN_TESTS_MS)) {
        return refuse("tooMany", "TestSentJustNow");
      }
      const subject: Subject = {
        accountId: actor.accountId,
        topic: id,
        kind: "test",
        round: clock.nowMs(),
        alarmIds: [],
        more: 0,
      };
      // One that has been paid for is left to finish.
      const done = former.filter(({ paid, status }) => !paid || status === "sent");
      await commitInOrder(store, [
        { writes: done.map((delivery) => remove(deliveryKey(delivery))) },
        { writes: deliveriesTo(recipient, subject, clock.nowMs()).flatMap(deliveryWrites) },
      ]);
      return succeed(null);
    }),
});

export const getReceiverTest = operation({
  access: "user",
  input: receiverInput,
  async run({ store }: ReadDeps, actor, { id }) {
    if (!await testable(store, actor, id)) return refuse("notFound", "ReceiverNotFound");
    return succeed((await deliveriesOf(store, actor, id)).map((one) => shown(actor, one)));
  },
});

async function testable(store: Store, actor: UserActor, id: string): Promise<Receiver | null> {
  const receiver = await storedReceiver(store, actor.accountId, id);
  return actor.administrator || receiver?.memberId === actor.userId ? receiver : null;
}

async function deliveriesOf(store: Store, { accountId }: UserActor, topic: string): Promise<Delivery[]> {
  const prefix = deliveriesKey(accountId, topic);
  return (await listValues<Delivery>(store, { prefix }, { reverse: true, limit: MAX_DELIVERIES_SHOWN }))
    .reverse();
}

function shown({ administrator }: UserActor, delivery: Delivery): ShownDelivery {
  const { kind, name, channel, status, detail, attempts, updatedAtMs, address } = delivery;
  return {
    ...{ kind, name, channel, status, attempts, updatedAtMs },
    address: administrator && channel !== "push" ? address : null,
    detail: administrator ? detail : null,
  };
}
