import type { Fuel } from "@/domain/lists/mod.ts";
import type { CarBenefit, Unit } from "@/domain/units/mod.ts";
import type { HolderTerms, VehicleFacts } from "./facts.ts";
import type { Inquiry } from "./grounds.ts";

/** All that a country's formula needs for one car, one holder and one tax year. */
export interface CarYear {
  unit: Unit;
  benefit: CarBenefit;
  facts: VehicleFacts;
  terms: HolderTerms;
  /** The day whose rates count. */
  day: string;
  businessM: number;
  inquiry: Inquiry;
}

/** From this business distance in a calendar year the value is lower. Norway asks for more than it. */
export const HIGH_MILEAGE_M = { se: 30_000_000, no: 40_000_000 } as const;

/** Private use within both limits is no benefit, in Sweden and in Norway. */
export const MINOR_USE = { days: 10, distanceM: 1_000_000 } as const;

export const METRES_IN_MILE = 1609.344;

/** The first 10,000 business miles of a British tax year have the higher rate. */
export const FIRST_MILES_M = 10_000 * METRES_IN_MILE;

export function isElectric({ fuel }: Unit, { drivetrain }: VehicleFacts): boolean {
  return fuel === "electric" && drivetrain === null;
}

/** What a consumption and a price are given for. */
export const FUEL_UNITS: Record<Fuel, string> = { petrol: "l", diesel: "l", electric: "kWh", gas: "kg" };
