import { removeAlarmsBefore } from "@/domain/alarms/mod.ts";
import { purge, type Store } from "@/domain/kernel/mod.ts";
import { deliveriesKey } from "./delivery.ts";

/** Alarms, with the record of who was told. */
export function removeAlertsBefore(store: Store, accountId: string, untilMs: number): Promise<void> {
  return removeAlarmsBefore(
    store,
    accountId,
    untilMs,
    ({ id }) => purge(store, { prefix: deliveriesKey(accountId, id) }),
  );
}
