// What every calculation over real units begins with.
import { type Account, findAccount, namesOfUsers } from "@/domain/accounts/mod.ts";
import {
  type DayRange,
  isWithin,
  type Outcome,
  type Refusal,
  refuse,
  refuseField,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { type Country, CURRENCY_OF, rateBookOf, taxYearOf } from "@/domain/rates/mod.ts";
import { type TripDeps, unitsInSearch } from "@/domain/trips/mod.ts";
import { knownUnits, type Unit } from "@/domain/units/mod.ts";
import { Inquiry } from "./grounds.ts";
import { addDays, LocalDays } from "./local-days.ts";

/** Days are compared as texts, so those around a range must have four digits too. */
const FIRST_DAY = "1001-01-01";
const LAST_DAY = "9997-12-31";

export interface Scope {
  units: Unit[];
  country: Country;
  /** The country's. Every amount is in it. */
  currency: string;
  /** The account's prices are in the country's currency. */
  pricesFit: boolean;
  /** Tax years and months are the account's, whichever zone a caller has chosen. */
  days: LocalDays;
  today: string;
  inquiry: Inquiry;
}

export interface UnitName {
  imei: string;
  unitName: string;
  registrationNumber: string | null;
}

export async function scopeOf(
  deps: TripDeps,
  actor: UserActor,
  search: { imeis: string[] } & Partial<DayRange>,
  lookup: { evenIfLocked: boolean },
): Promise<Outcome<Scope>> {
  const { from, to } = search;
  const refusal = from && to && rangeRefusal({ from, to });
  if (refusal) return refusal;
  const [units, account] = await Promise.all([
    unitsInSearch(deps.store, actor, search.imeis, lookup),
    findAccount(deps.store, actor.accountId),
  ]);
  if (!units.ok) return units;
  return account
    ? succeed(await scopeOver(deps, account, units.value))
    : refuse("notFound", "AccountNotFound");
}

/** For units that are already found. It checks nothing. */
export async function scopeOver(
  { store, clock }: TripDeps,
  { country, currency, timeZone }: Pick<Account, "country" | "currency" | "timeZone">,
  units: Unit[],
): Promise<Scope> {
  const days = new LocalDays(timeZone);
  return {
    units,
    country,
    days,
    today: days.dayAt(clock.nowMs()),
    inquiry: new Inquiry(await rateBookOf(store)),
    currency: CURRENCY_OF[country],
    pricesFit: currency === CURRENCY_OF[country],
  };
}

export function rangeRefusal({ from, to }: DayRange): Refusal | null {
  if (to < from) return refuseField("to", "EndBeforeStart");
  if (from < FIRST_DAY || to > LAST_DAY) return refuseField(from < FIRST_DAY ? "from" : "to", "InvalidDay");
  return isWithin({ from, to }, { months: 12 }) ? null : refuseField("to", "MaxTwelveMonths");
}

/** Those that the range touches, whole. */
export function taxYearsOf(country: Country, { from, to }: DayRange): ReturnType<typeof taxYearOf>[] {
  const first = taxYearOf(country, from);
  return first.to >= to ? [first] : [first, ...taxYearsOf(country, { from: addDays(first.to, 1), to })];
}

export async function withDriverNames<Row extends { driverId: string | null }>(
  { store }: Pick<TripDeps, "store">,
  { accountId }: UserActor,
  rows: Row[],
): Promise<(Row & { driverName: string | null })[]> {
  const names = await namesOfUsers(store, accountId, rows.flatMap(({ driverId }) => driverId ?? []));
  return rows.map((row) => ({ ...row, driverName: names.get(row.driverId ?? "") ?? null }));
}

export function unitNameOf({ tracker, name, registrationNumber }: Unit): UnitName {
  return { imei: tracker.imei, unitName: name, registrationNumber };
}

/** For rules that count a person's other cars, also those that are not chosen or that the actor may not see. */
export function fleetOf({ store }: Pick<TripDeps, "store">, actor: UserActor): Promise<Unit[]> {
  return knownUnits(store, { ...actor, administrator: true });
}
