// Where this tax year is heading against the limits that change a driver's tax.
import { z } from "zod";
import { type DayRange, operation, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { taxYearOf } from "@/domain/rates/mod.ts";
import { searchInput, type TripDeps } from "@/domain/trips/mod.ts";
import { isGiven, type Unit } from "@/domain/units/mod.ts";
import { FIRST_MILES_M, HIGH_MILEAGE_M, MINOR_USE } from "./car.ts";
import { factsOf, maySeePayOf } from "./facts.ts";
import { addDays, dayCount } from "./local-days.ts";
import { isOwnCar, isRoadVehicle } from "./mileage-rate.ts";
import { byDriver, PrivateUse } from "./private-use.ts";
import { fleetOf, type Scope, scopeOf, type UnitName, unitNameOf, withDriverNames } from "./scope.ts";
import { type Use, useOf } from "./use.ts";

/** Fewer days than this say too little about the pace. */
const MIN_DAYS_OF_PACE = 14;

export const LIMIT_KINDS = ["minorUseDays", "minorUseDistance", "highMileage", "firstMiles"] as const;
export const OUTLOOKS = ["passed", "willPass", "staysBelow", "tooEarly"] as const;

export interface Limit {
  kind: typeof LIMIT_KINDS[number];
  /** Days for `minorUseDays`, and otherwise metres. */
  limit: number;
  soFar: number;
  /** For minor use, the driver's last in any car. */
  lastDay: string;
  /** By the last day, at the pace so far. */
  expected: number | null;
  outlook: typeof OUTLOOKS[number];
  /** The day on which it will be passed. */
  passesOn: string | null;
}

export interface Forecast extends UnitName {
  driverId: string | null;
  /** The tax year's last day, or the holder's. */
  lastDay: string;
  use: Use;
  limits: Limit[];
}

interface Pace {
  from: string;
  today: string;
  lastDay: string;
}

/** A row for each car and driver. A car with no benefit has the minor-use limits too, since passing them makes one. */
export const forecastTaxYear = operation({
  access: "user",
  input: z.object({ imeis: searchInput.imeis }),
  async run(deps: TripDeps, actor, search) {
    const scope = await scopeOf(deps, actor, search, { evenIfLocked: true });
    return scope.ok ? succeed(await forecastOf(deps, actor, scope.value)) : scope;
  },
});

export async function forecastOf(
  deps: TripDeps,
  actor: UserActor,
  scope: Scope,
): Promise<{ taxYear: string; rows: (Forecast & { driverName: string | null })[] }> {
  const year = taxYearOf(scope.country, scope.today);
  const fleet = scope.country === "gb" || scope.units.length === 0 ? [] : await fleetOf(deps, actor);
  const privateUse = new PrivateUse(deps, scope.days, year, fleet);
  const rows: Forecast[] = [];
  for (const unit of scope.units.filter(isRoadVehicle)) {
    const isShown = ({ driverId }: Forecast): boolean =>
      driverId === actor.userId || (isGiven(actor, unit.unitId) && maySeePayOf(actor, driverId));
    rows.push(...(await forecastsOf(deps, scope, unit, privateUse)).filter(isShown));
  }
  // After the chosen cars, so that none is read twice.
  for (const [userId, own] of scope.country === "gb" ? [] : Map.groupBy(rows, ({ driverId }) => driverId)) {
    if (!userId) continue;
    const { stretches, firstDay = scope.today } = await privateUse.of({ accountId: actor.accountId, userId });
    const held = fleet.filter((unit) => unit.benefit && tenureOf(unit, userId, year));
    const lastDays = [
      ...own.map(({ lastDay }) => lastDay),
      ...held.map((unit) => lastDayOf(unit, userId, year)),
    ];
    const pace = { from: firstDay, today: scope.today, lastDay: lastDays.sort().at(-1) ?? year.to };
    const personal = minorUseLimits(useOf(stretches), pace);
    for (const row of own) {
      row.limits = row.limits.map((limit) => personal.find(({ kind }) => kind === limit.kind) ?? limit);
    }
  }
  return { taxYear: year.label, rows: await withDriverNames(deps, actor, rows) };
}

async function forecastsOf(
  deps: TripDeps,
  scope: Scope,
  unit: Unit,
  privateUse: PrivateUse,
): Promise<Forecast[]> {
  const { country, today } = scope;
  const isOwn = isOwnCar(unit);
  if ((country === "gb") !== isOwn) return [];
  const { norwegianMethod } = await factsOf(deps.store, unit);
  return [...byDriver(unit, await privateUse.read(unit))].map(([driverId, stretches]) => {
    const lastDay = lastDayOf(unit, driverId, privateUse.year);
    const pace = { from: stretches[0]?.day ?? today, today, lastDay };
    const use = useOf(stretches);
    const limits = country === "gb" ? [limitOf("firstMiles", FIRST_MILES_M, use.businessM, pace)] : [
      ...minorUseLimits(use, pace),
      ...unit.benefit && (country === "se" || norwegianMethod === "firmabil")
        ? [limitOf("highMileage", HIGH_MILEAGE_M[country], use.businessM, pace)]
        : [],
    ];
    return { ...unitNameOf(unit), driverId, lastDay, use, limits };
  });
}

function tenureOf(
  { holders }: Unit,
  driverId: string | null,
  year: DayRange,
): Unit["holders"][number] | undefined {
  return holders.findLast(({ userId, to }) => userId === driverId && (to ?? year.to) >= year.from);
}

function lastDayOf(unit: Unit, driverId: string | null, year: DayRange): string {
  const to = tenureOf(unit, driverId, year)?.to;
  return to && to < year.to ? to : year.to;
}

function minorUseLimits({ privateDays, privateM }: Use, pace: Pace): Limit[] {
  return [
    limitOf("minorUseDays", MINOR_USE.days, privateDays, pace),
    limitOf("minorUseDistance", MINOR_USE.distanceM, privateM, pace),
  ];
}

function limitOf(
  kind: Limit["kind"],
  limit: number,
  soFar: number,
  { from, today, lastDay }: Pace,
): Limit {
  const daysBehind = dayCount({ from, to: today });
  const daysAhead = dayCount({ from: addDays(today, 1), to: lastDay });
  const perDay = soFar / Math.max(1, daysBehind);
  const expected = daysBehind >= MIN_DAYS_OF_PACE || daysAhead === 0
    ? Math.round(soFar + perDay * daysAhead)
    : null;
  const passes = (value: number): boolean =>
    value > limit || (value === limit && limit === HIGH_MILEAGE_M.se);
  const outlook = passes(soFar)
    ? "passed"
    : expected === null
    ? "tooEarly"
    : passes(expected)
    ? "willPass"
    : "staysBelow";
  const daysToPass = Math.min(daysAhead, Math.floor((limit - soFar) / perDay) + 1);
  return {
    kind,
    limit,
    soFar,
    lastDay,
    expected,
    outlook,
    passesOn: outlook === "willPass" ? addDays(today, daysToPass) : null,
  };
}
