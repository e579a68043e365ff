import { rm } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { refuseToReplace } from "@/adapters/backup/back-up.ts";
import { writeToDisk } from "@/adapters/backup/sync.ts";
import { lockDataFolder } from "@/adapters/kv/data-folder.ts";
import { openStore } from "@/adapters/kv/store.ts";
import { createDeps, systemClock } from "@/adapters/server/deps.ts";
import { jsonLog } from "@/adapters/server/log.ts";
import { readSettings, type Settings } from "@/adapters/server/settings.ts";
import { runOrExplain, StartupError } from "@/adapters/server/startup-error.ts";
import { type CommandResult, success } from "./command.ts";
import { localCommandOf, runCommand, usageAnswer, withFileContent } from "./commands.ts";
import { askServer, forgetControl } from "./control.ts";
import { typedPath } from "./invocation.ts";

const RETRY_MS = 200;
const MAX_TRIES = 150;

/** Opens the store when it gets the data folder's lock, and otherwise asks the server that has it. */
async function runAnywhere(settings: Settings, args: string[]): Promise<CommandResult> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    using lock = await lockDataFolder(settings.dataDir);
    if (lock) {
      await forgetControl(settings.dataDir);
      using store = await openStore(settings.dataDir);
      const deps = createDeps(settings, { store, clock: systemClock, log: jsonLog("error") });
      return await withFileWritten(await runCommand(deps, args));
    }
    const result = await askServer(settings.dataDir, args);
    if (result) return await withFileWritten(result);
    await setTimeout(RETRY_MS);
  }
  throw new StartupError(`Another process has the data folder ${settings.dataDir}, and it does not answer.`);
}

/** A file that breaks off is removed, so that nobody takes a part for the whole. */
async function withFileWritten(result: CommandResult): Promise<CommandResult> {
  if (!result.file) return result;
  const path = typedPath(result.file.path);
  refuseToReplace(path);
  await writeToDisk(path, result.file.content).catch(async (cause: unknown) => {
    await rm(path, { force: true });
    throw new StartupError(`${path} was not written: ${cause instanceof Error ? cause.message : cause}`, {
      cause,
    });
  });
  return success([path]);
}

function run(settings: Settings, args: string[]): Promise<CommandResult> {
  const ask = (args: string[]): Promise<CommandResult> => runAnywhere(settings, args);
  return localCommandOf(args)?.run(args.slice(1), { settings, ask }) ?? ask(args);
}

await runOrExplain(async () => {
  const args = usageAnswer(Deno.args) ?? await withFileContent(Deno.args);
  const result = Array.isArray(args) ? await run(readSettings(Deno.env.toObject()), args) : args;
  for (const line of result.output) console.log(line);
  for (const line of result.errors) console.error(line);
  Deno.exitCode = result.exitCode;
});
