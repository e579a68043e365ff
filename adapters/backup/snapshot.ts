// Never call this in a process that has the data folder open. KV and `node:sqlite` are two copies of SQLite,
// and when one closes a file the system drops the other's locks on it too.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";

/** A starting server holds a file alone while it recovers from a crash. */
const BUSY_WAIT_MS = 30_000;

/** Only reads, and takes no lock that a running server would wait for. */
export async function snapshotDataFolder(dataDir: string, copy: string): Promise<void> {
  // A picture is written before the store names it and removed after the store drops it,
  // so those that the store's snapshot names are there before it, or after.
  await copyPictures(dataDir, copy);
  // A record leaves the journal only once the store has it. In this order it is in one or both, and
  // replaying it is harmless. In the other it could be in neither.
  for (const name of ["journal.db", "store.db"]) {
    if (existsSync(join(dataDir, name))) copyDatabase(join(dataDir, name), join(copy, name));
  }
  await copyPictures(dataDir, copy);
}

function copyDatabase(from: string, to: string): void {
  using database = new DatabaseSync(from, { readOnly: true, timeout: BUSY_WAIT_MS });
  // The copy is only read once and removed, and syncing it would compete with the server for the disk.
  database.exec("PRAGMA synchronous = OFF");
  database.prepare("VACUUM INTO ?").run(to);
}

/** Pictures never change, but one may be half written, or gone by the time that its turn comes. */
async function copyPictures(dataDir: string, copy: string): Promise<void> {
  const namesIn = async (folder: string): Promise<string[]> =>
    await unlessGone(
      Array.fromAsync(Deno.readDir(join(dataDir, folder)), ({ name }) => join(folder, name)),
    ) ??
      [];
  for (const ofAccount of await namesIn("pictures")) {
    for (const picture of await namesIn(ofAccount)) {
      const [from, to] = [join(dataDir, picture), join(copy, picture)];
      const [original, copied] = await Promise.all([from, to].map((path) => unlessGone(Deno.stat(path))));
      if (original?.size === copied?.size) continue;
      await Deno.mkdir(dirname(to), { recursive: true });
      await unlessGone(Deno.copyFile(from, to));
    }
  }
}

function unlessGone<T>(reading: Promise<T>): Promise<T | null> {
  return reading.catch((cause: unknown) => {
    if (cause instanceof Deno.errors.NotFound || cause instanceof Deno.errors.NotADirectory) return null;
    throw cause;
  });
}
