import { Buffer } from "node:buffer";
import {
  getMultipartBoundary,
  isMultipartRequest,
  MultipartParseError,
  parseMultipart,
} from "@remix-run/multipart-parser";
import { type Outcome, refuse, refuseField, succeed } from "@/domain/kernel/mod.ts";
import type { UploadClaim, UploadRoom } from "./upload-room.ts";

const MAX_BODY_KB = 256;
const LARGE_BODY_KB = 10 * 1024;
const PIECE_BYTES = 256 * 1024;

/** For a body of unknown length. Few and large steps leave little behind for the collector. */
const GROWTH = 8;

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

export interface Upload {
  /** It has its buffer to itself, so that it can be handed to a worker without a copy. */
  file: Uint8Array;
  /** The form's other fields. */
  fields: Fields;
}

/** A file that is the whole body, or a form's field `file`. It is held in memory only once. */
export async function readUpload(req: Request, maxKb: number, room: UploadRoom): Promise<Outcome<Upload>> {
  using claim = maxKb >= LARGE_BODY_KB ? room() : null;
  const body = await readBytes(req, maxKb, claim);
  if (!body.ok) return body;
  if (!isMultipartRequest(req)) return succeed({ file: body.value, fields: {} });
  const boundary = getMultipartBoundary(req.headers.get("content-type") ?? "") ?? "";
  try {
    const parts = [...parseMultipart(body.value, { boundary, maxFileSize: Infinity })];
    const texts = parts.filter(({ isFile, size }) => !isFile && size <= MAX_BODY_KB * 1024);
    return succeed({
      // A body that is parsed in one piece gives each part as one view of it.
      file: parts.find(({ name }) => name === "file")?.content[0] ?? new Uint8Array(),
      fields: fieldsOf(texts.map(({ name = "", text }) => [name, text])),
    });
  } catch (cause) {
    if (!(cause instanceof MultipartParseError)) throw cause;
    return refuse("invalid", "InvalidJson");
  }
}

export async function bytesOfFile(file: unknown): Promise<Outcome<Uint8Array>> {
  return file instanceof Blob && file.size > 0
    ? succeed(await file.bytes())
    : refuseField("file", "ChooseFile");
}

/** Reading stops at the limit, whatever the request says of its length. */
async function readBytes(
  req: Request,
  maxKb: number,
  claim: UploadClaim | null = null,
): Promise<Outcome<Buffer<ArrayBuffer>>> {
  const maxBytes = maxKb * 1024;
  const tooLarge = maxKb < LARGE_BODY_KB
    ? refuse("tooLarge", "BodyTooLarge", { max: maxKb })
    : refuse("tooLarge", "FileTooLarge", { max: Math.floor(maxKb / 1024) });
  const declared = Number(req.headers.get("content-length"));
  if (declared > maxBytes) return tooLarge;
  // The system gives a large buffer memory only as it is filled.
  let buffer = new ArrayBuffer(declared > 0 ? declared : 0);
  let length = 0;
  try {
    for await (const piece of piecesOf(req, maxKb)) {
      const needed = length + piece.length;
      if (needed > maxBytes) return tooLarge;
      if (claim && !claim.grow(piece.length)) return refuse("tooMany", "ImportsBusy");
      if (needed > buffer.byteLength) buffer = buffer.transfer(Math.min(maxBytes, needed * GROWTH));
      new Uint8Array(buffer).set(piece, length);
      length = needed;
    }
  } catch (cause) {
    // A sender who hangs up is no fault of the server's.
    if (cause instanceof Deno.errors.BadResource) return refuse("invalid", "InvalidJson");
    throw cause;
  }
  return succeed(Buffer.from(buffer, 0, length));
}

/** A large body is read through one buffer, since fresh pieces would pile up to its size before they are collected. */
async function* piecesOf({ body }: Request, maxKb: number): AsyncGenerator<Uint8Array> {
  const reader = body && maxKb >= LARGE_BODY_KB && ownBufferReader(body);
  if (!reader) return yield* body ?? [];
  try {
    for (let piece = new Uint8Array(PIECE_BYTES);;) {
      const { value, done } = await reader.read(new Uint8Array(piece.buffer));
      if (done) return;
      yield piece = value;
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
}

/** Null for a body that had all arrived with its request, which Deno gives as an ordinary stream. */
function ownBufferReader(body: ReadableStream<Uint8Array>): ReadableStreamBYOBReader | null {
  try {
    return body.getReader({ mode: "byob" });
  } catch {
    return null;
  }
}

/** A name that is repeated, or ends in `[]`, gives a list. */
export function fieldsOf(entries: Iterable<[string, unknown]>): Fields {
  const byName = Map.groupBy(entries, ([name]) => name);
  return Object.fromEntries([...byName].map(([name, pairs]) => {
    // A browser counts a line break as one character, and sends it as two.
    const values = pairs.map(([, value]) =>
      typeof value === "string" ? value.replaceAll("\r\n", "\n") : value
    );
    return name.endsWith("[]")
      ? [name.slice(0, -2), values]
      : [name, values.length === 1 ? values[0] : values];
  }));
}
