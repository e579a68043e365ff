import { Buffer } from "node:buffer";
import { type Outcome, refuse, succeed } from "@/domain/kernel/mod.ts";

const MAX_BODY_KB = 256;

export type Fields = Record<string, unknown>;

/** The fields of a JSON or form body. Reading stops at the limit, whatever the request says of its length. */
export async function readFields(req: Request): Promise<Outcome<Fields>> {
  const tooLarge = refuse("tooLarge", "BodyTooLarge", { max: MAX_BODY_KB });
  if (Number(req.headers.get("content-length")) > MAX_BODY_KB * 1024) return tooLarge;
  const pieces: Uint8Array[] = [];
  let length = 0;
  for await (const piece of req.body ?? []) {
    if ((length += piece.length) > MAX_BODY_KB * 1024) return tooLarge;
    pieces.push(piece);
  }
  if (length === 0) return succeed({});

  const bytes = Buffer.concat(pieces);
  const type = req.headers.get("content-type") ?? "";
  // `curl -d` labels JSON as a form.
  const isForm = /form/i.test(type) && !/^\s*\{/.test(bytes.toString("utf8", 0, 16));
  try {
    const body = new Response(bytes, { headers: { "content-type": type } });
    const fields: unknown = isForm ? fieldsOf(await body.formData()) : await body.json();
    if (typeof fields === "object" && fields !== null && !Array.isArray(fields)) {
      return succeed(fields as Fields);
    }
  } catch {
    // Reported below, like a body that parses to something else than fields.
  }
  return refuse("invalid", "InvalidJson");
}

/** A name that is repeated, or ends in `[]`, gives a list. */
export function fieldsOf(entries: Iterable<[string, unknown]>): Fields {
  const byName = Map.groupBy(entries, ([name]) => name);
  return Object.fromEntries([...byName].map(([name, pairs]) => {
    const values = pairs.map(([, value]) => value);
    return name.endsWith("[]")
      ? [name.slice(0, -2), values]
      : [name, values.length === 1 ? values[0] : values];
  }));
}
