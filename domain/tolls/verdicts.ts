// People's word on whether a vehicle passed a station. It is kept by unit and time, so it survives late records.
import { z } from "zod";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  below,
  commitInOrder,
  DAY_MS,
  idInput,
  listValues,
  MINUTE_MS,
  momentInput,
  msOfMoment,
  newId,
  operation,
  type Outcome,
  type Period,
  purge,
  put,
  refuse,
  refuseField,
  type Store,
  succeed,
  type UnitRef,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { editRefusal, entriesOf, mayKnowOf, maySeeDetails, unitsInSearch } from "@/domain/trips/mod.ts";
import { crossedTrips } from "./found.ts";
import { type TollDeps, tollMapOf } from "./map.ts";

/** A time that is typed has no seconds, and late records move a passage a little. */
const SAME_PASSAGE_MS = 2 * MINUTE_MS;

export interface Verdict {
  stationId: string;
  atMs: number;
  passed: boolean;
  userId: string;
  madeAtMs: number;
  /** Counts the verdicts near it, and so orders them whatever the clock does. */
  number: number;
}

const keyOf = ({ accountId, unitId }: UnitRef, ...rest: Deno.KvKey): Deno.KvKey => [
  "tollVerdicts",
  accountId,
  unitId,
  ...rest,
];

const input = z.object({
  imei: imeiInput,
  stationId: idInput.describe("From `triplog/passages/stations`."),
  at: momentInput,
});

/** It also confirms a doubtful passage, and brings back a removed one. */
export const addPassage = operation({
  access: "user",
  input,
  run: (deps: TollDeps, actor, given) => decide(deps, actor, given, true),
});

/** The passage stays listed as removed, with who removed it. */
export const removePassage = operation({
  access: "user",
  input,
  run: (deps: TollDeps, actor, given) => decide(deps, actor, given, false),
});

export function isAbout(verdict: Verdict, { stationId, atMs }: Pick<Verdict, "stationId" | "atMs">): boolean {
  return verdict.stationId === stationId && Math.abs(verdict.atMs - atMs) <= SAME_PASSAGE_MS;
}

/** The last word on each passage, in order of time. They go only with their trips. */
export async function verdictsIn(
  store: Store,
  unit: UnitRef,
  { fromMs, untilMs }: Period,
): Promise<Verdict[]> {
  const all = await listValues<Verdict>(store, { start: keyOf(unit, fromMs), end: keyOf(unit, untilMs) });
  return all.filter((verdict) =>
    !all.some((later) => later.number > verdict.number && isAbout(later, verdict))
  );
}

export async function removeVerdictsBefore(store: Store, unit: UnitRef, untilMs: number): Promise<void> {
  await purge(store, below(keyOf(unit), untilMs));
}

async function decide(
  deps: TollDeps,
  actor: UserActor,
  { imei, stationId, at }: z.output<typeof input>,
  passed: boolean,
): Promise<Outcome<null>> {
  const { store, clock, locks } = deps;
  const units = await unitsInSearch(store, actor, [imei]);
  if (!units.ok) return units;
  const typedMs = msOfMoment(at, actor.timeZone);
  const around = { fromMs: typedMs - DAY_MS, untilMs: typedMs + SAME_PASSAGE_MS };
  const near = (await entriesOf(deps, units.value, around)).trips.filter((trip) =>
    mayKnowOf(actor, trip) && trip.entry.startMs - MINUTE_MS < typedMs && typedMs <= trip.entry.stopMs
  );
  const trip = near.find(({ entry }) => entry.startMs <= typedMs) ?? near[0];
  if (!trip) return refuseField("at", "NoTripAtPassage");
  const { unit, entry } = trip;
  const refusal = editRefusal(actor, entry) ??
    (maySeeDetails(actor, trip) ? null : refuse("forbidden", "NotAllowed"));
  if (refusal) return refusal;
  const map = await tollMapOf(deps);
  const station = map.stations.get(stationId);
  if (!station || (station.scheme === "goteborg" && station.kind === "backaControl")) {
    return refuseField("stationId", "UnknownTollStation");
  }
  const crossed = await crossedTrips(deps, map, unit, { fromMs: entry.startMs, untilMs: entry.startMs + 1 });
  const crossings = crossed.find(({ trip }) => trip.startMs === entry.startMs)?.crossings ?? [];

  return await locks.hold([`tolls ${unit.unitId}`], async () => {
    const wanted = { stationId, atMs: Math.max(typedMs, entry.startMs), passed, userId: actor.userId };
    const earlier = await verdictsIn(store, unit, { fromMs: entry.startMs, untilMs: entry.stopMs + 1 });
    const number = Math.max(0, ...earlier.map((one) => one.number)) + 1;
    const verdict: Verdict = { ...wanted, madeAtMs: clock.nowMs(), number };
    const same = [...crossings, ...earlier].find((one) => isAbout(verdict, one));
    if (!same && !passed) return refuse("notFound", "PassageNotFound");
    verdict.atMs = same?.atMs ?? verdict.atMs;
    await commitInOrder(store, [{ writes: [put(keyOf(unit, verdict.atMs, newId()), verdict)] }]);
    return succeed(null);
  });
}
