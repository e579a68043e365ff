import { z } from "zod";
import {
  type Clock,
  commitInOrder,
  listPage,
  newId,
  operation,
  pagingInput,
  put,
  type StaffRole,
  type Store,
  succeed,
  type Write,
} from "@/domain/kernel/mod.ts";

export type AuditAction =
  | "AuditStockAdded"
  | "AuditStockRemoved"
  | "AuditAccountsSearched"
  | "AuditAccountOpened"
  | "AuditAccountCreated"
  | "AuditAccountExported"
  | "AuditAccountErased"
  | "AuditSwitchesChanged"
  | "AuditSmsCreditsChanged"
  | "AuditLoginUnlocked"
  | "AuditUnitUnlocked"
  | "AuditSubsiteChanged"
  | "AuditAnnouncementChanged"
  | "AuditStaffAdded"
  | "AuditStaffRemoved"
  | "AuditRateSet"
  | "AuditRateRemoved"
  | "AuditTollStationsImported"
  | "AuditTollZoneImported"
  | "AuditTollStationChanged";

export interface AuditEntry {
  atMs: number;
  userId: string;
  name: string;
  /** A customer's administrator appears only for erasing their own account. */
  role: StaffRole | "administrator";
  action: AuditAction;
  /** What it was done to, in words that still make sense when that is gone. */
  subject: string;
}

export const AUDIT_LOG = "auditLog";

const MAX_SUBJECT_LENGTH = 500;

/** Goes into the same commit as the deed itself. Nothing removes an entry. */
export function audited(
  clock: Clock,
  { userId, name, role }: Pick<AuditEntry, "userId" | "name" | "role">,
  action: AuditAction,
  subject: string,
): Write {
  const entry: AuditEntry = {
    atMs: clock.nowMs(),
    userId,
    name,
    role,
    action,
    subject: subject.slice(0, MAX_SUBJECT_LENGTH),
  };
  // The process's timer keeps deeds of the same millisecond in order.
  return put([AUDIT_LOG, entry.atMs, performance.now(), newId()], entry);
}

/** For an erased account. Who did what and when stays, and so does the entry of each erasure. */
export async function blankSubjects(store: Store, isAbout: (entry: AuditEntry) => boolean): Promise<void> {
  for await (const { key, value } of store.list<AuditEntry>({ prefix: [AUDIT_LOG] }, { batchSize: 500 })) {
    if (value.action === "AuditAccountErased" || !isAbout(value)) continue;
    await commitInOrder(store, [{ writes: [put(key, { ...value, subject: "" })] }]);
  }
}

/** Newest first. */
export const listAuditLog = operation({
  access: "operator",
  input: z.object(pagingInput),
  async run({ store }: { store: Store }, _actor, paging) {
    return succeed(await listPage<AuditEntry>(store, { prefix: [AUDIT_LOG] }, { ...paging, reverse: true }));
  },
});
