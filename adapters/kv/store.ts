import { existsSync } from "node:fs";
import { join } from "node:path";
import { StartupError } from "@/adapters/server/startup-error.ts";
import type { Store } from "@/domain/kernel/mod.ts";
import { UNFINISHED_RESTORE } from "./data-folder.ts";
import { migrate } from "./format.ts";

/** The caller holds the data folder's lock. */
export async function openStore(dataDir: string): Promise<Store & Disposable> {
  if (existsSync(join(dataDir, UNFINISHED_RESTORE))) {
    throw new StartupError(`A restore into ${dataDir} was interrupted; restore again, into an empty folder.`);
  }
  using handles = new DisposableStack();
  const writer = handles.use(await openKvFile(dataDir, "store.db"));
  await migrate(writer);
  // Reads on the writing handle would wait behind every fsync.
  const reader = handles.use(await openKvFile(dataDir, "store.db"));
  const opened = handles.move();
  return {
    get: reader.get.bind(reader),
    getMany: reader.getMany.bind(reader),
    list: reader.list.bind(reader),
    atomic: writer.atomic.bind(writer),
    [Symbol.dispose]: () => opened.dispose(),
  };
}

export async function openKvFile(dataDir: string, name: string): Promise<Deno.Kv> {
  const path = join(dataDir, name);
  try {
    return await Deno.openKv(path);
  } catch (cause) {
    throw new StartupError(`Cannot open ${path}: ${cause instanceof Error ? cause.message : cause}.`, {
      cause,
    });
  }
}
