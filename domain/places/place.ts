import { distanceM, type Point } from "@/domain/kernel/mod.ts";

/** A trip between a home and a workplace is commuting. */
export const PLACE_KINDS = ["customer", "work", "home", "other"] as const;
export type PlaceKind = typeof PLACE_KINDS[number];

/** Whose trips a place or a rule is about. */
export interface Scope {
  /** Empty for all units. */
  unitIds: string[];
  /** Set for a personal one, which nobody else sees. */
  ownerId: string | null;
  active: boolean;
}

export interface Place extends Point, Scope {
  id: string;
  name: string;
  address: string | null;
  radiusM: number;
  kind: PlaceKind;
  createdAtMs: number;
}

export interface Driven {
  unitId: string;
  driverId: string | null;
}

const METRES_PER_DEGREE_NORTH = 111_000;

/** A personal one covers its owner's trips, and trips with no driver in the units that it names. */
export function covers({ active, unitIds, ownerId }: Scope, { unitId, driverId }: Driven): boolean {
  const namesUnit = unitIds.includes(unitId);
  if (!active || (unitIds.length > 0 && !namesUnit)) return false;
  return ownerId === null || ownerId === driverId || (driverId === null && namesUnit);
}

function isInside(place: Place, point: Point): boolean {
  // The first test is cheap and rules out nearly every place.
  return Math.abs(place.lat - point.lat) * METRES_PER_DEGREE_NORTH <= place.radiusM &&
    distanceM(place, point) <= place.radiusM;
}

/** The places that a point lies in, the smallest first, since that one says the most. */
export function placesAt(places: readonly Place[], point: Point, driven: Driven): Place[] {
  return places.filter((place) => isInside(place, point) && covers(place, driven))
    .sort((a, b) => a.radiusM - b.radiusM || distanceM(a, point) - distanceM(b, point));
}
