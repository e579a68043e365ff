import { z } from "zod";
import {
  type Clock,
  dateAt,
  dayInput,
  idInput,
  lowerCased,
  newId,
  numeric,
  operation,
  pageOf,
  pagingInput,
  type Store,
  succeed,
  without,
} from "@/domain/kernel/mod.ts";
import { editList, readList } from "./stored-list.ts";

export const FUELS = ["petrol", "diesel", "electric", "gas"] as const;
export type Fuel = typeof FUELS[number];

/** It holds from its day until the fuel's next price, so a new price leaves earlier costs as they were. */
export interface FuelPrice {
  id: string;
  fuel: Fuel;
  from: string;
  /** In the account's currency, for a litre, a kWh or a kg. */
  price: number;
}

const LIST = "fuelPrices";

export const listFuelPrices = operation({
  access: "user",
  input: z.object(pagingInput),
  async run({ store }: { store: Store }, actor, paging) {
    return succeed(pageOf(await fuelPricesOf(store, actor.accountId), paging));
  },
});

/** Oldest first. */
export function fuelPricesOf(store: Store, accountId: string): Promise<FuelPrice[]> {
  return readList<FuelPrice>(store, accountId, LIST);
}

/** Null before the fuel's first price. */
export function fuelPriceOn(prices: readonly FuelPrice[], fuel: Fuel, day: string): number | null {
  return prices.findLast((price) => price.fuel === fuel && price.from <= day)?.price ?? null;
}

/** A second price for the same fuel and day replaces the first. */
export const saveFuelPrice = operation({
  access: "administrator",
  input: z.object({
    fuel: lowerCased(z.enum(FUELS)),
    price: numeric(z.number().min(0).max(1000)),
    from: dayInput.optional(),
  }),
  async run({ store, clock }: { store: Store; clock: Clock }, actor, { fuel, price, from }) {
    const entry: FuelPrice = {
      id: newId(),
      fuel,
      price,
      from: from ?? `${dateAt(clock.nowMs(), actor.timeZone)}`,
    };
    const saved = await editList<FuelPrice>(store, actor.accountId, LIST, (prices) => {
      const others = prices.filter((other) => other.fuel !== fuel || other.from !== entry.from);
      return succeed([...others, entry].sort((a, b) => a.from.localeCompare(b.from)));
    });
    return saved.ok ? succeed(entry) : saved;
  },
});

export const removeFuelPrice = operation({
  access: "administrator",
  input: z.object({ id: idInput }),
  run: ({ store }: { store: Store }, actor, { id }) =>
    editList<FuelPrice>(store, actor.accountId, LIST, (prices) => without(prices, id)),
});
