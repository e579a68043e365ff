// One credit pays for one SMS. The operator sells them.
import { z } from "zod";
import { findAccount } from "@/domain/accounts/mod.ts";
import { audited } from "@/domain/audit/mod.ts";
import {
  type Change,
  type Clock,
  idInput,
  numeric,
  operation,
  put,
  refuse,
  refuseField,
  type Store,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import { keys } from "./store.ts";

export async function creditsOf(store: Store, accountId: string): Promise<number> {
  return (await store.get<number>(keys.credits(accountId))).value ?? 0;
}

/** Null when it would leave less than none. Commit it with `transact`. */
export async function prepareCredits(store: Store, accountId: string, added: number): Promise<Change | null> {
  const entry = await store.get<number>(keys.credits(accountId));
  const left = (entry.value ?? 0) + added;
  return left < 0 ? null : { checks: [entry], writes: [put(entry.key, left)] };
}

export const addSmsCredits = operation({
  access: "operator",
  input: z.object({
    accountId: idInput,
    credits: numeric(z.int().min(-1_000_000).max(1_000_000)).describe("A negative number takes some back."),
  }),
  async run({ store, clock }: { store: Store; clock: Clock }, actor, { accountId, credits }) {
    const account = await findAccount(store, accountId);
    if (!account) return refuse("notFound", "AccountNotFound");
    const done = await transact(store, async () => {
      const change = await prepareCredits(store, accountId, credits);
      if (!change) return refuseField("credits", "TooSmall", { min: -await creditsOf(store, accountId) });
      const entry = audited(clock, actor, "AuditSmsCreditsChanged", `${account.name}: ${credits}`);
      return succeed({ result: null, changes: [change, { writes: [entry] }] });
    });
    return done.ok ? succeed({ smsCredit: await creditsOf(store, accountId) }) : done;
  },
});
