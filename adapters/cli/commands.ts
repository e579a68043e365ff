import type { Deps } from "@/adapters/server/deps.ts";
import { SWITCHES } from "@/domain/accounts/mod.ts";
import { listAuditLog } from "@/domain/audit/mod.ts";
import { eraseAccount } from "@/domain/erasure/mod.ts";
import { addSmsCredits } from "@/domain/receivers/mod.ts";
import { listSubsites, saveAnnouncement, saveSubsite, SUBSITE_FLAGS } from "@/domain/sites/mod.ts";
import {
  addStaff,
  createAccount,
  findAccounts,
  listStaff,
  openAccount,
  removeStaff,
  setSwitches,
  unlockUser,
} from "@/domain/staff/mod.ts";
import { countSetAside } from "@/domain/tracking/mod.ts";
import { SHOW_KEY, VERIFY_USAGE } from "./audit-commands.ts";
import { BACKUP_COMMANDS } from "./backup-commands.ts";
import { type Command, commandFor, type CommandResult, failure, success, t } from "./command.ts";
import { adminCommand } from "./invocation.ts";
import { STOCK_COMMANDS } from "./stock-commands.ts";
import { TAX_COMMANDS } from "./tax-commands.ts";

const ALL = { limit: -1 };
const nothing = (): [] => [];
const instant = (atMs: number | null): string | null => atMs === null ? null : new Date(atMs).toISOString();

const COMMANDS: Command[] = [
  ...STOCK_COMMANDS,
  ...TAX_COMMANDS,
  commandFor({
    name: "account list",
    summary:
      "Lists accounts: id, name, town and subsite. The search takes a name, number, login, IMEI or plate.",
    operation: findAccounts,
    options: ["search"],
    defaults: ALL,
    rows: (accounts) => accounts.map(({ id, name, city, subsiteId }) => [id, name, city, subsiteId]),
  }),
  commandFor({
    name: "account show",
    summary: "Shows an account's users, and its units with their last contact.",
    operation: openAccount,
    positionals: ["accountId"],
    rows: ({ users, units }) => [
      ...users.map(({ id, name, email, locked }) => ["user", id, name, email, locked ? "locked" : null]),
      ...units.map(({ imei, name, lastContactMs }) => ["unit", imei, name, instant(lastContactMs)]),
    ],
  }),
  commandFor({
    name: "account create",
    summary: "Creates an account with no tracker, and mails its administrator an invitation.",
    operation: createAccount,
    positionals: ["email", "fullName"],
    options: [
      "isPrivate",
      "companyName",
      "identityNumber",
      "street",
      "postcode",
      "city",
      "country",
      "phone",
      "subsiteId",
      "language",
    ],
    rows: ({ accountId }) => [[accountId]],
  }),
  commandFor({
    name: "account switch",
    summary: "Turns an account's switches on or off, and shows them all.",
    operation: setSwitches,
    positionals: ["accountId"],
    options: [...SWITCHES],
    rows: (switches) => SWITCHES.map((name) => [name, switches[name] ? "on" : "off"]),
  }),
  commandFor({
    name: "account credits",
    summary: "Adds SMS credits to an account, and shows how many it has. Put -- before a negative number.",
    operation: addSmsCredits,
    positionals: ["accountId", "credits"],
    rows: ({ smsCredit }) => [[smsCredit]],
  }),
  commandFor({
    name: "account erase",
    summary:
      "Erases an account with all its users and data, for good. The confirmation is the account's name.",
    operation: eraseAccount,
    positionals: ["accountId"],
    options: ["confirmation"],
    rows: nothing,
  }),
  commandFor({
    name: "account unlock",
    summary: "Lifts the lock on a user's login.",
    operation: unlockUser,
    positionals: ["accountId", "userId"],
    rows: nothing,
  }),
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
    defaults: ALL,
    rows: (staff) => staff.map(({ id, role, name, email }) => [id, role, name, email]),
  }),
  commandFor({
    name: "staff remove",
    summary: "Removes a member of staff.",
    operation: removeStaff,
    positionals: ["id"],
    rows: nothing,
  }),
  commandFor({
    name: "subsite list",
    summary: "Lists the subsites: id, brand, hosts and support address.",
    operation: listSubsites,
    rows: (subsites) =>
      subsites.map(({ id, brand, hosts, email }) => [id, brand, hosts.join() || null, email]),
  }),
  commandFor({
    name: "subsite set",
    summary: "Changes the given settings of a subsite.",
    operation: saveSubsite,
    positionals: ["subsiteId"],
    options: [
      "brand",
      "hosts",
      "colour",
      "email",
      "phone",
      "termsUrlSv",
      "termsUrlEn",
      "termsUrlNo",
      "movedUrl",
      ...SUBSITE_FLAGS,
    ],
    rows: nothing,
  }),
  commandFor({
    name: "subsite announce",
    summary: "Replaces a subsite's announcement. With no text it is removed.",
    operation: saveAnnouncement,
    positionals: ["subsiteId"],
    options: ["sv", "en", "no"],
    rows: nothing,
  }),
  commandFor({
    name: "audit list",
    summary: "Shows what staff have done, newest first.",
    operation: listAuditLog,
    options: ["limit", "offset"],
    rows: (entries) =>
      entries.map(({ atMs, name, role, action, subject }) => [instant(atMs), name, role, t(action), subject]),
  }),
  SHOW_KEY,
  commandFor({
    name: "records set-aside",
    summary: "Counts the records that were acknowledged and kept, but left out of positions and trips.",
    operation: countSetAside,
    rows: (counts) => [
      [counts.datedTooEarly, "dated before 2010"],
      [counts.datedAhead, "dated over a day ahead"],
      [counts.unprocessable, "could not be processed"],
      [counts.inNoUnit, "from a tracker that was in no unit then"],
    ],
  }),
];

/** They have one word, and run where they are typed. */
const LOCAL_COMMANDS = [...BACKUP_COMMANDS, VERIFY_USAGE];

/** The answer for arguments that ask for help or name no command, which needs no store. */
export function usageAnswer(args: string[]): CommandResult | null {
  const usage = [
    `Usage: ${adminCommand()} COMMAND`,
    "Commands work on DATA_DIR, whether or not the server is running.",
    "Every option takes a value; a switch takes on or off.",
    ...[...COMMANDS, ...LOCAL_COMMANDS].flatMap((
      command,
    ) => ["", `  ${command.name} ${command.arguments}`.trimEnd(), `      ${command.summary}`]),
  ];
  if (args.length === 0 || args.includes("--help") || args.includes("-h")) return success(usage);
  return commandOf(args) || LOCAL_COMMANDS.some(({ name }) => name === args[0])
    ? null
    : failure([`There is no command "${args.slice(0, 2).join(" ")}".`, "", ...usage]);
}

export async function runCommand(deps: Deps, args: string[]): Promise<CommandResult> {
  try {
    return await commandOf(args)?.run(deps, args.slice(2)) ??
      failure(["The running server has no such command."]);
  } catch (error) {
    const isUsageError = error instanceof Error && "code" in error &&
      String(error.code).startsWith("ERR_PARSE_ARGS");
    if (isUsageError) return failure([error.message]);
    throw error;
  }
}

function commandOf(args: string[]): Command | undefined {
  return COMMANDS.find(({ name }) => name === args.slice(0, 2).join(" "));
}
