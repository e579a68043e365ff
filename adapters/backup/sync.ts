/** Waits until a file's content, or a folder's list of names, is on disk. */
export async function syncToDisk(path: string): Promise<void> {
  const { isDirectory } = await Deno.stat(path);
  // Windows cannot open a folder, and syncs only what is open for writing.
  if (isDirectory && Deno.build.os === "windows") return;
  using file = await Deno.open(path, { read: true, write: !isDirectory });
  await file.sync();
}
