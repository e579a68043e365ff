import { listAuditLog } from "@/domain/audit/mod.ts";
import { addStaff, listStaff, removeStaff } from "@/domain/staff/mod.ts";
import { type Command, commandFor, instantCell, t } from "./command.ts";

export const STAFF_COMMANDS: Command[] = [
  commandFor({
    name: "staff add",
    summary: "Invites an operator, support or reseller, and prints the invitation's link.",
    operation: addStaff,
    positionals: ["role", "email", "fullName"],
    options: ["language"],
    rows: ({ link }) => [[link]],
  }),
  commandFor({
    name: "staff list",
    summary: "Lists the staff: id, role, name and address.",
    operation: listStaff,
    defaults: { limit: -1 },
    rows: (staff) => staff.map(({ id, role, name, email }) => [id, role, name, email]),
  }),
  commandFor({
    name: "staff remove",
    summary: "Removes a member of staff.",
    operation: removeStaff,
    positionals: ["id"],
  }),
  commandFor({
    name: "audit list",
    summary: "Shows what staff have done, newest first.",
    operation: listAuditLog,
    options: ["limit", "offset"],
    rows: (entries) =>
      entries.map((
        { atMs, name, role, action, subject },
      ) => [instantCell(atMs), name, role, t(action), subject]),
  }),
];
