// Passages and their sums, as an actor may see them.
import { z } from "zod";
import {
  type DayRange,
  operation,
  type Outcome,
  type Period,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import {
  type Grounds,
  known,
  type LedgerTrip,
  LocalDays,
  maySeePayOf,
  type Scope,
  scopeOf,
  sumOfKnown,
  type TripTest,
  type UnitName,
  unitNameOf,
  wholeMonthsOf,
  withDriverNames,
} from "@/domain/tax/mod.ts";
import { isOpenTo, noteLooks, searchInput } from "@/domain/trips/mod.ts";
import { isGiven, isLockedOut, type Unit } from "@/domain/units/mod.ts";
import { type TollDeps, tollMapOf } from "./map.ts";
import { passagesOfEach, type UnitPassage } from "./passages.ts";
import { PriceList } from "./prices.ts";
import { currencyAt, type Doubt, type Scheme } from "./station.ts";
import { amountsBy, isTollBenefit, type PeriodSum, Tally, type TollAmounts, type TollSum } from "./tally.ts";
import { type UnseenTolls, unseenTollsOf } from "./unseen.ts";

export const PASSAGE_STATES = ["found", "confirmed", "added", "removed"] as const;
export const PASSAGE_USES = ["business", "private", "toReview"] as const;

export interface Passage extends UnitName {
  atMs: number;
  tripStartMs: number;
  driverId: string | null;
  stationId: string;
  stationName: string;
  scheme: Scheme;
  use: typeof PASSAGE_USES[number];
  state: typeof PASSAGE_STATES[number];
  /** Who confirmed, added or removed it. */
  decidedById: string | null;
  /** A doubtful passage is counted until someone removes it. */
  doubt: Doubt | null;
  currency: string;
  /** On its own, before hour rules and caps. */
  price: number | null;
  amount: number | null;
}

export interface Tolls<Sum = TollSum> extends TollAmounts {
  /** The country's. Tolls abroad are only in `sums` and `passages`, in their own currencies. */
  currency: string;
  sums: (Sum & { driverName: string | null })[];
  /** By unit, and in order within each. */
  passages: Passage[];
  unseen: UnseenTolls[];
  /** Some Norwegian prices were imported for a later day than they were used for. */
  pricesFromLater: boolean;
  /** Some unit shares a mixed day's congestion tax by the number of passages. */
  splitsByCount: boolean;
  grounds: Grounds;
}

export interface TollQuery {
  periodOf(unit: Unit): Period;
  /** Names the period that an instant is added to. */
  periodAt(atMs: number): string;
  /** It is asked after the day's charge is shared out, so a filter changes no passage's amount. */
  includes?: TripTest;
  onlyBenefit?: boolean;
}

/** A passage belongs to its own day, also on a trip that began the day before. */
export const listTolls = operation({
  access: "user",
  input: z.object(searchInput),
  run: (deps: TollDeps, actor, search) => tollsOf(deps, actor, search, { onlyBenefit: false }),
});

/** For payroll. It is a benefit value, so a lock does not hide it, but leaves only whole months. */
export const listTollBenefits = operation({
  access: "user",
  input: z.object(searchInput),
  async run(deps: TollDeps, actor, search) {
    const tolls = await tollsOf(deps, actor, search, { onlyBenefit: true });
    if (!tolls.ok) return tolls;
    const { currency, benefit, sums, unseen, pricesFromLater, grounds } = tolls.value;
    const rows = sums.map((
      { business: _business, private: _private, toReview: _toReview, hidden: _hidden, ...row },
    ) => row);
    return succeed({ currency, benefit, rows, unseen, pricesFromLater, grounds });
  },
});

async function tollsOf(
  deps: TollDeps,
  actor: UserActor,
  search: DayRange & { imeis: string[] },
  { onlyBenefit }: { onlyBenefit: boolean },
): Promise<Outcome<Tolls>> {
  const scope = await scopeOf(deps, actor, search, { evenIfLocked: onlyBenefit });
  if (!scope.ok) return scope;
  const days = onlyBenefit ? scope.value.days : new LocalDays(actor.timeZone);
  const periodAt = (atMs: number): string => days.dayAt(atMs).slice(0, 7);
  const tolls = await tollsIn(deps, actor, scope.value, {
    // Day by day, a locked unit's tolls would tell when it went where.
    periodOf: (unit) => days.periodOf(isLockedOut(actor, unit) ? wholeMonthsOf(search) : search),
    periodAt,
    onlyBenefit,
  });
  return succeed({ ...tolls, sums: tolls.sums.map(({ period: month, ...sum }) => ({ ...sum, month })) });
}

export async function tollsIn(
  deps: TollDeps,
  actor: UserActor,
  scope: Scope,
  { periodOf, periodAt, includes = () => true, onlyBenefit = false }: TollQuery,
): Promise<Tolls<PeriodSum>> {
  const { units, country, currency, inquiry } = scope;
  const map = await tollMapOf(deps);
  const pricing = { map, prices: new PriceList(inquiry.book, map.hourRules) };
  const passages: Passage[] = [];
  const sums: PeriodSum[] = [];
  const seen: { unit: Unit; driverId: string | null }[] = [];
  const unseen: UnseenTolls[] = [];
  const isCharted = country === "se" || (country === "no" ? map.norway : map.london) !== null;
  let [pricesFromLater, splitsByCount, hasRoutes] = [false, false, false];
  for await (
    const { unit, passages: all, facts, trips, uncharted } of passagesOfEach(deps, pricing, units, periodOf)
  ) {
    const tally = new Tally(scope, unit, facts, periodAt);
    const driverIds = new Set<string | null>();
    const isWhole = isGiven(actor, unit.unitId);
    const isCounted = (trip: LedgerTrip): boolean =>
      (isWhole || trip.traits.driverId === actor.userId) &&
      (!onlyBenefit || maySeePayOf(actor, trip.traits.driverId)) && includes(unit, trip);
    // The warning would tell where a hidden trip went.
    for (const { trip, country } of onlyBenefit ? [] : uncharted) {
      if (isCounted(trip) && isOpenTo(actor, unit, trip)) inquiry.lacks({ kind: "tollData", country });
    }
    for (const passage of all) {
      const { trip, price } = passage;
      if (!isCounted(trip)) continue;
      const isShown = !onlyBenefit && isOpenTo(actor, unit, trip);
      tally.add(passage, isShown);
      pricesFromLater ||= price.fromLater;
      if (!isShown) continue;
      passages.push(shown(unit, passage));
      driverIds.add(trip.traits.driverId);
    }
    const counted = trips.filter(isCounted);
    const isBenefit = (trip: LedgerTrip): boolean => isTollBenefit(country, unit, facts, trip);
    unseen.push(...unseenTollsOf(unit, counted, { isCharted, periodAt, isBenefit }));
    hasRoutes ||= counted.some(({ traits }) => !traits.byHand);
    splitsByCount ||= facts.tollSplit === "byCount" && all.length > 0;
    sums.push(...tally.sums);
    seen.push(...driverIds.values().map((driverId) => ({ unit, driverId })));
  }
  await noteLooks(deps, actor, "trips", seen);

  if (!isCharted) inquiry.lacks({ kind: "tollData", country });
  const atHome = sums.filter((sum) => sum.currency === currency);
  const isKnown = isCharted && (hasRoutes || sums.length > 0 || unseen.length === 0);
  const amounts = amountsBy((name) => isKnown ? sumOfKnown(atHome.map((sum) => sum[name])) : null);
  const named = await withDriverNames(deps, actor, sums);
  return {
    ...amounts,
    currency,
    sums: named,
    passages,
    unseen,
    pricesFromLater,
    splitsByCount,
    grounds: inquiry.grounds,
  };
}

function shown(
  unit: Unit,
  { trip, station, atMs, verdict, byHand, doubt, price, amount }: UnitPassage,
): Passage {
  const { driverId, businessForTax, toReview } = trip.traits;
  return {
    ...unitNameOf(unit),
    atMs,
    tripStartMs: trip.startMs,
    driverId,
    stationId: station.id,
    stationName: station.name,
    scheme: station.scheme,
    use: businessForTax ? "business" : toReview ? "toReview" : "private",
    state: !verdict ? "found" : !verdict.passed ? "removed" : byHand ? "added" : "confirmed",
    decidedById: verdict?.userId ?? null,
    doubt,
    currency: currencyAt(station.scheme),
    price: known(price.amount),
    amount: known(amount),
  };
}
