import type { Unit } from "@/domain/units/mod.ts";
import type { Milestone, ServiceBook, ServiceInterval } from "./store.ts";

/** Time enough to book a workshop. An interval shorter than ten times these warns in its last tenth. */
const SOON = { days: 30, metres: 1_500_000, hours: 25 };
const DAYS_IN_A_MONTH = 30.44;

export const DUE_STATES = ["overdue", "soon", "ok"] as const;
export type DueState = typeof DUE_STATES[number];

/** What is left is negative once it is overdue, and null where that interval is not used. */
export interface Due {
  /** Null for the inspection. */
  interval: ServiceInterval | null;
  state: DueState;
  dueOn: string | null;
  daysLeft: number | null;
  leftM: number | null;
  hoursLeft: number | null;
}

/** The most urgent first. */
export function dueOf(unit: Unit, { intervals, history }: ServiceBook, now: Milestone): Due[] {
  const due = intervals.map((interval) => {
    const done = history.findLast(({ intervalId, day }) =>
      intervalId === interval.id && day >= interval.start.day
    );
    return dueByInterval(interval, done ?? interval.start, now);
  });
  if (unit.nextInspection) {
    const daysLeft = daysBetween(now.day, unit.nextInspection);
    const state = stateOf([[daysLeft, SOON.days]]);
    due.push({ interval: null, state, dueOn: unit.nextInspection, daysLeft, leftM: null, hoursLeft: null });
  }
  return due.sort(byUrgency);
}

export function byUrgency(a: Due, b: Due): number {
  const daysOf = ({ daysLeft }: Due): number => daysLeft ?? Number.MAX_SAFE_INTEGER;
  return DUE_STATES.indexOf(a.state) - DUE_STATES.indexOf(b.state) || daysOf(a) - daysOf(b);
}

export function monthsAfter(day: string, months: number): string {
  return `${Temporal.PlainDate.from(day).add({ months })}`;
}

function dueByInterval(interval: ServiceInterval, last: Milestone, now: Milestone): Due {
  const { everyM, everyHours, everyMonths } = interval;
  const dueOn = everyMonths === null ? null : monthsAfter(last.day, everyMonths);
  const daysLeft = dueOn === null ? null : daysBetween(now.day, dueOn);
  const leftM = everyM === null ? null : last.odometerM + everyM - now.odometerM;
  const hoursLeft = everyHours === null
    ? null
    : Math.round((last.operatingHours + everyHours - now.operatingHours) * 10) / 10;
  const state = stateOf([
    [daysLeft, Math.min(SOON.days, (everyMonths ?? 0) * DAYS_IN_A_MONTH / 10)],
    [leftM, Math.min(SOON.metres, (everyM ?? 0) / 10)],
    [hoursLeft, Math.min(SOON.hours, (everyHours ?? 0) / 10)],
  ]);
  return { interval, state, dueOn, daysLeft, leftM, hoursLeft };
}

function stateOf(margins: [left: number | null, soon: number][]): DueState {
  if (margins.some(([left]) => left !== null && left < 0)) return "overdue";
  return margins.some(([left, soon]) => left !== null && left <= soon) ? "soon" : "ok";
}

function daysBetween(from: string, to: string): number {
  return Temporal.PlainDate.from(from).until(to).days;
}
