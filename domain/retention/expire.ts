// Carries out the accounts' periods, once a day. A unit's lock is held for one slice at a time, so its records
// wait no longer than that. Every step is safe to repeat, and an account is marked as done last.
import { findAccount } from "@/domain/accounts/mod.ts";
import { removeAlertsBefore } from "@/domain/alerts/mod.ts";
import { removeMonthsBefore } from "@/domain/attestation/mod.ts";
import { removeSightingsBefore } from "@/domain/bluetooth/mod.ts";
import { removeBookingsBefore } from "@/domain/bookings/mod.ts";
import { commitInOrder, dateAt, DAY_MS, put, StoreFault } from "@/domain/kernel/mod.ts";
import { forgetAddresses } from "@/domain/places/mod.ts";
import { keepTollsOf, removeTollsBefore, type TollDeps } from "@/domain/tolls/mod.ts";
import {
  firstDayWithRecordsMs,
  nextTurn,
  type OpenChunks,
  removeRecordsBefore,
  removeSetAsideBefore,
} from "@/domain/tracking/mod.ts";
import {
  catchUp,
  firstTripMs,
  removeCheckInsBefore,
  removeEditsBefore,
  removeOldestTrips,
  removeOrphanLookups,
  removeTripTraces,
  sealRecords,
} from "@/domain/trips/mod.ts";
import { everyUnit, type Unit } from "@/domain/units/mod.ts";
import { keys, type Limits, limitsOf, type Periods } from "./periods.ts";

const SLICE_MS = 16 * DAY_MS;

export interface RetentionDeps extends TollDeps {
  openChunks: OpenChunks;
}

interface Round extends Limits {
  positionsBeforeMs: number;
  /** False once the server stops, the periods are changed or the account is erased. */
  mayGoOn(): Promise<boolean>;
}

export function deleteExpired(deps: RetentionDeps, stop: AbortSignal): Promise<void> {
  return deps.locks.hold(["deleteExpired"], async () => {
    for await (const entry of deps.store.list<Periods>({ prefix: keys.allPeriods() })) {
      if (stop.aborted) return;
      await expireAccount(deps, entry, stop).catch((cause: unknown) => {
        if (cause instanceof StoreFault) throw cause;
        deps.log.error("retention.failed", cause, { accountId: String(entry.key[1]) });
      });
    }
  });
}

async function expireAccount(
  deps: RetentionDeps,
  periods: Deno.KvEntry<Periods>,
  stop: AbortSignal,
): Promise<void> {
  const { store, clock } = deps;
  const accountId = String(periods.key[1]);
  const [account, { value: done }] = await Promise.all([
    findAccount(store, accountId),
    store.get<Limits>(keys.done(accountId)),
  ]);
  if (!account) return;
  const limits = limitsOf(periods.value, clock.nowMs(), account);
  const { positionsBeforeMs, tripsBeforeMs } = limits;
  const hasTripLimitMoved = tripsBeforeMs !== done?.tripsBeforeMs;
  if (positionsBeforeMs === null || (positionsBeforeMs === done?.positionsBeforeMs && !hasTripLimitMoved)) {
    return;
  }
  const mayGoOn = async (): Promise<boolean> =>
    !stop.aborted && (await store.get(periods.key)).versionstamp === periods.versionstamp &&
    await findAccount(store, accountId) !== null;

  await removeSetAsideBefore(store, accountId, positionsBeforeMs);
  await removeSightingsBefore(store, accountId, positionsBeforeMs);
  // Before the trips, without which nothing would keep the alarms of a private one hidden.
  if (tripsBeforeMs !== null) await removeAlertsBefore(store, accountId, tripsBeforeMs);
  let isWhole = true;
  for await (const { value: unit } of everyUnit(store, accountId)) {
    const round = { positionsBeforeMs, tripsBeforeMs, mayGoOn };
    if (!await expirePositions(deps, unit, round)) isWhole = false;
    await expireTrips(deps, unit, round);
    if (!await mayGoOn()) return;
  }
  if (!isWhole) return;
  if (tripsBeforeMs !== null && hasTripLimitMoved) {
    await removeMonthsBefore(
      store,
      accountId,
      `${dateAt(tripsBeforeMs, account.timeZone).toPlainYearMonth()}`,
    );
    await removeEditsBefore(store, accountId, tripsBeforeMs);
    await removeOrphanLookups(store, accountId);
    await forgetAddresses(store, accountId);
  }
  if (await mayGoOn()) await commitInOrder(store, [{ writes: [put(keys.done(accountId), limits)] }]);
}

/** False when records that bear on a slice came meanwhile, so that it must be tried again. */
async function expirePositions(deps: RetentionDeps, unit: Unit, round: Round): Promise<boolean> {
  const { store, folds, locks } = deps;
  const limitMs = round.positionsBeforeMs;
  const hasOldTrips = round.tripsBeforeMs !== null && await firstTripMs(store, unit) < round.tripsBeforeMs;
  let fromMs = await firstDayWithRecordsMs(store, unit) ?? Infinity;
  if (fromMs >= limitMs && !hasOldTrips) return true;

  for (let untilMs = 0; untilMs < limitMs && await round.mayGoOn(); fromMs = untilMs) {
    // A slice reaches over the silence after it.
    const nextMs = fromMs < limitMs ? await firstDayWithRecordsMs(store, unit, fromMs + SLICE_MS) : null;
    untilMs = Math.min(limitMs, nextMs ?? Infinity);
    const fold = await catchUp(deps, unit);
    const { lastRecordMs } = fold.state;
    // This reads the logbook, which takes the lock itself.
    if (fromMs < untilMs) {
      await keepTollsOf(deps, unit, { fromMs, untilMs: Math.min(untilMs, fromMs + SLICE_MS) });
    }
    const isDone = await locks.hold([unit.unitId], async () => {
      const hasOldNews = fold.late !== null ||
        (lastRecordMs < untilMs && fold.state.lastRecordMs > lastRecordMs);
      if (folds.get(unit.unitId) !== fold || hasOldNews) return false;
      await removeRecordsBefore(deps, unit, await sealRecords(deps, unit, untilMs));
      return true;
    });
    if (!isDone) return false;
    await nextTurn();
  }
  return true;
}

async function expireTrips(
  deps: RetentionDeps,
  unit: Unit,
  { tripsBeforeMs, mayGoOn }: Round,
): Promise<void> {
  if (tripsBeforeMs === null) return;
  const { store, locks } = deps;
  const locked = <T>(work: () => Promise<T>): Promise<T> => locks.hold([unit.unitId], work);
  for (let isMore = await firstTripMs(store, unit) < tripsBeforeMs; isMore; await nextTurn()) {
    if (!await mayGoOn()) return;
    isMore = await locked(() => removeOldestTrips(deps, unit, tripsBeforeMs));
  }
  const untilMs = await locked(() => removeTripTraces(deps, unit, tripsBeforeMs));
  if (untilMs !== null) await removeTollsBefore(store, unit, untilMs);
  // These tell who drove, also on a trip that crosses the limit and stays.
  const unusedUntilMs = Math.min(tripsBeforeMs, await firstTripMs(store, unit));
  await locked(() => removeCheckInsBefore(deps, unit, unusedUntilMs));
  await removeBookingsBefore(store, unit, unusedUntilMs);
}
