import { z } from "zod";
import { monthAfter, monthAt, monthInput } from "@/domain/attestation/mod.ts";
import { clearable, operation, optionalText, refuseField, type Store, succeed } from "@/domain/kernel/mod.ts";
import type { Grounds } from "@/domain/tax/mod.ts";
import { isLockedOut } from "@/domain/units/mod.ts";
import { booksOf } from "./books.ts";
import { draftOf } from "./draft.ts";
import { exportsOf, frozenRowsOf, type PayrollExport, type Withdrawal, withdrawalsOf } from "./frozen.ts";
import { keepRecent, type PayrollDeps, recentPayroll } from "./recent.ts";
import { type HeldRow, type PayRow, type PayTotal, totalsOf } from "./row.ts";
import { type PayrollWarning, warningsOf } from "./warnings.ts";

/** `skipped` is in a later month's file. `tooEarly` is before payroll began, and is in none. */
export const PAYROLL_STATUSES = ["open", "exported", "notBegun", "skipped", "tooEarly"] as const;
export type PayrollStatus = typeof PAYROLL_STATUSES[number];

/** The first export brings every month after it along, so a slip of the year must not be possible. */
const MAX_MONTHS_BEFORE_FIRST = 12;

export interface Payroll {
  month: string;
  thisMonth: string;
  status: PayrollStatus;
  currency: string;
  /** The file that holds the month. */
  export: PayrollExport | null;
  /** No month is exported yet, so what was due before this one never will be. */
  isFirst: boolean;
  /** Its file is the last, and so can be withdrawn. */
  mayWithdraw: boolean;
  /** Earlier files for the month, oldest first. */
  withdrawals: Withdrawal[];
  /** The first of the months before this one that its file would bring along. */
  skippedFrom: string | null;
  rows: PayRow[];
  totals: PayTotal[];
  held: HeldRow[];
  warnings: PayrollWarning[];
  /** These two only until it is exported. */
  grounds: Grounds | null;
  fingerprint: string | null;
  /** Of units whose pages the actor cannot open. A frozen row can name a former tracker. */
  lockedImeis: string[];
}

export const getPayroll = operation({
  access: "administrator",
  input: z.object({
    month: clearable(monthInput).describe("The month of pay. Left out, the next to export."),
    seen: optionalText(64).describe(
      "A `fingerprint`. For ten minutes it gives that draft again, without the work.",
    ),
  }),
  async run(deps: PayrollDeps, actor, input) {
    const { store, clock } = deps;
    const [books, exports] = await Promise.all([booksOf(store, actor), exportsOf(store, actor.accountId)]);
    if (!books.ok) return books;
    const { currency, timeZone, units } = books.value;
    const thisMonth = monthAt(clock.nowMs(), timeZone);
    const lastExported = exports.at(-1)?.month;
    const next = lastExported ? monthAfter(lastExported, 1) : null;
    const month = input.month ?? (next && next < thisMonth ? next : thisMonth);
    // Next month can be looked at, since that is where corrections wait.
    if (month > monthAfter(thisMonth, 1)) return refuseField("month", "PayrollNotBegun");
    const status = statusOf(month, thisMonth, exports);
    const frozen = status === "tooEarly" ? null : exports.find((one) => one.month >= month) ?? null;
    const payroll: Payroll = {
      month,
      thisMonth,
      status,
      currency,
      export: frozen,
      skippedFrom: null,
      rows: [],
      totals: [],
      held: [],
      warnings: [],
      grounds: null,
      fingerprint: null,
      isFirst: exports.length === 0,
      mayWithdraw: month === lastExported,
      withdrawals: await withdrawalsOf(store, actor.accountId, month),
      lockedImeis: units.filter((unit) => isLockedOut(actor, unit))
        .flatMap(({ tracker, formerTrackers }) => [tracker, ...formerTrackers].map(({ imei }) => imei)),
    };
    if (status === "skipped" || status === "tooEarly") return succeed(payroll);
    if (frozen) {
      const rows = await frozenRowsOf(store, actor.accountId, frozen);
      return succeed<Payroll>({ ...payroll, rows, totals: totalsOf(rows) });
    }
    const recent = input.seen && recentPayroll(deps, actor, { month, fingerprint: input.seen });
    if (recent) return succeed(recent);
    const draft = await draftOf(deps, books.value, exports, month);
    if (!draft.ok) return draft;
    const { rows, held, grounds, fingerprint } = draft.value;
    const drafted: Payroll = {
      ...payroll,
      rows,
      held,
      grounds,
      fingerprint,
      totals: totalsOf(rows),
      skippedFrom: next && next < month ? next : null,
      warnings: await warningsOf(deps, books.value, draft.value, month),
    };
    keepRecent(deps, actor, drafted);
    return succeed(drafted);
  },
});

/** Newest first. */
export const listPayrollExports = operation({
  access: "administrator",
  input: z.object({}),
  run: async ({ store }: { store: Store }, { accountId }) =>
    succeed((await exportsOf(store, accountId)).reverse()),
});

export function statusOf(month: string, thisMonth: string, exports: readonly PayrollExport[]): PayrollStatus {
  if (exports.some((one) => one.month === month)) return "exported";
  if (month < (exports[0]?.month ?? monthAfter(thisMonth, -MAX_MONTHS_BEFORE_FIRST))) return "tooEarly";
  if (exports.some((one) => one.month > month)) return "skipped";
  return month > thisMonth ? "notBegun" : "open";
}
