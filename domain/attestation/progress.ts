// How far an administrator has come. It is about all drivers at once, so it reads no trips, only their figures.
import { z } from "zod";
import { operation, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { figuresIn, type TripDeps } from "@/domain/trips/mod.ts";
import { type Company, companyOf, driverIdsOf, ownerOfDriverless } from "./driver.ts";
import {
  awaitsDriver,
  eventsOf,
  type Filed,
  isMonthOver,
  monthAt,
  type MonthEvent,
  monthsUpTo,
  ownerOf,
  periodOfMonths,
  standingEvent,
  statusOf,
} from "./month.ts";
import { MONTHS_IN_OVERVIEW, untilInput } from "./read.ts";

/** How many drivers' logs of a month are in each state. */
export interface Progress {
  month: string;
  unsubmitted: number;
  submitted: number;
  attested: number;
  /** Of the unsubmitted, those that have a driver to mail. */
  remindable: number;
}

/** One month's events, for each driver. */
interface Logs {
  month: string;
  drivers: { userId: string; events: MonthEvent[] }[];
}

/** Of the overview's months that are over: the latest in which a log waits to be attested, else the latest with trips. */
export const getProgress = operation({
  access: "administrator",
  input: z.object({ until: untilInput }),
  async run(deps: TripDeps, actor, { until }) {
    const company = await companyOf(deps.store, actor);
    const [nowMs, { timeZone }] = [deps.clock.nowMs(), company];
    const userIds = await driverIdsOf(deps.store, actor, company);
    const newestFirst: Logs[] = [];
    for (const month of monthsUpTo(until ?? monthAt(nowMs, timeZone), MONTHS_IN_OVERVIEW).reverse()) {
      if (isMonthOver(month, nowMs, timeZone)) newestFirst.push(await logsOf(deps, actor, userIds, month));
    }
    const waiting = newestFirst.find(({ drivers }) =>
      drivers.some(({ events }) => standingEvent(events)?.action === "submitted")
    );
    for (const logs of waiting ? [waiting] : newestFirst) {
      const progress = await progressOf(deps, actor, company, logs);
      if (progress.unsubmitted + progress.submitted + progress.attested > 0) return succeed(progress);
    }
    return succeed<Progress | null>(null);
  },
});

async function logsOf(
  { store }: TripDeps,
  { accountId }: UserActor,
  userIds: readonly string[],
  month: string,
): Promise<Logs> {
  const drivers = userIds.map(async (userId) => ({
    userId,
    events: await eventsOf(store, { accountId, userId, month }),
  }));
  return { month, drivers: await Promise.all(drivers) };
}

async function progressOf(
  deps: TripDeps,
  actor: UserActor,
  { users, units, timeZone }: Company,
  { month, drivers }: Logs,
): Promise<Progress> {
  const period = periodOfMonths(month, month, timeZone);
  // Trips share their traits, so this stays small.
  const filed = new Set<Filed>();
  for (const unit of units) {
    for (const { traits } of (await figuresIn(deps, unit, period)).trips()) filed.add(traits);
  }
  const driverlessOwnerId = ownerOfDriverless(users);
  const byOwner = Map.groupBy(filed, (trip) => ownerOf(trip, driverlessOwnerId));
  const logs = drivers.map(({ userId, events }) => ({
    userId,
    status: statusOf(events, byOwner.get(userId) ?? []),
  }));
  const unsubmitted = logs.filter(({ status }) => awaitsDriver(status));
  const userIds = new Set(users.map(({ userId }) => userId));
  return {
    month,
    unsubmitted: unsubmitted.length,
    submitted: logs.filter(({ status }) => status === "submitted").length,
    attested: logs.filter(({ status }) => status === "attested").length,
    remindable: unsubmitted.filter(({ userId }) => userId !== actor.userId && userIds.has(userId)).length,
  };
}
