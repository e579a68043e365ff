import { setTimeout } from "node:timers/promises";
import { lockDataFolder } from "@/adapters/kv/data-folder.ts";
import { openStore } from "@/adapters/kv/store.ts";
import { createDeps, systemClock } from "@/adapters/server/deps.ts";
import { jsonLog } from "@/adapters/server/log.ts";
import { readSettings, type Settings } from "@/adapters/server/settings.ts";
import { runOrExplain, StartupError } from "@/adapters/server/startup-error.ts";
import type { CommandResult } from "./command.ts";
import { localCommandOf, runCommand, usageAnswer, withFileContent } from "./commands.ts";
import { askServer, forgetControl } from "./control.ts";

const RETRY_MS = 200;
const MAX_TRIES = 150;

/** Opens the store when it gets the data folder's lock, and otherwise asks the server that has it. */
async function runAnywhere(settings: Settings, args: string[]): Promise<CommandResult> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    using lock = await lockDataFolder(settings.dataDir);
    if (lock) {
      await forgetControl(settings.dataDir);
      using store = await openStore(settings.dataDir);
      return await runCommand(
        createDeps(settings, { store, clock: systemClock, log: jsonLog("error") }),
        args,
      );
    }
    const result = await askServer(settings.dataDir, args);
    if (result) return result;
    await setTimeout(RETRY_MS);
  }
  throw new StartupError(`Another process has the data folder ${settings.dataDir}, and it does not answer.`);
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
