import { z } from "zod";
import { daysOfMonth, monthAt, monthInput } from "@/domain/attestation/mod.ts";
import {
  LANGUAGES,
  lowerCased,
  operation,
  optionalFlag,
  optionalText,
  refuse,
  refuseField,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { keepTerms } from "@/domain/tax/mod.ts";
import type { TollDeps } from "@/domain/tolls/mod.ts";
import { booksOf } from "./books.ts";
import { draftOf } from "./draft.ts";
import { exportsOf, freeze, frozenRowsOf, type PayrollExport, payrollLock } from "./frozen.ts";
import { statusOf } from "./read.ts";
import type { PayRow } from "./row.ts";

export const PAYROLL_FORMATS = ["csv", "xlsx"] as const;

export interface PayrollFile extends PayrollExport {
  format: typeof PAYROLL_FORMATS[number];
  rows: PayRow[];
  /** Who asked for it. */
  actor: UserActor;
}

const REFUSALS = {
  notBegun: "PayrollNotBegun",
  skipped: "PayrollOutOfOrder",
  tooEarly: "PayrollTooEarly",
} as const;

/** Freezes the month. Asking again gives the same export, so a second press or a retry does no harm. */
export const exportPayroll = operation({
  access: "administrator",
  input: z.object({
    month: monthInput.describe("The month of pay."),
    language: lowerCased(z.enum(LANGUAGES)).describe("That of the file, for good."),
    fingerprint: optionalText(64).describe(
      "From `payroll/month`. It is refused if the rows have changed since.",
    ),
    leaveOutHeld: optionalFlag.describe("Needed when some rows are held back."),
  }),
  run: (deps: TollDeps, actor, { month, language, fingerprint, leaveOutHeld }) =>
    deps.locks.hold([payrollLock(actor.accountId)], async () => {
      const [{ store, clock }, { accountId, distanceUnit }] = [deps, actor];
      const [books, earlier] = await Promise.all([booksOf(store, actor), exportsOf(store, accountId)]);
      if (!books.ok) return books;
      const existing = earlier.find((one) => one.month === month);
      if (existing) return succeed(existing);
      const { timeZone, currency, units } = books.value;
      const status = statusOf(month, monthAt(clock.nowMs(), timeZone), earlier);
      if (status !== "open" && status !== "exported") return refuseField("month", REFUSALS[status]);
      const draft = await draftOf(deps, books.value, earlier, month);
      if (!draft.ok) return draft;
      const { rows, held } = draft.value;
      if (fingerprint && fingerprint !== draft.value.fingerprint) return refuse("invalid", "PayrollChanged");
      if (rows.length === 0) return refuse("invalid", "PayrollEmpty");
      if (held.length > 0 && !leaveOutHeld) return refuseField("leaveOutHeld", "PayrollHasHeldRows");
      for (const unit of units) await keepTerms(store, unit, daysOfMonth(month).to);
      const frozen = await freeze(store, { accountId, earlier }, {
        month,
        currency,
        language,
        distanceUnit,
        heldCount: held.length,
        exportedAtMs: clock.nowMs(),
        exportedBy: actor.name,
      }, rows);
      return frozen ? succeed(frozen) : refuse("invalid", "PayrollChanged");
    }),
});

/** Only a frozen month has a file, so nothing reaches a payroll system without being remembered here. */
export const getPayrollFile = operation({
  access: "administrator",
  input: z.object({ month: monthInput, format: lowerCased(z.enum(PAYROLL_FORMATS).default("csv")) }),
  async run({ store }: { store: Store }, actor, { month, format }) {
    const { accountId } = actor;
    const frozen = (await exportsOf(store, accountId)).find((one) => one.month === month);
    if (!frozen) return refuse("notFound", "PayrollNotExported");
    return succeed<PayrollFile>({
      ...frozen,
      format,
      actor,
      rows: await frozenRowsOf(store, accountId, frozen),
    });
  },
});
