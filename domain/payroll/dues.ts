// What today's calculations give for some months of pay.
import { monthAfter } from "@/domain/attestation/mod.ts";
import { type Outcome, succeed } from "@/domain/kernel/mod.ts";
import {
  type Allowance,
  type Benefit,
  type Grounds,
  identityOf,
  listBenefits,
  listMileage,
  sumOfKnown,
} from "@/domain/tax/mod.ts";
import type { TollDeps } from "@/domain/tolls/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { type Books, calculate, type Months } from "./books.ts";
import { MONTHS_BACK, PAY_KINDS, type PayKind, payKindsIn } from "./kinds.ts";
import type { Due, PayCaution } from "./row.ts";
import { tollDuesOf } from "./toll-dues.ts";

export async function duesOf(
  deps: TollDeps,
  books: Books,
  pay: Months,
): Promise<Outcome<{ dues: Due[]; grounds: Grounds; cautions: PayCaution[] }>> {
  const { actor, currency } = books;
  const usedFor = (kind: PayKind): Months => ({
    first: monthAfter(pay.first, -MONTHS_BACK[kind]),
    last: monthAfter(pay.last, -MONTHS_BACK[kind]),
  });
  const used = Object.fromEntries(PAY_KINDS.map((kind) => [kind, usedFor(kind)])) as Record<PayKind, Months>;
  const held = { first: used.fuelBenefit.first, last: used.carBenefit.last };
  const [benefits, mileage, tolls] = await Promise.all([
    calculate(books, held, (search) => listBenefits(deps, actor, search)),
    calculate(books, used.mileage, (search) => listMileage(deps, actor, search)),
    tollDuesOf(deps, books, used.tollBenefit),
  ]);
  if (!benefits.ok) return benefits;
  if (!mileage.ok) return mileage;
  if (!tolls.ok) return tolls;
  const dues = [
    ...benefits.value.rows.flatMap((row) => benefitDues(row, currency)),
    ...mileage.value.rows.flatMap((row) => mileageDues(row, books)),
    ...tolls.value.dues,
  ];
  return succeed({
    dues: dues.filter((due) =>
      used[due.kind].first <= due.monthOfUse && due.monthOfUse <= used[due.kind].last
    ),
    cautions: [...benefits.value.parts.flatMap(({ cautions }) => cautions), ...tolls.value.cautions],
    grounds: joined([benefits, mileage, tolls].flatMap(({ value }) => value.grounds)),
  });
}

function benefitDues(benefit: Benefit & { unit: Unit }, currency: string): Due[] {
  const { driverId: userId, unit, taxYear } = benefit;
  return benefit.months.flatMap(
    ({ month, daysHeld, grossValue, payment, carValue, fuelValue, lines }): Due[] => {
      const shared = { userId, unit, currency, monthOfUse: month };
      const ofFuel = lines.filter(({ label }) => label === "fuelUsed" || label === "fuelBenefit");
      const ofCar = [...benefit.lines, ...lines.filter((line) => !ofFuel.includes(line))];
      return [
        {
          ...shared,
          kind: "carBenefit",
          amount: carValue,
          working: { of: "car", taxYear, lines: ofCar, daysHeld, grossValue, payment },
        },
        {
          ...shared,
          kind: "fuelBenefit",
          amount: fuelValue,
          working: { of: "fuel", taxYear, lines: [...benefit.fuelLines, ...ofFuel] },
        },
      ];
    },
  );
}

function mileageDues(allowance: Allowance & { unit: Unit }, { country, currency }: Books): Due[] {
  const { driverId: userId, unit, month, distanceM, rateName, rate, amount, taxFreeAmount } = allowance;
  const working = { of: "mileage", distanceM, rateName, rate, amount, taxFreeAmount } as const;
  const shared = { userId, unit, currency, monthOfUse: month, working };
  const taxFree: Due = { ...shared, kind: "mileage", amount: taxFreeAmount, distanceM };
  if (!payKindsIn(country).includes("taxableMileage")) return [taxFree];
  const taxable = sumOfKnown([amount, taxFreeAmount && -taxFreeAmount]);
  return [taxFree, { ...shared, kind: "taxableMileage", amount: taxable }];
}

function joined(all: readonly Grounds[]): Grounds {
  const distinct = <Item extends Grounds["rates" | "missing"][number]>(items: Item[]): Item[] =>
    [...Map.groupBy(items, identityOf).values()].flatMap(([first]) => first ?? []);
  return {
    rates: distinct(all.flatMap(({ rates }) => rates)),
    missing: distinct(all.flatMap(({ missing }) => missing)),
    unconfirmed: all.some(({ unconfirmed }) => unconfirmed),
    outdated: all.some(({ outdated }) => outdated),
  };
}
