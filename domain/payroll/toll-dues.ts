// The toll benefit: the estimate, or each driver's part of the bill where there is one.
import { periodOfMonths } from "@/domain/attestation/mod.ts";
import { type Outcome, succeed } from "@/domain/kernel/mod.ts";
import { factsOf, type Grounds, ledgerOf, sumOfKnown, toCents, unitNameOf } from "@/domain/tax/mod.ts";
import { isTollBenefit, listTollBenefits, type TollDeps, type TollSum } from "@/domain/tolls/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { billsIn, type TollBill } from "./bills.ts";
import { type Books, calculate, type Months } from "./books.ts";
import type { Due, PayCaution } from "./row.ts";

/** How much of a whole is each driver's benefit. */
interface Split {
  splitBy: "estimate" | "distance";
  whole: number;
  parts: Map<string | null, number>;
}

export async function tollDuesOf(
  deps: TollDeps,
  books: Books,
  months: Months,
): Promise<Outcome<{ dues: Due[]; grounds: Grounds[]; cautions: PayCaution[] }>> {
  const found = await calculate(books, months, (search) => listTollBenefits(deps, books.actor, search));
  if (!found.ok) return found;
  const estimates = Map.groupBy(
    found.value.rows,
    ({ unit, month, currency }) => unit.unitId + month + currency,
  );
  const dues: Due[] = [];
  const bills = await billsIn(deps.store, books.actor.accountId, months);
  for (const bill of bills) {
    const unit = books.units.find(({ unitId }) => unitId === bill.unitId);
    if (!unit) continue;
    const id = bill.unitId + bill.month + books.currency;
    const split = byEstimate(estimates.get(id) ?? []) ?? await byDistance(deps, books, unit, bill.month);
    estimates.delete(id);
    const shared = { unit, kind: "tollBenefit", monthOfUse: bill.month, currency: books.currency } as const;
    dues.push(...sharesOf(bill, split).map((share) => ({ ...shared, ...share })));
  }
  for (const { driverId, unit, month, currency, benefit, total } of [...estimates.values()].flat()) {
    dues.push({
      userId: driverId,
      unit,
      kind: "tollBenefit",
      monthOfUse: month,
      currency,
      amount: benefit,
      working: { of: "tollEstimate", total },
    });
  }
  const cautions: PayCaution[] = [];
  const byImei = new Map(books.units.map((unit) => [unit.tracker.imei, unit]));
  const billed = new Set(bills.map(({ unitId, month }) => unitId + month));
  const unseen = found.value.parts.flatMap((part) => part.unseen);
  for (const { imei, driverId, period: month, reason, mayBeBenefit } of unseen) {
    const unit = byImei.get(imei);
    if (!unit || !mayBeBenefit || billed.has(unit.unitId + month)) continue;
    if (reason === "noRoute") {
      cautions.push({ ...unitNameOf(unit), kind: "tollsWithoutRoute", driverId, month });
    } else {
      dues.push({
        userId: driverId,
        unit,
        kind: "tollBenefit",
        monthOfUse: month,
        currency: books.currency,
        amount: null,
        working: { of: "tollEstimate", total: null },
      });
    }
  }
  return succeed({ dues, cautions, grounds: found.value.grounds });
}

function byEstimate(sums: readonly Pick<TollSum, "driverId" | "total" | "benefit">[]): Split | null {
  const whole = sumOfKnown(sums.map(({ total }) => total));
  if (!whole) return null;
  return {
    splitBy: "estimate",
    whole,
    parts: new Map(sums.map(({ driverId, benefit }) => [driverId, benefit ?? 0])),
  };
}

/** For a month with no priced passages, as where the toll stations have not been imported. */
async function byDistance(deps: TollDeps, books: Books, unit: Unit, month: string): Promise<Split> {
  const period = periodOfMonths(month, month, books.timeZone);
  const [{ trips }, facts] = await Promise.all([ledgerOf(deps, unit, period), factsOf(deps.store, unit)]);
  const split: Split = { splitBy: "distance", whole: 0, parts: new Map() };
  for (const trip of trips) {
    const { distanceM, traits: { driverId } } = trip;
    split.whole += distanceM;
    if (isTollBenefit(books.country, unit, facts, trip)) {
      split.parts.set(driverId, (split.parts.get(driverId) ?? 0) + distanceM);
    }
  }
  return split;
}

/** Each is the rise of a rounded running sum, so together they never pass the bill. */
function sharesOf(
  { total: billed }: TollBill,
  { splitBy, whole, parts }: Split,
): Pick<Due, "userId" | "amount" | "working">[] {
  const working = { of: "tollBill", billed, splitBy, whole } as const;
  // With no trips there is nobody to put it on.
  if (whole === 0) {
    return billed === 0 ? [] : [{ userId: null, amount: null, working: { ...working, part: 0 } }];
  }
  let running = 0;
  // In a fixed order, or a late trip could move an öre between two drivers.
  return [...parts].sort(([a], [b]) => `${a}` < `${b}` ? -1 : 1).map(([userId, part]) => {
    const before = toCents(billed * running / whole);
    running += part;
    return {
      userId,
      amount: toCents(toCents(billed * running / whole) - before),
      working: { ...working, part },
    };
  });
}
