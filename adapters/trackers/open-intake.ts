import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { Journal } from "@/adapters/kv/journal.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import type { Metrics } from "@/adapters/server/metrics.ts";
import { findInstallation } from "@/domain/devices/mod.ts";
import { admitTracker } from "@/domain/hardware/mod.ts";
import type { Store } from "@/domain/kernel/mod.ts";
import { type Delivery, ingest, warmUp } from "@/domain/workflows/mod.ts";
import type { IntakeDeps } from "./intake.ts";

/** When a whole fleet reconnects, it is the fleet that queues, and not the reads of pages and records. */
const HANDSHAKES_AT_ONCE = 8;
const MAX_WARM_UP_MS = 1000;

/** Joins the trackers to the journal, and the journal to the store. The caller disposes of the journal. */
export async function openIntake(
  deps: Deps,
  file: Store,
  metrics: Metrics | null,
): Promise<{ journal: Journal; intake: IntakeDeps }> {
  async function process(batch: Delivery[]): Promise<void> {
    await ingest(deps, batch);
    if (batch[0]) metrics?.recordsReadable(deps.clock.nowMs() - batch[0].receivedAtMs);
  }
  const journal = await Journal.open(file, { log: deps.log, process });
  function measured(delivery: Delivery): Promise<void> {
    const [started, { length }] = [performance.now(), delivery.records];
    return journal.append(delivery).then(() => metrics?.frameStored(length, performance.now() - started));
  }
  const inTurn = pLimit(HANDSHAKES_AT_ONCE);
  const admit: IntakeDeps["admit"] = (imei, protocol, isGone) =>
    inTurn(async () => {
      const installation = isGone() ? null : await findInstallation(deps.store, imei);
      if (installation) {
        // It only saves time later, and the unit's lock may be taken for long.
        const warming = warmUp(deps, installation).catch(() => {});
        await Promise.race([warming, setTimeout(MAX_WARM_UP_MS, null, { ref: false })]);
      }
      return isGone() ? null : await admitTracker(deps, imei, protocol);
    });
  return {
    journal,
    intake: { ...deps, admit, journal: metrics ? measured : (delivery) => journal.append(delivery) },
  };
}
