// What burning a litre, or a kg of gas, gives at the tailpipe. Life-cycle figures are never mixed in,
// so electricity is 0 everywhere: its emissions are counted where it is made.
import type { Account } from "@/domain/accounts/mod.ts";
import type { Fuel } from "@/domain/lists/mod.ts";

export interface Co2Factors {
  /** The first day for which they are meant. The oldest also serve for the time before it. */
  from: string;
  /** Set for figures that are published anew each year. */
  year: number | null;
  source: string;
  kgPerUnit: Record<Fuel, number>;
}

/** Swedish accounts use these too, since no current Swedish set was found. */
const NORWEGIAN: Co2Factors[] = [{
  from: "2010-01-01",
  year: null,
  source: "Miljødirektoratet, conversion tables for fossil fuel",
  kgPerUnit: { petrol: 2.32, diesel: 2.66, gas: 2.69, electric: 0 },
}];

/** Oldest first. */
export const CO2_FACTORS: Record<Account["country"], Co2Factors[]> = {
  se: NORWEGIAN,
  no: NORWEGIAN,
  gb: [{
    from: "2025-01-01",
    year: 2025,
    source: "UK Government GHG Conversion Factors 2025, pump blends, CO2e",
    kgPerUnit: { petrol: 2.06916, diesel: 2.57082, gas: 2.6033, electric: 0 },
  }],
};
