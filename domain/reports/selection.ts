// From an actor and a filter to the trips that a report is about. Every report starts here.
import { type Account, findAccount, namesOfUsers } from "@/domain/accounts/mod.ts";
import { NO_DRIVER_ID } from "@/domain/attestation/mod.ts";
import {
  compareNames,
  type Outcome,
  type Period,
  periodOfDays,
  refuse,
  refuseField,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { itemsOf } from "@/domain/lists/mod.ts";
import { CURRENCY_OF } from "@/domain/rates/mod.ts";
import { rangeRefusal } from "@/domain/tax/mod.ts";
import {
  figuresIn,
  isOpenTo,
  MAX_UNITS_IN_SEARCH,
  type TripDeps,
  type TripFigures,
  type Unexplained,
  unitsInSearch,
} from "@/domain/trips/mod.ts";
import { isGiven, isLockedOut, knownUnits, type Unit } from "@/domain/units/mod.ts";
import type { Choice, Filter, Grouping } from "./filter.ts";
import { groupingFor } from "./periods.ts";

/** A unit as a report names it, which is all that is told of one that someone else has locked. */
export interface ReportUnit extends Pick<Unit, "name" | "registrationNumber"> {
  imei: string;
  lockedOut: boolean;
}

/** What a report is about. */
export interface Scope {
  account: Pick<Account, "name" | "identityNumber" | "country" | "currency" | "kind" | "timeZone">;
  filter: Filter & { group: Grouping };
  period: Period;
  /** The names of what the filter has chosen. Null stands for no driver. */
  chosen: Record<"units" | "departments" | "tags" | "projects", string[]> & { drivers: (string | null)[] };
  /** Only some of each unit's trips count, so distance that belongs to no trip is left out. */
  isPartial: boolean;
  /** How many units the report leaves out because someone else has locked them. */
  lockedUnits: number;
}

export interface SelectedUnit {
  unit: Unit;
  /** In order. They are unpacked at each call, so use one unit's at a time. */
  trips(): TripFigures[];
  /** Whatever the filter and the actor, for sums that other trips bear on. */
  allTrips(): TripFigures[];
  unexplained: Unexplained[];
  /** At the period's start and end, whatever the filter. Null with no trips, or when only one's own are known. */
  odometer(): { startM: number; stopM: number } | null;
}

export interface Selection {
  scope: Scope;
  /** By name. */
  units: SelectedUnit[];
}

export interface SelectionOptions {
  evenIfLocked?: boolean;
  withConduct?: boolean;
}

/** Enough to keep the store busy, and few enough that other requests get turns between. */
const UNITS_AT_ONCE = 6;

export async function selectTrips(
  deps: TripDeps,
  actor: UserActor,
  filter: Filter,
  options: SelectionOptions = {},
): Promise<Outcome<Selection>> {
  const found = await selectUnits(deps, actor, filter, options);
  if (!found.ok) return found;
  const { scope } = found.value;
  const units: SelectedUnit[] = [];
  const waiting = found.value.units.entries();
  await Promise.all(Array.from({ length: UNITS_AT_ONCE }, async () => {
    for (const [index, unit] of waiting) {
      const { trips, unexplained } = await figuresIn(deps, unit, scope.period, options);
      const isGivenUnit = isGiven(actor, unit.unitId);
      const isWhole = isGivenUnit && !scope.isPartial;
      units[index] = {
        unit,
        allTrips: trips,
        trips: isWhole ? trips : () => trips().filter((trip) => passes(actor, filter, unit, trip)),
        unexplained: isWhole ? unexplained : [],
        odometer: () => isGivenUnit ? odometerOver(trips(), unexplained) : null,
      };
    }
  }));
  return succeed({ scope, units });
}

/** For a report that reads the trips in its own way. */
export async function selectUnits(
  { store }: TripDeps,
  actor: UserActor,
  filter: Filter,
  options: SelectionOptions = {},
): Promise<Outcome<{ scope: Scope; units: Unit[] }>> {
  const refusal = rangeRefusal(filter);
  if (refusal) return refusal;
  const period = periodOfDays(filter, actor.timeZone);
  if (!period.ok) return period;
  const [found, account] = await Promise.all([
    resolveChoice(store, actor, filter, options),
    findAccount(store, actor.accountId),
  ]);
  if (!found.ok) return found;
  if (!account) return refuse("notFound", "AccountNotFound");
  const { name, identityNumber, country, currency, kind, timeZone } = account;
  const { units, chosen, lockedUnits } = found.value;
  const isPartial = filter.driverIds.length + filter.projectIds.length + filter.types.length > 0;
  return succeed({
    units,
    scope: {
      account: { name, identityNumber, country, currency, kind, timeZone },
      filter: { ...filter, group: filter.group ?? groupingFor(filter) },
      period: period.value,
      chosen,
      isPartial,
      lockedUnits,
    },
  });
}

/** Tax and tolls are in the country's currency, whichever the account has chosen for its own prices. */
export function inTaxCurrency(scope: Scope): Scope {
  return { ...scope, account: { ...scope.account, currency: CURRENCY_OF[scope.account.country] } };
}

/** The units that a choice means, and the names of its items. It refuses what the actor may not see. */
export async function resolveChoice(
  store: Store,
  actor: UserActor,
  choice: Choice,
  { evenIfLocked = false }: SelectionOptions,
): Promise<Outcome<Pick<Scope, "chosen" | "lockedUnits"> & { units: Unit[] }>> {
  const { imeis, departmentIds, tagIds, projectIds, driverIds } = choice;
  const inAny = (wanted: string[], own: string[]): boolean =>
    wanted.length === 0 || wanted.some((id) => own.includes(id));
  const isMeant = (unit: Unit): boolean =>
    inAny(departmentIds, unit.departmentIds) && inAny(tagIds, unit.tagIds);
  // A department can be reported on also in a fleet that is too big for one search.
  const found = imeis.length === 0 && departmentIds.length + tagIds.length > 0
    ? succeed(await knownUnits(store, actor))
    : await unitsInSearch(store, actor, imeis, { evenIfLocked: evenIfLocked || imeis.length === 0 });
  if (!found.ok) return found;
  const meant = found.value.filter(isMeant);
  const units = meant.filter((unit) => evenIfLocked || !isLockedOut(actor, unit))
    .sort((a, b) => compareNames(a.name, b.name));
  if (units.length > MAX_UNITS_IN_SEARCH) {
    return refuseField("imeis", "TooManyUnits", { max: MAX_UNITS_IN_SEARCH });
  }

  const chosen: Scope["chosen"] = { units: [], drivers: [], departments: [], tags: [], projects: [] };
  const lists = [["departments", "departmentIds", departmentIds], ["tags", "tagIds", tagIds], [
    "projects",
    "projectIds",
    projectIds,
  ]] as const;
  for (const [kind, field, ids] of lists) {
    const items = ids.length > 0 ? await itemsOf(store, actor.accountId, kind) : [];
    chosen[kind] = items.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
    if (chosen[kind].length < new Set(ids).size) return refuseField(field, "NoSuchFilterItem");
  }
  const names = await namesOfUsers(store, actor.accountId, driverIds);
  chosen.drivers = [...names].map(([id, name]) => id === NO_DRIVER_ID ? null : name);
  if (chosen.drivers.includes("")) return refuseField("driverIds", "NoSuchFilterItem");
  if (imeis.length > 0) chosen.units = found.value.map(({ name }) => name);
  return succeed({ units, chosen, lockedUnits: meant.length - units.length });
}

export function reportUnitOf(actor: UserActor, unit: Unit): ReportUnit {
  const { name, registrationNumber, tracker: { imei } } = unit;
  return { name, registrationNumber, imei, lockedOut: isLockedOut(actor, unit) };
}

export function passes(
  actor: UserActor,
  { driverIds, types, projectIds }: Choice,
  unit: Unit,
  trip: TripFigures,
): boolean {
  const { driverId, type, toReview, projectId } = trip.traits;
  if (driverId !== actor.userId && !isGiven(actor, unit.unitId)) return false;
  if (driverIds.length > 0 && !driverIds.includes(driverId ?? NO_DRIVER_ID)) return false;
  if (types.length > 0 && !types.includes(type) && !(toReview && types.includes("review"))) return false;
  if (projectIds.length === 0) return true;
  // A search must not give away a project that the trip itself would not show.
  const own = projectId !== null && isOpenTo(actor, unit, trip) ? [projectId] : unit.projectIds;
  return own.some((id) => projectIds.includes(id));
}

function odometerOver(
  trips: TripFigures[],
  unexplained: Unexplained[],
): ReturnType<SelectedUnit["odometer"]> {
  const [first, last] = [trips[0], trips.at(-1)];
  if (!first || !last) return null;
  const sumM = (counts: (atMs: number) => boolean): number =>
    unexplained.reduce((sum, { atMs, distanceM }) => counts(atMs) ? sum + distanceM : sum, 0);
  return {
    startM: first.odometerStartM - sumM((atMs) => atMs <= (first.startMs + first.stopMs) / 2),
    stopM: last.odometerStartM + last.distanceM + sumM((atMs) => atMs > (last.startMs + last.stopMs) / 2),
  };
}
