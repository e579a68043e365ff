import { tenureAt } from "@/domain/kernel/mod.ts";
import type { Country } from "@/domain/rates/mod.ts";
import {
  known,
  type LedgerTrip,
  type Scope,
  type TaxFacts,
  termsOf,
  toCents,
  type UnitName,
  unitNameOf,
} from "@/domain/tax/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import type { UnitPassage } from "./passages.ts";
import { COUNTRY_OF_SCHEME, currencyAt } from "./station.ts";

export interface TollAmounts {
  total: number | null;
  business: number | null;
  /** With the trips that are still to review. */
  private: number | null;
  toReview: number | null;
  /** The private part that the employer pays. */
  benefit: number | null;
  /** The part of the total that is on trips whose passages the actor may not see. */
  hidden: number | null;
}

/** For one unit, driver, month and currency. */
export interface TollSum extends UnitName, TollAmounts {
  driverId: string | null;
  /** That of the passages. In Sweden the benefit is taxed with the pay two months later. */
  month: string;
  currency: string;
}

const AMOUNTS = ["total", "business", "private", "toReview", "benefit", "hidden"] as const;

/** As a `TollSum`, for whichever periods the tally was given. */
export type PeriodSum = Omit<TollSum, "month"> & { period: string };

/** Adds up one unit's passages, and notes what their prices rest on. */
export class Tally {
  readonly #open = new Map<
    string,
    Pick<PeriodSum, "driverId" | "period" | "currency"> & Record<keyof TollAmounts, number>
  >();

  /** `periodAt` names the period that an instant is added to. */
  constructor(
    private readonly scope: Scope,
    private readonly unit: Unit,
    private readonly facts: TaxFacts,
    private readonly periodAt: (atMs: number) => string,
  ) {}

  add(
    { trip, station, atMs, price, amount, verdict }: UnitPassage,
    isShown: boolean,
  ): void {
    const { inquiry } = this.scope;
    // A free passage on a hidden trip would otherwise show as a row, and tell that it was made.
    if (verdict?.passed === false || (!isShown && amount === 0)) return;
    for (const rate of price.rates) inquiry.note(rate, { listed: isShown });
    if (price.missing) {
      inquiry.lacks(
        isShown ? price.missing : { kind: "tollData", country: COUNTRY_OF_SCHEME[station.scheme] },
      );
    }
    const { driverId, businessForTax, toReview } = trip.traits;
    const [period, currency] = [this.periodAt(atMs), currencyAt(station.scheme)];
    const id = period + currency + driverId;
    const sum = this.#open.get(id) ?? { driverId, period, currency, ...amountsBy(() => 0) };
    this.#open.set(id, sum);
    sum.total += amount;
    sum[businessForTax ? "business" : "private"] += amount;
    if (toReview) sum.toReview += amount;
    if (!isShown) sum.hidden += amount;
    if (isTollBenefit(this.scope.country, this.unit, this.facts, trip)) sum.benefit += amount;
  }

  get sums(): PeriodSum[] {
    return [...this.#open.values()].map((sum) => ({
      ...unitNameOf(this.unit),
      ...sum,
      ...amountsBy((name) => known(toCents(sum[name]))),
    }));
  }
}

/** Whether a toll on the trip is a taxable benefit. A British company car's own covers its running costs. */
export function isTollBenefit(
  country: Country,
  unit: Unit,
  facts: TaxFacts,
  { startMs, traits: { businessForTax, driverId } }: LedgerTrip,
): boolean {
  if (businessForTax || (country === "gb" && unit.benefit)) return false;
  const holder = tenureAt(unit.holders, startMs);
  return termsOf(unit, facts, holder?.userId === driverId ? holder?.id : undefined).tollsPaidBy ===
    "employer";
}

export function amountsBy<Value>(
  amount: (name: keyof TollAmounts) => Value,
): Record<keyof TollAmounts, Value> {
  return Object.fromEntries(AMOUNTS.map((name) => [name, amount(name)])) as Record<keyof TollAmounts, Value>;
}
