import { Journal } from "@/adapters/kv/journal.ts";
import type { Deps } from "@/adapters/server/deps.ts";
import type { Metrics } from "@/adapters/server/metrics.ts";
import type { Store } from "@/domain/kernel/mod.ts";
import { type Delivery, ingest } from "@/domain/workflows/mod.ts";
import type { IntakeDeps } from "./intake.ts";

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
  async function measured(delivery: Delivery): Promise<void> {
    const started = performance.now();
    await journal.append(delivery);
    metrics?.frameStored(delivery.records.length, performance.now() - started);
  }
  return {
    journal,
    intake: { ...deps, journal: metrics ? measured : (delivery) => journal.append(delivery) },
  };
}
