import { z } from "zod";
import {
  type Clock,
  listPage,
  newId,
  operation,
  pagingInput,
  put,
  type StaffActor,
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
  role: StaffRole;
  action: AuditAction;
  /** What it was done to, in words that still make sense when that is gone. */
  subject: string;
}

const MAX_SUBJECT_LENGTH = 500;

/** Goes into the same commit as the deed itself. Nothing changes or removes an entry. */
export function audited(
  clock: Clock,
  { userId, name, role }: StaffActor,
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
  return put(["auditLog", entry.atMs, performance.now(), newId()], entry);
}

/** Newest first. */
export const listAuditLog = operation({
  access: "operator",
  input: z.object(pagingInput),
  async run({ store }: { store: Store }, _actor, paging) {
    return succeed(await listPage<AuditEntry>(store, { prefix: ["auditLog"] }, { ...paging, reverse: true }));
  },
});
