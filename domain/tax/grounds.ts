// What a figure rests on, and what it lacked.
import type { Fuel } from "@/domain/lists/mod.ts";
import type { Country, RateBook, RateName, UsedRate } from "@/domain/rates/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";

/** Each is the name of the field in which people fill it in. */
export const FACT_NAMES = [
  "fuel",
  "consumptionPer10Km",
  "co2GramsPerKm",
  "fuelPrice",
  "currency",
  "holder",
  "reducedPrice",
  "electricRangeMiles",
  "meetsRde2",
  "advisoryPencePerMile",
  "odometer",
] as const;
export type FactName = typeof FACT_NAMES[number];

/** For a missing fuel price: the fuel, and the first day that lacked one. */
export interface Unpriced {
  fuel: Fuel;
  day: string;
}

export type Missing =
  | { kind: "fact"; fact: FactName; imei: string; unitName: string; lock: Unit["lock"]; unpriced?: Unpriced }
  | { kind: "rate"; rate: RateName; day: string }
  | { kind: "tollData"; country: Country };

export interface Grounds {
  rates: UsedRate[];
  /** These two also cover rates that are not listed, because they would tell where a private trip went. */
  unconfirmed: boolean;
  outdated: boolean;
  missing: Missing[];
}

/**
 * Hands out rates and facts, and notes each. What is unknown comes as NaN, which spreads through any sum,
 * so a formula needs no checks and cannot turn it into zero. `known` makes it null on the way out.
 */
export class Inquiry {
  readonly #listed = new Map<UsedRate, boolean>();
  readonly #missing = new Map<string, Missing>();

  constructor(readonly book: RateBook) {}

  /** `at` chooses the step of a table. */
  rate(name: RateName, day: string, at?: number): number {
    const rate = this.book.on(name, day);
    if (!rate) return this.lacks({ kind: "rate", rate: name, day });
    this.note(rate);
    return this.book.valueOf(rate, at);
  }

  /** A percentage as a factor. */
  share(name: RateName, day: string, at?: number): number {
    return this.rate(name, day, at) / 100;
  }

  note(rate: UsedRate, { listed = true } = {}): void {
    if (!this.#listed.get(rate)) this.#listed.set(rate, listed);
  }

  lacksFact({ tracker, name, lock }: Unit, fact: FactName): number {
    return this.lacks({ kind: "fact", fact, imei: tracker.imei, unitName: name, lock });
  }

  lacksFuelPrice({ tracker, name, lock }: Unit, unpriced: Unpriced): number {
    return this.lacks({
      kind: "fact",
      fact: "fuelPrice",
      imei: tracker.imei,
      unitName: name,
      lock,
      unpriced,
    });
  }

  lacks(missing: Missing): number {
    const id = identityOf(missing);
    if (!this.#missing.has(id)) this.#missing.set(id, missing);
    return NaN;
  }

  get grounds(): Grounds {
    const all = [...this.#listed.keys()];
    return {
      rates: all.filter((rate) => this.#listed.get(rate)),
      unconfirmed: all.some(({ confirmed }) => !confirmed),
      outdated: all.some(({ outdated }) => outdated),
      missing: [...this.#missing.values()],
    };
  }
}

/** The same for two that differ only in their days. */
export function identityOf(item: Missing | UsedRate): string {
  return JSON.stringify(item, (key, value) => key === "day" ? undefined : value);
}

export function known(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}

/** Null if any part is. */
export function sumOfKnown(amounts: readonly (number | null)[]): number | null {
  return known(toCents(amounts.reduce<number>((sum, amount) => sum + (amount ?? NaN), 0)));
}

/** Binary fractions can put an exact amount a hair below itself. */
const HAIR = 1e-6;

export function cutToWhole(amount: number): number {
  return Math.floor(amount + HAIR);
}

export function toCents(amount: number): number {
  return Math.round(100 * amount + HAIR) / 100 + 0;
}
