// Whose months are asked about, and in which units to look for their trips.
import {
  fullNameOf,
  namesOfUsers,
  removedUserIds,
  timeZoneOf,
  type User,
  usersOf,
} from "@/domain/accounts/mod.ts";
import {
  compareNames,
  type Outcome,
  type Period,
  refuse,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import {
  countsFromZero,
  entriesOf,
  MAX_UNITS_IN_SEARCH,
  type TripDeps,
  type UnitEntry,
  unitsDrivenBy,
} from "@/domain/trips/mod.ts";
import { knownUnits, type Unit } from "@/domain/units/mod.ts";
import { NO_DRIVER_ID, ownerOf } from "./month.ts";

/** What is the same for every driver of an account. */
export interface Company {
  users: User[];
  /** Those that the actor knows of. */
  units: Unit[];
  timeZone: string;
}

export interface Driver {
  userId: string;
  /** Null for `NO_DRIVER_ID`. */
  name: string | null;
  /** Null also for someone who has been removed. */
  user: User | null;
  isSoleUser: boolean;
  driverlessOwnerId: string;
  units: Unit[];
}

export async function companyOf(store: Store, actor: UserActor): Promise<Company> {
  const [users, units, timeZone] = await Promise.all([
    usersOf(store, actor.accountId),
    knownUnits(store, actor),
    timeZoneOf(store, actor.accountId),
  ]);
  return { users, units, timeZone };
}

/** The users by name, then those who have left, and last the trips with no driver. */
export async function driverIdsOf(
  store: Store,
  { accountId }: UserActor,
  { users, units }: Company,
): Promise<string[]> {
  const driverless = users.length === 1 || units.length > MAX_UNITS_IN_SEARCH ? [] : [NO_DRIVER_ID];
  const byName = users.toSorted((a, b) => compareNames(fullNameOf(a), fullNameOf(b)));
  return [...byName.map(({ userId }) => userId), ...await removedUserIds(store, accountId), ...driverless];
}

/** Everyone has their own months, and an administrator everyone's. */
export async function findDriver(
  store: Store,
  actor: UserActor,
  { users, units }: Company,
  userId: string,
): Promise<Outcome<Driver>> {
  if (userId !== actor.userId && !actor.administrator) return refuse("forbidden", "NotAllowed");
  const { accountId } = actor;
  const user = users.find((user) => user.userId === userId) ?? null;
  const name = user ? fullNameOf(user) : (await namesOfUsers(store, accountId, [userId])).get(userId) || null;
  if (name === null && userId !== NO_DRIVER_ID) return refuse("notFound", "UserNotFound");
  const isSoleUser = user !== null && users.length === 1;
  const driverlessOwnerId = ownerOfDriverless(users);
  const driven = isSoleUser || userId === NO_DRIVER_ID
    ? units
    : await unitsDrivenBy(store, { accountId, userId }, units);
  return succeed({ userId, name, user, isSoleUser, driverlessOwnerId, units: driven });
}

/** Whose months the trips with no driver are in. */
export function ownerOfDriverless([first, ...others]: readonly User[]): string {
  return first && others.length === 0 ? first.userId : NO_DRIVER_ID;
}

export function tripsAmong(trips: readonly UnitEntry[], { userId, driverlessOwnerId }: Driver): UnitEntry[] {
  return trips.filter(({ entry }) => ownerOf(entry, driverlessOwnerId) === userId);
}

export async function tripsOf(deps: TripDeps, driver: Driver, period: Period): Promise<UnitEntry[]> {
  return tripsAmong((await entriesOf(deps, driver.units, period)).trips, driver);
}

/** Those whose odometer nobody has given. */
export async function withoutOdometer(store: Store, units: readonly Unit[]): Promise<Unit[]> {
  const lacks = await Promise.all(units.map((unit) => countsFromZero(store, unit)));
  return units.filter((_, index) => lacks[index]);
}
