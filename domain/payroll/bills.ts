// What a unit's tolls really cost in a month.
import { z } from "zod";
import { monthAfter, monthAt, monthInput } from "@/domain/attestation/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  clearable,
  commitInOrder,
  listValues,
  numeric,
  operation,
  put,
  refuseField,
  remove,
  type Store,
  succeed,
} from "@/domain/kernel/mod.ts";
import { factsOf, sumOfKnown, toCents, type UnitName, unitNameOf } from "@/domain/tax/mod.ts";
import { listTollBenefits, tollClassOf, type TollDeps } from "@/domain/tolls/mod.ts";
import { findUnit } from "@/domain/units/mod.ts";
import { booksOf, calculate, type Months } from "./books.ts";
import { MONTHS_BACK } from "./kinds.ts";

export interface TollBill {
  unitId: string;
  /** That of the passages, and not of the bill's date. */
  month: string;
  total: number;
  enteredBy: string;
  enteredAtMs: number;
}

export interface TollBillRow extends UnitName {
  estimate: number | null;
  bill: TollBill | null;
}

const MAX_TOTAL = 1_000_000;

const keyOf = (accountId: string, ...rest: string[]): Deno.KvKey => ["tollBills", accountId, ...rest];

/** Each unit that pays tolls, with its estimate and its bill. A lock does not hide a month's total. */
export const listTollBills = operation({
  access: "administrator",
  input: z.object({
    month: clearable(monthInput).describe("That of the passages. Left out, the one for this month's pay."),
  }),
  async run(deps: TollDeps, actor, input) {
    const books = await booksOf(deps.store, actor);
    if (!books.ok) return books;
    const { units, currency, country, timeZone } = books.value;
    const thisMonth = monthAt(deps.clock.nowMs(), timeZone);
    const month = input.month ?? monthAfter(thisMonth, -MONTHS_BACK.tollBenefit);
    const months = { first: month, last: month };
    const found = await calculate(books.value, months, (search) => listTollBenefits(deps, actor, search));
    if (!found.ok) return found;
    // Sweden's stations are built in. Elsewhere, no passages says nothing until they are imported.
    const isCharted = country === "se" || !found.value.grounds.flatMap(({ missing }) => missing)
      .some((missing) => missing.kind === "tollData" && missing.country === country);
    const sums = Map.groupBy(found.value.rows.filter((row) => row.currency === currency), ({ unit }) => unit);
    const bills = await billsIn(deps.store, actor.accountId, months);
    const unseen = new Set(found.value.parts.flatMap(({ unseen }) => unseen.map(({ imei }) => imei)));
    const rows: TollBillRow[] = [];
    for (const unit of units) {
      const bill = bills.find(({ unitId }) => unitId === unit.unitId) ?? null;
      const totals = sums.get(unit)?.map(({ total }) => total);
      if (!bill && !totals && tollClassOf(unit, await factsOf(deps.store, unit)) === "exempt") continue;
      const isFree = isCharted && !unseen.has(unit.tracker.imei);
      rows.push({ ...unitNameOf(unit), bill, estimate: totals ? sumOfKnown(totals) : isFree ? 0 : null });
    }
    return succeed({ month, isOver: month < thisMonth, currency, rows });
  },
});

export const setTollBill = operation({
  access: "administrator",
  input: z.object({
    imei: imeiInput,
    month: monthInput.describe("That of the passages."),
    total: numeric(z.number().min(0).max(MAX_TOTAL).optional()).optional()
      .describe("Without fees, in the country's currency. Leave it out to go back to the estimate."),
  }),
  async run({ store, clock }: TollDeps, actor, { imei, month, total }) {
    const [books, unit] = await Promise.all([
      booksOf(store, actor),
      findUnit(store, actor, imei, { evenIfLocked: true }),
    ]);
    if (!books.ok) return books;
    if (!unit.ok) return unit;
    const enteredAtMs = clock.nowMs();
    if (month >= monthAt(enteredAtMs, books.value.timeZone)) return refuseField("month", "TollBillTooEarly");
    const { unitId } = unit.value;
    const key = keyOf(actor.accountId, month, unitId);
    const write = total === undefined ? remove(key) : put(
      key,
      { unitId, month, total: toCents(total), enteredBy: actor.name, enteredAtMs } satisfies TollBill,
    );
    await commitInOrder(store, [{ writes: [write] }]);
    return succeed(null);
  },
});

export function billsIn(store: Store, accountId: string, { first, last }: Months): Promise<TollBill[]> {
  return listValues(store, { start: keyOf(accountId, first), end: keyOf(accountId, monthAfter(last, 1)) });
}
