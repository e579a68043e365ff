import { wallClockAt } from "@/domain/kernel/mod.ts";

/** As a `datetime-local` field takes it. */
export function momentAsTyped(atMs: number, timeZone: string): string {
  return wallClockAt(atMs, timeZone).replace(" ", "T");
}
