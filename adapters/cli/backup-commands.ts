import { backUp } from "@/adapters/backup/back-up.ts";
import { restore } from "@/adapters/backup/restore.ts";
import { StartupError } from "@/adapters/server/startup-error.ts";
import { type LocalCommand, misused, success } from "./command.ts";
import { typedPath } from "./invocation.ts";

export const BACKUP_COMMANDS: LocalCommand[] = [
  withPath({
    name: "backup",
    arguments: "FILE|FOLDER",
    summary:
      "Writes all data and keys to one new file, and prints its path. In a folder it is named by the time.",
  }, (dataDir, path) => backUp(dataDir, path, Date.now())),
  withPath(
    {
      name: "restore",
      arguments: "FILE",
      summary: "Checks a backup and unpacks it into DATA_DIR, which must be new or empty.",
    },
    async (dataDir, path) =>
      `Restored the backup of ${(await restore(dataDir, path)).madeAt} into ${dataDir}.`,
  ),
];

/** `work` gives the line to print. */
function withPath(
  usage: Omit<LocalCommand, "run">,
  work: (dataDir: string, path: string) => Promise<string>,
): LocalCommand {
  return {
    ...usage,
    async run([path, ...extra], { settings }) {
      if (!path || path.startsWith("-") || extra.length > 0) return misused(usage);
      try {
        return success([await work(settings.dataDir, typedPath(path))]);
      } catch (cause) {
        // A full disk or a lacking permission has a code. Anything else is a bug, and keeps its stack.
        if (!(cause instanceof Error && "code" in cause)) throw cause;
        throw new StartupError(`The ${usage.name} failed: ${cause.message}`, { cause });
      }
    },
  };
}
