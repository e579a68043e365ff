import { Buffer } from "node:buffer";
import { type Outcome, refuse, refuseField, succeed } from "@/domain/kernel/mod.ts";

const MAX_BODY_KB = 256;

export type Fields = Record<string, unknown>;

/** The fields of a JSON or form body. */
export async function readFields(req: Request, maxKb = MAX_BODY_KB): Promise<Outcome<Fields>> {
  const body = await readBytes(req, maxKb);
  if (!body.ok) return body;
  const bytes = body.value;
  if (bytes.length === 0) return succeed({});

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

/** A file that is the whole body, or a form's field `file`. */
export async function readUpload(req: Request, maxKb: number): Promise<Outcome<Uint8Array>> {
  if (!/^multipart\//i.test(req.headers.get("content-type") ?? "")) {
    const body = await readBytes(req, maxKb);
    return body.ok && body.value.length === 0 ? refuseField("file", "ChooseFile") : body;
  }
  const fields = await readFields(req, maxKb);
  return fields.ok ? await bytesOfFile(fields.value.file) : fields;
}

export async function bytesOfFile(file: unknown): Promise<Outcome<Uint8Array>> {
  return file instanceof Blob && file.size > 0
    ? succeed(await file.bytes())
    : refuseField("file", "ChooseFile");
}

/** Reading stops at the limit, whatever the request says of its length. */
async function readBytes(req: Request, maxKb: number): Promise<Outcome<Buffer<ArrayBuffer>>> {
  const tooLarge = refuse("tooLarge", "BodyTooLarge", { max: maxKb });
  if (Number(req.headers.get("content-length")) > maxKb * 1024) return tooLarge;
  const pieces: Uint8Array[] = [];
  let length = 0;
  for await (const piece of req.body ?? []) {
    if ((length += piece.length) > maxKb * 1024) return tooLarge;
    pieces.push(piece);
  }
  return succeed(Buffer.concat(pieces));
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
