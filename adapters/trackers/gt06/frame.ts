// 7878 and a one-byte length, or 7979 and a two-byte one; then type, content, serial, CRC and 0D0A.
import { bigEndian, ByteReader } from "../byte-reader.ts";
import { crc16X25 } from "../crc.ts";
import { BadFrame } from "../protocol.ts";

const [SHORT_START, LONG_START, END] = [0x7878, 0x7979, 0x0d0a];

/** The type, the serial and the CRC, which the length counts along with the content. */
const OVERHEAD_BYTES = 5;
const MAX_LENGTH = 4096;

export interface Frame {
  type: number;
  content: Uint8Array;
  serial: number;
}

/** By the length field, since 0D0A can also occur inside a frame. */
export function frameLength(bytes: Uint8Array): number | null {
  if (bytes.length < 4) return null;
  const reader = new ByteReader(bytes);
  const length = readLength(reader);
  if (length < OVERHEAD_BYTES || length > MAX_LENGTH) {
    throw new BadFrame(
      `The length field says ${length} bytes; it must be ${OVERHEAD_BYTES} to ${MAX_LENGTH}.`,
    );
  }
  return reader.offset + length + 2;
}

/** Takes exactly the bytes that `frameLength` asked for. */
export function decodeFrame(bytes: Uint8Array): Frame {
  const reader = new ByteReader(bytes);
  const length = readLength(reader);
  const frame = {
    type: reader.unsigned(1),
    content: reader.bytes(length - OVERHEAD_BYTES),
    serial: reader.unsigned(2),
  };
  if (reader.unsigned(2) !== crc16X25(bytes.subarray(2, -4))) {
    throw new BadFrame("The CRC does not match the content.");
  }
  if (reader.unsigned(2) !== END) throw new BadFrame("The frame does not end where its length says.");
  return frame;
}

export function encodeFrame(type: number, serial: number, content: readonly number[] = []): Uint8Array {
  const checked = Uint8Array.of(content.length + OVERHEAD_BYTES, type, ...content, ...bigEndian(serial, 2));
  return Uint8Array.of(
    ...bigEndian(SHORT_START, 2),
    ...checked,
    ...bigEndian(crc16X25(checked), 2),
    ...bigEndian(END, 2),
  );
}

function readLength(reader: ByteReader): number {
  const start = reader.unsigned(2);
  if (start !== SHORT_START && start !== LONG_START) throw new BadFrame("The bytes begin no GT06 frame.");
  return reader.unsigned(start === SHORT_START ? 1 : 2);
}
