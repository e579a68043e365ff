import { type Outcome, put, refuse, type Store, succeed, transact } from "@/domain/kernel/mod.ts";

/** A list is one stored value, which makes every rule across its items a single check. */
const MAX_ITEMS = 300;

export async function readList<Item>(store: Store, accountId: string, name: string): Promise<Item[]> {
  return (await store.get<Item[]>(["lists", accountId, name])).value ?? [];
}

export function editList<Item>(
  store: Store,
  accountId: string,
  name: string,
  edit: (items: Item[]) => Outcome<Item[]>,
): Promise<Outcome<null>> {
  return transact(store, async () => {
    const entry = await store.get<Item[]>(["lists", accountId, name]);
    const edited = edit(entry.value ?? []);
    if (!edited.ok) return edited;
    if (edited.value.length > MAX_ITEMS) return refuse("invalid", "ListFull", { max: MAX_ITEMS });
    return succeed({ result: null, changes: [{ checks: [entry], writes: [put(entry.key, edited.value)] }] });
  });
}
