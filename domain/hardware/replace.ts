// The history belongs to the unit, so all of it stays when its tracker is replaced or taken out.
import { z } from "zod";
import { prepareUnpairAll } from "@/domain/bluetooth/mod.ts";
import { type CommandDeps, type Plan, preparePlan, type Queue, queueLock } from "@/domain/commands/mod.ts";
import {
  abilitiesOf,
  imeiInput,
  type Installation,
  prepareInstallation,
  prepareUninstall,
  prepareWithoutImei,
} from "@/domain/devices/mod.ts";
import {
  clearable,
  dayInput,
  operation,
  optionalFlag,
  type Outcome,
  periodOfDays,
  type Prepared,
  refuseField,
  succeed,
  transact,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { findUnit, outputsWith, trackerInput, trackerOf, type Unit } from "@/domain/units/mod.ts";

const leavingInput = {
  imei: imeiInput,
  keepTracker: optionalFlag.describe(
    "Keeps the old tracker as a spare, instead of releasing it to the stock.",
  ),
};

type Successor = (unit: Unit, nowMs: number) => Promise<Outcome<Prepared<Installation>>>;

/** The new tracker is sent the old one's settings, but never its outputs. It also brings an archived unit back. */
export const replaceTracker = operation({
  access: "administrator",
  input: z.object({
    ...leavingInput,
    newImei: trackerInput.imei,
    claimCode: trackerInput.claimCode,
    protocol: trackerInput.protocol,
    fittedOn: clearable(dayInput).describe("Its records count from this day. Without it, from now."),
  }),
  run: (deps: CommandDeps, actor, { newImei, fittedOn, claimCode, protocol, ...leaving }) =>
    changeTracker(deps, actor, leaving, async (unit, nowMs) => {
      const day = fittedOn ? periodOfDays({ from: fittedOn, to: fittedOn }, actor.timeZone) : null;
      const fromMs = day?.ok ? day.value.fromMs : nowMs;
      if (fromMs > nowMs) return refuseField("fittedOn", "DayInFuture");
      const installed = await prepareInstallation(deps.store, unit, {
        imei: newImei,
        claimCode,
        protocol,
        fromMs,
      });
      if (installed.ok) return installed;
      const problems = installed.problems.map((one) =>
        one.field === "imei" ? { ...one, field: "newImei" } : one
      );
      return { ...installed, problems };
    }),
});

export const replaceTrackerWithPhone = operation({
  access: "administrator",
  input: z.object(leavingInput),
  run: (deps: CommandDeps, actor, leaving) => changeTracker(deps, actor, leaving, withoutImei("phone")),
});

/** It leaves the map and the lists, and its trips stay in the log. */
export const archiveUnit = operation({
  access: "administrator",
  input: z.object(leavingInput),
  run: (deps: CommandDeps, actor, leaving) => changeTracker(deps, actor, leaving, withoutImei("none")),
});

function withoutImei(protocol: "phone" | "none"): Successor {
  return (unit, fromMs) => Promise.resolve(succeed(prepareWithoutImei(unit, { protocol, fromMs })));
}

async function changeTracker(
  deps: CommandDeps,
  actor: UserActor,
  { imei, keepTracker = false }: { imei: string; keepTracker?: boolean },
  successorOf: Successor,
): Promise<Outcome<Unit>> {
  async function plan(before: Unit, queue: Queue): Promise<Outcome<Plan>> {
    const nowMs = deps.clock.nowMs();
    const successor = await successorOf(before, nowMs);
    if (!successor.ok) return successor;
    const tracker = trackerOf(successor.value.result);
    const archived = tracker.protocol === "none";
    const wasArchived = before.archivedAtMs !== null;
    if (archived && wasArchived) return succeed({});

    const takesSettings = abilitiesOf(tracker).parameters;
    const orders = takesSettings ? queue.wanted.filter(({ kind }) => kind !== "output") : [];
    const unpaired = takesSettings ? [] : (await prepareUnpairAll(deps.store, before, queue)).changes;
    queue.forgetTracker();
    const uninstalled = await prepareUninstall(deps.store, before.tracker.imei, {
      atMs: nowMs,
      keep: keepTracker,
    });
    const unit: Unit = {
      ...before,
      tracker,
      outputs: outputsWith(tracker, before.outputs),
      formerTrackers: [
        ...before.formerTrackers,
        ...wasArchived ? [] : [{ ...before.tracker, untilMs: nowMs }],
      ],
      archivedAtMs: archived ? nowMs : null,
    };
    return succeed({ unit, orders, changes: [uninstalled, ...successor.value.changes, ...unpaired] });
  }

  const found = await findUnit(deps.store, actor, imei);
  if (!found.ok) return found;
  // No command moves meanwhile, so what is meant for the new tracker is never sent to the old one.
  return await deps.locks.hold([queueLock(found.value)], async () => {
    const changed = await transact(deps.store, () => preparePlan(deps, actor, found.value, plan));
    if (!changed.ok) return changed;
    deps.lines.uninstalled(changed.value.unit);
    return succeed(changed.value.unit);
  });
}
