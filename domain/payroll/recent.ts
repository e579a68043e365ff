// A draft reaches two years back and takes a while, so a dialog over its page shows the one that was just made.
import { MINUTE_MS, type UserActor } from "@/domain/kernel/mod.ts";
import type { TollDeps } from "@/domain/tolls/mod.ts";
import type { Payroll } from "./read.ts";

const KEPT_MS = 10 * MINUTE_MS;

export interface PayrollDeps extends TollDeps {
  /** By account id. */
  recentPayrolls: Map<string, { payroll: Payroll; userId: string; atMs: number }>;
}

export function keepRecent({ recentPayrolls, clock }: PayrollDeps, actor: UserActor, payroll: Payroll): void {
  const atMs = clock.nowMs();
  for (const [accountId, kept] of recentPayrolls) {
    if (atMs - kept.atMs > KEPT_MS) recentPayrolls.delete(accountId);
  }
  recentPayrolls.set(actor.accountId, { payroll, userId: actor.userId, atMs });
}

export function recentPayroll(
  { recentPayrolls, clock }: PayrollDeps,
  { accountId, userId }: UserActor,
  { month, fingerprint }: Pick<Payroll, "month" | "fingerprint">,
): Payroll | null {
  const kept = recentPayrolls.get(accountId);
  if (kept?.userId !== userId || clock.nowMs() - kept.atMs > KEPT_MS) return null;
  return kept.payroll.month === month && kept.payroll.fingerprint === fingerprint ? kept.payroll : null;
}
