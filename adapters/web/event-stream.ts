import { Buffer } from "node:buffer";
import { constants, crc32, deflateRawSync } from "node:zlib";

export interface ServerEvent {
  name: string;
  data: unknown;
}

const RECONNECT_MS = 1000;
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);

/**
 * Server-sent events. The next one is asked for only when the browser has taken the last, so nothing
 * queues for a slow reader. `gone` is aborted when the browser leaves or the events end.
 */
export function eventStream(
  req: Request,
  events: (gone: AbortSignal) => AsyncIterator<ServerEvent>,
): Response {
  const gzip = /\bgzip\b/.test(req.headers.get("accept-encoding") ?? "");
  const encode = gzip ? gzipPieces() : plainPieces();
  const gone = new AbortController();
  const source = events(gone.signal);
  const body = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(encode.piece(`retry: ${RECONNECT_MS}\n\n`)),
    async pull(controller) {
      const { done, value } = await source.next().catch((cause: unknown) => {
        gone.abort();
        throw cause;
      });
      if (gone.signal.aborted) return;
      if (!done) {
        return controller.enqueue(
          encode.piece(`event: ${value.name}\ndata: ${JSON.stringify(value.data)}\n\n`),
        );
      }
      controller.enqueue(encode.end());
      controller.close();
      gone.abort();
    },
    cancel: () => gone.abort(),
  }, { highWaterMark: 0 });
  return new Response(body, {
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
      ...gzip && { "content-encoding": "gzip" },
    },
  });
}

interface PieceEncoder {
  piece(text: string): Uint8Array;
  end(): Uint8Array;
}

function plainPieces(): PieceEncoder {
  const piece = (text: string): Uint8Array => new TextEncoder().encode(text);
  return { piece, end: () => piece("\n") };
}

/** Each piece is deflated alone and flushed, so it arrives at once and an idle stream holds no compressor. */
function gzipPieces(): PieceEncoder {
  let checksum = 0;
  let length = 0;
  return {
    piece(text) {
      const bytes = new TextEncoder().encode(text);
      const header = length === 0 ? [GZIP_HEADER] : [];
      checksum = crc32(bytes, checksum);
      length += bytes.length;
      return Buffer.concat([...header, deflateRawSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH })]);
    },
    end() {
      const trailer = Buffer.alloc(8);
      trailer.writeUInt32LE(checksum, 0);
      trailer.writeUInt32LE(length % 2 ** 32, 4);
      return Buffer.concat([deflateRawSync(""), trailer]);
    },
  };
}
