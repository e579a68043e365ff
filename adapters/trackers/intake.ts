import type { Installation } from "@/domain/devices/mod.ts";
import type { AdmissionDeps } from "@/domain/hardware/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { deliveriesOf, type Delivery } from "@/domain/workflows/mod.ts";

/** What every way of reporting needs. */
export interface IntakeDeps extends AdmissionDeps {
  /** Resolves once the delivery is on disk. */
  journal(delivery: Delivery): Promise<void>;
}

/** Resolves when the records may be acknowledged. */
export async function takeRecords(
  deps: IntakeDeps,
  installation: Installation,
  records: TrackerRecord[],
): Promise<void> {
  const deliveries = await deliveriesOf(deps.store, installation, {
    records,
    receivedAtMs: deps.clock.nowMs(),
  });
  await Promise.all(deliveries.map((delivery) => deps.journal(delivery)));
}
