// A silent tracker looks just like a parked car. Only the odometer can show that a logbook has all the driving.
import type { DayRange, Period } from "@/domain/kernel/mod.ts";
import { deletedUntilMs, figuresIn, readingTimesOf, type TripDeps } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { addDays, type LocalDays, monthsOf } from "./local-days.ts";
import type { Stretch } from "./use.ts";

/** What the car may have been driven outside its trips, although they agree with the odometer. */
export interface Slack {
  gaps: Stretch[];
  /** What the trips were lengthened by, to fit the readings. */
  scaledM: number;
}

/** Null unless the days lie between two readings, and the trips between those add up to them. */
export async function slackIn(
  deps: TripDeps,
  days: LocalDays,
  unit: Unit,
  range: DayRange,
): Promise<Slack | null> {
  const between = readingsAround(await readingTimesOf(deps.store, unit), days, range);
  if (!between || await deletedUntilMs(deps.store, unit) > days.startOf(range.from)) return null;
  const { trips, unexplained, scaledM } = await figuresIn(deps, unit, between);
  if (unexplained.length > 0) return null;
  // A gap is known by the trip after it, so the first one after the range counts too.
  const { fromMs, untilMs } = days.periodOf(range);
  const gaps = trips().filter(({ startMs, gapM }, index, all) =>
    gapM > 0 && startMs >= fromMs && (all[index - 1]?.startMs ?? 0) < untilMs
  );
  return {
    scaledM,
    gaps: gaps.map(({ startMs, gapM }) => ({
      day: days.dayAt(startMs),
      distanceM: gapM,
      driverId: null,
      kind: "unexplained",
    })),
  };
}

/**
 * The begun months of a holding in which nothing shows whether the car was driven.
 * This month is spared once the year has a trip, since it is valued on the trips so far.
 */
export async function unloggedMonths(
  deps: TripDeps,
  { days, today }: { days: LocalDays; today: string },
  unit: Unit,
  held: readonly DayRange[],
  stretches: readonly Stretch[],
): Promise<string[]> {
  const logged = new Set(stretches.map(({ day }) => day.slice(0, 7)));
  if (stretches.length > 0) logged.add(today.slice(0, 7));
  const readingsMs = await readingTimesOf(deps.store, unit);
  return held.flatMap(monthsOf)
    .filter((one) => one.from <= today && !logged.has(one.month) && !readingsAround(readingsMs, days, one))
    .map(({ month }) => month);
}

/** From just after a reading on or before the first day, through one on or after the last. */
function readingsAround(readingsMs: number[], days: LocalDays, { from, to }: DayRange): Period | null {
  const [secondDayMs, lastDayMs] = [days.startOf(addDays(from, 1)), days.startOf(to)];
  const openingMs = readingsMs.findLast((atMs) => atMs < Math.min(secondDayMs, lastDayMs));
  const closingMs = readingsMs.find((atMs) => atMs >= lastDayMs);
  return openingMs === undefined || closingMs === undefined
    ? null
    : { fromMs: openingMs + 1, untilMs: closingMs + 1 };
}
