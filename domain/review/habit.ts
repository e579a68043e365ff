// "Always do this": the personal rule and places that an answer amounts to.
import type { z } from "zod";
import {
  type Change,
  distanceM,
  type Outcome,
  type Prepared,
  refuseField,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import {
  MAX_PLACE_NAME_LENGTH,
  type Place,
  PLACE_RADIUS_M,
  placeBookOf,
  placesAt,
  preparePlace,
  prepareRule,
  type Rule,
} from "@/domain/places/mod.ts";
import { type editTrips, isPrivate, type TripDeps, type UnitEntry } from "@/domain/trips/mod.ts";

export interface Habit {
  rule: Rule | null;
  /** Those that it adds. */
  places: Place[];
  /** The actor's own, which were there already and lacked an address. */
  addressed: { id: string; address: string }[];
}

export type TripFields = Omit<z.output<typeof editTrips.input>, "ids">;
type End = "start" | "stop";

export const NO_PLACE = refuseField("always", "NoPlaceToRemember");

/** It is personal, so that one tap never decides or reveals a colleague's trips. */
export async function prepareHabit(
  deps: TripDeps,
  actor: UserActor,
  { unit, entry }: UnitEntry,
  answer: TripFields,
): Promise<Outcome<Prepared<Habit>>> {
  const scope = { personal: true, imeis: entry.driverId === null ? [unit.tracker.imei] : [] };
  const { places, rules } = await placeBookOf(deps, actor.accountId);
  const made: Place[] = [];
  const addressed: Habit["addressed"] = [];
  const changes: Change[] = [];
  const driven = { unitId: unit.unitId, driverId: entry.driverId };

  async function addPlace(end: End, address?: string | null): Promise<Outcome<Place>> {
    const point = entry.places[end];
    if (!point) return NO_PLACE;
    const known = entry.places[`${end}Address`];
    const place = await preparePlace(deps, actor, {
      ...{ ...point, ...scope, radiusM: PLACE_RADIUS_M.usual },
      name: (address ?? known.text).slice(0, MAX_PLACE_NAME_LENGTH),
      address: address ?? (known.precision === "street" ? known.text : null),
    });
    if (!place.ok) return place;
    made.push(place.value.result);
    changes.push(...place.value.changes);
    return succeed(place.value.result);
  }

  async function placeAt(end: End): Promise<Outcome<Place>> {
    const point = entry.places[end];
    const [place] = point ? placesAt(places, point, driven) : [];
    const isOurs = place && (place.ownerId ?? actor.userId) === actor.userId;
    const justMade = point && made.find((other) => distanceM(other, point) <= other.radiusM);
    return isOurs ? succeed(place) : justMade ? succeed(justMade) : await addPlace(end);
  }

  let isKnown = false;
  for (const end of ["start", "stop"] as const) {
    const [address, point] = [answer[`${end}Address`], entry.places[end]];
    if (!address) continue;
    const here = point ? placesAt(places, point, driven) : [];
    if (here[0]?.ownerId === actor.userId && here[0].address === address) {
      isKnown = true;
      continue;
    }
    // An earlier answer has made a place here for its rule. A wide one would give its address to the neighbours.
    const own = here.find((place) =>
      place.ownerId === actor.userId && place.address === null && place.radiusM <= PLACE_RADIUS_M.usual
    );
    const added = own ? null : await addPlace(end, address);
    if (added?.ok === false) return added;
    if (own) addressed.push({ id: own.id, address });
  }
  if (!answer.type && !answer.kindId && !answer.purpose) {
    return isKnown || made.length + addressed.length > 0
      ? succeed({ result: { rule: null, places: made, addressed }, changes })
      : NO_PLACE;
  }

  const type = answer.type ?? (answer.kindId ? "other" : entry.type);
  const kindId = type !== "other" ? null : answer.type || answer.kindId ? answer.kindId : entry.kind?.id;
  // A business trip is known by where it goes. Not every trip that ends at home is private.
  const [start, stop] = [isPrivate({ type }) ? await placeAt("start") : null, await placeAt("stop")];
  if (start?.ok === false) return start;
  if (!stop.ok) return stop;
  const rule = await prepareRule(deps, actor, {
    ...{ ...scope, type, kindId, purpose: answer.purpose, projectId: answer.projectId },
    ...{ startPlaceId: start?.value.id, stopPlaceId: stop.value.id, bothWays: start !== null },
  }, made);
  if (!rule.ok) return rule;
  const isNew = !repeatsNewest(rule.value.result, rules);
  return succeed({
    result: { rule: isNew ? rule.value.result : null, places: made, addressed },
    changes: [...changes, ...isNew ? rule.value.changes : []],
  });
}

/** An answer whose reply was lost on a weak connection is sent again. */
function repeatsNewest(rule: Rule, rules: readonly Rule[]): boolean {
  const own = rules.filter(({ ownerId }) => ownerId === rule.ownerId);
  const [newest] = own.toSorted((a, b) => b.createdAtMs - a.createdAtMs);
  const meaningOf = (one: Rule): string => JSON.stringify({ ...one, id: "", name: "", createdAtMs: 0 });
  return newest !== undefined && meaningOf(newest) === meaningOf(rule);
}
