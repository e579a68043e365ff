import { type Change, MINUTE_MS, put, type Store, type UnitRef } from "@/domain/kernel/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { keys, type TagSeen } from "./store.ts";

/** A tag that stays in its reader is in every record, and need not be written down as often. */
const SEEN_AGAIN_MS = 10 * MINUTE_MS;

export function tagIn({ signals }: TrackerRecord): string | null {
  const tagId = signals.iButton || signals.rfid;
  return typeof tagId === "string" && /^[\da-f]{2,16}$/i.test(tagId) ? tagId.toUpperCase() : null;
}

/** Notes where each tag in these sorted records was last seen, so that an unknown one can be assigned. */
export async function prepareTagsSeen(
  store: Store,
  { accountId, unitId }: UnitRef,
  records: readonly TrackerRecord[],
): Promise<Change[]> {
  const newestMs = new Map<string, number>();
  for (const record of records) {
    const tagId = tagIn(record);
    if (tagId) newestMs.set(tagId, record.atMs);
  }
  const changes: Change[] = [];
  for (const [tagId, atMs] of newestMs) {
    const { key, value: before } = await store.get<TagSeen>(keys.seen(accountId, tagId));
    if (before && atMs <= before.atMs + (before.unitId === unitId ? SEEN_AGAIN_MS : 0)) continue;
    changes.push({ writes: [put(key, { tagId, unitId, atMs } satisfies TagSeen)] });
  }
  return changes;
}
