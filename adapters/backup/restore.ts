import { existsSync, readdirSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { lockDataFolder, UNFINISHED_RESTORE } from "@/adapters/kv/data-folder.ts";
import { FORMAT, formatOf } from "@/adapters/kv/format.ts";
import { openKvFile } from "@/adapters/kv/store.ts";
import { StartupError } from "@/adapters/server/startup-error.ts";
import { filesIn, unpackInto } from "./archive.ts";
import { syncToDisk } from "./sync.ts";

/** A folder with only these counts as empty. A disk of its own has `lost+found`. */
const NOT_DATA = ["lock", "lost+found", UNFINISHED_RESTORE];

/** Nothing is put in place until all of it is checked. The next start migrates an older store. */
export async function restore(dataDir: string, archive: string): Promise<{ madeAt: string }> {
  if (statSync(archive, { throwIfNoEntry: false })?.isDirectory() ?? true) {
    throw new StartupError(`There is no file ${archive}.`);
  }
  using lock = await lockDataFolder(dataDir);
  if (!lock) {
    throw new StartupError(`Milsten is running in ${dataDir}; stop it, and restore into an empty folder.`);
  }
  if (readdirSync(dataDir).some((name) => !NOT_DATA.includes(name))) {
    throw new StartupError(`${dataDir} is not empty; move it aside, or set DATA_DIR to a new folder.`);
  }

  const work = join(dataDir, UNFINISHED_RESTORE);
  await rm(work, { recursive: true, force: true });
  await Deno.mkdir(work, { mode: 0o700 });
  const unpacked = await unpackChecked(work, archive).catch(async (cause: unknown) => {
    await rm(work, { recursive: true });
    throw cause;
  });
  // No server starts while the work folder is there, so it goes last.
  for (const name of readdirSync(work)) await Deno.rename(join(work, name), join(dataDir, name));
  await syncToDisk(dataDir);
  await Deno.remove(work);
  await syncToDisk(dataDir);
  return unpacked;
}

async function unpackChecked(work: string, archive: string): Promise<{ madeAt: string }> {
  const unpacked = await unpackInto(work, archive);
  if (!existsSync(join(work, "store.db"))) throw new StartupError(`${archive} holds no store.`);
  const files = filesIn(work).map((file) => join(work, file));
  for (const path of new Set([...files, ...files.map(dirname)])) await syncToDisk(path);

  using store = await openKvFile(work, "store.db");
  const format = await formatOf(store) ?? FORMAT;
  if (format > FORMAT) {
    throw new StartupError(
      `${archive} has format ${format}, but this release reads up to format ${FORMAT}; use a newer release.`,
    );
  }
  return unpacked;
}
