// The departments and tags that rows name.
import { parseInput, type Problem, type Store, type UserActor } from "@/domain/kernel/mod.ts";
import { addItem, itemsOf, type ListItem, plainName } from "@/domain/lists/mod.ts";

const KINDS = ["departments", "tags"] as const;

type Kind = typeof KINDS[number];

export type ItemNames = Record<Kind, string[]>;
export type Lists = Record<Kind, ListItem[]>;

export async function listsOf(store: Store, { accountId }: UserActor): Promise<Lists> {
  return {
    departments: await itemsOf(store, accountId, "departments"),
    tags: await itemsOf(store, accountId, "tags"),
  };
}

/** The ids of those that exist, as `departmentIds` and `tagIds`. A row that names none of a kind leaves it out. */
export function itemIdsOf(row: ItemNames, lists: Lists): Record<string, string[] | undefined> {
  const idsOf = (kind: Kind): string[] | undefined =>
    row[kind].length > 0 ? row[kind].flatMap((name) => itemNamed(lists[kind], name)?.id ?? []) : undefined;
  return { departmentIds: idsOf("departments"), tagIds: idsOf("tags") };
}

export function namesMissingItem(row: ItemNames, lists: Lists): boolean {
  return KINDS.some((kind) => row[kind].some((name) => !itemNamed(lists[kind], name)));
}

/** With `mayAdd`, only a name that could not be added is a problem. */
export function itemProblems(row: ItemNames, lists: Lists, mayAdd: boolean): Problem[] {
  const missing = missingItems([row], lists);
  return KINDS.flatMap((kind) =>
    missing[kind].flatMap((name): Problem[] => {
      if (!mayAdd) return [{ field: kind, key: "NoItemNamed", values: { name } }];
      const item = parseInput(addItem.input, { kind, name });
      return item.ok ? [] : item.problems.map((problem) => ({ ...problem, field: kind }));
    })
  );
}

/** Each once, as it is first written. */
export function missingItems(rows: readonly ItemNames[], lists: Lists): ItemNames {
  function missingOf(kind: Kind): string[] {
    const names = rows.flatMap((row) => row[kind]).filter((name) => !itemNamed(lists[kind], name));
    return [...Map.groupBy(names, plainName).values()].flatMap(([first]) => first ?? []);
  }
  return { departments: missingOf("departments"), tags: missingOf("tags") };
}

/** One that a full list refuses stays missing, and so refuses its rows. */
export async function addItems(store: Store, actor: UserActor, names: ItemNames): Promise<void> {
  for (const kind of KINDS) {
    for (const name of names[kind]) await addItem({ store }, actor, { kind, name });
  }
}

function itemNamed(items: readonly ListItem[], name: string): ListItem | undefined {
  const wanted = plainName(name);
  return items.find((item) => plainName(item.name) === wanted);
}
