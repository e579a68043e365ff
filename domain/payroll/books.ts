// The account as payroll sees it, and how a whole fleet and several years are asked of the tax calculations.
import { findAccount } from "@/domain/accounts/mod.ts";
import { daysOfMonth, monthAfter } from "@/domain/attestation/mod.ts";
import {
  type DayRange,
  type Outcome,
  refuse,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { type Country, CURRENCY_OF } from "@/domain/rates/mod.ts";
import type { Grounds } from "@/domain/tax/mod.ts";
import { MAX_UNITS_IN_SEARCH } from "@/domain/trips/mod.ts";
import { knownUnits, type Unit } from "@/domain/units/mod.ts";

export interface Books {
  actor: UserActor;
  country: Country;
  /** The country's, since that is what its tax is in. */
  currency: string;
  timeZone: string;
  /** With those that are archived or locked. */
  units: Unit[];
}

/** `YYYY-MM`, both included. */
export interface Months {
  first: string;
  last: string;
}

export async function booksOf(store: Store, actor: UserActor): Promise<Outcome<Books>> {
  const [account, units] = await Promise.all([findAccount(store, actor.accountId), knownUnits(store, actor)]);
  if (!account) return refuse("notFound", "AccountNotFound");
  const { country, timeZone } = account;
  return succeed({ actor, country, currency: CURRENCY_OF[country], timeZone, units });
}

export function daysOf({ first, last }: Months): DayRange {
  return { from: `${first}-01`, to: daysOfMonth(last).to };
}

type Search = DayRange & { imeis: string[] };

/** A calculation takes only so many units and twelve months, so it is asked in parts. */
export async function calculate<Found extends { rows: { imei: string }[]; grounds: Grounds }>(
  { units }: Books,
  months: Months,
  list: (search: Search) => Promise<Outcome<Found>>,
): Promise<
  Outcome<{ rows: (Found["rows"][number] & { unit: Unit })[]; grounds: Grounds[]; parts: Found[] }>
> {
  const rows: (Found["rows"][number] & { unit: Unit })[] = [];
  const parts: Found[] = [];
  for (let start = 0; start < units.length; start += MAX_UNITS_IN_SEARCH) {
    const byImei = new Map(
      units.slice(start, start + MAX_UNITS_IN_SEARCH).map((unit) => [unit.tracker.imei, unit]),
    );
    for (const year of byCalendarYear(months)) {
      const found = await list({ imeis: [...byImei.keys()], ...daysOf(year) });
      if (!found.ok) return found;
      for (const row of found.value.rows) {
        const unit = byImei.get(row.imei);
        // A tracker was replaced just now. Going on would reverse all that its unit has had.
        if (!unit) return refuse("invalid", "PayrollChanged");
        rows.push({ ...row, unit });
      }
      parts.push(found.value);
    }
  }
  return succeed({ rows, grounds: parts.map(({ grounds }) => grounds), parts });
}

function byCalendarYear({ first, last }: Months): Months[] {
  const december = `${first.slice(0, 4)}-12`;
  if (last <= december) return [{ first, last }];
  return [{ first, last: december }, ...byCalendarYear({ first: monthAfter(december, 1), last })];
}
