import { z } from "zod";
import { namesOfUsers } from "@/domain/accounts/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  DAY_MS,
  type MessageValues,
  MINUTE_MS,
  momentInput,
  msOfMoment,
  numeric,
  operation,
  type Outcome,
  type Refusal,
  refuse,
  refuseField,
  requiredText,
  succeed,
  type UserActor,
  wallClockAt,
} from "@/domain/kernel/mod.ts";
import { findUnit, MAX_ODOMETER_M, type Unit } from "@/domain/units/mod.ts";
import { assemble } from "../book/assemble.ts";
import { lastAttested } from "../book/attested.ts";
import { type ManualTrip, manualTripsOf } from "../book/manual.ts";
import type { Unexplained } from "../book/odometer.ts";
import {
  allReadings,
  type OdometerReading,
  readingWrite,
  standing,
  type StandingReading,
} from "../book/readings.ts";
import { middleMs } from "../book/span.ts";
import type { TripDeps } from "../folds.ts";
import { metersOf } from "../meters.ts";
import { MAX_POSSIBLE_M_PER_MS } from "../rules.ts";
import { editBooks } from "./editing.ts";
import { MAX_PURPOSE_LENGTH } from "./fields.ts";

/** Each read of a unit's logbook reads them all. */
const MAX_READINGS = 5000;

/** The dashboard's clock and the server's differ a little. */
const MAX_AHEAD_MS = 15 * MINUTE_MS;

/** A wrong time can explain this much. More, beyond what anything could drive, is a digit too many. */
const MAX_SLIP_M = 1_000_000;

export interface OdometerBook {
  odometerM: number;
  /** Oldest first, with those that were replaced or taken back. */
  readings: (OdometerReading & { userName: string; stands: boolean })[];
  /** Of the last twelve months. */
  unexplained: Unexplained[];
  removedTrips: (Pick<ManualTrip, "startMs" | "distanceM"> & { removedAtMs: number; userName: string })[];
}

const readingInput = { imei: imeiInput, at: momentInput };

export const getOdometer = operation({
  access: "user",
  input: z.object({ imei: imeiInput }),
  async run(deps: TripDeps, actor, { imei }) {
    const found = await findUnit(deps.store, actor, imei);
    if (!found.ok) return found;
    const [unit, nowMs] = [found.value, deps.clock.nowMs()];
    const { odometerM } = await metersOf(deps, unit);
    const [readings, manual, { unexplained }] = await Promise.all([
      allReadings(deps.store, unit),
      manualTripsOf(deps.store, unit),
      assemble(deps, unit, { fromMs: nowMs - 366 * DAY_MS, untilMs: nowMs + DAY_MS }),
    ]);
    const userIds = [...readings, ...manual.flatMap(({ removed }) => removed ?? [])].map(({ userId }) =>
      userId
    );
    const names = await namesOfUsers(deps.store, unit.accountId, userIds);
    const stands = new Set<OdometerReading>(standing(readings));
    return succeed<OdometerBook>({
      odometerM,
      readings: readings.map((one) => ({
        ...one,
        userName: names.get(one.userId) ?? "",
        stands: stands.has(one),
      })),
      unexplained,
      removedTrips: manual.flatMap(({ startMs, distanceM, removed }) =>
        removed
          ? { startMs, distanceM, removedAtMs: removed.atMs, userName: names.get(removed.userId) ?? "" }
          : []
      ),
    });
  },
});

/** A reading for the same instant as an earlier one corrects it. It gives what is unexplained at the reading. */
export const addReading = operation({
  access: "user",
  input: z.object({ ...readingInput, valueM: numeric(z.int().min(0).max(MAX_ODOMETER_M)) }),
  async run(deps: TripDeps, actor, { imei, at, valueM }) {
    const atMs = msOfMoment(at, actor.timeZone);
    if (atMs > deps.clock.nowMs() + MAX_AHEAD_MS) return refuseField("at", "TimeInFuture");
    const saved = await writeReading(deps, actor, { imei, atMs }, async (unit, readings) => {
      const refusal = await attestedRefusal(deps, actor, unit, atMs) ??
        await contradiction(deps, actor, unit, readings, { atMs, valueM });
      return refusal ?? succeed({ valueM, explanation: null });
    });
    if (!saved.ok) return saved;
    const { unexplained } = await assemble(deps, saved.value, { fromMs: atMs, untilMs: atMs + 1 });
    return succeed({ unexplainedM: unexplained[0]?.distanceM ?? 0 });
  },
});

