import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { lockDataFolder } from "@/adapters/kv/data-folder.ts";
import { StartupError } from "@/adapters/server/startup-error.ts";
import { packFolder } from "./archive.ts";
import { snapshotDataFolder } from "./snapshot.ts";
import { syncToDisk } from "./sync.ts";

const WORK_PREFIX = "unfinished-backup-";

/** Gives the path of the backup, which gets its name only once it is whole and on disk. */
export async function backUp(dataDir: string, fileOrFolder: string, nowMs: number): Promise<string> {
  // `statSync` throws when the folder is another user's, where `existsSync` would call it empty.
  if (!statSync(join(dataDir, "store.db"), { throwIfNoEntry: false })) {
    throw new StartupError(`${dataDir} holds no Milsten data; set DATA_DIR to the server's folder.`);
  }
  const madeAt = new Date(nowMs).toISOString();
  const path = statSync(fileOrFolder, { throwIfNoEntry: false })?.isDirectory()
    ? join(fileOrFolder, `milsten-${madeAt.replaceAll(/[-:]|\.\d+/g, "")}.tar.gz`)
    : fileOrFolder;
  if (!existsSync(dirname(path))) throw new StartupError(`There is no folder ${dirname(path)}.`);
  refuseToReplace(path);

  await removeAbandonedWork(dirname(path));
  await using cleanUp = new AsyncDisposableStack();
  // Beside the backup, so that it cannot fill the server's disk unless the backup would too.
  const work = await Deno.makeTempDir({ dir: dirname(path), prefix: WORK_PREFIX });
  cleanUp.defer(() => Deno.remove(work, { recursive: true }));
  cleanUp.use(await lockDataFolder(work));
  const [copy, archive] = [join(work, "copy"), join(work, "archive")];
  await Deno.mkdir(copy);
  await snapshotDataFolder(dataDir, copy);
  await packFolder(copy, archive, madeAt);
  refuseToReplace(path);
  await Deno.rename(archive, path);
  await syncToDisk(dirname(path));
  return path;
}

export function refuseToReplace(path: string): void {
  if (existsSync(path)) throw new StartupError(`${path} exists already; choose another name.`);
}

/** A backup that was killed leaves its work folder, and no longer holds the lock in it. */
async function removeAbandonedWork(folder: string): Promise<void> {
  for await (const { name } of Deno.readDir(folder)) {
    const work = join(folder, name);
    if (!name.startsWith(WORK_PREFIX) || !existsSync(join(work, "copy"))) continue;
    const lock = await lockDataFolder(work);
    lock?.[Symbol.dispose]();
    if (lock) await Deno.remove(work, { recursive: true });
  }
}
