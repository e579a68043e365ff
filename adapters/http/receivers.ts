// What the page of all receivers and a unit's own list load, and their forms.
import type { Context } from "@/adapters/web/mod.ts";
import { withQuery } from "@/components/links.ts";
import type { Account } from "@/domain/accounts/mod.ts";
import { getChannels, getReceiverTest, type ShownDelivery, testReceiver } from "@/domain/alerts/mod.ts";
import type { ValueOf } from "@/domain/kernel/mod.ts";
import {
  accountOf,
  assignReceiverUnits,
  getAlarmLocale,
  getOwnReceiver,
  type ListedReceiver,
  listReceivers,
  listReceiverUnits,
  removeReceiver,
  saveReceiver,
  setOwnUnit,
  setReceiverUnit,
  type Terminal,
} from "@/domain/receivers/mod.ts";
import { type ListedUser, listUsers } from "@/domain/workflows/mod.ts";
import { asker } from "./answers.ts";
import { type Action, type Adapt, submit, submitThen } from "./form-page.ts";
import type { PortalState } from "./page-state.ts";

export interface ReceiverData {
  receivers: ListedReceiver[];
  account: Account;
  locale: ValueOf<typeof getAlarmLocale>;
  /** These three only for the dialog that shows them. */
  users: ListedUser[];
  units: ValueOf<typeof listReceiverUnits>;
  test: ShownDelivery[];
}

export interface UnitReceiverData {
  unitId: string;
  own: ListedReceiver | null;
  setup: ValueOf<typeof getChannels>;
  /** For administrators. */
  all: ReceiverData | null;
}

export async function loadReceivers({ state, url }: Context<PortalState>): Promise<ReceiverData> {
  const ask = asker(state);
  const receivers = await ask(listReceivers);
  const dialog = url.searchParams.get("dialog");
  const id = receivers.find(({ id }) => id === url.searchParams.get("id"))?.id;
  return {
    receivers,
    account: await accountOf(state.deps.store, state.actor),
    locale: await ask(getAlarmLocale),
    users: dialog === "member" || dialog === "receiver" ? await ask(listUsers) : [],
    units: id && dialog === "units" ? await ask(listReceiverUnits, { receiverId: id }) : [],
    test: id && dialog === "test" ? await ask(getReceiverTest, { id }) : [],
  };
}

export async function loadUnitReceivers(
  ctx: Context<PortalState>,
  unitId: string,
): Promise<UnitReceiverData> {
  const ask = asker(ctx.state);
  return {
    unitId,
    own: await ask(getOwnReceiver),
    setup: await ask(getChannels),
    all: ctx.state.actor.administrator ? await loadReceivers(ctx) : null,
  };
}

export const RECEIVER_ACTIONS: Record<string, Action<PortalState>> = {
  // A new one gets nothing until it has units, so those are asked for next.
  receiver: submitThen(
    saveReceiver,
    ({ id }, { url }) =>
      withQuery(
        url,
        url.searchParams.get("id") === id
          ? { dialog: null, id: null, notice: "Saved" }
          : { dialog: "units", id },
      ),
  ),
  units: submit(assignReceiverUnits, "Saved", ({ receiverId, units = [] }) => ({
    receiverId,
    terminals: [units].flat().map((unit) => String(unit).split(" ")).map(([deviceType, terminalId]) => ({
      deviceType,
      terminalId,
    })),
  })),
  test: submitThen(testReceiver, (_, { url }) => withQuery(url, {})),
  removeReceiver: submit(removeReceiver, "Removed"),
};

/** For the page of the unit that the query's `imei` or `mac` names. */
export function unitReceiverActions(deviceType: Terminal["deviceType"]): Record<string, Action<PortalState>> {
  const about = (more: object = {}): Adapt<PortalState> => (fields, { url }) => ({
    assigned: fields.active,
    ...fields,
    ...{ deviceType, terminalId: url.searchParams.get(deviceType === "gps" ? "imei" : "mac"), ...more },
  });
  return {
    receiver: submit(saveReceiver, "Saved", about()),
    own: submit(setOwnUnit, "Saved", about()),
    join: submit(setReceiverUnit, "Saved", about({ assigned: true })),
    leave: submit(setReceiverUnit, "Saved", about({ assigned: false })),
  };
}
