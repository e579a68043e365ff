// What an actor may know of a trip, and whether they may change it. Every path to a trip passes here.
import { namesOfUsers } from "@/domain/accounts/mod.ts";
import { type Refusal, refuse, type UserActor } from "@/domain/kernel/mod.ts";
import { isGiven, isLockedOut, maySeePlace, type Unit } from "@/domain/units/mod.ts";
import type { DecidedBy, Entry, Places } from "./book/entry.ts";
import type { TripFigures } from "./figures/figure.ts";
import type { TripDeps } from "./folds.ts";
import { type LookKind, noteLooks } from "./looks.ts";

export interface UnitEntry {
  unit: Unit;
  entry: Entry;
}

/** A trip as the logbook shows it to one person. */
export interface LoggedTrip extends Omit<Entry, "places" | "topSpeedKmh" | "decidedBy"> {
  unit: Unit;
  /** Null when the actor may not know where the trip went. What people wrote about it is null then too. */
  places: Places | null;
  /** Null, like `decidedBy`, for someone else's confidential trip. */
  topSpeedKmh: number | null;
  decidedBy: DecidedBy | { kind: "personalRule" } | null;
  driverName: string | null;
  editable: boolean;
  /** The account keeps positions for a shorter time than trips. */
  routeDeleted: boolean;
}

const NO_DETAILS = { places: null, purpose: null, note: null, visited: null, project: null };

/** Someone who has driven a unit that they may not see has their own trips in it, and no others. */
export function mayKnowOf(actor: UserActor, { unit, entry }: UnitEntry): boolean {
  return isGiven(actor, unit.unitId) || entry.driverId === actor.userId;
}

export function isKeptFrom(actor: UserActor, trip: Pick<Entry, "confidential" | "driverId">): boolean {
  return trip.confidential && trip.driverId !== actor.userId;
}

export function maySeeDetails(
  actor: UserActor,
  { unit, entry }: {
    unit: Unit;
    entry: Pick<Entry, "confidential" | "driverId" | "ongoing" | "startMs" | "stopMs">;
  },
): boolean {
  // The end of an ongoing trip is the live position.
  return !isKeptFrom(actor, entry) && (actor.liveMap || !entry.ongoing) &&
    maySeePlace(actor, unit, entry.startMs) && maySeePlace(actor, unit, entry.stopMs);
}

/** As `maySeeDetails`, for a trip's stored figures. */
export function isOpenTo(actor: UserActor, unit: Unit, { traits, startMs, stopMs }: TripFigures): boolean {
  const { confidential, driverId, ongoing } = traits;
  return maySeeDetails(actor, { unit, entry: { confidential, driverId, ongoing, startMs, stopMs } });
}

export function isOthersRule(actor: UserActor, by: DecidedBy): boolean {
  return by.kind === "rule" && (by.ownerId ?? actor.userId) !== actor.userId;
}

/** Null when the actor may change it. Anyone who sees a trip may say that they drove it. */
export function editRefusal(actor: UserActor, entry: Entry, { isClaim = false } = {}): Refusal | null {
  if (entry.attested) return refuse("invalid", "AlreadyAttested");
  if (isKeptFrom(actor, entry)) return refuse("forbidden", "OnlyDriverChangesPrivate");
  const isOthers = entry.driverId !== null && entry.driverId !== actor.userId;
  return isOthers && !actor.administrator && !isClaim ? refuse("forbidden", "NotYourTrip") : null;
}

/** It also notes the look, for the trips' drivers to see. */
export async function asLogged(
  deps: TripDeps,
  actor: UserActor,
  found: readonly UnitEntry[],
  what: LookKind = "trips",
): Promise<LoggedTrip[]> {
  const shown = what === "trips" ? found : found.filter((trip) => maySeeDetails(actor, trip));
  const [names] = await Promise.all([
    namesOfUsers(deps.store, actor.accountId, found.flatMap(({ entry }) => entry.driverId ?? [])),
    noteLooks(deps, actor, what, shown.map(({ unit, entry }) => ({ unit, driverId: entry.driverId }))),
  ]);
  return found.map(({ unit, entry }): LoggedTrip => {
    const { decidedBy, attested, gapBefore } = entry;
    const trip: LoggedTrip = {
      ...entry,
      unit,
      driverName: names.get(entry.driverId ?? "") ?? null,
      editable: !isLockedOut(actor, unit) && editRefusal(actor, entry) === null,
      routeDeleted: entry.origin !== "hand" &&
        entry.startMs < (deps.folds.get(unit.unitId)?.sealedUntilMs ?? 0),
      decidedBy: isOthersRule(actor, decidedBy) ? { kind: "personalRule" } : decidedBy,
    };
    return maySeeDetails(actor, { unit, entry }) ? trip : {
      ...trip,
      ...NO_DETAILS,
      gapBefore: gapBefore && { ...gapBefore, note: null },
      attested: attested && { ...attested, laterStartAddress: null, laterStopAddress: null },
      ...isKeptFrom(actor, entry) && { topSpeedKmh: null, decidedBy: null, kind: null },
    };
  });
}
