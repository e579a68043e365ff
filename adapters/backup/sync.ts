import { open } from "node:fs/promises";

/** One large sync at the end would hold up the server's own, and so its acknowledgements. */
const SYNC_EVERY_BYTES = 4_000_000;

/** Makes a file that only its owner can read, and returns when it is on disk. */
export async function writeToDisk(path: string, pieces: AsyncIterable<Uint8Array>): Promise<void> {
  await using file = await open(path, "wx", 0o600);
  let unsyncedBytes = 0;
  for await (const piece of pieces) {
    await file.appendFile(piece);
    if ((unsyncedBytes += piece.length) < SYNC_EVERY_BYTES) continue;
    await file.datasync();
    unsyncedBytes = 0;
  }
  await file.sync();
}

/** Waits until a file's content, or a folder's list of names, is on disk. */
export async function syncToDisk(path: string): Promise<void> {
  const { isDirectory } = await Deno.stat(path);
  // Windows cannot open a folder, and syncs only what is open for writing.
  if (isDirectory && Deno.build.os === "windows") return;
  using file = await Deno.open(path, { read: true, write: !isDirectory });
  await file.sync();
}
