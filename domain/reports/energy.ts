// Fuel, its cost and its CO2, all estimated from distance and what is typed about each unit.
import { countWhile, operation, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { type Fuel, type FuelPrice, fuelPricesOf, FUELS } from "@/domain/lists/mod.ts";
import { type Grounds, known, scopeOver } from "@/domain/tax/mod.ts";
import { isOpenTo, type TripDeps, type TripFigures } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { filterInput } from "./filter.ts";
import type { ReportPeriod } from "./periods.ts";
import { type ReportUnit, reportUnitOf, type Selection, selectTrips } from "./selection.ts";
import { type Adder, type Tallied, tally } from "./tally.ts";

/** An engine stays cold, and most people could walk or cycle. */
export const SHORT_TRIP_M = 3000;

/** At the tailpipe. Life-cycle figures are never mixed in, so electricity has none. */
const CO2_RATES = { petrol: "Co2Petrol", diesel: "Co2Diesel", gas: "Co2Gas" } as const;

/** Each estimate comes with the number of trips that it covers, so that unknown is never taken for zero. */
const NO_ENERGY = {
  trips: 0,
  distanceM: 0,
  shortTrips: 0,
  electricM: 0,
  fuelled: 0,
  /** Litres, litres, kWh and kg. */
  petrol: 0,
  diesel: 0,
  electric: 0,
  gas: 0,
  priced: 0,
  pricedM: 0,
  cost: 0,
  weighed: 0,
  weighedM: 0,
  co2Kg: 0,
  timed: 0,
  timedMs: 0,
  idleMs: 0,
};

export type EnergySums = typeof NO_ENERGY;

export type VehicleFacts = Pick<Unit, "fuel" | "consumptionPer10Km" | "co2GramsPerKm"> & { unit: ReportUnit };

export interface EnergyReport extends Tallied<EnergySums> {
  /** By IMEI, for each of `byUnit`. */
  vehicles: Record<string, VehicleFacts>;
  /** A null fuel is an unknown one. */
  byFuel: (EnergySums & { fuel: Fuel | null; units: number })[];
  byUnitAndMonth: (EnergySums & { unit: ReportUnit; period: ReportPeriod })[];
  /** Those that some trip was costed with, and the fuels that some trip had no price for. */
  prices: FuelPrice[];
  unpricedFuels: Fuel[];
  /** The CO2 factors that were used. */
  grounds: Grounds;
}

export const energyReport = operation({
  access: "seeReports",
  input: filterInput,
  async run(deps: TripDeps, actor, filter) {
    const selection = await selectTrips(deps, actor, filter, { withConduct: true });
    if (!selection.ok) return selection;
    const prices = await fuelPricesOf(deps.store, actor.accountId);
    return succeed(await estimate(deps, actor, selection.value, prices));
  },
});

async function estimate(
  deps: TripDeps,
  actor: UserActor,
  { scope, units: all }: Selection,
  allPrices: FuelPrice[],
): Promise<EnergyReport> {
  const { store } = deps;
  // A trailer's distance is already in the figures of whatever pulls it.
  const units = all.filter(({ unit }) => unit.fuel !== null || !hasNoEngine(unit));
  const used = { prices: new Set<FuelPrice>(), unpriced: new Set<Fuel>() };
  const { country, days, inquiry } = await scopeOver(deps, scope.account, []);

  const adder: Adder<EnergySums> = {
    none: NO_ENERGY,
    forUnit({ unit }) {
      const { fuel, co2GramsPerKm } = unit;
      const consumption = unit.consumptionPer10Km || null;
      const priceAt = inForceAt(allPrices.filter((price) => price.fuel === fuel), actor.timeZone);
      const factor = fuel && fuel !== "electric" ? `${country}${CO2_RATES[fuel]}` as const : null;
      function co2KgOf({ distanceM, startMs }: TripFigures, amount: number | null): number | null {
        if (co2GramsPerKm) return distanceM * co2GramsPerKm / 1e6;
        if (fuel === "electric") return 0;
        return factor && amount !== null ? known(amount * inquiry.rate(factor, days.dayAt(startMs))) : null;
      }
      return (sums, trip) => {
        const { distanceM, conduct } = trip;
        sums.trips++;
        sums.distanceM += distanceM;
        if (distanceM < SHORT_TRIP_M) sums.shortTrips++;
        if (fuel === "electric") sums.electricM += distanceM;
        if (conduct && conduct.idleMs !== null && isOpenTo(actor, unit, trip)) {
          sums.timed++;
          sums.timedMs += trip.stopMs - trip.startMs;
          sums.idleMs += conduct.idleMs;
        }
        const amount = fuel && consumption !== null ? distanceM / 10_000 * consumption : null;
        const co2Kg = co2KgOf(trip, amount);
        if (co2Kg !== null) {
          sums.weighed++;
          sums.weighedM += distanceM;
          sums.co2Kg += co2Kg;
        }
        if (!fuel || amount === null) return;
        sums.fuelled++;
        sums[fuel] += amount;
        const price = priceAt(trip.startMs);
        if (!price) return void used.unpriced.add(fuel);
        used.prices.add(price);
        sums.priced++;
        sums.pricedM += distanceM;
        sums.cost += amount * price.price;
      };
    },
  };

  const tallied = await tally(store, actor, { scope, units }, adder);
  const driven = units.filter(({ unit }) =>
    tallied.byUnit.some((row) => row.unit.imei === unit.tracker.imei)
  );
  const vehicles = Object.fromEntries(
    driven.map(({ unit }): [string, VehicleFacts] => {
      const { fuel, consumptionPer10Km, co2GramsPerKm } = unit;
      return [unit.tracker.imei, {
        fuel,
        consumptionPer10Km,
        co2GramsPerKm,
        unit: reportUnitOf(actor, unit),
      }];
    }),
  );
  const byUnitAndMonth: EnergyReport["byUnitAndMonth"] = [];
  const monthly = { ...scope, filter: { ...scope.filter, group: "month" as const } };
  for (const one of driven) {
    const { byPeriod } = await tally(store, actor, { scope: monthly, units: [one] }, adder);
    const unit = reportUnitOf(actor, one.unit);
    byUnitAndMonth.push(...byPeriod.filter(({ trips }) => trips > 0).map((row) => ({ ...row, unit })));
  }
  return {
    ...tallied,
    vehicles,
    byUnitAndMonth,
    byFuel: [...FUELS, null].flatMap((fuel) => {
      const own = tallied.byUnit.filter(({ unit }) => vehicles[unit.imei]?.fuel === fuel);
      return own.length > 0 ? { ...sumOf(own), fuel, units: own.length } : [];
    }),
    prices: allPrices.filter((price) => used.prices.has(price)),
    unpricedFuels: [...used.unpriced],
    grounds: inquiry.grounds,
  };
}

function hasNoEngine({ vehicleType, consumptionPer10Km }: Unit): boolean {
  return consumptionPer10Km === 0 ||
    ["trailer", "container", "tool", "person", "cycle"].includes(vehicleType);
}

/** For items that are in order, and hold from their day until the next. */
function inForceAt<Item extends { from: string }>(
  items: readonly Item[],
  timeZone: string,
): (atMs: number) => Item | undefined {
  const starts = items.map(({ from }) =>
    Temporal.PlainDate.from(from).toZonedDateTime(timeZone).epochMilliseconds
  );
  return (atMs) => items[countWhile(starts, (fromMs) => fromMs <= atMs) - 1];
}

function sumOf(parts: readonly EnergySums[]): EnergySums {
  const sums = { ...NO_ENERGY };
  for (const field of Object.keys(sums) as (keyof EnergySums)[]) {
    for (const part of parts) sums[field] += part[field];
  }
  return sums;
}
