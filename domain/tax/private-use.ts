// The limits of minor use are a person's for a year, in all the employer's cars together.
import type { DayRange } from "@/domain/kernel/mod.ts";
import { type TripDeps, unitsDrivenBy } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { ledgerOf } from "./ledger.ts";
import type { LocalDays } from "./local-days.ts";
import { isOwnCar, isRoadVehicle } from "./mileage-rate.ts";
import { type Stretch, stretchesOf } from "./use.ts";

export interface PersonalUse {
  /** All that are not business. */
  stretches: Stretch[];
  /** Of any driving. */
  firstDay: string | undefined;
}

/** One tax year. It reads each car once, also those that are not chosen or that the actor may not see. */
export class PrivateUse {
  readonly #byUnit = new Map<string, Map<string | null, PersonalUse>>();

  constructor(
    private readonly deps: TripDeps,
    private readonly days: LocalDays,
    readonly year: DayRange,
    private readonly fleet: readonly Unit[],
  ) {}

  /** The car's whole year. */
  async read(unit: Unit): Promise<Stretch[]> {
    const all = stretchesOf(await ledgerOf(this.deps, unit, this.days.periodOf(this.year)), this.days);
    const drivers = new Map<string | null, PersonalUse>();
    for (const [driverId, own] of byDriver(unit, all)) {
      drivers.set(driverId, {
        stretches: own.filter(({ kind }) => kind !== "business"),
        firstDay: own[0]?.day,
      });
    }
    this.#byUnit.set(unit.unitId, drivers);
    return all;
  }

  async of(person: { accountId: string; userId: string }): Promise<PersonalUse> {
    const parts: PersonalUse[] = [];
    for (const unit of await unitsDrivenBy(this.deps.store, person, this.fleet)) {
      if (!unit.benefit && (isOwnCar(unit) || !isRoadVehicle(unit))) continue;
      if (!this.#byUnit.has(unit.unitId)) await this.read(unit);
      const part = this.#byUnit.get(unit.unitId)?.get(person.userId);
      if (part) parts.push(part);
    }
    return {
      stretches: parts.flatMap(({ stretches }) => stretches),
      firstDay: parts.map(({ firstDay }) => firstDay).sort()[0],
    };
  }
}

/** What has no driver is the holder's. */
export function byDriver({ holders }: Unit, stretches: readonly Stretch[]): Map<string | null, Stretch[]> {
  const holderOn = (day: string): string | null =>
    holders.find(({ from, to }) => from <= day && day <= (to ?? day))?.userId ?? null;
  return Map.groupBy(stretches, ({ driverId, day }) => driverId ?? holderOn(day));
}
