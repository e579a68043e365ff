// Three things travel on a link: the handshake, a lone FF as keep-alive, and envelopes of
// four zero bytes, a length, a body and a CRC.
import { ByteReader } from "../byte-reader.ts";
import { BadFrame } from "../protocol.ts";
import { type AvlRecord, isAvlCodec, readAvlRecords } from "./avl.ts";
import { crc16Arc } from "../crc.ts";

const KEEP_ALIVE = 0xff;
const IMEI_LENGTH = 15;
const HEADER_BYTES = 8;
const CRC_BYTES = 4;
const MIN_BODY_BYTES = 3;

/** The documented limit is 1,280 bytes, but devices exceed it. */
const MAX_BODY_BYTES = 16_384;

export const CODEC_12 = 0x0c;
const CODEC_13 = 0x0d;
const CODEC_14 = 0x0e;

/** The types of a message. A reply has the same type as data from the serial port. */
export const [COMMAND, REPLY] = [5, 6];

export type Body =
  | { kind: "avl"; records: AvlRecord[] }
  /** Only Codec 13 dates its message. */
  | { kind: "message"; type: number; atMs: number | null; payload: Uint8Array };

export type Frame = { kind: "handshake"; imei: string } | { kind: "keepAlive" } | Body;

export function frameLength(bytes: Uint8Array): number | null {
  if (bytes[0] === KEEP_ALIVE) return 1;
  if (bytes.length < 2) return null;
  const reader = new ByteReader(bytes);
  const lead = reader.unsigned(2);
  if (lead === IMEI_LENGTH) return 2 + IMEI_LENGTH;
  if (lead === 0 && bytes.length < HEADER_BYTES) return null;
  if (lead !== 0 || reader.unsigned(2) !== 0) throw new BadFrame("The bytes begin no Teltonika frame.");
  const bodyBytes = reader.unsigned(4);
  if (bodyBytes < MIN_BODY_BYTES || bodyBytes > MAX_BODY_BYTES) {
    throw new BadFrame(
      `The length field says ${bodyBytes} bytes; it must be ${MIN_BODY_BYTES} to ${MAX_BODY_BYTES}.`,
    );
  }
  return HEADER_BYTES + bodyBytes + CRC_BYTES;
}

/** Takes exactly the bytes that `frameLength` asked for. */
export function decodeFrame(bytes: Uint8Array): Frame {
  if (bytes[0] === KEEP_ALIVE) return { kind: "keepAlive" };
  if (bytes[1] === IMEI_LENGTH) return decodeHandshake(bytes);
  const body = bytes.subarray(HEADER_BYTES, -CRC_BYTES);
  if (crc16Arc(body) !== new ByteReader(bytes.subarray(-CRC_BYTES)).unsigned(CRC_BYTES)) {
    throw new BadFrame("The CRC does not match the content.");
  }
  return decodeBody(body);
}

export function decodeBody(bytes: Uint8Array): Body {
  const reader = new ByteReader(bytes);
  const codec = reader.unsigned(1);
  const count = reader.unsigned(1);
  const body: Body = isAvlCodec(codec)
    ? { kind: "avl", records: readAvlRecords(reader, codec, count) }
    : readMessage(reader, codec);
  if (reader.unsigned(1) !== count || reader.remaining > 0) {
    throw new BadFrame("The content does not end where the frame's counts say.");
  }
  return body;
}

function decodeHandshake(bytes: Uint8Array): Frame {
  const imei = String.fromCharCode(...bytes.subarray(2));
  if (!/^\d+$/.test(imei)) throw new BadFrame("The handshake's IMEI is not 15 digits.");
  return { kind: "handshake", imei };
}

function readMessage(reader: ByteReader, codec: number): Body {
  if (codec !== CODEC_12 && codec !== CODEC_13 && codec !== CODEC_14) {
    throw new BadFrame(`Codec 0x${codec.toString(16)} is not supported.`);
  }
  const type = reader.unsigned(1);
  const content = new ByteReader(reader.bytes(reader.unsigned(4)));
  const atMs = codec === CODEC_13 ? content.unsigned(4) * 1000 : null;
  return { kind: "message", type, atMs, payload: content.bytes(content.remaining) };
}
