// Trackers that were turned away, so that the operator can see why one never shows up. Anyone can send any
// number, so the list is bounded and lives in memory.
import { z } from "zod";
import { type Clock, operation, pageOf, pagingInput, type Store, succeed } from "@/domain/kernel/mod.ts";
import { findInstallation } from "./installation.ts";
import { hasImei, type Protocol } from "./protocol.ts";
import { keys } from "./store.ts";

const MAX_REFUSED = 200;

export const REFUSAL_REASONS = ["notInStock", "inNoUnit"] as const;

export interface RefusedTracker {
  imei: string;
  protocol: Protocol;
  attempts: number;
  lastAtMs: number;
}

/** By IMEI, with the latest attempt last. */
export type RefusedTrackers = Map<string, RefusedTracker>;

export interface RefusedDeps {
  store: Store;
  clock: Clock;
  refusedTrackers: RefusedTrackers;
}

export function noteRefusal({ refusedTrackers, clock }: RefusedDeps, imei: string, protocol: Protocol): void {
  const attempts = (refusedTrackers.get(imei)?.attempts ?? 0) + 1;
  refusedTrackers.delete(imei);
  refusedTrackers.set(imei, { imei, protocol, attempts, lastAtMs: clock.nowMs() });
  if (refusedTrackers.size > MAX_REFUSED) refusedTrackers.delete(refusedTrackers.keys().next().value ?? "");
}

/** Newest first, with the reason as it is now. One that has since been put in a unit is left out. */
export const listRefusedTrackers = operation({
  access: "operator",
  input: z.object(pagingInput),
  async run({ store, refusedTrackers }: RefusedDeps, _actor, paging) {
    const refused: (RefusedTracker & { reason: typeof REFUSAL_REASONS[number] })[] = [];
    for (const tracker of [...refusedTrackers.values()].reverse()) {
      const installation = await findInstallation(store, tracker.imei);
      if (installation && hasImei(installation.protocol)) continue;
      const inStock = (await store.get(keys.stockEntry(tracker.imei))).value !== null;
      refused.push({ ...tracker, reason: inStock ? "inNoUnit" : "notInStock" });
    }
    return succeed(pageOf(refused, paging));
  },
});
