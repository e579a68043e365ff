import { z } from "zod";
import {
  type Account,
  findAccount,
  type LoginDeps,
  passwordInput,
  provePassword,
} from "@/domain/accounts/mod.ts";
import {
  clearable,
  commitInOrder,
  given,
  numeric,
  operation,
  type Outcome,
  put,
  refuse,
  refuseField,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { firstDayWithRecordsMs } from "@/domain/tracking/mod.ts";
import { firstTripMs } from "@/domain/trips/mod.ts";
import { everyUnit } from "@/domain/units/mod.ts";
import { keys, type Limits, limitsOf, type Periods, periodsOf, type StoredPeriods } from "./periods.ts";

const MAX_KEPT_MONTHS = 240;

/** Counted from the end of the tax year, as the limit is. */
const LEGAL_MONTHS = { se: 84, no: 60, gb: 72 };

export interface Retention extends StoredPeriods, Limits {
  country: Account["country"];
  /** How long a logbook should be kept in that country. */
  legalMonths: number;
}

/** How many units have something that would go at once, and how old the oldest is. */
type Affected = { units: number; oldestMs: number } | null;

export interface RetentionPreview extends Retention {
  positions: Affected;
  trips: Affected;
  /** Something would go sooner than it does now, so saving takes the password. */
  deletesMore: boolean;
}

const months = clearable(numeric(z.int().min(1).max(MAX_KEPT_MONTHS)));
const periodsInput = {
  positionMonths: months.describe("Null keeps positions as long as trips. Left out, it stays as it is."),
  tripMonths: months.describe("Null keeps trips for ever. Left out, it stays as it is."),
};

export const getRetention = operation({
  access: "administrator",
  input: z.object({}),
  run: (deps: LoginDeps, actor) => retentionWith(deps, actor, {}),
});

export const previewRetention = operation({
  access: "administrator",
  input: z.object(periodsInput),
  async run(deps: LoginDeps, actor, wanted) {
    const { store } = deps;
    const found = await retentionWith(deps, actor, given(wanted));
    if (!found.ok) return found;
    const retention = found.value;
    const positionsMs: number[] = [];
    const tripsMs: number[] = [];
    for await (const { value: unit } of everyUnit(store, actor.accountId)) {
      positionsMs.push(await firstDayWithRecordsMs(store, unit) ?? Infinity);
      tripsMs.push(await firstTripMs(store, unit));
    }
    return succeed<RetentionPreview>({
      ...retention,
      positions: affected(positionsMs, retention.positionsBeforeMs),
      trips: affected(tripsMs, retention.tripsBeforeMs),
      deletesMore: deletesMore(retention, await periodsOf(store, actor.accountId)),
    });
  },
});

export const setRetention = operation({
  access: "administrator",
  input: z.object({
    ...periodsInput,
    currentPassword: passwordInput.optional().describe("Needed when something would be deleted sooner."),
  }),
  run: (deps: LoginDeps, actor, { currentPassword, ...wanted }) =>
    deps.locks.hold([`retention ${actor.accountId}`], async () => {
      const { store, clock } = deps;
      const found = await retentionWith(deps, actor, given(wanted));
      if (!found.ok) return found;
      const { positionMonths, tripMonths } = found.value;
      if (deletesMore(found.value, await periodsOf(store, actor.accountId))) {
        if (!currentPassword) return refuseField("currentPassword", "SpecifyPassword");
        const confirmed = await provePassword(deps, actor, currentPassword);
        if (!confirmed.ok) return confirmed;
      }
      const periods: StoredPeriods = {
        positionMonths,
        tripMonths,
        changed: { byName: actor.name, atMs: clock.nowMs() },
      };
      await commitInOrder(store, [{ writes: [put(keys.periods(actor.accountId), periods)] }]);
      return succeed<Retention>({ ...found.value, ...periods });
    }),
});

async function retentionWith(
  { store, clock }: LoginDeps,
  { accountId }: UserActor,
  wanted: Partial<Periods>,
): Promise<Outcome<Retention>> {
  const account = await findAccount(store, accountId);
  if (!account) return refuse("notFound", "AccountNotFound");
  const periods = { ...await periodsOf(store, accountId), ...wanted };
  if ((periods.positionMonths ?? 0) > (periods.tripMonths ?? Infinity)) {
    return refuseField("positionMonths", "PositionsOutlastTrips");
  }
  const { country } = account;
  return succeed({
    ...periods,
    ...limitsOf(periods, clock.nowMs(), account),
    country,
    legalMonths: LEGAL_MONTHS[country],
  });
}

function deletesMore(wanted: Periods, now: Periods): boolean {
  return (["positionMonths", "tripMonths"] as const).some((kind) =>
    (wanted[kind] ?? Infinity) < (now[kind] ?? Infinity)
  );
}

function affected(oldestOfEachMs: number[], limitMs: number | null): Affected {
  const old = oldestOfEachMs.filter((atMs) => limitMs !== null && atMs < limitMs);
  return old.length > 0 ? { units: old.length, oldestMs: old.reduce((a, b) => Math.min(a, b)) } : null;
}
