import { monthAfter } from "@/domain/attestation/mod.ts";
import type { Country } from "@/domain/rates/mod.ts";

export const PAY_KINDS = ["carBenefit", "fuelBenefit", "tollBenefit", "mileage", "taxableMileage"] as const;
export type PayKind = typeof PAY_KINDS[number];

/** From the month of use to the month of pay. Pay is run before its month is over, so all that needs trips waits. */
export const MONTHS_BACK: Record<PayKind, number> = {
  carBenefit: 0,
  fuelBenefit: 1,
  tollBenefit: 2,
  mileage: 1,
  taxableMileage: 1,
};

export function payMonthOf({ kind, monthOfUse }: { kind: PayKind; monthOfUse: string }): string {
  return monthAfter(monthOfUse, MONTHS_BACK[kind]);
}

/** Norway's car benefit includes the fuel, and only its mileage rate is above the tax-free one. */
export function payKindsIn(country: Country): PayKind[] {
  return PAY_KINDS.filter((kind) => kind !== (country === "no" ? "fuelBenefit" : "taxableMileage"));
}
