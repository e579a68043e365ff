// Who had a benefit car on which days of a tax year.
import type { DayRange } from "@/domain/kernel/mod.ts";
import type { Country } from "@/domain/rates/mod.ts";
import type { CarBenefit, Unit } from "@/domain/units/mod.ts";
import { addDays, dayCount, sharedDays } from "./local-days.ts";

/** In Britain a car counts as available through a shorter gap. */
const MIN_BRITISH_GAP_DAYS = 30;

export interface HeldDays extends DayRange {
  tenureId?: string;
}

/** By holder, in order. A car that has never had one counts as held by nobody all year, so that its value shows. */
export function holdingsOf(
  { holders }: Unit,
  { firstRegistered }: CarBenefit,
  country: Country,
  year: DayRange,
): Map<string | null, HeldDays[]> {
  const possible = sharedDays(year, { from: firstRegistered, to: year.to });
  const holdings = new Map<string | null, HeldDays[]>();
  if (!possible) return holdings;
  if (holders.length === 0) return holdings.set(null, [possible]);
  for (const [userId, tenures] of Map.groupBy(holders, ({ userId }) => userId)) {
    const held = tenures.flatMap(({ id, from, to }, index) => {
      const resumed = tenures[index + 1]?.from;
      const isShortGap = country === "gb" && to && resumed &&
        dayCount({ from: to, to: resumed }) - 2 < MIN_BRITISH_GAP_DAYS;
      const days = sharedDays(possible, { from, to: isShortGap ? addDays(resumed, -1) : to ?? year.to });
      return days ? { ...days, tenureId: id } : [];
    });
    if (held.length > 0) holdings.set(userId, held);
  }
  return holdings;
}

export function daysHeldIn(held: readonly DayRange[], range: DayRange): number {
  return held.reduce((sum, days) => {
    const shared = sharedDays(days, range);
    return sum + (shared ? dayCount(shared) : 0);
  }, 0);
}

/** A holder who changes cars has the month's benefit of the one held longest, or on a tie of the new one. */
export function isReplacedIn(
  month: DayRange,
  held: readonly DayRange[],
  otherCars: readonly DayRange[][],
): boolean {
  const own = held.flatMap((days) => sharedDays(days, month) ?? []);
  return otherCars.some((other) => {
    const lead = daysHeldIn(other, month) - daysHeldIn(own, month);
    const isLater = other.some((days) => sharedDays(days, month) && days.from > (own[0]?.from ?? ""));
    // The day of the change can be in both periods. More than that is two cars at once.
    const bothDays = own.reduce((sum, days) => sum + daysHeldIn(other, days), 0);
    return bothDays <= 1 && (lead > 0 || (lead === 0 && isLater));
  });
}
