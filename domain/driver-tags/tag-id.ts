import { z } from "zod";
import { says, typed } from "@/domain/kernel/mod.ts";

/** Up to eight bytes in hexadecimal capitals, as printed on the tag or as a tracker sent them. */
export const tagIdInput: z.ZodType<string> = typed(
  z.string(says("InvalidTagId")).regex(/^(?!0+$)[\dA-F]{6,16}$/, says("InvalidTagId")),
  (text) => text.replaceAll(/^0x|[\s:-]/gi, "").toUpperCase(),
);

/** The same for both byte orders and any padding, since readers and labels disagree on those. */
export function keyOfTag(tagId: string): string {
  const bytes = Uint8Array.fromHex(tagId.padStart(16, "0"));
  const [forwards = "", backwards = ""] = [bytes, bytes.toReversed()].map((order) =>
    order.toHex().replace(/^(00)+/, "").replace(/(00)+$/, "")
  );
  return forwards < backwards ? forwards : backwards;
}
