import { z } from "zod";
import { type DayRange, operation, succeed, tenureAt, type UserActor } from "@/domain/kernel/mod.ts";
import type { RateName } from "@/domain/rates/mod.ts";
import { searchInput, type TripDeps } from "@/domain/trips/mod.ts";
import { isGiven, type Unit } from "@/domain/units/mod.ts";
import { FIRST_MILES_M } from "./car.ts";
import { factsOf, maySeePayOf, type TaxFacts, termsOf } from "./facts.ts";
import { Inquiry, known, sumOfKnown, toCents } from "./grounds.ts";
import { ledgerOf } from "./ledger.ts";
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

interface Claim {
  unit: Unit;
  facts: TaxFacts;
  driverId: string | null;
  startMs: number;
  distanceM: number;
}

/** For business trips in an own car, or in a benefit car whose holder pays for the fuel. A lock does not hide it. */
export const listMileage = operation({
  access: "user",
  input: z.object(searchInput),
  async run(deps: TripDeps, actor, search) {
    const scope = await scopeOf(deps, actor, search, { evenIfLocked: true });
    if (!scope.ok) return scope;
    const { country, currency, inquiry } = scope.value;
    const rows = await allowancesOf(deps, actor, scope.value, search);
    return succeed({
      ...{ country, currency, rows: await withDriverNames(deps, actor, rows) },
      amount: sumOfKnown(rows.map(({ amount }) => amount)),
      taxFreeAmount: sumOfKnown(rows.map(({ taxFreeAmount }) => taxFreeAmount)),
      grounds: inquiry.grounds,
    });
  },
});

async function allowancesOf(
  deps: TripDeps,
  actor: UserActor,
  scope: Scope,
  range: DayRange,
): Promise<Allowance[]> {
  const { country } = scope;
  const chosen = scope.units.filter((unit) => earnsMileage(country, unit));
  const chosenIds = new Set(chosen.map(({ unitId }) => unitId));
  const isShown = ({ unit: { unitId }, driverId }: Claim): boolean =>
    chosenIds.has(unitId) && maySeePayOf(actor, driverId) &&
    (isGiven(actor, unitId) || driverId === actor.userId);
  // The 10,000 miles are a person's, in all their own cars.
  const others = country === "gb" && chosen.some(isOwnCar)
    ? (await fleetOf(deps, actor)).filter(isOwnCar)
    : [];
  const units = [...chosen, ...others.filter(({ unitId }) => !chosenIds.has(unitId))];
  // Running sums begin afresh with each British tax year, and elsewhere with each month.
  const runs = country === "gb"
    ? taxYearsOf(country, range)
    : [{ from: `${range.from.slice(0, 7)}-01`, to: range.to }];
  const rows: Allowance[] = [];
  for (const { from, to } of runs) {
    const claims = await claimsOf(deps, scope, units, { from, to: to < range.to ? to : range.to });
    rows.push(...addedUp(scope, claims, range.from, isShown));
  }
  return rows;
}

async function claimsOf(deps: TripDeps, { days }: Scope, units: Unit[], range: DayRange): Promise<Claim[]> {
  const claims: Claim[] = [];
  for (const unit of units) {
    const facts = await factsOf(deps.store, unit);
    for (const { startMs, distanceM, traits } of (await ledgerOf(deps, unit, days.periodOf(range))).trips) {
      if (!traits.businessForTax) continue;
      const holder = tenureAt(unit.holders, startMs);
      const isHolders = !holder || holder.userId === traits.driverId;
      if (!unit.benefit || (isHolders && termsOf(unit, facts, holder?.id).fuelPaidBy === "driver")) {
        claims.push({ unit, facts, driverId: traits.driverId, startMs, distanceM });
      }
    }
  }
  return claims.sort((a, b) => a.startMs - b.startMs);
}

/** An amount is the rise of a rounded running sum, so days add up to weeks and months to the last öre. */
function addedUp(
  scope: Scope,
  claims: Claim[],
  firstDay: string,
  isShown: (claim: Claim) => boolean,
): Allowance[] {
  const { country, days } = scope;
  // Rates for days before the range, and for others' trips, are not reported as used.
  const aside = { country, inquiry: new Inquiry(scope.inquiry.book) };
  const ownCarsM = new Map<string, number>();
  const runningM = new Map<string, number>();
  const rows = new Map<string, Allowance>();
  for (const claim of claims) {
    const { unit, driverId, distanceM } = claim;
    const day = days.dayAt(claim.startMs);
    const month = day.slice(0, 7);
    const counts = day >= firstDay && isShown(claim);
    let firstM = distanceM;
    if (country === "gb" && isOwnCar(unit)) {
      const beforeM = ownCarsM.get(driverId ?? unit.unitId) ?? 0;
      ownCarsM.set(driverId ?? unit.unitId, beforeM + distanceM);
      firstM = Math.min(distanceM, Math.max(0, FIRST_MILES_M - beforeM));
    }
    for (const [partM, isFurther] of [[firstM, false], [distanceM - firstM, true]] as const) {
      if (partM === 0) continue;
      const { name, value, taxFreeValue } = mileageRateOf(counts ? scope : aside, claim, { day, isFurther });
      const kind = `${unit.unitId} ${driverId} ${value} ${taxFreeValue}`;
      const run = country === "gb" ? kind : `${kind} ${month}`;
      const beforeM = runningM.get(run) ?? 0;
      runningM.set(run, beforeM + partM);
      if (!counts) continue;
      const added = (sum: number | null, rate: number): number | null =>
        sumOfKnown([
          sum,
          toCents(amountAt(country, beforeM + partM, rate)),
          -toCents(amountAt(country, beforeM, rate)),
        ]);
      const row = rows.get(`${kind} ${month}`) ?? {
        ...{ ...unitNameOf(unit), driverId, month, rateName: name, rate: known(value) },
        ...{ distanceM: 0, amount: 0, taxFreeAmount: 0 },
      };
      row.distanceM += partM;
      row.amount = added(row.amount, value);
      row.taxFreeAmount = added(row.taxFreeAmount, taxFreeValue);
      rows.set(`${kind} ${month}`, row);
    }
  }
  return [...rows.values()];
}
