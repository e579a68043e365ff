import { z } from "zod";
import { listAuditLog } from "@/domain/audit/mod.ts";
import {
  addStock,
  listRefusedTrackers,
  PROTOCOLS,
  REFUSAL_REASONS,
  removeStock,
} from "@/domain/devices/mod.ts";
import { STAFF_ROLES } from "@/domain/kernel/mod.ts";
import {
  addStaff,
  createAccount,
  findAccounts,
  listStaff,
  listStock,
  openAccount,
  removeStaff,
  setSwitches,
  unlockUser,
} from "@/domain/staff/mod.ts";
import { unlockUnitAsSupport } from "@/domain/units/mod.ts";
import { asIs, type Endpoint, endpoint, inSnakeCase, instant, NO_DATA } from "../endpoint.ts";
import { flag, maybeText, text } from "./shapes.ts";

const account = z.object({
  id: text,
  kind: text,
  name: text,
  city: text,
  country: text,
  subsite_id: z.int(),
  created_at: instant,
});
const switches = z.object({
  live_map: flag,
  send_interval: flag,
  car_schedule: flag,
  safe_return_home: flag,
  extra_time_zones: flag,
  alert_numbers: flag,
});
const overview = account.extend({
  switches,
  reseller: text,
  users: z.array(
    z.object({ id: text, name: text, email: text, administrator: flag, invited: flag, locked: flag }),
  ),
  units: z.array(
    z.object({
      imei: text,
      name: text,
      registration_number: maybeText,
      model: maybeText,
      online: flag,
      last_contact: instant.nullable(),
      locked_by: maybeText,
      archived: flag,
    }),
  ),
});
const stockEntry = z.object({
  imei: text,
  model: maybeText,
  claim_code: maybeText,
  reseller_name: maybeText,
  account_name: maybeText,
  added_at: instant,
});
const receipt = z.object({
  imei: text,
  claim_code: maybeText,
  already_in_stock: flag,
  check_digit_valid: flag,
});
const member = z.object({ id: text, name: text, email: text, role: z.enum(STAFF_ROLES), invited: flag });
const auditEntry = z.object({
  at: instant,
  name: text,
  role: z.enum([...STAFF_ROLES, "administrator"]),
  action: text,
  subject: text,
});

export const STAFF_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "GET",
    path: "staff/accounts/list",
    summary: "Find accounts by name, number, user or unit",
    operation: findAccounts,
    ...inSnakeCase(z.array(account)),
  }),
  endpoint({
    method: "GET",
    path: "staff/accounts/get",
    summary: "An account's users, units and connection health",
    operation: openAccount,
    ...inSnakeCase(overview),
  }),
  endpoint({
    method: "POST",
    path: "staff/accounts/unlock",
    summary: "Lift the lock on a user's login",
    operation: unlockUser,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "staff/accounts/unlock-unit",
    summary: "Lift the access lock on a unit",
    operation: unlockUnitAsSupport,
    ...NO_DATA,
  }),
  endpoint({
    method: "POST",
    path: "staff/accounts/switches",
    summary: "Set the given switches of an account",
    operation: setSwitches,
    ...inSnakeCase(switches),
  }),
  endpoint({
    method: "POST",
    path: "staff/accounts/create",
    summary: "Create an account with no tracker, and invite its administrator",
    operation: createAccount,
    ...inSnakeCase(z.object({ account_id: text })),
  }),
  endpoint({
    method: "GET",
    path: "staff/stock/list",
    summary: "The stock, and who registered it",
    operation: listStock,
    ...inSnakeCase(z.array(stockEntry)),
  }),
  endpoint({
    method: "POST",
    path: "staff/stock/add",
    summary: "Add trackers to the stock",
    operation: addStock,
    ...inSnakeCase(z.array(receipt)),
  }),
  endpoint({
    method: "POST",
    path: "staff/stock/remove",
    summary: "Remove a tracker that no unit has",
    operation: removeStock,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "staff/refused-trackers",
    summary: "Trackers that were turned away since the server started, newest first",
    operation: listRefusedTrackers,
    ...inSnakeCase(
      z.array(
        z.object({
          imei: text,
          protocol: z.enum(PROTOCOLS),
          reason: z.enum(REFUSAL_REASONS),
          attempts: z.int(),
          last_at: instant,
        }),
      ),
    ),
  }),
  endpoint({
    method: "GET",
    path: "staff/members/list",
    summary: "Operators, support and resellers",
    operation: listStaff,
    ...asIs(z.array(member)),
  }),
  endpoint({
    method: "POST",
    path: "staff/members/add",
    summary: "Invite a member of staff",
    operation: addStaff,
    ...asIs(z.object({ id: text, link: text })),
  }),
  endpoint({
    method: "POST",
    path: "staff/members/remove",
    summary: "Remove a member of staff",
    operation: removeStaff,
    ...NO_DATA,
  }),
  endpoint({
    method: "GET",
    path: "staff/audit-log",
    summary: "What staff have done, newest first",
    operation: listAuditLog,
    ...inSnakeCase(z.array(auditEntry)),
  }),
];
