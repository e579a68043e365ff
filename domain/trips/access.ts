import { type Outcome, refuse, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { findUnitById, type Unit } from "@/domain/units/mod.ts";
import { isUnderWay, openTrip } from "./fold.ts";
import type { TripDeps, UnitFold } from "./folds.ts";
import { withIdentity } from "./save.ts";
import { type StoredTrip, storedTripById } from "./store.ts";

export async function findTrip(
  deps: TripDeps,
  actor: UserActor,
  tripId: string,
): Promise<Outcome<{ unit: Unit; trip: StoredTrip }>> {
  const found = await storedTripById(deps.store, actor.accountId, tripId);
  const unit = found && await findUnitById(deps.store, actor, found.unitId);
  if (!unit) return refuse("notFound", "TripNotFound");
  return succeed({ unit, trip: upToDate(deps, deps.folds.get(unit.unitId), found.trip) });
}

/** The store has the open trip as it began; the fold has it as it is now. */
export function upToDate(
  { gazetteer, clock }: TripDeps,
  fold: UnitFold | undefined,
  trip: StoredTrip,
): StoredTrip {
  if (fold?.state.run?.startMs !== trip.startMs) return trip;
  const open = openTrip(fold.state);
  return open ? withIdentity(gazetteer, open, trip, isUnderWay(fold.state, clock.nowMs())) : trip;
}
