// What an administrator does to one month of all the drivers at once.
import { z } from "zod";
import {
  clearable,
  idInput,
  listed,
  operation,
  optionalFlag,
  refuse,
  refuseField,
  succeed,
} from "@/domain/kernel/mod.ts";
import type { TripDeps } from "@/domain/trips/mod.ts";
import { changeMonth } from "./change-month.ts";
import { attest, noteInput } from "./close.ts";
import { companyOf, driverIdsOf } from "./driver.ts";
import { awaitsDriver, isMonthOver, monthInput } from "./month.ts";

const MAX_REMINDED = 2000;

/** One driver at a time, so calling it again finishes what was cut short. A month with a trip under way is left. */
export const attestEveryone = operation({
  access: "administrator",
  input: z.object({
    month: monthInput,
    withUnsubmitted: optionalFlag.describe(
      "Also the months that are not submitted, and the trips with no driver.",
    ),
    note: clearable(noteInput).describe("The reason for those, which their drivers are mailed."),
  }),
  async run(deps: TripDeps, actor, { month, withUnsubmitted, note }) {
    const company = await companyOf(deps.store, actor);
    if (!isMonthOver(month, deps.clock.nowMs(), company.timeZone)) {
      return refuseField("month", "MonthNotOver");
    }
    if (withUnsubmitted && !note) return refuseField("note", "ReasonNeededWithoutDrivers");
    let attested = 0;
    for (const userId of await driverIdsOf(deps.store, actor, company)) {
      const outcome = await changeMonth(deps, actor, { userId, month, company }, (held) => {
        if (held.status === "submitted") return attest(deps, actor, held, null);
        return withUnsubmitted ? attest(deps, actor, held, note) : refuse("invalid", "MonthNotSubmitted");
      });
      if (outcome.ok) attested++;
    }
    return succeed({ attested });
  },
});

/** Mails those who have trips in the month and have not submitted it. */
export const remindDrivers = operation({
  access: "administrator",
  input: z.object({
    month: monthInput,
    userIds: listed(z.array(idInput).max(MAX_REMINDED).default([])).describe("Leave it out for everyone."),
  }),
  async run(deps: TripDeps, actor, { month, userIds }) {
    const company = await companyOf(deps.store, actor);
    const everyone = company.users.map(({ userId }) => userId);
    if (userIds.some((userId) => !everyone.includes(userId))) return refuse("notFound", "UserNotFound");
    if (!isMonthOver(month, deps.clock.nowMs(), company.timeZone)) {
      return refuseField("month", "MonthNotOver");
    }
    let reminded = 0;
    for (const userId of new Set(userIds.length > 0 ? userIds : everyone)) {
      if (userId === actor.userId) continue;
      const outcome = await changeMonth(
        deps,
        actor,
        { userId, month, company },
        ({ status, driver }) =>
          awaitsDriver(status)
            ? succeed({ action: "reminded", mail: { template: "MonthReminder", to: [driver.user] } })
            : refuse("invalid", "MonthHasNoTrips"),
      );
      if (outcome.ok) reminded++;
    }
    return succeed({ reminded });
  },
});