export const removeReading = operation({
  access: "user",
  input: z.object(readingInput),
  async run(deps: TripDeps, actor, { imei, at }) {
    const atMs = msOfMoment(at, actor.timeZone);
    const saved = await writeReading(deps, actor, { imei, atMs }, async (unit, readings) => {
      if (!readings.some((reading) => reading.atMs === atMs)) return refuse("notFound", "ItemNotFound");
      return await attestedRefusal(deps, actor, unit, atMs) ?? succeed({ valueM: null, explanation: null });
    });
    return saved.ok ? succeed(null) : saved;
  },
});

/** The distance stays unexplained in every sum, and no longer asks for attention. */
export const explainReading = operation({
  access: "user",
  input: z.object({ ...readingInput, explanation: requiredText(MAX_PURPOSE_LENGTH) }),
  async run(deps: TripDeps, actor, { imei, at, explanation }) {
    const atMs = msOfMoment(at, actor.timeZone);
    const saved = await writeReading(deps, actor, { imei, atMs }, (_unit, readings) => {
      const reading = readings.find((reading) => reading.atMs === atMs);
      return reading ? succeed({ valueM: reading.valueM, explanation }) : refuse("notFound", "ItemNotFound");
    });
    return saved.ok ? succeed(null) : saved;
  },
});

type Wanted = Outcome<Pick<OdometerReading, "valueM" | "explanation">>;

async function writeReading(
  deps: TripDeps,
  actor: UserActor,
  { imei, atMs }: { imei: string; atMs: number },
  decide: (unit: Unit, readings: StandingReading[]) => Wanted | Promise<Wanted>,
): Promise<Outcome<Unit>> {
  const found = await findUnit(deps.store, actor, imei);
  if (!found.ok) return found;
  const unit = found.value;
  return editBooks(deps, actor, [unit], async (edit) => {
    const readings = await allReadings(deps.store, unit);
    if (readings.length >= MAX_READINGS) return refuse("invalid", "ListFull", { max: MAX_READINGS });
    const wanted = edit.deletedRefusal(unit, "at", atMs) ?? await decide(unit, standing(readings));
    if (!wanted.ok) return wanted;
    const reading = { ...wanted.value, atMs, userId: actor.userId, madeAtMs: edit.nowMs };
    edit.write(unit, readingWrite(unit, edit.touch(unit).version, reading));
    return succeed(unit);
  });
}

async function attestedRefusal(
  deps: TripDeps,
  actor: UserActor,
  unit: Unit,
  atMs: number,
): Promise<Refusal | null> {
  const last = await lastAttested(deps.store, unit);
  return last && atMs < last.stopMs
    ? refuseField("at", "ReadingBeforeAttested", { at: wallClockAt(last.stopMs, actor.timeZone) })
    : null;
}

async function contradiction(
  deps: TripDeps,
  { distanceUnit, timeZone }: UserActor,
  unit: Unit,
  readings: readonly StandingReading[],
  { atMs, valueM }: { atMs: number; valueM: number },
): Promise<Refusal | null> {
  const shown = (otherM: number): MessageValues => ({ valueM, otherM, distanceUnit });
  const against = (other: StandingReading): MessageValues => ({
    ...shown(other.valueM),
    at: wallClockAt(other.atMs, timeZone),
  });
  const earlier = readings.findLast((reading) => reading.atMs < atMs);
  const later = readings.find((reading) => reading.atMs > atMs);
  if (earlier && valueM < earlier.valueM) {
    return refuseField("valueM", "ReadingBelowEarlier", against(earlier));
  }
  if (later && valueM > later.valueM) return refuseField("valueM", "ReadingAboveLater", against(later));
  const tooFar = [earlier, later].find((other) =>
    other &&
    Math.abs(valueM - other.valueM) > MAX_SLIP_M + Math.abs(atMs - other.atMs) * MAX_POSSIBLE_M_PER_MS
  );
  if (tooFar) return refuseField("valueM", "ReadingTooFarFrom", against(tooFar));
  if (earlier || valueM >= unit.initialOdometerM) return null;
  const { around } = await assemble(deps, unit, { fromMs: atMs, untilMs: atMs });
  return around.some((entry) => middleMs(entry) < atMs)
    ? refuseField("valueM", "ReadingBelowInitial", shown(unit.initialOdometerM))
    : null;
}
