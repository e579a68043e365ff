import { z } from "zod";
import { type LoginDeps, passwordInput, prepareClosing, provePassword } from "@/domain/accounts/mod.ts";
import { audited, type AuditEntry } from "@/domain/audit/mod.ts";
import {
  idInput,
  operation,
  type Outcome,
  put,
  refuse,
  refuseField,
  requiredText,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import { plainName } from "@/domain/lists/mod.ts";
import { type Erasure, type ErasureDeps, erasureKey, finishErasure } from "./finish.ts";

const confirmation = requiredText(100).describe("The account's name.");

/** The account is closed as it answers, and a job deletes the rest. */
export const eraseOwnAccount = operation({
  access: "administrator",
  input: z.object({ confirmation, currentPassword: passwordInput }),
  async run(deps: ErasureDeps & LoginDeps, actor, input) {
    const confirmed = await provePassword(deps, actor, input.currentPassword);
    if (!confirmed.ok) return confirmed;
    return await close(deps, { ...actor, role: "administrator" }, { ...input, accountId: actor.accountId });
  },
});

/** It answers when all is deleted, since `admin` may be running with no server to do the rest. */
export const eraseAccount = operation({
  access: "operator",
  input: z.object({ accountId: idInput, confirmation }),
  async run(deps: ErasureDeps, actor, input) {
    const closed = await close(deps, actor, input);
    if (closed.ok) await finishErasure(deps, input.accountId);
    return closed;
  },
});

function close(
  { store, clock }: ErasureDeps,
  by: Pick<AuditEntry, "userId" | "name" | "role">,
  { accountId, confirmation }: { accountId: string; confirmation: string },
): Promise<Outcome<null>> {
  return transact(store, async () => {
    const closing = await prepareClosing(store, accountId);
    if (!closing) return refuse("notFound", "AccountNotFound");
    const { name, identityNumber } = closing.account;
    if (plainName(confirmation) !== plainName(name)) return refuseField("confirmation", "NotTheAccountName");
    const writes = [
      put(erasureKey(accountId), { name, identityNumber } satisfies Erasure),
      audited(clock, by, "AuditAccountErased", `${name} (${accountId})`),
    ];
    return succeed({ result: null, changes: [closing.change, { writes }] });
  });
}
