// How a year's value, and what the holder pays for it, fall on the months. The parts add up to the whole.
import type { DayRange } from "@/domain/kernel/mod.ts";
import { toCents } from "./grounds.ts";
import { daysHeldIn } from "./holding.ts";
import { addDays, dayCount } from "./local-days.ts";

/** Pay wants the same amount each month, so the last of `count` takes what the rounding has left. */
export function twelfthOf(
  yearly: number,
  { count, isLast }: { count: number; isLast: boolean },
  round: (amount: number) => number,
): number {
  const twelfth = round(yearly / 12);
  return isLast ? round(yearly * count / 12) - (count - 1) * twelfth : twelfth;
}

/** The difference of two running sums, so that the months add up to the year to the penny. */
export function partByDays(
  yearly: number,
  held: readonly DayRange[],
  year: DayRange,
  days: DayRange,
): number {
  const upTo = (to: string): number =>
    toCents(yearly * daysHeldIn(held, { from: year.from, to }) / dayCount(year));
  return daysHeldIn(held, days) === 0 ? 0 : toCents(upTo(days.to) - upTo(addDays(days.from, -1)));
}

/** Britain sets the year's payments against the year's value, so a month's surplus goes to later months, then earlier. */
export function paymentsOverYear(months: readonly { grossValue: number; paid: number }[]): number[] {
  let surplus = 0;
  function take(paid: number, grossValue: number): number {
    const payment = paid + surplus > 0 ? toCents(Math.min(paid + surplus, grossValue)) : 0;
    surplus = toCents(surplus + paid - payment);
    return payment;
  }
  const forwards = months.map(({ grossValue, paid }) => ({ grossValue, paid: take(paid, grossValue) }));
  return forwards.toReversed()
    .map(({ grossValue, paid }) => Number.isNaN(paid) ? paid : take(paid, grossValue)).reverse();
}
