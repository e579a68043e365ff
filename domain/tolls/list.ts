// Passages and their sums, as an actor may see them.
import { z } from "zod";
import { type DayRange, operation, type Outcome, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import {
  type Grounds,
  known,
  LocalDays,
  maySeePayOf,
  scopeOf,
  sumOfKnown,
  type UnitName,
  withDriverNames,
} from "@/domain/tax/mod.ts";
import { maySeeDetails, noteLooks, searchInput } from "@/domain/trips/mod.ts";
import { isGiven, type Unit } from "@/domain/units/mod.ts";
import { type TollDeps, tollMapOf } from "./map.ts";
import { passagesOfEach, type UnitPassage } from "./passages.ts";
import { PriceList } from "./prices.ts";
import { currencyAt, type Doubt, type Scheme } from "./station.ts";
import { amountsBy, Tally, type TollAmounts, type TollSum } from "./tally.ts";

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

interface Tolls extends TollAmounts {
  /** The country's. Tolls abroad are only in `sums` and `passages`, in their own currencies. */
  currency: string;
  sums: (TollSum & { driverName: string | null })[];
  /** By unit, and in order within each. */
  passages: Passage[];
  /** Some Norwegian prices were imported for a later day than they were used for. */
  pricesFromLater: boolean;
  grounds: Grounds;
}

/** A passage belongs to its own day, also on a trip that began the day before. */
export const listTolls = operation({
  access: "user",
  input: z.object(searchInput),
  run: (deps: TollDeps, actor, search) => tollsOf(deps, actor, search, { onlyBenefit: false }),
});

/** For payroll. It is a benefit value, so a lock does not hide it, and it tells no more than that. */
export const listTollBenefits = operation({
  access: "user",
  input: z.object(searchInput),
  async run(deps: TollDeps, actor, search) {
    const tolls = await tollsOf(deps, actor, search, { onlyBenefit: true });
    if (!tolls.ok) return tolls;
    const { currency, benefit, sums, pricesFromLater, grounds } = tolls.value;
    const rows = sums.map((
      { business: _business, private: _private, toReview: _toReview, hidden: _hidden, ...row },
    ) => row);
    return succeed({ currency, benefit, rows, pricesFromLater, grounds });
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
  const { units, country, currency, inquiry } = scope.value;
  const map = await tollMapOf(deps);
  const pricing = { map, prices: new PriceList(inquiry.book, map.hourRules) };
  const days = onlyBenefit ? scope.value.days : new LocalDays(actor.timeZone);
  const period = days.periodOf(search);
  const passages: Passage[] = [];
  const sums: TollSum[] = [];
  const seen: { unit: Unit; driverId: string | null }[] = [];
  let pricesFromLater = false;
  for await (const { unit, passages: all, facts } of passagesOfEach(deps, pricing, units, period)) {
    const tally = new Tally({ ...scope.value, days }, unit, facts);
    const driverIds = new Set<string | null>();
    for (const passage of all) {
      const { trip: { traits, startMs, stopMs }, price } = passage;
      if (!isGiven(actor, unit.unitId) && traits.driverId !== actor.userId) continue;
      if (onlyBenefit && !maySeePayOf(actor, traits.driverId)) continue;
      const { confidential, driverId, ongoing } = traits;
      const isShown = !onlyBenefit &&
        maySeeDetails(actor, { unit, entry: { confidential, driverId, ongoing, startMs, stopMs } });
      tally.add(passage, isShown);
      pricesFromLater ||= price.fromLater;
      if (!isShown) continue;
      passages.push(shown(unit, passage));
      driverIds.add(driverId);
    }
    sums.push(...tally.sums);
    seen.push(...driverIds.values().map((driverId) => ({ unit, driverId })));
  }
  await noteLooks(deps, actor, "trips", seen);

  const isCharted = country === "se" || (country === "no" ? map.norway : map.london) !== null;
  if (!isCharted) inquiry.lacks({ kind: "tollData", country });
  const atHome = sums.filter((sum) => sum.currency === currency);
  const amounts = amountsBy((name) => isCharted ? sumOfKnown(atHome.map((sum) => sum[name])) : null);
  const named = await withDriverNames(deps, actor, sums);
  return succeed({ ...amounts, currency, sums: named, passages, pricesFromLater, grounds: inquiry.grounds });
}

function shown(
  unit: Unit,
  { trip, station, atMs, verdict, byHand, doubt, price, amount }: UnitPassage,
): Passage {
  const { driverId, businessForTax, toReview } = trip.traits;
  return {
    imei: unit.tracker.imei,
    unitName: unit.name,
    registrationNumber: unit.registrationNumber,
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
