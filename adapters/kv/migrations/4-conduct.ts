// Format 4 gives trips their harsh events, speeding and idling.
import { commitInOrder, put, type Store } from "@/domain/kernel/mod.ts";

/** Marked as late from the beginning, each unit's records are folded again, which renews its checkpoints too. */
export async function addConduct(store: Store): Promise<void> {
  const changes = await Array.fromAsync(
    store.list({ prefix: ["units"] }),
    ({ key }) => ({ writes: [put(["lateStretches", ...key.slice(1)], 0)] }),
  );
  await commitInOrder(store, changes);
}
