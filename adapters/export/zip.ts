import { Zip, ZipDeflate } from "fflate";

export interface ZipEntry {
  name: string;
  content: string | Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

/** Holds only the piece that is being written. An entry is asked for when the one before is done. */
export async function* zipOf(
  entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>,
  createdAtMs: number,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    if (bytes.length > 0) ready.push(bytes);
  });
  for await (const { name, content } of entries) {
    const file = Object.assign(new ZipDeflate(name, { level: 3 }), { mtime: createdAtMs });
    zip.add(file);
    for await (const bytes of bytesOf(content)) {
      file.push(bytes);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

export function bytesOf(content: ZipEntry["content"]): Iterable<Uint8Array> | AsyncIterable<Uint8Array> {
  return typeof content === "string" ? [new TextEncoder().encode(content)] : content;
}
