// A backup is a gzipped tar, so that it can be opened without Milsten. Its manifest lists every other file.
import { createHash } from "node:crypto";
import { createReadStream, readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { isDeepStrictEqual } from "node:util";
import { createGunzip, createGzip } from "node:zlib";
import { packTar, unpackTar } from "modern-tar/fs";
import { z } from "zod";
import { StartupError } from "@/adapters/server/startup-error.ts";
import { writeToDisk } from "./sync.ts";

const MANIFEST = "milsten-backup.json";

/** Of the archive itself. The store inside has a format of its own. */
const LAYOUT = 1;

/** Positions are packed already, so harder work would mostly take time from the server. */
const GZIP_LEVEL = 3;
const PIECE_BYTES = 256 * 1024;

const anyManifest = z.looseObject({ layout: z.int() });
const manifestShape = z.object({ made_at: z.iso.datetime(), sha256: z.record(z.string(), z.string()) });

export async function packFolder(folder: string, archive: string, madeAt: string): Promise<void> {
  const sha256 = await hashesBelow(folder);
  const manifest = JSON.stringify({ layout: LAYOUT, made_at: madeAt, sha256 }, null, 2);
  await pipeline(
    packTar([
      { type: "content", target: MANIFEST, content: manifest, mode: 0o600 },
      ...Object.keys(sha256).map((target) => (
        { type: "file", source: join(folder, target), target, mode: 0o600 } as const
      )),
    ]),
    createGzip({ level: GZIP_LEVEL, chunkSize: PIECE_BYTES }),
    (pieces: AsyncIterable<Uint8Array>) => writeToDisk(archive, pieces),
  );
}

/** Leaves exactly the files that were packed in `folder`, or throws. */
export async function unpackInto(folder: string, archive: string): Promise<{ madeAt: string }> {
  const damaged = (cause?: unknown): Error =>
    new StartupError(`${archive} is damaged; use another backup.`, { cause });
  const notABackup = (): Error => new StartupError(`${archive} is not a Milsten backup.`);

  await pipeline(
    createReadStream(archive),
    createGunzip(),
    unpackTar(folder, { strict: true, dmode: 0o700, fmode: 0o600, filter: ({ type }) => type === "file" }),
  ).catch((cause: NodeJS.ErrnoException) => {
    // The system's own errors, such as a full disk, say nothing about the backup.
    if (/^E[A-Z]+$/.test(cause.code ?? "")) throw cause;
    if (cause.message === "incorrect header check") throw notABackup();
    throw cause.code === "Z_BUF_ERROR"
      ? new StartupError(`${archive} is cut off; copy it again or use another backup.`, { cause })
      : damaged(cause);
  });

  const found = anyManifest.safeParse(
    await Deno.readTextFile(join(folder, MANIFEST)).then(JSON.parse).catch(() => null),
  );
  if (!found.success) throw notABackup();
  if (found.data.layout > LAYOUT) {
    throw new StartupError(`${archive} was written by a newer release; restore it with that one.`);
  }
  await Deno.remove(join(folder, MANIFEST));
  const manifest = manifestShape.safeParse(found.data).data;
  if (!manifest || !isDeepStrictEqual(manifest.sha256, await hashesBelow(folder))) throw damaged();
  return { madeAt: manifest.made_at };
}

/** Relative paths with forward slashes, in order. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, "/"))
    .sort();
}

async function hashesBelow(folder: string): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  for (const file of filesIn(folder)) {
    const hash = createHash("sha256");
    for await (const piece of createReadStream(join(folder, file))) hash.update(piece);
    hashes[file] = hash.digest("hex");
  }
  return hashes;
}
