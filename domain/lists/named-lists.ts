import { z } from "zod";
import {
  idInput,
  newId,
  operation,
  type Outcome,
  pageOf,
  pagingInput,
  refuse,
  refuseField,
  requiredText,
  type Store,
  succeed,
  type UserActor,
  without,
} from "@/domain/kernel/mod.ts";
import { editList, readList } from "./stored-list.ts";

export const LIST_KINDS = ["tags", "departments", "projects", "purposes"] as const;
export type ListKind = typeof LIST_KINDS[number];

export interface ListItem {
  id: string;
  name: string;
}

const kind = z.enum(LIST_KINDS);
const name = requiredText(60);

export function itemsOf(store: Store, accountId: string, kind: ListKind): Promise<ListItem[]> {
  return readList(store, accountId, kind);
}

export function mayAddTo(actor: UserActor, kind: ListKind): boolean {
  return actor.administrator || (actor.mayAddPurposes && (kind === "projects" || kind === "purposes"));
}

export const listItems = operation({
  access: "user",
  input: z.object({ kind, ...pagingInput }),
  async run({ store }: { store: Store }, actor, input) {
    return succeed(pageOf(await itemsOf(store, actor.accountId, input.kind), input));
  },
});

export const addItem = operation({
  access: "user",
  input: z.object({ kind, name }),
  async run({ store }: { store: Store }, actor, { kind, name }) {
    if (!mayAddTo(actor, kind)) return refuse("forbidden", "NotAllowed");
    const item: ListItem = { id: newId(), name };
    const saved = await editList<ListItem>(
      store,
      actor.accountId,
      kind,
      (items) => uniquelyNamed([...items, item]),
    );
    return saved.ok ? succeed(item) : saved;
  },
});

export const renameItem = operation({
  access: "administrator",
  input: z.object({ kind, id: idInput, name }),
  run: ({ store }: { store: Store }, actor, { kind, id, name }) =>
    editList<ListItem>(store, actor.accountId, kind, (items) => {
      const index = items.findIndex((item) => item.id === id);
      return index === -1
        ? refuse("notFound", "ItemNotFound")
        : uniquelyNamed(items.with(index, { id, name }));
    }),
});

/** Whatever still names the item then has none. */
export const removeItem = operation({
  access: "administrator",
  input: z.object({ kind, id: idInput }),
  run: ({ store }: { store: Store }, actor, { kind, id }) =>
    editList<ListItem>(store, actor.accountId, kind, (items) => without(items, id)),
});

export function uniquelyNamed<Item extends ListItem>(items: Item[]): Outcome<Item[]> {
  const names = new Set(items.map(({ name }) => plainName(name)));
  return names.size === items.length ? succeed(items) : refuseField("name", "NameInUse");
}

/** Letter case and spacing do not make a name another. */
export function plainName(name: string): string {
  return name.normalize().toLowerCase().replaceAll(/\s+/g, " ");
}
