import { z } from "zod";
import { findUser, namesOfUsers } from "@/domain/accounts/mod.ts";
import {
  clearable,
  type Clock,
  commitInOrder,
  idInput,
  listValues,
  operation,
  type Outcome,
  pageOf,
  pagingInput,
  put,
  refuseField,
  remove,
  requiredText,
  type Store,
  succeed,
  type Tenure,
  tenureInput,
  transact,
  type UserActor,
  without,
  withTenure,
  withTenureEnded,
} from "@/domain/kernel/mod.ts";
import { findUnitById } from "@/domain/units/mod.ts";
import { type DriverTag, keys, type TagSeen } from "./store.ts";
import { keyOfTag, tagIdInput } from "./tag-id.ts";

interface TagDeps {
  store: Store;
  clock: Clock;
}

/** Null in both where the tag has not been seen, or was seen in a unit that someone has locked. */
interface LastSeen {
  seenAtMs: number | null;
  seenIn: string | null;
}

export interface ListedTag extends Omit<DriverTag, "tenures">, LastSeen {
  tenures: (Tenure & { name: string })[];
}

export interface UnknownTag extends LastSeen {
  tagId: string;
}

const tenureOfTag = { tagId: tagIdInput, id: idInput };

export const listDriverTags = operation({
  access: "administrator",
  input: z.object(pagingInput),
  async run({ store }: TagDeps, actor, paging) {
    const tags = await listValues<DriverTag>(store, { prefix: keys.tags(actor.accountId) });
    const names = await namesOfUsers(
      store,
      actor.accountId,
      tags.flatMap(({ tenures }) => tenures.map(({ userId }) => userId)),
    );
    return succeed(
      await Promise.all(
        pageOf(tags, paging).map(async (tag): Promise<ListedTag> => ({
          ...tag,
          tenures: tag.tenures.map((tenure) => ({ ...tenure, name: names.get(tenure.userId) ?? "" })),
          ...await lastSeen(
            store,
            actor,
            (await store.get<TagSeen>(keys.seen(actor.accountId, tag.tagId))).value,
          ),
        })),
      ),
    );
  },
});

/** Tags that a tracker has read on a day when nobody had them. */
export const listUnknownTags = operation({
  access: "administrator",
  input: z.object(pagingInput),
  async run({ store }: TagDeps, actor, paging) {
    const tags = await listValues<DriverTag>(store, { prefix: keys.tags(actor.accountId) });
    const tenuresOf = new Map(tags.map(({ tagId, tenures }) => [keyOfTag(tagId), tenures]));
    const unknown = (await listValues<TagSeen>(store, { prefix: keys.allSeen(actor.accountId) }))
      .filter(({ tagId, atMs }) =>
        !tenuresOf.get(keyOfTag(tagId))?.some(({ untilMs }) => atMs < (untilMs ?? Infinity))
      )
      .sort((a, b) => a.atMs - b.atMs);
    return succeed(
      await Promise.all(
        pageOf(unknown, paging).map(async (seen): Promise<UnknownTag> => ({
          tagId: seen.tagId,
          ...await lastSeen(store, actor, seen),
        })),
      ),
    );
  },
});

export const assignDriverTag = operation({
  access: "administrator",
  input: z.object({ tagId: tagIdInput, label: clearable(requiredText(50)), ...tenureInput }),
  async run({ store, clock }: TagDeps, actor, { tagId, label, ...wanted }) {
    const user = await findUser(store, { accountId: actor.accountId, userId: wanted.userId });
    if (!user.ok) return refuseField("userId", "UserNotFound");
    const now = { ...actor, nowMs: clock.nowMs() };
    return await changeTenures(store, actor, { tagId, label }, (tenures) => withTenure(tenures, wanted, now));
  },
});

export const endTagTenure = operation({
  access: "administrator",
  input: z.object({ ...tenureOfTag, to: tenureInput.to }),
  run: ({ store, clock }: TagDeps, actor, input) =>
    changeTenures(
      store,
      actor,
      input,
      (tenures) => withTenureEnded(tenures, input, { ...actor, nowMs: clock.nowMs() }),
    ),
});

export const removeTagTenure = operation({
  access: "administrator",
  input: z.object(tenureOfTag),
  run: ({ store }: TagDeps, actor, input) =>
    changeTenures(store, actor, input, (tenures) => without(tenures, input.id)),
});

/** Takes it off the list of unknown tags, until it is seen again. */
export const dismissUnknownTag = operation({
  access: "administrator",
  input: z.object({ tagId: tagIdInput }),
  async run({ store }: TagDeps, { accountId }, { tagId }) {
    await commitInOrder(store, [{ writes: [remove(keys.seen(accountId, tagId))] }]);
    return succeed(null);
  },
});

/** Those that the user has, or has had. */
export async function tagIdsOfUser(store: Store, accountId: string, userId: string): Promise<string[]> {
  const tags = await listValues<DriverTag>(store, { prefix: keys.tags(accountId) });
  return tags.filter(({ tenures }) => tenures.some((tenure) => tenure.userId === userId)).map(({ tagId }) =>
    tagId
  );
}

export async function tenuresOfTag(store: Store, accountId: string, tagId: string): Promise<Tenure[]> {
  return (await store.get<DriverTag>(keys.tag(accountId, tagId))).value?.tenures ?? [];
}

function changeTenures(
  store: Store,
  { accountId }: UserActor,
  { tagId, label }: { tagId: string; label?: string | null },
  edit: (tenures: Tenure[]) => Outcome<Tenure[]>,
): Promise<Outcome<null>> {
  return transact(store, async () => {
    const entry = await store.get<DriverTag>(keys.tag(accountId, tagId));
    const tenures = edit(entry.value?.tenures ?? []);
    if (!tenures.ok) return tenures;
    const tag: DriverTag = {
      tagId: entry.value?.tagId ?? tagId,
      label: label ?? entry.value?.label ?? null,
      tenures: tenures.value,
    };
    const write = tag.tenures.length > 0 ? put(entry.key, tag) : remove(entry.key);
    return succeed({ result: null, changes: [{ checks: [entry], writes: [write] }] });
  });
}

async function lastSeen(store: Store, actor: UserActor, seen: TagSeen | null): Promise<LastSeen> {
  const unit = seen && await findUnitById(store, actor, seen.unitId);
  return { seenAtMs: unit && seen.atMs, seenIn: unit && unit.name };
}
