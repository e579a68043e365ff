export { type AuditAction, audited, type AuditEntry, listAuditLog } from "./log.ts";
