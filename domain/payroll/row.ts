import { type Allowance, type BenefitMonth, type Caution, type Line, toCents } from "@/domain/tax/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { PAY_KINDS, type PayKind } from "./kinds.ts";

/** `skipped` belongs to a month that was never exported, and `correction` to one that was. */
export const ROW_TYPES = ["regular", "skipped", "correction"] as const;

export const HOLD_REASONS = [
  "noDriver",
  "removedUser",
  "otherCurrency",
  "noEmployeeNumber",
  "unknownAmount",
] as const;

/** A British April has one for each of its tax years, and mileage one for each rate. */
export type PayWorking =
  | { of: "car"; taxYear: string; lines: Line[] } & Pick<BenefitMonth, "daysHeld" | "grossValue" | "payment">
  | { of: "fuel"; taxYear: string; lines: Line[] }
  | { of: "tollEstimate"; total: number | null }
  /** The row's part of the bill is `part` of `whole`: both estimated amounts, or both metres. */
  | { of: "tollBill"; billed: number; splitBy: "estimate" | "distance"; part: number; whole: number }
  | { of: "mileage" } & Pick<Allowance, "distanceM" | "rateName" | "rate" | "amount" | "taxFreeAmount">;

/** Some of what today's calculation gives. */
export interface Due {
  userId: string | null;
  unit: Unit;
  kind: PayKind;
  monthOfUse: string;
  currency: string;
  amount: number | null;
  distanceM?: number;
  working: PayWorking;
}

/** What the calculation could not settle, in a month of use. */
export interface PayCaution extends Omit<Caution, "kind"> {
  kind: Caution["kind"] | "tollsWithoutRoute";
}

interface RowFacts {
  /** The same in every file for one person, unit, kind and month of use. */
  id: string;
  type: typeof ROW_TYPES[number];
  userId: string | null;
  employeeNumber: string | null;
  name: string | null;
  kind: PayKind;
  code: string;
  monthOfUse: string;
  unitId: string;
  imei: string;
  unitName: string;
  registrationNumber: string | null;
  currency: string;
  /** The sum of the same row in earlier files. `amount` is what the calculation gives less this. */
  exportedBefore: number;
  /** Only for tax-free mileage. Like the amount, it is a difference. */
  distanceM: number | null;
  /** Empty when nothing is due any more. */
  workings: PayWorking[];
}

export interface PayRow extends RowFacts {
  userId: string;
  employeeNumber: string;
  amount: number;
}

/** Left out of the file. It comes in a later one if its reason goes away. */
export interface HeldRow extends RowFacts {
  amount: number | null;
  reason: typeof HOLD_REASONS[number];
}

export interface PayTotal {
  kind: PayKind;
  code: string;
  amount: number;
  /** The part of the amount that corrects earlier files. */
  corrections: number;
}

/** Benefits are taxed and mileage is paid, so there is no sum of them all. */
export function totalsOf(rows: readonly PayRow[]): PayTotal[] {
  const sum = (some: PayRow[]): number => toCents(some.reduce((total, { amount }) => total + amount, 0));
  return PAY_KINDS.flatMap((kind) => {
    const own = rows.filter((row) => row.kind === kind);
    const corrections = sum(own.filter(({ type }) => type === "correction"));
    return own[0] ? { kind, code: own[0].code, amount: sum(own), corrections } : [];
  });
}
