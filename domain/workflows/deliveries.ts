import { formerInstallations, type Installation } from "@/domain/devices/mod.ts";
import type { Store, UnitRef } from "@/domain/kernel/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";

/** Records that one tracker sent together. */
export interface Delivery extends UnitRef {
  receivedAtMs: number;
  records: TrackerRecord[];
  /** They are from a time when the tracker was in no unit, and are only set aside. */
  unowned?: true;
}

/** No account has this id. */
const NOBODY = "nobody";

/** A tracker may still hold records from its last unit. Those go there, and never to its new owner. */
export async function deliveriesOf(
  store: Store,
  installation: Installation,
  { records, receivedAtMs }: Pick<Delivery, "records" | "receivedAtMs">,
): Promise<Delivery[]> {
  const { accountId, unitId, imei } = installation;
  const own: UnitRef = { accountId, unitId };
  if (areAllOwn(installation, records)) return [{ ...own, receivedAtMs, records }];
  const former = await formerInstallations(store, imei);
  const ownerAt = (atMs: number): UnitRef | undefined =>
    atMs >= (installation.fromMs ?? 0)
      ? own
      : former.find((one) => (one.fromMs ?? 0) <= atMs && atMs < one.untilMs);
  return [...Map.groupBy(records, ({ atMs }) => ownerAt(atMs))].map(([owner, records]) =>
    owner
      ? { accountId: owner.accountId, unitId: owner.unitId, receivedAtMs, records }
      : { accountId: NOBODY, unitId: imei, receivedAtMs, records, unowned: true }
  );
}

/** Whether all are from the tracker's time in this unit, as they nearly always are. */
export function areAllOwn({ fromMs }: Installation, records: readonly TrackerRecord[]): boolean {
  return fromMs === null || records.every(({ atMs }) => atMs >= fromMs);
}
