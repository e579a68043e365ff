// A unit's passages with their amounts: what was found, with what people have said, before anything is hidden.
import { countWhile, DAY_MS, type Period } from "@/domain/kernel/mod.ts";
import type { Country } from "@/domain/rates/mod.ts";
import { factsOf, isElectric, type LedgerTrip, type TaxFacts, type TollClass } from "@/domain/tax/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { amountsOf, type Priced, withBackaRule } from "./charges.ts";
import { crossedTrips } from "./found.ts";
import type { TollDeps, TollMap } from "./map.ts";
import type { PriceList, Vehicle } from "./prices.ts";
import type { Crossing, Doubt } from "./station.ts";
import { unchartedCountryOf } from "./uncharted.ts";
import { isAbout, type Verdict, verdictsIn } from "./verdicts.ts";

const CLASS_OF_TYPE: Partial<Record<Unit["vehicleType"], TollClass>> = {
  car: "light",
  van: "light",
  truck: "heavy",
  bus: "heavy",
};

/** A cap covers a whole day, and a passage can be on a trip that began the day before. */
const MARGIN_MS = 2 * DAY_MS;

const UNITS_AT_ONCE = 3;

export interface UnitPassage extends Priced {
  trip: LedgerTrip;
  doubt: Doubt | null;
  verdict: Verdict | null;
  /** Its part of the bill. NaN when that is not known. */
  amount: number;
}

/** Only cars, lorries and buses pay. */
export function tollClassOf({ vehicleType }: Unit, { tollClass }: Pick<TaxFacts, "tollClass">): TollClass {
  return tollClass ?? CLASS_OF_TYPE[vehicleType] ?? "exempt";
}

interface Pricing {
  map: TollMap;
  prices: PriceList;
}

interface UnitPassages {
  unit: Unit;
  facts: TaxFacts;
  /** In order, with the removed ones at no charge. */
  passages: UnitPassage[];
  /** Those that start in the period. None for a unit that pays no tolls. */
  trips: LedgerTrip[];
  /** Trips that went where the toll data has not been imported. */
  uncharted: { trip: LedgerTrip; country: Country }[];
}

/** A few units at a time, so that one's reading overlaps another's sums. It checks nothing. */
export async function* passagesOfEach(
  deps: TollDeps,
  pricing: Pricing,
  units: readonly Unit[],
  periodOf: (unit: Unit) => Period,
): AsyncGenerator<UnitPassages> {
  for (let first = 0; first < units.length; first += UNITS_AT_ONCE) {
    const some = units.slice(first, first + UNITS_AT_ONCE);
    yield* await Promise.all(some.map((unit) => passagesOf(deps, pricing, unit, periodOf(unit))));
  }
}

async function passagesOf(
  deps: TollDeps,
  { map, prices }: Pricing,
  unit: Unit,
  period: Period,
): Promise<UnitPassages> {
  const facts = await factsOf(deps.store, unit);
  const tollClass = tollClassOf(unit, facts);
  if (tollClass === "exempt") return { unit, facts, passages: [], trips: [], uncharted: [] };
  const vehicle: Vehicle = {
    heavy: tollClass === "heavy",
    van: unit.vehicleType === "van",
    electric: isElectric(unit, facts),
    agreement: facts.tollAgreement,
  };
  const wider = { fromMs: period.fromMs - MARGIN_MS, untilMs: period.untilMs + MARGIN_MS };
  const [crossed, verdicts] = await Promise.all([
    crossedTrips(deps, map, unit, wider),
    verdictsIn(deps.store, unit, wider),
  ]);

  const all: UnitPassage[] = [];
  const uncharted: UnitPassages["uncharted"] = [];
  const isInPeriod = ({ atMs }: { atMs: number }): boolean => period.fromMs <= atMs && atMs < period.untilMs;
  function add(trip: LedgerTrip, crossing: Crossing, verdict: Verdict | null, byHand: boolean): void {
    const station = map.stations.get(crossing.stationId);
    const country = station ? undefined : unchartedCountryOf(crossing);
    if (country && isInPeriod(crossing)) uncharted.push({ trip, country });
    const price = station && prices.priceOf(station, crossing, vehicle, verdict?.passed);
    if (!price) return;
    const isUnsure = station.scheme === "norway" && station.oneWay && station.bearingDeg === null;
    const doubt = verdict ? null : crossing.doubt ?? (isUnsure ? "direction" : null);
    const business = trip.traits.businessForTax;
    all.push({ station, atMs: crossing.atMs, price, business, byHand, trip, doubt, verdict, amount: 0 });
  }
  for (const { trip, crossings } of crossed) {
    const said = verdicts.slice(
      countWhile(verdicts, ({ atMs }) => atMs < trip.startMs),
      countWhile(verdicts, ({ atMs }) => atMs <= trip.stopMs),
    );
    for (const crossing of crossings) {
      add(
        trip,
        crossing,
        said.find((one) => isAbout(one, crossing)) ?? null,
        false,
      );
    }
    for (
      const verdict of said.filter((one) => one.passed && !crossings.some((found) => isAbout(one, found)))
    ) {
      add(trip, { ...verdict, untilMs: verdict.atMs, headingDeg: 0, doubt: null }, verdict, true);
    }
  }
  const passages = withBackaRule(all.sort((a, b) => a.atMs - b.atMs));
  const counted = passages.filter(({ verdict }) => verdict?.passed !== false);
  for (const [index, amount] of amountsOf(counted, facts.tollSplit).entries()) {
    (counted[index] as UnitPassage).amount = amount;
  }
  const trips = crossed.map(({ trip }) => trip)
    .filter(({ startMs }) => period.fromMs <= startMs && startMs < period.untilMs);
  return { unit, facts, passages: passages.filter(isInPeriod), trips, uncharted };
}
