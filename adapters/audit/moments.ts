// An outage often begins or ends with a trip, and so would tell the time of someone else's private one.
import type { Cell } from "@/adapters/reports/description.ts";
import { countWhile, MINUTE_MS } from "@/domain/kernel/mod.ts";
import type { Audit } from "@/domain/reports/mod.ts";
import { LocalDays } from "@/domain/tax/mod.ts";
import { isKeptFrom } from "@/domain/trips/mod.ts";

/** A tracker wakes a little before a trip, and goes on reporting for a while after it. */
const NEAR_MS = 15 * MINUTE_MS;

export function hiddenMoments({ actor, trips }: Audit): {
  isHidden(atMs: number): boolean;
  dayCell(atMs: number): Cell;
  /** Only its day, when it is hidden. */
  momentCell(atMs: number): Cell;
} {
  const days = new LocalDays(actor.timeZone);
  const kept = trips.map(({ trip }) => trip).filter((trip) => isKeptFrom(actor, trip));
  function isHidden(atMs: number): boolean {
    const last = kept[countWhile(kept, ({ startMs }) => startMs - NEAR_MS <= atMs) - 1];
    return last !== undefined && atMs <= last.stopMs + NEAR_MS;
  }
  const dayCell = (atMs: number): Cell => ({ value: days.dayAt(atMs), kind: "day" });
  return { isHidden, dayCell, momentCell: (atMs) => isHidden(atMs) ? dayCell(atMs) : atMs };
}
