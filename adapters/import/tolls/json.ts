import { type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import { asUtf8 } from "../text.ts";

export const MAX_TOLL_FILE_KB = 8 * 1024;

export function readJson(bytes: Uint8Array): Outcome<unknown> {
  try {
    return succeed(JSON.parse(asUtf8(bytes).toString()));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return refuseField("file", "TollFileNotJson", { cause: error.message.slice(0, 120) });
  }
}
