import type { Outcome } from "@/domain/kernel/mod.ts";

export function done<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(`The demo's data was refused: ${JSON.stringify(outcome.problems)}`);
  return outcome.value;
}
