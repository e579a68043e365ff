import { listValues, type Store } from "@/domain/kernel/mod.ts";
import { BUILT_IN_RATES } from "./built-in.ts";
import { type Rate, RATE_NAMES, RATE_UNITS, type RateName } from "./rate.ts";
import { type Step, stepAt, stepsOf } from "./steps.ts";

export const keys = {
  rates: (): Deno.KvKey => ["rates"],
  rate: ({ name, from }: Pick<Rate, "name" | "from">): Deno.KvKey => ["rates", name, from],
};

export interface UsedRate extends Rate {
  /** It was used for a day after `through`, since no newer one is known. */
  outdated: boolean;
}

/** The built-in rates with the operator's laid over them. */
export class RateBook {
  /** By name, and then oldest first. */
  readonly all: Rate[];
  readonly #byName: Map<RateName, { current: UsedRate; outdated: UsedRate }[]>;
  readonly #found: Partial<Record<RateName, Map<string, UsedRate | null>>> = {};
  readonly #steps = new Map<Rate, Step[]>();

  constructor(operators: readonly Rate[] = []) {
    this.all = [...BUILT_IN_RATES, ...operators].sort((a, b) =>
      RATE_NAMES.indexOf(a.name) - RATE_NAMES.indexOf(b.name) || a.from.localeCompare(b.from)
    );
    this.#byName = Map.groupBy(
      this.all.map((rate) => ({
        current: { ...rate, outdated: false },
        outdated: { ...rate, outdated: true },
      })),
      ({ current }) => current.name,
    );
  }

  /** Of those that hold on the day, the operator's newest. With none, the one that held last. */
  on(name: RateName, day: string): UsedRate | null {
    const byDay = this.#found[name] ??= new Map();
    if (!byDay.has(day)) byDay.set(day, this.#find(name, day));
    return byDay.get(day) ?? null;
  }

  #find(name: RateName, day: string): UsedRate | null {
    const begun = this.#byName.get(name)?.filter(({ current }) => current.from <= day) ?? [];
    const holding = begun.filter(({ current }) => day <= current.through);
    const best = holding.findLast(({ current }) => current.byOperator) ?? holding.at(-1);
    return best?.current ??
      begun.sort((a, b) => a.current.through.localeCompare(b.current.through)).at(-1)?.outdated ?? null;
  }

  /** `at` chooses the step of a table. */
  valueOf(rate: Rate, at = 0): number {
    if (typeof rate.value === "number") return rate.value;
    const steps = this.#steps.get(rate) ?? stepsOf(rate.value, RATE_UNITS[rate.name] === "moneyByTime") ?? [];
    this.#steps.set(rate, steps);
    return stepAt(steps, at);
  }
}

export async function rateBookOf(store: Store): Promise<RateBook> {
  return new RateBook(await listValues<Rate>(store, { prefix: keys.rates() }));
}
