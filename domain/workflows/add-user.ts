import { z } from "zod";
import { emailInput, newPasswordInput, prepareUser } from "@/domain/accounts/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import { listed, operation, requiredText, transact, yesOrNo } from "@/domain/kernel/mod.ts";
import { findUnits } from "@/domain/units/mod.ts";
import type { SignUpDeps } from "./register-account.ts";

/** The ids are kept in the user's own entry, which KV limits to 64 kB. */
const MAX_UNITS_OF_USER = 3000;

export const addUser = operation({
  access: "administrator",
  input: z.object({
    firstName: requiredText(50, "SpecifyFullName"),
    lastName: requiredText(50, "SpecifyFullName"),
    email: emailInput,
    password: newPasswordInput,
    administrator: yesOrNo(z.boolean().default(false)),
    imeis: listed(z.array(imeiInput).max(MAX_UNITS_OF_USER).default([])).describe(
      "The units that the user may see.",
    ),
  }),
  async run({ store, clock, passwords }: SignUpDeps, actor, { password, imeis, ...person }) {
    const units = await findUnits(store, actor, imeis);
    if (!units.ok) return units;
    const draft = {
      ...person,
      accountId: actor.accountId,
      passwordHash: await passwords.hash(password),
      unitIds: units.value.map((unit) => unit.unitId),
      createdAtMs: clock.nowMs(),
    };
    return await transact(store, () => prepareUser(store, draft));
  },
});
