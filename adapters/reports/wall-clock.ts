import { HOUR_MS, wallClockAt } from "@/domain/kernel/mod.ts";

/** No zone changes its clocks and back again within this. */
const STEP_MS = 24 * HOUR_MS;

/** As `wallClockAt`, for the hundreds of thousands of times in a file. It asks for the zone's offset once a day. */
export function wallClockIn(timeZone: string): (atMs: number) => string {
  const offsetsMs = new Map<number, number>();
  function offsetMs(step: number): number {
    const offset = offsetsMs.get(step) ??
      Temporal.Instant.fromEpochMilliseconds(step * STEP_MS).toZonedDateTimeISO(timeZone).offsetNanoseconds /
        1e6;
    offsetsMs.set(step, offset);
    return offset;
  }
  return (atMs) => {
    const step = Math.floor(atMs / STEP_MS);
    if (offsetMs(step) !== offsetMs(step + 1)) return wallClockAt(atMs, timeZone);
    return new Date(atMs + offsetMs(step)).toISOString().slice(0, 16).replace("T", " ");
  };
}
