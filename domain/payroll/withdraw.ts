import { z } from "zod";
import { monthInput } from "@/domain/attestation/mod.ts";
import { operation, refuse } from "@/domain/kernel/mod.ts";
import type { TollDeps } from "@/domain/tolls/mod.ts";
import { exportsOf, payrollLock, unfreezeLast } from "./frozen.ts";

/** For a file that has not reached the payroll system. Only the last can go, since each corrects those before it. */
export const withdrawPayroll = operation({
  access: "administrator",
  input: z.object({ month: monthInput.describe("The month of pay.") }),
  run: ({ store, clock, locks }: TollDeps, { accountId, name }, { month }) =>
    locks.hold([payrollLock(accountId)], async () => {
      const exports = await exportsOf(store, accountId);
      if (!exports.some((one) => one.month === month)) return refuse("invalid", "PayrollNotExported");
      if (exports.at(-1)?.month !== month) return refuse("invalid", "PayrollNotLast");
      return await unfreezeLast(store, { accountId, exports }, {
        withdrawnAtMs: clock.nowMs(),
        withdrawnBy: name,
      });
    }),
});
