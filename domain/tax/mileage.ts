import { z } from "zod";
import {
  type DayRange,
  operation,
  type Period,
  succeed,
  tenureAt,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import type { Country, RateName } from "@/domain/rates/mod.ts";
import { searchInput, type TripDeps } from "@/domain/trips/mod.ts";
import { isGiven, type Unit } from "@/domain/units/mod.ts";
import { FIRST_MILES_M } from "./car.ts";
import { factsOf, maySeePayOf, type TaxFacts, termsOf } from "./facts.ts";
import { type Grounds, Inquiry, known, sumOfKnown, toCents } from "./grounds.ts";
import { ledgerOf, type LedgerTrip, type TripTest } from "./ledger.ts";
import { amountAt, earnsMileage, isOwnCar, mileageRateOf } from "./mileage-rate.ts";
import {
  fleetOf,
  type Scope,
  scopeOf,
  taxYearsOf,
  type UnitName,
  unitNameOf,
  withDriverNames,
} from "./scope.ts";

/** One line of the working: a driver's business distance in one unit and month, at one rate. */
export interface Allowance extends UnitName {
  driverId: string | null;
  month: string;
  distanceM: number;
  rateName: RateName | null;
  /** Per mil in Sweden and per km in Norway. In Britain, pence per mile. */
  rate: number | null;
  amount: number | null;
  /** Less than the amount only in Norway, where the state's rate is above the tax-free one. */
  taxFreeAmount: number | null;
}

export interface Mileage {
  country: Country;
  currency: string;
  rows: (Allowance & { driverName: string | null })[];
  amount: number | null;
  taxFreeAmount: number | null;
  grounds: Grounds;
}

/** What a report brings: its filter, and the trips that it has already read. */
export interface MileageOptions {
  includes?: TripTest;
  tripsOf?(unit: Unit, period: Period): Promise<LedgerTrip[]>;
}

/** Trips of one day that follow each other in one unit with one driver. A fleet's year has too many to price each. */
interface Claim {
  unit: Unit;
  facts: TaxFacts;
  driverId: string | null;
  day: string;
  startMs: number;
  distanceM: number;
  /** Otherwise it only moves the running sums. */
  isListed: boolean;
}

/** For business trips in an own car, or in a benefit car whose holder pays for the fuel. A lock does not hide it. */
export const listMileage = operation({
  access: "user",
  input: z.object(searchInput),
  async run(deps: TripDeps, actor, search) {
    const scope = await scopeOf(deps, actor, search, { evenIfLocked: true });
    return scope.ok ? succeed(await mileageOf(deps, actor, scope.value, search)) : scope;
  },
});

export async function mileageOf(
  deps: TripDeps,
  actor: UserActor,
  scope: Scope,
  range: DayRange,
  { includes = () => true, tripsOf = async (unit, period) => (await ledgerOf(deps, unit, period)).trips }:
    MileageOptions = {},
): Promise<Mileage> {
  const { country, currency, inquiry, days } = scope;
  const chosen = scope.units.filter((unit) => earnsMileage(country, unit));
  const chosenIds = new Set(chosen.map(({ unitId }) => unitId));
  // The 10,000 miles are a person's, in all their own cars.
  const others = country === "gb" && chosen.some(isOwnCar)
    ? (await fleetOf(deps, actor)).filter(isOwnCar)
    : [];
  const units = [...chosen, ...others.filter(({ unitId }) => !chosenIds.has(unitId))];
  const all = await Promise.all(
    units.map(async (unit) => ({ unit, facts: await factsOf(deps.store, unit) })),
  );
  // A benefit car that has always been on the employer's fuel need not be read.
  const cars = all.filter((car) => !car.unit.benefit || ownFuelTenuresOf(car).size > 0);
  const { fromMs } = days.periodOf(range);
  function listingOf(unit: Unit): (trip: LedgerTrip) => boolean {
    const [isChosen, isWhole] = [chosenIds.has(unit.unitId), isGiven(actor, unit.unitId)];
    return (trip) =>
      isChosen && trip.startMs >= fromMs && maySeePayOf(actor, trip.traits.driverId) &&
      (isWhole || trip.traits.driverId === actor.userId) && includes(unit, trip);
  }
  // Running sums begin afresh with each British tax year, and elsewhere with each month.
  const runs = country === "gb"
    ? taxYearsOf(country, range)
    : [{ from: `${range.from.slice(0, 7)}-01`, to: range.to }];
  const rows: Allowance[] = [];
  for (const { from, to } of runs) {
    const period = days.periodOf({ from, to: to < range.to ? to : range.to });
    const claims = await Promise.all(
      cars.map(async (car) => claimsOf(scope, car, await tripsOf(car.unit, period), listingOf(car.unit))),
    );
    rows.push(...addedUp(scope, claims.flat().sort((a, b) => a.startMs - b.startMs)));
  }
  return {
    country,
    currency,
    rows: await withDriverNames(deps, actor, rows),
    amount: sumOfKnown(rows.map(({ amount }) => amount)),
    taxFreeAmount: sumOfKnown(rows.map(({ taxFreeAmount }) => taxFreeAmount)),
    grounds: inquiry.grounds,
  };
}

/** The ids of the holders' periods in which the driver pays for fuel, with undefined for the time between them. */
function ownFuelTenuresOf({ unit, facts }: Pick<Claim, "unit" | "facts">): Set<string | undefined> {
  const ids = [undefined, ...unit.holders.map(({ id }) => id)];
  return new Set(ids.filter((id) => termsOf(unit, facts, id).fuelPaidBy === "driver"));
}

function claimsOf(
  { days }: Scope,
  { unit, facts }: Pick<Claim, "unit" | "facts">,
  trips: readonly LedgerTrip[],
  lists: (trip: LedgerTrip) => boolean,
): Claim[] {
  const claims: Claim[] = [];
  const onOwnFuel = ownFuelTenuresOf({ unit, facts });
  for (const trip of trips) {
    const { startMs, distanceM, traits: { businessForTax, driverId } } = trip;
    if (!businessForTax) continue;
    if (unit.benefit) {
      const holder = tenureAt(unit.holders, startMs);
      const isHolders = !holder || holder.userId === driverId;
      if (!isHolders || !onOwnFuel.has(holder?.id)) continue;
    }
    const [day, isListed, last] = [days.dayAt(startMs), lists(trip), claims.at(-1)];
    if (last?.day === day && last.driverId === driverId && last.isListed === isListed) {
      last.distanceM += distanceM;
    } else claims.push({ unit, facts, driverId, day, startMs, distanceM, isListed });
  }
  return claims;
}

/** An amount is the rise of a rounded running sum, so days add up to weeks and months to the last öre. */
function addedUp(scope: Scope, claims: Claim[]): Allowance[] {
  const { country } = scope;
  // Rates for days before the range, and for others' trips, are not reported as used.
  const aside = { country, inquiry: new Inquiry(scope.inquiry.book) };
  const ownCarsM = new Map<string, number>();
  const runningM = new Map<string, number>();
  const rows = new Map<string, Allowance>();
  for (const claim of claims) {
    const { unit, driverId, distanceM, day, isListed } = claim;
    const month = day.slice(0, 7);
    let firstM = distanceM;
    if (country === "gb" && isOwnCar(unit)) {
      const beforeM = ownCarsM.get(driverId ?? unit.unitId) ?? 0;
      ownCarsM.set(driverId ?? unit.unitId, beforeM + distanceM);
      firstM = Math.min(distanceM, Math.max(0, FIRST_MILES_M - beforeM));
    }
    for (const [partM, isFurther] of [[firstM, false], [distanceM - firstM, true]] as const) {
      if (partM === 0) continue;
      const { name, value, taxFreeValue } = mileageRateOf(isListed ? scope : aside, claim, {
        day,
        isFurther,
      });
      const kind = `${unit.unitId} ${driverId} ${value} ${taxFreeValue}`;
      const run = country === "gb" ? kind : `${kind} ${month}`;
      const beforeM = runningM.get(run) ?? 0;
      runningM.set(run, beforeM + partM);
      if (!isListed) continue;
      const added = (sum: number | null, rate: number): number | null =>
        sumOfKnown([
          sum,
          toCents(amountAt(country, beforeM + partM, rate)),
          -toCents(amountAt(country, beforeM, rate)),
        ]);
      const row = rows.get(`${kind} ${month}`) ?? {
        ...unitNameOf(unit),
        driverId,
        month,
        rateName: name,
        rate: known(value),
        distanceM: 0,
        amount: 0,
        taxFreeAmount: 0,
      };
      row.distanceM += partM;
      row.amount = added(row.amount, value);
      row.taxFreeAmount = added(row.taxFreeAmount, taxFreeValue);
      rows.set(`${kind} ${month}`, row);
    }
  }
  return [...rows.values()];
}
