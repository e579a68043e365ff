// A month is over before it is closed, so the odometer reading that checks it mostly lies in the next.
import type { Period } from "@/domain/kernel/mod.ts";
import {
  assemble,
  metersOf,
  readingTimesOf,
  type TripDeps,
  type UnitEntry,
  type UnitUnexplained,
} from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";

export interface ClosingReadings {
  unread: { unit: Unit; odometerM: number }[];
  /** At readings after the month. */
  unexplained: UnitUnexplained[];
}

/** Looks at each unit's first reading after the last of these trips, which are in order. */
export async function closingReadings(
  deps: TripDeps,
  trips: readonly UnitEntry[],
  month: Period,
): Promise<ClosingReadings> {
  const found: ClosingReadings = { unread: [], unexplained: [] };
  for (const [unit, lastStartMs] of new Map(trips.map(({ unit, entry }) => [unit, entry.startMs]))) {
    const atMs = (await readingTimesOf(deps.store, unit)).find((atMs) => atMs > lastStartMs);
    if (atMs === undefined) {
      found.unread.push({ unit, odometerM: (await metersOf(deps, unit)).odometerM });
    } else if (atMs >= month.untilMs) {
      const { unexplained } = await assemble(deps, unit, { fromMs: atMs, untilMs: atMs + 1 });
      found.unexplained.push(...unexplained.map((item) => ({ ...item, unit })));
    }
  }
  return found;
}
