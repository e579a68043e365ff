import type { Installation, Protocol } from "@/domain/devices/mod.ts";
import type { AdmissionDeps } from "@/domain/hardware/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { areAllOwn, deliveriesOf, type Delivery } from "@/domain/workflows/mod.ts";

/** What every way of reporting needs. */
export interface IntakeDeps extends AdmissionDeps {
  /** Resolves once the delivery is on disk. */
  journal(delivery: Delivery): Promise<void>;
  /** Stands in for `admitTracker`, to pace a storm of handshakes. `isGone` tells that nobody waits any more. */
  admit?(imei: string, protocol: Protocol, isGone: () => boolean): Promise<Installation | null>;
}

/** Resolves when the records may be acknowledged. */
export function takeRecords(
  deps: IntakeDeps,
  installation: Installation,
  records: TrackerRecord[],
): Promise<void> {
  const [{ accountId, unitId }, receivedAtMs] = [installation, deps.clock.nowMs()];
  if (areAllOwn(installation, records)) return deps.journal({ accountId, unitId, receivedAtMs, records });
  // No `await`, which would keep the records in memory until they are on disk.
  return deliveriesOf(deps.store, installation, { records, receivedAtMs })
    .then((deliveries) => Promise.all(deliveries.map(deps.journal))).then();
}
