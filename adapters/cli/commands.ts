import { parseArgs } from "node:util";
import type { Deps } from "@/adapters/server/deps.ts";
import { ACCOUNT_COMMANDS } from "./account-commands.ts";
import { SHOW_KEY, VERIFY } from "./audit-commands.ts";
import { BACKUP_COMMANDS } from "./backup-commands.ts";
import { type Command, type CommandResult, failure, type LocalCommand, success } from "./command.ts";
import { adminCommand, typedPath } from "./invocation.ts";
import { RATE_COMMANDS } from "./rate-commands.ts";
import { STAFF_COMMANDS } from "./staff-commands.ts";
import { STOCK_COMMANDS } from "./stock-commands.ts";
import { SUBSITE_COMMANDS } from "./subsite-commands.ts";
import { TOLL_COMMANDS } from "./toll-commands.ts";
import { COUNT_SET_ASIDE, SIMULATE } from "./tracker-commands.ts";

const COMMANDS: Command[] = [
  ...STOCK_COMMANDS,
  ...ACCOUNT_COMMANDS,
  ...SUBSITE_COMMANDS,
  ...RATE_COMMANDS,
  ...TOLL_COMMANDS,
  ...STAFF_COMMANDS,
  SHOW_KEY,
  COUNT_SET_ASIDE,
];

const LOCAL_COMMANDS: LocalCommand[] = [SIMULATE, ...BACKUP_COMMANDS, VERIFY];

/** The answer for arguments that ask for help or name no command, which needs no store. */
export function usageAnswer(args: string[]): CommandResult | null {
  const all = [...COMMANDS, ...LOCAL_COMMANDS];
  const family = all.filter(({ name }) => name.split(" ")[0] === args[0]);
  const usage = [
    `Usage: ${adminCommand()} COMMAND`,
    "Commands work on DATA_DIR, whether or not the server is running.",
    "An option with … takes a value, which for a switch is on or off.",
    ...(family.length > 0 ? family : all).flatMap((
      command,
    ) => ["", `  ${command.name} ${command.arguments}`.trimEnd(), `      ${command.summary}`]),
  ];
  if (args.length === 0 || args.includes("--help") || args.includes("-h")) return success(usage);
  return commandOf(args) || localCommandOf(args)
    ? null
    : failure([`There is no command "${args.slice(0, 2).join(" ")}".`, "", ...usage]);
}

/** The server may not be able to read the operator's file, so its content travels in place of its path. */
export async function withFileContent(args: string[]): Promise<string[] | CommandResult> {
  const options = commandOf(args)?.takesFile;
  if (!options) return args;
  const { tokens } = parseArgs({ args, options, allowPositionals: true, strict: false, tokens: true });
  const file = tokens.filter((token) => token.kind === "positional")[2];
  if (!file) return failure(["Give the path of a file."]);
  const path = typedPath(file.value);
  const bytes = await Deno.readFile(path).catch(() => null);
  return bytes ? args.with(file.index, bytes.toBase64()) : failure([`Cannot read the file ${path}.`]);
}

export async function runCommand(
  deps: Deps,
  args: string[],
  stopping = new AbortController().signal,
): Promise<CommandResult> {
  try {
    return await commandOf(args)?.run(deps, args.slice(2), stopping) ??
      failure(["The running server has no such command."]);
  } catch (error) {
    const isUsageError = error instanceof Error && "code" in error &&
      String(error.code).startsWith("ERR_PARSE_ARGS");
    if (isUsageError) return failure([error.message]);
    throw error;
  }
}

export function localCommandOf([first]: string[]): LocalCommand | undefined {
  return LOCAL_COMMANDS.find(({ name }) => name === first);
}

function commandOf(args: string[]): Command | undefined {
  return COMMANDS.find(({ name }) => name === args.slice(0, 2).join(" "));
}
