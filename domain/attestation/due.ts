// The month that a driver should finish next. Pages ask at every visit, so this reads no trips, only their figures.
import { z } from "zod";
import { timeZoneOf } from "@/domain/accounts/mod.ts";
import { operation, succeed, type UserActor } from "@/domain/kernel/mod.ts";
import { figuresIn, type TripDeps, unitsDrivenBy } from "@/domain/trips/mod.ts";
import {
  eventsOf,
  monthAfter,
  monthAt,
  type MonthEvent,
  monthsUpTo,
  periodOfMonths,
  standingEvent,
} from "./month.ts";
import { MONTHS_IN_OVERVIEW } from "./read.ts";

export interface MonthToFinish {
  month: string;
  /** Set when it has been submitted, and an administrator has sent it back. */
  returned: Pick<MonthEvent, "userName" | "note"> | null;
}

/** The oldest recent month that is returned, or else last month while the actor has trips in it to submit. */
export const getMonthToFinish = operation({
  access: "user",
  input: z.object({}),
  run: async (deps: TripDeps, actor) => succeed(await monthToFinish(deps, actor)),
});

/** Only its name. */
export const getDueMonth = operation({
  access: "user",
  input: z.object({}),
  run: async (deps: TripDeps, actor) => succeed((await monthToFinish(deps, actor))?.month ?? null),
});

async function monthToFinish(deps: TripDeps, actor: UserActor): Promise<MonthToFinish | null> {
  const { accountId, userId } = actor;
  const timeZone = await timeZoneOf(deps.store, accountId);
  const lastMonth = monthAfter(monthAt(deps.clock.nowMs(), timeZone), -1);
  const recent = await Promise.all(
    monthsUpTo(lastMonth, MONTHS_IN_OVERVIEW).map(async (month) => ({
      month,
      event: standingEvent(await eventsOf(deps.store, { accountId, userId, month })),
    })),
  );
  for (const { month, event } of recent) {
    if (event?.action === "returned") {
      return { month, returned: { userName: event.userName, note: event.note } };
    }
  }
  const action = recent.at(-1)?.event?.action;
  if (action === "submitted" || action === "attested") return null;

  const period = periodOfMonths(lastMonth, lastMonth, timeZone);
  for (const unit of await unitsDrivenBy(deps.store, actor, [])) {
    const { trips } = await figuresIn(deps, unit, period);
    if (trips().some(({ traits }) => traits.driverId === userId)) return { month: lastMonth, returned: null };
  }
  return null;
}
