// Autoplan takes each vehicle's kilometres for last month, once, on the first four days of the next.
import { findAccount } from "@/domain/accounts/mod.ts";
import { periodOfMonths } from "@/domain/attestation/mod.ts";
import {
  commitInOrder,
  dateAt,
  type Outcome,
  put,
  refuse,
  succeed,
  type UnitRef,
} from "@/domain/kernel/mod.ts";
import { ledgerOf } from "@/domain/tax/mod.ts";
import { assemble, catchUp, type TripDeps } from "@/domain/trips/mod.ts";
import type { Unit } from "@/domain/units/mod.ts";

const LAST_DAY_TO_REPORT = 4;

/** Whole kilometres. Private is all that is not known to be business. */
export interface MonthKilometres {
  odometerKm: number;
  totalKm: number;
  businessKm: number;
  privateKm: number;
}

export interface AutoplanMessage extends MonthKilometres {
  /** The same on every attempt, so that the other side can drop a repeat. */
  reportId: string;
  registrationNumber: string;
  organisationNumber: string | null;
  month: string;
}

export interface Autoplan {
  /** It never throws. */
  send(
    message: AutoplanMessage,
    stop?: AbortSignal,
  ): Promise<"taken" | "repeat" | "unknownPlate" | "noResponse">;
}

export interface AutoplanDeps extends TripDeps {
  /** Null until the operator has given its address. */
  autoplan: Autoplan | null;
}

export const FAILURES = ["AutoplanNoResponse", "AutoplanNoMatchingPlate"] as const;

/** A month's last attempt. */
export interface Attempt extends MonthKilometres {
  month: string;
  registrationNumber: string;
  atMs: number;
  /** Null when it was automatic. */
  byName: string | null;
  failure: typeof FAILURES[number] | null;
}

export interface Turn {
  /** Last month. */
  month: Temporal.PlainYearMonth;
  isOpen: boolean;
  timeZone: string;
  organisationNumber: string | null;
}

export const keys = {
  attempts: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["autoplanAttempts", accountId, unitId],
  attempt: (unit: UnitRef, { month }: Turn): Deno.KvKey => [...keys.attempts(unit), `${month}`],
  allAutomatic: (): Deno.KvKey => ["autoplanAutomatic"],
  automatic: ({ accountId, unitId }: UnitRef): Deno.KvKey => ["autoplanAutomatic", accountId, unitId],
};

/** By the account's calendar. */
export async function turnOf({ store, clock }: TripDeps, accountId: string): Promise<Turn> {
  const account = await findAccount(store, accountId);
  const timeZone = account?.timeZone ?? "UTC";
  const today = dateAt(clock.nowMs(), timeZone);
  return {
    timeZone,
    month: today.toPlainYearMonth().subtract({ months: 1 }),
    isOpen: today.day <= LAST_DAY_TO_REPORT,
    // A private account's is a personal number.
    organisationNumber: account?.kind === "company" ? account.identityNumber : null,
  };
}

/** Null when the unit had no trip up to the month's end, since then nothing is known of it. */
export async function kilometresOf(
  deps: TripDeps,
  unit: Unit,
  { month, timeZone }: Turn,
): Promise<MonthKilometres | null> {
  const period = periodOfMonths(`${month}`, `${month}`, timeZone);
  await catchUp(deps, unit);
  const book = await assemble(deps, unit, period);
  if (!book.around.some(({ startMs }) => startMs < period.untilMs)) return null;
  const { trips, unexplained } = await ledgerOf(deps, unit, period);
  const kmOf = (parts: { distanceM: number }[]): number =>
    Math.max(0, Math.round(parts.reduce((sum, { distanceM }) => sum + distanceM, 0) / 1000));
  const totalKm = kmOf([...trips, ...unexplained]);
  const businessKm = Math.min(totalKm, kmOf(trips.filter(({ traits }) => traits.businessForTax)));
  return {
    odometerKm: Math.floor(book.odometerM / 1000),
    totalKm,
    businessKm,
    privateKm: totalKm - businessKm,
  };
}

/** One at a time for each unit, so that a double click or the job sends nothing twice. */
export function reportMonth(
  deps: AutoplanDeps,
  unit: Unit,
  { byName, stop }: { byName: string | null; stop?: AbortSignal },
): Promise<Outcome<Attempt>> {
  const { store, clock, locks, autoplan } = deps;
  return locks.hold([`autoplan ${unit.unitId}`], async () => {
    if (!autoplan) return refuse("invalid", "AutoplanNotSetUp");
    const turn = await turnOf(deps, unit.accountId);
    if (!turn.isOpen) return refuse("invalid", "AutoplanOutsideWindow");
    const { key, value: earlier } = await store.get<Attempt>(keys.attempt(unit, turn));
    if (earlier?.failure === null) return refuse("invalid", "AutoplanAlreadyReported");
    const { registrationNumber } = unit;
    if (!registrationNumber) return refuse("invalid", "AutoplanNeedsPlate");
    const kilometres = await kilometresOf(deps, unit, turn);
    if (!kilometres) return refuse("invalid", "AutoplanNoRecords");

    const report = { ...kilometres, registrationNumber, month: `${turn.month}` };
    const sender = { reportId: `${unit.unitId}-${turn.month}`, organisationNumber: turn.organisationNumber };
    const answer = await autoplan.send({ ...report, ...sender }, stop);
    const failure = answer === "noResponse"
      ? "AutoplanNoResponse"
      : answer === "unknownPlate"
      ? "AutoplanNoMatchingPlate"
      : null;
    const attempt: Attempt = { ...report, atMs: clock.nowMs(), byName, failure };
    await commitInOrder(store, [{ writes: [put(key, attempt)] }]);
    if (failure) return refuse("invalid", failure, { plate: registrationNumber });
    return answer === "repeat" ? refuse("invalid", "AutoplanAlreadyReported") : succeed(attempt);
  });
}
