import { z } from "zod";
import {
  emailInput,
  newAccountInput,
  newPasswordInput,
  type PasswordHasher,
  prepareAccount,
  prepareUser,
} from "@/domain/accounts/mod.ts";
import {
  across,
  type Clock,
  joinRefusals,
  newId,
  operation,
  optionalText,
  says,
  type Store,
  succeed,
  transact,
} from "@/domain/kernel/mod.ts";
import { newUnitInput, prepareUnit } from "@/domain/units/mod.ts";

export interface SignUpDeps {
  store: Store;
  clock: Clock;
  passwords: PasswordHasher;
}

/** The account, its administrator and its first unit are one commit, so a refusal leaves nothing behind. */
export const registerAccount = operation({
  access: "anyone",
  input: newAccountInput.safeExtend({
    ...newUnitInput.omit({ name: true }).shape,
    unitName: optionalText(50).describe("The first unit's name. It is the IMEI when left out."),
    email: emailInput,
    password: newPasswordInput,
    passwordConfirmation: z.string(says("SpecifyNewPassword")),
  }).refine(
    (form) => form.password === form.passwordConfirmation,
    across("passwordConfirmation", "PasswordNotMatch"),
  ),
  async run(deps: SignUpDeps, _actor, input) {
    const passwordHash = await deps.passwords.hash(input.password);
    const names = input.fullName.split(/\s+/);
    return await transact(deps.store, async () => {
      const accountId = newId();
      const nowMs = deps.clock.nowMs();
      const account = prepareAccount(input, { id: accountId, nowMs });
      const unit = await prepareUnit(deps, accountId, { ...input, name: input.unitName ?? input.imei });
      const user = await prepareUser(deps.store, {
        accountId,
        firstName: names.slice(0, -1).join(" "),
        lastName: names.at(-1) ?? "",
        email: input.email,
        passwordHash,
        administrator: true,
        unitIds: [],
        createdAtMs: nowMs,
      });
      if (!account.ok || !unit.ok || !user.ok) return joinRefusals(account, unit, user);
      return succeed({
        result: { accountId, userId: user.value.result.userId },
        changes: [...account.value.changes, ...unit.value.changes, ...user.value.changes],
      });
    });
  },
});
