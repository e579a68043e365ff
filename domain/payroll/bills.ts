// What a unit's tolls really cost in a month.
import { z } from "zod";
import { monthAfter, monthAt, monthInput } from "@/domain/attestation/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  checkedLater,
  clearable,
  commitInOrder,
  joinRefusals,
  listValues,
  numeric,
  operation,
  type Outcome,
  parseInput,
  put,
  refuseField,
  remove,
  type Store,
  succeed,
  type UserActor,
  type Write,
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
/** They fit in one commit. */
const MAX_BILLS_AT_ONCE = 200;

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

const billInput = z.object({
  imei: imeiInput,
  total: numeric(z.number().min(0).max(MAX_TOTAL).optional()).optional()
    .describe("Without fees, in the country's currency. Leave it out to go back to the estimate."),
});
const billedMonth = monthInput.describe("That of the passages.");

export const setTollBill = operation({
  access: "administrator",
  input: billInput.extend({ month: billedMonth }),
  run: (deps: TollDeps, actor, { month, ...bill }) => saveBills(deps, actor, month, [bill]),
});

/** None is saved unless all are sound. A total's problem is on the field `total-IMEI`. */
export const setTollBills = operation({
  access: "administrator",
  input: z.object({
    month: billedMonth,
    bills: z.array(billInput.extend({ total: checkedLater(z.number(), "As for one bill.") })).max(
      MAX_BILLS_AT_ONCE,
    )
      .default([]),
  }),
  async run(deps: TollDeps, actor, { month, bills }) {
    const parsed = bills.map((bill) => {
      const one = parseInput(billInput, bill);
      return one.ok
        ? one
        : { ...one, problems: one.problems.map((problem) => ({ ...problem, field: `total-${bill.imei}` })) };
    });
    const sound = parsed.flatMap((one) => one.ok ? one.value : []);
    return sound.length < bills.length ? joinRefusals(...parsed) : await saveBills(deps, actor, month, sound);
  },
});

async function saveBills(
  { store, clock }: TollDeps,
  actor: UserActor,
  month: string,
  bills: z.output<typeof billInput>[],
): Promise<Outcome<null>> {
  const books = await booksOf(store, actor);
  if (!books.ok) return books;
  const enteredAtMs = clock.nowMs();
  const writes: Write[] = [];
  for (const { imei, total } of bills) {
    const unit = await findUnit(store, actor, imei, { evenIfLocked: true });
    if (!unit.ok) return unit;
    const { unitId } = unit.value;
    const key = keyOf(actor.accountId, month, unitId);
    const bill: TollBill = { unitId, month, total: toCents(total ?? 0), enteredBy: actor.name, enteredAtMs };
    writes.push(total === undefined ? remove(key) : put(key, bill));
  }
  if (month >= monthAt(enteredAtMs, books.value.timeZone)) return refuseField("month", "TollBillTooEarly");
  await commitInOrder(store, [{ writes }]);
  return succeed(null);
}

export function billsIn(store: Store, accountId: string, { first, last }: Months): Promise<TollBill[]> {
  return listValues(store, { start: keyOf(accountId, first), end: keyOf(accountId, monthAfter(last, 1)) });
}
