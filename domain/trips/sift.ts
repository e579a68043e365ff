import type { UserActor } from "@/domain/kernel/mod.ts";
import { isRevealed, maySeePlace, type Unit } from "@/domain/units/mod.ts";
import { assemble } from "./book/assemble.ts";
import { catchUp, type TripDeps } from "./folds.ts";
import { isKeptFrom } from "./logged.ts";
import { noteLooks } from "./looks.ts";

/** A position belongs to the last trip that began before it, so the parking afterwards is as private as the trip. */
export async function siftPositions<Position extends { atMs: number }>(
  deps: TripDeps,
  actor: UserActor,
  unit: Unit,
  positions: readonly Position[],
): Promise<Position[]> {
  const [first, last] = [positions[0], positions.at(-1)];
  if (!first || !last) return [];
  await catchUp(deps, unit);
  const { around, carried } = await assemble(deps, unit, { fromMs: first.atMs, untilMs: last.atMs + 1 });
  const measured = around.filter(({ origin }) => origin !== "hand");
  const driverIds = new Set<string | null>();
  let next = 0;
  const known = positions.filter(({ atMs }) => {
    while ((measured[next]?.startMs ?? Infinity) <= atMs) next++;
    const trip = measured[next - 1] ?? carried?.keeping;
    const isPrivate = trip && isKeptFrom(actor, trip) && !isRevealed(unit, atMs, deps.clock.nowMs());
    if (isPrivate || !maySeePlace(actor, unit, atMs)) return false;
    driverIds.add(trip?.driverId ?? null);
    return true;
  });
  await noteLooks(deps, actor, "positions", [...driverIds].map((driverId) => ({ unit, driverId })));
  return known;
}
