import type { Tenure } from "@/domain/kernel/mod.ts";
import { keyOfTag } from "./tag-id.ts";

/** An iButton or an RFID card, and who has had it when. */
export interface DriverTag {
  tagId: string;
  label: string | null;
  tenures: Tenure[];
}

export interface TagSeen {
  tagId: string;
  unitId: string;
  atMs: number;
}

export const keys = {
  tags: (accountId: string): Deno.KvKey => ["driverTags", accountId],
  tag: (accountId: string, tagId: string): Deno.KvKey => ["driverTags", accountId, keyOfTag(tagId)],
  allSeen: (accountId: string): Deno.KvKey => ["driverTagsSeen", accountId],
  seen: (accountId: string, tagId: string): Deno.KvKey => ["driverTagsSeen", accountId, keyOfTag(tagId)],
};
