import { DAY_MS, type Period, type Store, type UnitRef } from "@/domain/kernel/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";
import { crossedTrips, removeBlocksThrough } from "./found.ts";
import { keepCrossings, removeKeptBefore } from "./kept.ts";
import { type TollDeps, tollMapOf } from "./map.ts";
import { removeVerdictsBefore } from "./verdicts.ts";

/** How far to look for the next trip. */
const NEXT_TRIP_MS = 31 * DAY_MS;

/** Call it before the period's records are deleted. The next trip is included, since its course begins where the last one ended. */
export async function keepTollsOf(deps: TollDeps, unit: Unit, { fromMs, untilMs }: Period): Promise<void> {
  const crossed = await crossedTrips(deps, await tollMapOf(deps), unit, {
    fromMs,
    untilMs: untilMs + NEXT_TRIP_MS,
  });
  const next = crossed.find(({ trip }) => trip.startMs >= untilMs);
  const due = crossed.filter((one) =>
    one === next || (one.trip.stopMs >= fromMs && one.trip.startMs < untilMs)
  );
  await keepCrossings(deps.store, unit, due.flatMap(({ crossings }) => crossings));
}

/** For a unit whose trips before that instant are deleted. */
export async function removeTollsBefore(store: Store, unit: UnitRef, untilMs: number): Promise<void> {
  await removeKeptBefore(store, unit, untilMs);
  await removeVerdictsBefore(store, unit, untilMs);
  await removeBlocksThrough(store, unit, untilMs);
}
