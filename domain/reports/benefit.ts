// Each holder's car and fuel benefit, who drove the cars, and where the year is heading.
import { NO_DRIVER_ID } from "@/domain/attestation/mod.ts";
import { operation, succeed } from "@/domain/kernel/mod.ts";
import { taxYearOf } from "@/domain/rates/mod.ts";
import {
  type Benefit,
  benefitsOf,
  type Caution,
  type Driving,
  type Forecast,
  forecastOf,
  type Grounds,
  isRoadVehicle,
  scopeOver,
  sharedDays,
  sumOfKnown,
  withDriverNames,
} from "@/domain/tax/mod.ts";
import type { TripDeps } from "@/domain/trips/mod.ts";
import { isGiven, type Unit } from "@/domain/units/mod.ts";
import { filterInput, NO_TRIP_CHOICE } from "./filter.ts";
import { inTaxCurrency, type ReportUnit, reportUnitOf, type Scope, selectUnits } from "./selection.ts";

type Named<Row> = Row & { driverName: string | null; unit: ReportUnit };

export interface BenefitReport {
  scope: Scope;
  benefits: Named<Benefit>[];
  /** Null when any part is unknown. */
  carValue: number | null;
  fuelValue: number | null;
  driving: Named<Driving>[];
  cautions: Named<Caution>[];
  /** Whether or not anyone holds it in the period. */
  hasBenefitCar: boolean;
  /** Of the present tax year. It has no rows when the range lies outside that. */
  forecast: { taxYear: string; rows: Named<Forecast>[] };
  /** The employer's cars that someone holds, and that have no prices to be valued by. */
  unpriced: ReportUnit[];
  grounds: Grounds;
}

/** It tells no places, so it is open also for a unit that someone has locked. */
export const benefitReport = operation({
  access: "seeReports",
  input: filterInput.omit({ projectIds: true, types: true, group: true }),
  async run(deps: TripDeps, actor, filter) {
    const found = await selectUnits(deps, actor, { ...filter, ...NO_TRIP_CHOICE }, { evenIfLocked: true });
    if (!found.ok) return found;
    const { scope, units } = found.value;
    const isWanted = (driverId: string | null): boolean =>
      filter.driverIds.length === 0 || filter.driverIds.includes(driverId ?? NO_DRIVER_ID);
    const isUnpriced = (unit: Unit): boolean =>
      !unit.benefit && !unit.privateCar && isRoadVehicle(unit) && isGiven(actor, unit.unitId) &&
      unit.holders.some(({ userId, from, to }) =>
        isWanted(userId) && sharedDays(filter, { from, to: to ?? filter.to })
      );
    const byImei = new Map(units.map((unit) => [unit.tracker.imei, reportUnitOf(actor, unit)]));
    const named = async <Row extends Benefit | Driving | Forecast | Caution>(
      rows: Row[],
    ): Promise<Named<Row>[]> =>
      (await withDriverNames(deps, actor, rows))
        .map((row) => ({ ...row, unit: byImei.get(row.imei) as ReportUnit }));

    const tax = await scopeOver(deps, scope.account, units);
    const isThisYear = sharedDays(taxYearOf(tax.country, tax.today), filter) !== null;
    const [{ rows, driving, cautions }, forecast] = await Promise.all([
      benefitsOf(deps, actor, tax, filter, isWanted),
      forecastOf(deps, actor, { ...tax, units: isThisYear ? units : [] }),
    ]);
    const unpriced = units.filter(isUnpriced).map((unit) => reportUnitOf(actor, unit));
    const sumOf = (field: "carValue" | "fuelValue"): number | null =>
      rows.length === 0 && unpriced.length > 0 ? null : sumOfKnown(rows.map((row) => row[field]));
    // The heading must name the days that the values are for.
    const ends = [filter, ...rows.flatMap(({ months }) => months.map(({ days }) => days))]
      .flatMap(({ from, to }) => [from, to]).sort();
    const covered = { ...scope.filter, from: ends[0] ?? filter.from, to: ends.at(-1) ?? filter.to };
    return succeed<BenefitReport>({
      scope: inTaxCurrency({ ...scope, filter: covered }),
      unpriced,
      grounds: tax.inquiry.grounds,
      benefits: await named(rows),
      carValue: sumOf("carValue"),
      fuelValue: sumOf("fuelValue"),
      driving: await named(driving),
      cautions: await named(cautions),
      hasBenefitCar: units.some(({ benefit }) => benefit),
      forecast: {
        ...forecast,
        rows: await named(forecast.rows.filter(({ driverId }) => isWanted(driverId))),
      },
    });
  },
});
