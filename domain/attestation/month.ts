// A month is one driver's trips that start in a calendar month of the account's zone, in whatever units.
import { z } from "zod";
import {
  dateAt,
  type DayRange,
  type Language,
  type Period,
  purge,
  put,
  says,
  type Store,
  typed,
  type Write,
} from "@/domain/kernel/mod.ts";
import type { Totals, Traits } from "@/domain/trips/mod.ts";

/** Stands for a user in the months of the trips that have no driver. */
export const NO_DRIVER_ID = "none";

export const MONTH_ACTIONS = ["submitted", "attested", "returned", "unlocked", "reminded"] as const;

/** `incomplete`: trips have come or moved to it since it was attested. */
export const MONTH_STATUSES = ["empty", "open", "submitted", "returned", "attested", "incomplete"] as const;
export type MonthStatus = typeof MONTH_STATUSES[number];

export interface MonthEvent {
  action: typeof MONTH_ACTIONS[number];
  atMs: number;
  userId: string;
  userName: string;
  note: string | null;
  /** An administrator attested it although its driver had not submitted it. */
  withoutDriver: boolean;
  /** As they stood then. */
  byTypeM: Totals["byTypeM"];
}

export interface MonthRef {
  accountId: string;
  /** Or `NO_DRIVER_ID`. */
  userId: string;
  /** `YYYY-MM`. */
  month: string;
}

/** What it takes to tell whose month a trip is in, and how far it has come. A trip's stored figures have it too. */
export type Filed = Pick<Traits, "attested" | "driverId">;

/** Keeps a month within one stored value. Only reminders ever get this many. */
const MAX_EVENTS = 150;

export const monthInput: z.ZodType<string> = typed(
  z.string(says("InvalidMonth")).regex(/^20\d\d-(0[1-9]|1[0-2])$/, says("InvalidMonth")),
);

export async function eventsOf(store: Store, ref: MonthRef): Promise<MonthEvent[]> {
  return (await store.get<MonthEvent[]>(keyOf(ref))).value ?? [];
}

export function eventsWrite(ref: MonthRef, events: readonly MonthEvent[]): Write {
  const oldest = Math.max(0, events.findIndex(({ action }) => action === "reminded"));
  return put(keyOf(ref), events.length > MAX_EVENTS ? events.toSpliced(oldest, 1) : events);
}

export function statusOf(events: readonly MonthEvent[], trips: readonly Filed[]): MonthStatus {
  const action = standingEvent(events)?.action;
  if (action === "attested") return trips.every(({ attested }) => attested) ? "attested" : "incomplete";
  if (action === "submitted" || action === "returned") return action;
  return trips.length > 0 ? "open" : "empty";
}

/** The last that changed the month's status. */
export function standingEvent(events: readonly MonthEvent[]): MonthEvent | undefined {
  return events.findLast(({ action }) => action !== "reminded");
}

export function awaitsDriver(status: MonthStatus): boolean {
  return status === "open" || status === "returned" || status === "incomplete";
}

/** The user whose month a trip is in. An attested one stays where it was attested. */
export function ownerOf({ attested, driverId }: Filed, driverlessOwnerId: string): string {
  return attested ? attested.ofUserId ?? NO_DRIVER_ID : driverId ?? driverlessOwnerId;
}

export function periodOfMonths(first: string, last: string, timeZone: string): Period {
  const startOf = (month: string): number =>
    Temporal.PlainDate.from(`${month}-01`).toZonedDateTime(timeZone).epochMilliseconds;
  return { fromMs: startOf(first), untilMs: startOf(monthAfter(last, 1)) };
}

export function daysOfMonth(month: string): DayRange {
  return { from: `${month}-01`, to: `${month}-${Temporal.PlainYearMonth.from(month).daysInMonth}` };
}

export function isMonthOver(month: string, nowMs: number, timeZone: string): boolean {
  return month < monthAt(nowMs, timeZone);
}

export function monthAt(atMs: number, timeZone: string): string {
  return `${dateAt(atMs, timeZone).toPlainYearMonth()}`;
}

export function monthAfter(month: string, months: number): string {
  return `${Temporal.PlainYearMonth.from(month).add({ months })}`;
}

/** Oldest first. */
export function monthsUpTo(last: string, count: number): [string, ...string[]] {
  const later = Array.from({ length: count - 1 }, (_, index) => monthAfter(last, index + 2 - count));
  return [monthAfter(last, 1 - count), ...later];
}

/** "mars 2026", as it stands within a sentence. */
export function monthInWords(month: string, language: Language): string {
  return new Date(`${month}-01`).toLocaleDateString(language, {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
}

export async function removeMonthsBefore(store: Store, accountId: string, month: string): Promise<void> {
  await purge(store, { prefix: ["months", accountId] }, ({ key }) => String(key.at(-1)) < month);
}

function keyOf({ accountId, userId, month }: MonthRef): Deno.KvKey {
  return ["months", accountId, userId, month];
}
