import { z } from "zod";
import { operation, pageOf, pagingInput, refuse, type Store, succeed } from "@/domain/kernel/mod.ts";
import { findSubsite } from "@/domain/sites/mod.ts";
import { optionalId } from "./edit.ts";
import { browsersOf } from "./push.ts";
import { hasUnit, type Receiver, type ReceiverDeps, receiversOf, storedReceiver } from "./store.ts";
import { deviceTypeInput, offeredAs, offeredUnits, type Terminal } from "./units.ts";

export interface ListedReceiver extends Receiver {
  /** Of the member's first browser that takes push. */
  pushId: string | null;
  /** The unit that the list was asked for. */
  terminal?: Terminal;
}

/** Oldest first. */
export const listReceivers = operation({
  access: "administrator",
  input: z.object({
    deviceId: optionalId.describe("Only that unit's."),
    deviceType: deviceTypeInput,
    ...pagingInput,
  }),
  async run(deps: ReceiverDeps, actor, { deviceId, deviceType, ...paging }) {
    const { store } = deps;
    const offered = await offeredUnits(store, actor, null);
    const unit = deviceId && offeredAs(offered, { terminalId: deviceId, deviceType });
    if (deviceId && !unit) return refuse("notFound", "UnitNotFound");
    const { showPhones } = await findSubsite(deps, actor.subsiteId);
    const present = new Set(offered.map(({ terminalId }) => terminalId));
    const found = (await receiversOf(store, actor.accountId)).filter((one) =>
      !unit || hasUnit(one, unit.terminalId)
    );
    return succeed(
      await Promise.all(
        pageOf(found, paging).map(async (receiver) => ({
          ...await asListed(store, receiver),
          terminal: unit ? { terminalId: unit.terminalId, deviceType: unit.deviceType } : undefined,
          phone: showPhones ? receiver.phone : null,
          bluetoothUnitIds: receiver.bluetoothUnitIds.filter((unitId) => present.has(unitId)),
        })),
      ),
    );
  },
});

export const listReceiverUnits = operation({
  access: "administrator",
  input: z.object({ receiverId: optionalId, memberId: optionalId }),
  async run({ store }: ReceiverDeps, actor, { receiverId, memberId }) {
    const receiver = receiverId ? await storedReceiver(store, actor.accountId, receiverId) : undefined;
    if (receiver === null) return refuse("notFound", "ReceiverNotFound");
    const offered = await offeredUnits(store, actor, receiver?.memberId ?? memberId ?? null);
    return succeed(
      offered.map((unit) => ({ ...unit, selected: receiver ? hasUnit(receiver, unit.terminalId) : false })),
    );
  },
});

export async function asListed(store: Store, receiver: Receiver): Promise<ListedReceiver> {
  const [browser] = receiver.memberId ? await browsersOf(store, receiver.accountId, receiver.memberId) : [];
  return { ...receiver, pushId: browser?.id ?? null };
}
