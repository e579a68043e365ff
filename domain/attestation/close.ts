// A driver submits a month, and an administrator attests it, returns it or unlocks it again.
import { z } from "zod";
import {
  clearable,
  operation,
  optionalFlag,
  type Outcome,
  refuse,
  refuseField,
  requiredText,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { type TripDeps, unlockWrites } from "@/domain/trips/mod.ts";
import { changeMonth, type Deed, freeze, type HeldMonth, whyNotReady } from "./change-month.ts";
import { monthInput, NO_DRIVER_ID } from "./month.ts";
import { driverInput } from "./read.ts";

export const MAX_ATTEST_NOTE_LENGTH = 100;

export const noteInput = requiredText(MAX_ATTEST_NOTE_LENGTH);
const monthOfDriver = { userId: driverInput, month: monthInput };

/** The only user of an account has nobody to submit it to, and attests it in the same step. */
export const submitMonth = operation({
  access: "user",
  input: z.object({
    month: monthInput,
    note: clearable(noteInput),
    confirmAll: optionalFlag.describe("Take the type that each trip to review shows as your own choice."),
  }),
  run: (deps: TripDeps, actor, { month, note, confirmAll }) =>
    changeMonth(deps, actor, { month }, async (held) => {
      const { driver, company, trips } = held;
      const refusal = whyNotReady(deps, held);
      if (refusal) return refusal;
      const count = trips.filter(({ entry }) => entry.toReview && !entry.attested).length;
      if (count > 0 && !confirmAll) {
        return refuseField("confirmAll", "MonthHasTripsToReview", { trips: count });
      }
      await held.changeTrips((edit, { unit, entry }) => {
        if (entry.toReview && !entry.attested) {
          edit.decide(unit, entry, { type: entry.type, kind: entry.kind });
        }
      });
      if (driver.isSoleUser) return succeed(await freeze(deps, held, { action: "attested", note }));
      const to = company.users.filter(({ administrator }) => administrator);
      return succeed({ action: "submitted", note, mail: { template: "MonthSubmitted", to } });
    }),
});

/** Without the driver it takes a reason. It shows the administrator nothing that they could not see before. */
export const attestMonth = operation({
  access: "administrator",
  input: z.object({ ...monthOfDriver, note: clearable(noteInput) }),
  run: (deps: TripDeps, actor, { note, ...which }) =>
    changeMonth(deps, actor, which, (held) => attest(deps, actor, held, note)),
});

export const returnMonth = operation({
  access: "administrator",
  input: z.object({ ...monthOfDriver, note: noteInput }),
  run: (deps: TripDeps, actor, { note, ...which }) =>
    changeMonth(
      deps,
      actor,
      which,
      ({ status, driver }) =>
        status === "submitted"
          ? succeed({ action: "returned", note, mail: { template: "MonthReturned", to: [driver.user] } })
          : refuse("invalid", status === "attested" ? "AlreadyAttested" : "MonthNotSubmitted"),
    ),
});

/** Its trips are again what the records and decisions make them, late records included. */
export const unlockMonth = operation({
  access: "administrator",
  input: z.object({ ...monthOfDriver, note: clearable(noteInput) }),
  run: (deps: TripDeps, actor, { note, ...which }) =>
    changeMonth(deps, actor, which, async ({ status, driver, trips, changeTrips }) => {
      if (status !== "attested" && !trips.some(({ entry }) => entry.attested)) {
        return refuse("invalid", "MonthNotAttested");
      }
      if (!note && driver.userId !== actor.userId) return refuseField("note", "Required");
      await changeTrips((edit, { unit, entry }) => {
        if (!entry.attested) return;
        edit.decide(unit, entry, { event: "unlocked" });
        edit.write(unit, ...unlockWrites(unit, entry));
      });
      return succeed({ action: "unlocked", note, mail: { template: "MonthUnlocked", to: [driver.user] } });
    }),
});

export async function attest(
  deps: TripDeps,
  actor: UserActor,
  held: HeldMonth,
  note: string | null | undefined,
): Promise<Outcome<Deed>> {
  const { driver, status } = held;
  const refusal = whyNotReady(deps, held);
  if (refusal) return refusal;
  const withoutDriver = status !== "submitted" && ![actor.userId, NO_DRIVER_ID].includes(driver.userId);
  if (withoutDriver && !note) return refuseField("note", "ReasonNeededWithoutDriver");
  const mail = { template: "MonthAttested" as const, to: withoutDriver ? [driver.user] : [] };
  return succeed(await freeze(deps, held, { action: "attested", note, withoutDriver, mail }));
}
