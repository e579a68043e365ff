// These run in the `admin` process itself, and are never handed to the server.
import { backUp } from "@/adapters/backup/back-up.ts";
import { restore } from "@/adapters/backup/restore.ts";
import { StartupError } from "@/adapters/server/startup-error.ts";
import { type CommandResult, failure, success } from "./command.ts";
import { adminCommand, typedPath } from "./invocation.ts";

export interface BackupCommand {
  name: string;
  arguments: string;
  summary: string;
  /** Gives the line to print. */
  run(dataDir: string, path: string): Promise<string>;
}

export const BACKUP_COMMANDS: BackupCommand[] = [
  {
    name: "backup",
    arguments: "FILE|FOLDER",
    summary:
      "Writes all data and keys to one new file, and prints its path. In a folder it is named by the time.",
    run: (dataDir, path) => backUp(dataDir, path, Date.now()),
  },
  {
    name: "restore",
    arguments: "FILE",
    summary: "Checks a backup and unpacks it into DATA_DIR, which must be new or empty.",
    run: async (dataDir, path) =>
      `Restored the backup of ${(await restore(dataDir, path)).madeAt} into ${dataDir}.`,
  },
];

export async function runBackupCommand(
  command: BackupCommand,
  dataDir: string,
  [path, ...extra]: string[],
): Promise<CommandResult> {
  if (!path || path.startsWith("-") || extra.length > 0) {
    return failure([`Usage: ${adminCommand()} ${command.name} ${command.arguments}`]);
  }
  try {
    return success([await command.run(dataDir, typedPath(path))]);
  } catch (cause) {
    // A full disk or a lacking permission has a code. Anything else is a bug, and keeps its stack.
    if (!(cause instanceof Error && "code" in cause)) throw cause;
    throw new StartupError(`The ${command.name} failed: ${cause.message}`, { cause });
  }
}
