import { listValues, type Period, type Store } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import type { Command } from "./command.ts";
import type { FeatureOrder } from "./order.ts";
import { keys } from "./queue.ts";

/** When the unit's tracker is known to have had a feature on. It checks nothing. */
export async function periodsWithFeature(
  store: Store,
  unit: Unit,
  kind: FeatureOrder["kind"],
): Promise<Period[]> {
  const switches = (await listValues<Command>(store, { prefix: keys.commands(unit) }))
    .flatMap(({ order, stage, answeredAtMs }) =>
      order.kind === kind && stage === "confirmed" && answeredAtMs !== null
        ? { atMs: answeredAtMs, on: order.on }
        : []
    )
    .concat(unit.formerTrackers.map(({ untilMs }) => ({ atMs: untilMs, on: false })))
    .sort((a, b) => a.atMs - b.atMs);
  return switches.flatMap(({ atMs, on }, index) =>
    on ? { fromMs: atMs, untilMs: switches[index + 1]?.atMs ?? Infinity } : []
  );
}
