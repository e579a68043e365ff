import { z } from "zod";
import { type CommandDeps, commandsByNumber, type CommandState, Queue } from "@/domain/commands/mod.ts";
import {
  commitInOrder,
  idInput,
  listValues,
  operation,
  optionalFlag,
  type Outcome,
  pageOf,
  pagingInput,
  type Problem,
  put,
  refuse,
  type Store,
  succeed,
  transact,
  type UserActor,
} from "@/domain/kernel/mod.ts";
import { type BulkItem, type BulkTask, keys } from "./task.ts";

/** `done` takes the tracker's confirmation of every command. `failed`: it could not be asked. */
export const BULK_RESULTS = ["done", "waiting", "no_reply", "refused", "failed", "cancelled"] as const;
export type BulkResult = typeof BULK_RESULTS[number];

export interface UnitResult extends Pick<BulkItem, "index" | "unitId" | "imei" | "name"> {
  result: BulkResult;
  problem: Problem | null;
  /** The command that decides the result. */
  command: CommandState | null;
}

export interface BulkProgress extends BulkTask {
  counts: Record<BulkResult, number>;
  results: UnitResult[];
}

const taskInput = z.object({ id: idInput });

export const listBulkTasks = operation({
  access: "administrator",
  input: z.object({ newestFirst: optionalFlag, ...pagingInput }),
  async run({ store }: CommandDeps, { accountId }, { newestFirst, ...paging }) {
    const tasks = await listValues<BulkTask>(store, { prefix: keys.tasks(accountId) });
    return succeed(
      pageOf(tasks.sort((a, b) => (a.createdAtMs - b.createdAtMs) * (newestFirst ? -1 : 1)), paging),
    );
  },
});

export const getBulkTask = operation({
  access: "administrator",
  input: taskInput,
  async run(deps: CommandDeps, actor, { id }) {
    const task = await findTask(deps.store, actor, id);
    if (!task.ok) return task;
    const results = await resultsOf(deps, task.value);
    const counts = { done: 0, waiting: 0, no_reply: 0, refused: 0, failed: 0, cancelled: 0 };
    for (const { result } of results) counts[result]++;
    return succeed<BulkProgress>({ ...task.value, counts, results });
  },
});

/** For every unit that is neither done nor still waiting. It goes on with the access of whoever retries. */
export const retryBulkTask = operation({
  access: "administrator",
  input: taskInput,
  async run(deps: CommandDeps, actor, { id }) {
    const found = await findTask(deps.store, actor, id);
    if (!found.ok) return found;
    const task = { ...found.value, userId: actor.userId };
    const again = (await resultsOf(deps, task)).filter(({ result }) =>
      result !== "done" && result !== "waiting"
    );
    try {
      for (const { index } of again) await withdraw(deps, task, index, "pending");
    } finally {
      await commitInOrder(deps.store, [{ writes: [put(keys.task(task), task), put(keys.due(task), null)] }]);
    }
    return succeed({ units: again.length });
  },
});

/** What has been done or sent stays. */
export const cancelBulkTask = operation({
  access: "administrator",
  input: taskInput,
  async run(deps: CommandDeps, actor, { id }) {
    const task = await findTask(deps.store, actor, id);
    if (!task.ok) return task;
    const open = (await resultsOf(deps, task.value)).filter(({ result }) =>
      result === "waiting" || result === "no_reply"
    );
    // From the end, to meet the runner instead of trailing it.
    for (const { index } of open.reverse()) await withdraw(deps, task.value, index, "cancelled");
    return succeed(null);
  },
});

async function findTask(store: Store, { accountId }: UserActor, id: string): Promise<Outcome<BulkTask>> {
  const { value } = await store.get<BulkTask>(keys.task({ accountId, id }));
  return value ? succeed(value) : refuse("notFound", "ItemNotFound");
}

async function resultsOf({ store, clock }: CommandDeps, task: BulkTask): Promise<UnitResult[]> {
  const items = await listValues<BulkItem>(store, { prefix: keys.items(task) });
  const wanted = items.flatMap(({ unitId, commandNumbers }) =>
    commandNumbers.map((number) => ({ unit: { accountId: task.accountId, unitId }, number }))
  );
  const commands = await commandsByNumber(store, wanted, clock.nowMs());
  let next = 0;
  return items.map(({ stage, commandNumbers, ...item }) => {
    const own = commands.slice(next, next += commandNumbers.length).filter((command) => command !== null);
    const command = ["refused", "no_reply", "waiting"].flatMap((status) =>
      own.filter((one) => one.status === status)
    )[0];
    return { ...item, command: command ?? null, result: resultOf(stage, command) };
  });
}

function resultOf(stage: BulkItem["stage"], unconfirmed: CommandState | undefined): BulkResult {
  if (stage !== "applied") return stage === "pending" ? "waiting" : stage;
  if (!unconfirmed || unconfirmed.status === "confirmed") return "done";
  return unconfirmed.stage === "cancelled" ? "cancelled" : unconfirmed.status;
}

/** Takes the item's unsent commands out of the unit's queue, and for a retry makes it pending again. */
async function withdraw(
  { store, clock }: CommandDeps,
  task: BulkTask,
  index: number,
  next: "pending" | "cancelled",
): Promise<void> {
  await transact(store, async () => {
    const entry = await store.get<BulkItem>(keys.item(task, index));
    if (!entry.value) return succeed({ result: null, changes: [] });
    const { unitId, commandNumbers, stage } = entry.value;
    const queue = await Queue.of(store, { accountId: task.accountId, unitId }, clock.nowMs());
    queue.cancel((command) => command.stage === "queued" && commandNumbers.includes(command.number));
    const isReset = next === "pending" || stage === "pending";
    const item: BulkItem = isReset
      ? { ...entry.value, stage: next, problem: null, commandNumbers: [] }
      : entry.value;
    return succeed({
      result: null,
      changes: [queue.change(), { checks: [entry], writes: [put(entry.key, item)] }],
    });
  });
}
