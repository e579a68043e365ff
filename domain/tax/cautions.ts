// What someone must look at before relying on a benefit's value.
import type { DayRange } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import type { HeldDays } from "./holding.ts";
import { type UnitName, unitNameOf } from "./scope.ts";
import type { Stretch } from "./use.ts";

export const CAUTION_KINDS = ["minorUse", "minorUseUnproven", "drivenUnheld", "drivenByColleague"] as const;

export interface Caution extends UnitName {
  kind: typeof CAUTION_KINDS[number];
  driverId: string | null;
  /** `YYYY-MM`. */
  month: string;
}

/** Those are one verdict on a holder's whole year, while the others are about a month's driving. */
export function isAboutMinorUse(kind: string): boolean {
  return kind === "minorUse" || kind === "minorUseUnproven";
}

/** Private driving in a benefit car that is in no holder's figures, once for each driver and month. */
export function untaxedDriving(
  unit: Unit,
  holdings: ReadonlyMap<string | null, HeldDays[]>,
  stretches: readonly Stretch[],
  months: readonly DayRange[],
): Caution[] {
  const cautions = new Map<string, Caution>();
  for (const { kind: use, day, driverId } of stretches) {
    const hasDay = ({ from, to }: DayRange): boolean => from <= day && day <= to;
    if (use === "business" || holdings.get(driverId)?.some(hasDay) || !months.some(hasDay)) continue;
    const holding = [...holdings].find(([, held]) => held.some(hasDay));
    if (holding && (!driverId || !holding[0])) continue;
    const [kind, month] = [holding ? "drivenByColleague" : "drivenUnheld", day.slice(0, 7)] as const;
    cautions.set(kind + month + driverId, { ...unitNameOf(unit), kind, driverId, month });
  }
  return [...cautions.values()];
}
