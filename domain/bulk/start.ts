import { z } from "zod";
import type { CommandDeps } from "@/domain/commands/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import { findProfile, intervalInput, outputInput, sendIntervalS } from "@/domain/hardware/mod.ts";
import {
  checkedLater,
  commitInOrder,
  idInput,
  listed,
  newId,
  operation,
  optionalFlag,
  type Outcome,
  parseInput,
  put,
  refuseField,
  says,
  type Store,
  succeed,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { itemsOf } from "@/domain/lists/mod.ts";
import { findUnits } from "@/domain/units/mod.ts";
import { BULK_KINDS, type BulkAction, type BulkItem, type BulkTask, keys } from "./task.ts";

export const MAX_UNITS_IN_TASK = 10_000;

const taskInput = z.object({
  imeis: listed(
    z.array(imeiInput, says("SelectUnit")).min(1, says("SelectUnit")).max(
      MAX_UNITS_IN_TASK,
      says("TooManyItems"),
    ),
  ),
  kind: z.enum(BULK_KINDS),
  profileId: checkedLater(idInput, "For `profile`."),
  interval: checkedLater(intervalInput.interval, "For `sendInterval`."),
  intervalUnit: checkedLater(intervalInput.intervalUnit, "For `sendInterval`."),
  departmentId: checkedLater(idInput, "For `department`."),
  tagId: checkedLater(idInput, "For `tag`."),
  remove: optionalFlag.describe("Takes the department or the tag away, instead of adding it."),
  output: checkedLater(outputInput.output, "For `output`."),
  on: checkedLater(outputInput.on, "For `output`."),
});

/** It only writes the task down. `runBulkTasks` does it, also after a restart. */
export const startBulkTask = operation({
  access: "administrator",
  input: taskInput,
  async run({ store, clock }: CommandDeps, actor, input) {
    const action = await actionOf(store, actor, input);
    if (!action.ok) return action;
    // A locked unit gets its refusal as its own result.
    const units = await findUnits(store, actor, input.imeis, { evenIfLocked: true });
    if (!units.ok) return units;
    const { accountId, userId, name: byName } = actor;
    const task: BulkTask = {
      id: newId(),
      accountId,
      userId,
      byName,
      action: action.value,
      units: units.value.length,
      createdAtMs: clock.nowMs(),
    };
    const items = units.value.map(({ unitId, name, tracker: { imei } }, index) => {
      const item: BulkItem = {
        index,
        unitId,
        imei,
        name,
        stage: "pending",
        problem: null,
        commandNumbers: [],
      };
      return { writes: [put(keys.item(task, index), item)] };
    });
    // The task comes last, so that one cut short by a crash does not exist.
    await commitInOrder(store, [...items, {
      writes: [put(keys.task(task), task), put(keys.due(task), null)],
    }]);
    return succeed(task);
  },
});

async function actionOf(
  store: Store,
  actor: UserActor,
  input: z.output<typeof taskInput>,
): Promise<Outcome<BulkAction>> {
  const { kind, remove = false } = input;
  if (kind === "output") {
    const parsed = parseInput(z.object(outputInput), input);
    return parsed.ok ? succeed({ kind, ...parsed.value }) : parsed;
  }
  if (kind === "sendInterval") {
    const parsed = parseInput(z.object(intervalInput), input);
    const seconds = parsed.ok
      ? sendIntervalS(actor, parsed.value.interval, parsed.value.intervalUnit)
      : parsed;
    return seconds.ok ? succeed({ kind, seconds: seconds.value }) : seconds;
  }
  const field = `${kind}Id` as const;
  const id = idInput.safeParse(input[field]).data;
  if (id === undefined) return refuseField(field, "Required");
  if (kind === "profile") {
    const profile = await findProfile(store, actor.accountId, id);
    return profile.ok
      ? succeed({ kind, name: profile.value.name, settings: profile.value.settings })
      : profile;
  }
  const item = (await itemsOf(store, actor.accountId, `${kind}s`)).find((item) => item.id === id);
  return item ? succeed({ kind, name: item.name, itemId: id, remove }) : refuseField(field, "ItemNotFound");
}
