// A unit's change and its result are one commit, so each is applied once whenever the server stops.
import { actorOfUser } from "@/domain/accounts/mod.ts";
import { type CommandDeps, preparePlan } from "@/domain/commands/mod.ts";
import { type Actor, hasAccess, put, refuse, remove, succeed, transact } from "@/domain/kernel/mod.ts";
import { type BulkItem, type BulkTask, keys, plannerOf } from "./task.ts";

/** Enough to keep the store busy, and few enough to leave room for everyone else's commits. */
const ITEMS_AT_ONCE = 16;

export async function runBulkTasks(deps: CommandDeps, stop: AbortSignal): Promise<void> {
  const { store } = deps;
  const due = await Array.fromAsync(store.list({ prefix: keys.allDue() }));
  const found = await Promise.all(due.map(async (marker) => {
    const { value } = await store.get<BulkTask>(
      keys.task({ accountId: String(marker.key[1]), id: String(marker.key[2]) }),
    );
    return value ? { task: value, marker } : [];
  }));
  // In the order that they were asked for, since two can be about the same setting.
  for (
    const { task, marker } of found.flat().sort((a, b) =>
      a.marker.versionstamp < b.marker.versionstamp ? -1 : 1
    )
  ) {
    const items = await Array.fromAsync(
      store.list<BulkItem>({ prefix: keys.items(task) }, { batchSize: 500 }),
    );
    const pending = items.filter(({ value }) => value.stage === "pending");
    while (pending.length > 0) {
      if (stop.aborted) return;
      const actor = await actorOfUser(store, task);
      await Promise.all(pending.splice(0, ITEMS_AT_ONCE).map(({ key }) => applyItem(deps, actor, task, key)));
    }
    // A retry that came meanwhile has written the marker anew, and then it stays.
    await store.atomic().check(marker).mutate(remove(marker.key)).commit();
  }
}

async function applyItem(deps: CommandDeps, actor: Actor, task: BulkTask, key: Deno.KvKey): Promise<void> {
  const applied = await transact(deps.store, async () => {
    const entry = await deps.store.get<BulkItem>(key);
    if (entry.value?.stage !== "pending") return succeed({ result: null, changes: [] });
    const plan = actor.kind === "user" && hasAccess(actor, "administrator")
      ? await preparePlan(deps, actor, { unitId: entry.value.unitId }, plannerOf(task.action, actor))
      : refuse("forbidden", "NotAllowed");
    const item: BulkItem = plan.ok
      ? {
        ...entry.value,
        stage: "applied",
        commandNumbers: plan.value.result.commands.map(({ number }) => number),
      }
      : { ...entry.value, stage: "failed", problem: plan.problems[0] ?? null };
    return succeed({
      result: item.unitId,
      changes: [...plan.ok ? plan.value.changes : [], { checks: [entry], writes: [put(key, item)] }],
    });
  });
  if (applied.ok && applied.value) deps.lines.wake({ accountId: task.accountId, unitId: applied.value });
}
