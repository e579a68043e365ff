import { join } from "node:path";
import { StartupError } from "@/adapters/server/startup-error.ts";

/** A restore unpacks into this subfolder. While it is there, the data folder is not whole. */
export const UNFINISHED_RESTORE = "unfinished-restore";

/**
 * Claims the data folder, or gives null if another process has it. KV allows one writer for each file.
 * The system releases the lock when the process dies, so a crash leaves nothing to clean up.
 */
export async function lockDataFolder(dataDir: string): Promise<Disposable | null> {
  let file: Deno.FsFile;
  try {
    await Deno.mkdir(dataDir, { recursive: true, mode: 0o700 });
    file = await Deno.open(join(dataDir, "lock"), { create: true, write: true });
  } catch (cause) {
    throw new StartupError(
      `DATA_DIR must be a folder that this user can write to, but "${dataDir}" is not.`,
      { cause },
    );
  }
  if (await file.tryLock(true)) return file;
  file.close();
  return null;
}
