// Tolls by unit, driver and period. A passage keeps its part of its day's charge, whatever the filter.
import { namesOfUsers } from "@/domain/accounts/mod.ts";
import { countWhile, operation, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { billsIn } from "@/domain/payroll/mod.ts";
import { type Grounds, scopeOver, sumOfKnown } from "@/domain/tax/mod.ts";
import {
  amountsBy,
  type Passage,
  type PeriodSum,
  type TollAmounts,
  type TollDeps,
  tollsIn,
} from "@/domain/tolls/mod.ts";
import { isGiven, type Unit } from "@/domain/units/mod.ts";
import { filterInput } from "./filter.ts";
import { periodsOf, type ReportPeriod } from "./periods.ts";
import {
  inTaxCurrency,
  passes,
  type ReportUnit,
  reportUnitOf,
  type Scope,
  selectUnits,
} from "./selection.ts";
import { inDriverOrder, type Tallied } from "./tally.ts";

export interface TollSums extends TollAmounts {
  /** Null when tolls are unknown. */
  businessPassages: number | null;
  /** With those on trips to review. Null also when some are hidden, since only their driver may count those. */
  privatePassages: number | null;
}

/** The sums are of the country's own tolls. */
export interface CongestionReport
  extends Pick<Tallied<TollSums>, "scope" | "total" | "byDriver" | "byPeriod"> {
  byUnit: (TollSums & { unit: ReportUnit })[];
  /** Those that the actor may see and that nobody has removed, by unit and then in order. */
  passages: Passage[];
  passagesAbroad: Passage[];
  abroad: (TollAmounts & { unit: ReportUnit; currency: string })[];
  driverNames: ReadonlyMap<string, string>;
  /** Units with trips that have no route, whose passages cannot be found. */
  unrouted: ReportUnit[];
  /** Months for which payroll has a bill, which it uses in place of the estimate. */
  billed: { unit: ReportUnit; month: string }[];
  pricesFromLater: boolean;
  /** Some unit shares a mixed day's congestion tax by the number of passages. */
  splitsByCount: boolean;
  grounds: Grounds;
}

export const congestionReport = operation({
  access: "seeReports",
  input: filterInput,
  async run(deps: TollDeps, actor, filter) {
    const found = await selectUnits(deps, actor, filter);
    return found.ok ? succeed(await congestionOf(deps, actor, found.value.scope, found.value.units)) : found;
  },
});

export async function congestionOf(
  deps: TollDeps,
  actor: UserActor,
  scope: Scope,
  units: Unit[],
): Promise<CongestionReport> {
  const { filter, period, isPartial } = scope;
  const periods = periodsOf(filter, filter.group, actor.timeZone);
  const periodAt = (atMs: number): string =>
    (periods[countWhile(periods, ({ fromMs }) => fromMs <= atMs) - 1] as ReportPeriod).from;
  const tolls = await tollsIn(deps, actor, await scopeOver(deps, scope.account, units), {
    periodAt,
    periodOf: () => period,
    includes: (unit, trip) => !isPartial || passes(actor, filter, unit, trip),
  });
  const { currency, grounds, pricesFromLater, splitsByCount } = tolls;
  const isAtHome = (item: { currency: string }): boolean => item.currency === currency;
  const made = tolls.passages.filter(({ state }) => state !== "removed");
  const [sums, passages] = [tolls.sums.filter(isAtHome), made.filter(isAtHome)];
  const isCharted = tolls.total !== null || sums.length > 0;

  function sumsOf(some: readonly PeriodSum[] = [], passed: readonly Passage[] = []): TollSums {
    if (!isCharted) return { ...amountsBy(() => null), businessPassages: null, privatePassages: null };
    const amounts = amountsOf(some);
    const businessPassages = passed.reduce((count, { use }) => count + Number(use === "business"), 0);
    const privatePassages = amounts.hidden === 0 ? passed.length - businessPassages : null;
    return { ...amounts, businessPassages, privatePassages };
  }
  function sumsBy<Key>(
    ofSum: (sum: PeriodSum) => Key,
    ofPassage: (passage: Passage) => Key,
  ): (key: Key) => TollSums {
    const [some, passed] = [Map.groupBy(sums, ofSum), Map.groupBy(passages, ofPassage)];
    return (key) => sumsOf(some.get(key), passed.get(key));
  }
  const ofUnit = sumsBy(({ imei }) => imei, ({ imei }) => imei);
  const ofDriver = sumsBy(({ driverId }) => driverId, ({ driverId }) => driverId);
  const ofPeriod = sumsBy(({ period }) => period, ({ atMs }) => periodAt(atMs));

  const named = units.map((unit) => reportUnitOf(actor, unit));
  const imeis = new Set(sums.map(({ imei }) => imei));
  const drivers = new Map(sums.map(({ driverId, driverName }) => [driverId, driverName]));
  const foreign = Map.groupBy(tolls.sums.filter((sum) => !isAtHome(sum)), ({ imei }) => imei);
  const people = new Set(made.flatMap(({ decidedById }) => decidedById ?? []));
  for (const { driverId } of tolls.sums) if (driverId) people.add(driverId);
  const unrouted = new Set(tolls.unseen.flatMap(({ imei, reason }) => reason === "noRoute" ? imei : []));
  const bills = await billsIn(deps.store, actor.accountId, {
    first: filter.from.slice(0, 7),
    last: filter.to.slice(0, 7),
  });
  const billsOf = Map.groupBy(bills, ({ unitId }) => unitId);
  return {
    unrouted: named.filter(({ imei }) => unrouted.has(imei)),
    billed: units.filter(({ unitId }) => isGiven(actor, unitId)).flatMap((unit) =>
      (billsOf.get(unit.unitId) ?? []).map(({ month }) => ({ unit: reportUnitOf(actor, unit), month }))
    ),
    scope: inTaxCurrency(scope),
    grounds,
    pricesFromLater,
    splitsByCount,
    passages,
    total: sumsOf(sums, passages),
    byUnit: named.filter(({ imei }) => imeis.has(imei)).map((unit) => ({ ...ofUnit(unit.imei), unit })),
    byDriver: [...drivers].map(([driverId, driverName]) => ({ ...ofDriver(driverId), driverId, driverName }))
      .sort(inDriverOrder),
    byPeriod: isCharted ? periods.map((period) => ({ ...ofPeriod(period.from), period })) : [],
    passagesAbroad: made.filter((passage) => !isAtHome(passage)),
    abroad: named.flatMap((unit) =>
      [...Map.groupBy(foreign.get(unit.imei) ?? [], ({ currency }) => currency)]
        .map(([currency, some]) => ({ ...amountsOf(some), unit, currency }))
    ),
    driverNames: await namesOfUsers(deps.store, actor.accountId, [...people]),
  };
}

function amountsOf(sums: readonly PeriodSum[]): TollAmounts {
  return amountsBy((name) => sumOfKnown(sums.map((sum) => sum[name])));
}
