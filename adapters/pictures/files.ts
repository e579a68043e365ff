import { Buffer } from "node:buffer";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import type { PictureContent, PictureFiles } from "@/domain/theft/mod.ts";

/** A small PNG can unpack to any size, and a PDF needs it unpacked. A JPEG goes in as it is. */
const MAX_MEGAPIXELS = { png: 8, jpg: 100 };
const JPEG_END = Buffer.of(0xff, 0xd9);

export function pictureFiles(folder: string): PictureFiles {
  return {
    kindOf,
    async write(accountId, id, bytes) {
      await Deno.mkdir(join(folder, accountId), { recursive: true });
      using file = await Deno.open(join(folder, accountId, id), {
        write: true,
        createNew: true,
        mode: 0o600,
      });
      for (let written = 0; written < bytes.length;) written += await file.write(bytes.subarray(written));
      await file.sync();
    },
    read: (accountId, id) => Deno.readFile(join(folder, accountId, id)),
    remove: (accountId, id) => rm(join(folder, accountId, id), { force: true }),
    removeAll: (accountId) => rm(join(folder, accountId), { force: true, recursive: true }),
  };
}

async function kindOf(bytes: Uint8Array): Promise<Outcome<PictureContent["mediaType"]>> {
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const [{ imageMeta }, { PNG }] = await Promise.all([import("image-meta"), import("./png.ts")]);
  try {
    // Told first by its signature, so that no other format's reader ever gets the file.
    if (!/^(89504e47|ffd8ff)/.test(content.toString("hex", 0, 4))) return refuseField("file", "NotAPicture");
    const { type, width = 0, height = 0 } = imageMeta(content);
    const max = MAX_MEGAPIXELS[type === "png" ? "png" : "jpg"];
    if (width * height > max * 1e6) return refuseField("file", "PictureTooManyPixels", { max });
    const isWhole = type === "png" ? PNG.sync.read(content).width > 0 : content.includes(JPEG_END);
    if (isWhole && width * height > 0) return succeed(type === "png" ? "image/png" : "image/jpeg");
  } catch {
    // Refused below, like a picture that is cut off.
  }
  return refuseField("file", "NotAPicture");
}
