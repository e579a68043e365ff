export { AUDIT_LOG, type AuditAction, audited, type AuditEntry, blankSubjects, listAuditLog } from "./log.ts";
