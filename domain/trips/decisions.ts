// What people decide is attached to a unit and a span of time, apart from what was measured.
// It therefore survives when late records move, split or join the trips.
import { z } from "zod";
import {
  type Change,
  commitInOrder,
  idInput,
  lastEntry,
  listed,
  listValues,
  lowerCased,
  operation,
  put,
  type Store,
  succeed,
  type UnitRef,
  utcDayOf,
} from "@/domain/kernel/mod.ts";
import { TRIP_TYPES, type TripType } from "@/domain/units/mod.ts";
import { findTrip } from "./access.ts";
import type { TripDeps } from "./folds.ts";
import { keys } from "./store.ts";

const MAX_TRIPS_AT_ONCE = 500;

interface Span {
  startMs: number;
  stopMs: number;
}

export interface Decision extends Span {
  type: TripType;
  userId: string;
  decidedAtMs: number;
}

export const changeTripType = operation({
  access: "user",
  input: z.object({
    ids: listed(z.array(idInput).min(1).max(MAX_TRIPS_AT_ONCE)),
    type: lowerCased(z.enum(TRIP_TYPES)),
  }),
  async run(deps: TripDeps, actor, { ids, type }) {
    const chosen: { unit: UnitRef; trip: Span }[] = [];
    for (const found of await Promise.all([...new Set(ids)].map((id) => findTrip(deps, actor, id)))) {
      if (!found.ok) return found;
      chosen.push(found.value);
    }
    const decided = { type, userId: actor.userId, decidedAtMs: deps.clock.nowMs() };
    await deps.locks.hold(chosen.map(({ unit }) => unit.unitId), async () => {
      const changes = chosen.map(({ unit, trip: { startMs, stopMs } }) =>
        prepareDecision(deps.store, unit, { startMs, stopMs, ...decided })
      );
      await commitInOrder(deps.store, await Promise.all(changes));
    });
    return succeed({ changed: chosen.length });
  },
});

/** The latest decision about each of the trips, which are in order. */
export async function decisionsAbout(
  store: Store,
  unit: UnitRef,
  trips: readonly Span[],
): Promise<(Decision | undefined)[]> {
  const [first, last] = [trips[0], trips.at(-1)];
  if (!first || !last) return [];
  const decisions = await listValues<Filed>(store, {
    start: keys.decisionsOfDay(unit, utcDayOf(first.startMs)),
    end: keys.decisionsOfDay(unit, utcDayOf(last.stopMs) + 1),
  });
  const byDay = Map.groupBy(decisions, ({ day }) => day);
  return trips.map((trip) =>
    daysOf(trip)
      .flatMap((day) => byDay.get(day) ?? [])
      .filter((decision) => overlaps(decision, trip))
      .sort((a, b) => a.decidedAtMs - b.decidedAtMs)
      .at(-1)
  );
}

type Filed = Decision & { day: number };

/** Filed under every day that it touches, so that a search by days finds it from any part of its span. */
async function prepareDecision(store: Store, unit: UnitRef, decision: Decision): Promise<Change> {
  const writes = daysOf(decision).map(async (day) => {
    const prefix = keys.decisionsOfDay(unit, day);
    const sequence = Number((await lastEntry(store, { prefix }))?.key[prefix.length] ?? 0) + 1;
    return put([...prefix, sequence, decision.startMs], { ...decision, day } satisfies Filed);
  });
  return { writes: await Promise.all(writes) };
}

function daysOf({ startMs, stopMs }: Span): number[] {
  const first = utcDayOf(startMs);
  return Array.from({ length: utcDayOf(stopMs) - first + 1 }, (_, index) => first + index);
}

/** Touching at one instant is no overlap, or a decision would spill onto the next trip. */
function overlaps(a: Span, b: Span): boolean {
  return a.startMs === b.startMs || (a.startMs < b.stopMs && b.startMs < a.stopMs);
}
