// Adds up a selection in one pass, so that its tables cannot disagree.
import { namesOfUsers } from "@/domain/accounts/mod.ts";
import { compareNames, type Store, type UserActor } from "@/domain/kernel/mod.ts";
import type { TripFigures } from "@/domain/trips/mod.ts";
import { nextTurn } from "@/domain/tracking/mod.ts";
import { periodsOf, type ReportPeriod } from "./periods.ts";
import { type ReportUnit, reportUnitOf, type Scope, type SelectedUnit, type Selection } from "./selection.ts";

interface Driver {
  driverId: string | null;
  driverName: string | null;
}

export interface Tallied<Sums> {
  scope: Scope;
  total: Sums;
  /** Only those that something was added to. */
  byUnit: (Sums & { unit: ReportUnit; odometer: SelectedUnit["odometer"] })[];
  /** By name, and last the trips with no driver. */
  byDriver: (Sums & Driver)[];
  byPeriod: (Sums & { period: ReportPeriod })[];
}

/** Every field is a plain sum, so that sums can be added to each other. */
export interface Adder<Sums> {
  none: Sums;
  /** Gives what adds a trip of this unit, or null to leave the unit out. */
  forUnit(selected: SelectedUnit): ((sums: Sums, trip: TripFigures) => void) | null;
  /** Without it, distance that belongs to no trip is left out. */
  addUnexplained?(sums: Sums, distanceM: number): void;
}

const TRIPS_IN_A_TURN = 20_000;

export async function tally<Sums extends Record<keyof Sums, number>>(
  store: Store,
  actor: UserActor,
  { scope, units }: Selection,
  { none, forUnit, addUnexplained }: Adder<Sums>,
): Promise<Tallied<Sums>> {
  const periods = periodsOf(scope.filter, scope.filter.group, actor.timeZone);
  const fields = Object.keys(none) as (keyof Sums)[];
  const total = { ...none };
  const byPeriod = periods.map((period) => ({ ...none, period }));
  const byDriver = new Map<string | null, Sums>();
  const byUnit: Tallied<Sums>["byUnit"] = [];
  let tripsInTurn = 0;

  for (const selected of units) {
    const { unit, odometer } = selected;
    const trips = selected.trips();
    const add = forUnit(selected);
    const unexplained = addUnexplained ? selected.unexplained : [];
    if (!add || trips.length + unexplained.length === 0) continue;
    const ofUnit = { ...none, unit: reportUnitOf(actor, unit), odometer };
    byUnit.push(ofUnit);

    // Each trip is added once, to a cell for its period and driver, and the cells to the tables.
    const cells = periods.map(() => new Map<string | null, Sums>());
    const cellOf = (index: number, driverId: string | null): Sums => {
      const cell = cells[index]?.get(driverId);
      return cell ?? (cells[index]?.set(driverId, { ...none }).get(driverId) as Sums);
    };
    let index = 0;
    for (const trip of trips) {
      while (trip.startMs >= (periods[index + 1]?.fromMs ?? Infinity)) index++;
      add(cellOf(index, trip.traits.driverId), trip);
    }
    for (const { atMs, distanceM } of unexplained) {
      addUnexplained?.(cellOf(periods.findLastIndex(({ fromMs }) => fromMs <= atMs), null), distanceM);
    }
    for (const [at, ofPeriod] of cells.entries()) {
      for (const [driverId, cell] of ofPeriod) {
        const ofDriver = byDriver.get(driverId) ?? { ...none };
        byDriver.set(driverId, ofDriver);
        for (const sums of [total, ofUnit, ofDriver, byPeriod[at]] as Record<keyof Sums, number>[]) {
          for (const field of fields) sums[field] += cell[field];
        }
      }
    }
    if ((tripsInTurn += trips.length) < TRIPS_IN_A_TURN) continue;
    tripsInTurn = 0;
    await nextTurn();
  }

  const names = await namesOfUsers(store, actor.accountId, [...byDriver.keys()].flatMap((id) => id ?? []));
  return {
    scope,
    total,
    byUnit,
    byPeriod,
    byDriver: [...byDriver].map(([driverId, sums]) => ({
      ...sums,
      driverId,
      driverName: names.get(driverId ?? "") ?? null,
    })).sort(inDriverOrder),
  };
}

export function inDriverOrder(a: Driver, b: Driver): number {
  return Number(a.driverId === null) - Number(b.driverId === null) ||
    compareNames(a.driverName ?? "", b.driverName ?? "");
}
