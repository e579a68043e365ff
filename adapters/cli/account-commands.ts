import { parseArgs } from "node:util";
import { SWITCHES } from "@/domain/accounts/mod.ts";
import { eraseAccount } from "@/domain/erasure/mod.ts";
import { exportForOperator } from "@/domain/exports/mod.ts";
import { OPERATOR } from "@/domain/kernel/mod.ts";
import { addSmsCredits } from "@/domain/receivers/mod.ts";
import { createAccount, findAccounts, openAccount, setSwitches, unlockUser } from "@/domain/staff/mod.ts";
import { type Command, commandFor, fileResult, instantCell, misused, refused, t } from "./command.ts";

const EXPORT: Command = {
  name: "account export",
  arguments: "ACCOUNT-ID FILE [--year …]",
  summary: "Writes a new ZIP with what an administrator of the account may see, and prints its path.",
  async run(deps, args, stopping) {
    const { values: { year }, positionals: [accountId, path, ...extra] } = parseArgs({
      args,
      options: { year: { type: "string" } },
      allowPositionals: true,
    });
    if (!path || extra.length > 0) return misused(EXPORT);
    const found = await exportForOperator(deps, OPERATOR, { accountId, year });
    if (!found.ok) return refused(found);
    const { data, reader: actor } = found.value;
    // Loaded late, since it brings the whole API, which no other command needs.
    const { exportDownload } = await import("@/adapters/export/account/archive.ts");
    const { bytes } = exportDownload(data, { services: { deps, stopping }, actor, language: "en", t });
    return fileResult(path, bytes instanceof Uint8Array ? new Blob([bytes]).stream() : bytes);
  },
};

export const ACCOUNT_COMMANDS: Command[] = [
  commandFor({
    name: "account list",
    summary:
      "Lists accounts: id, name, town and subsite. The search takes a name, number, login, IMEI or plate.",
    operation: findAccounts,
    options: ["search"],
    defaults: { limit: -1 },
    rows: (accounts) => accounts.map(({ id, name, city, subsiteId }) => [id, name, city, subsiteId]),
  }),
  commandFor({
    name: "account show",
    summary: "Shows an account's users, and its units with their last contact.",
    operation: openAccount,
    positionals: ["accountId"],
    rows: ({ users, units }) => [
      ...users.map(({ id, name, email, locked }) => ["user", id, name, email, locked ? "locked" : null]),
      ...units.map(({ imei, name, lastContactMs }) => ["unit", imei, name, instantCell(lastContactMs)]),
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
  EXPORT,
  commandFor({
    name: "account erase",
    summary:
      "Erases an account with all its users and data, for good. The confirmation is the account's name.",
    operation: eraseAccount,
    positionals: ["accountId"],
    options: ["confirmation"],
  }),
  commandFor({
    name: "account unlock",
    summary: "Lifts the lock on a user's login.",
    operation: unlockUser,
    positionals: ["accountId", "userId"],
  }),
];
