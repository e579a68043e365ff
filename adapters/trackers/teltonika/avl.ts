import type { ByteReader } from "../byte-reader.ts";
import { BadFrame } from "../protocol.ts";

/** Field widths in bytes, which are all that tell the three codecs apart. */
export const AVL_CODECS = {
  0x08: { id: 1, count: 1, generationType: false, variableGroup: false },
  0x8e: { id: 2, count: 2, generationType: false, variableGroup: true },
  0x10: { id: 2, count: 1, generationType: true, variableGroup: false },
} as const;

export type AvlCodec = keyof typeof AVL_CODECS;

export const GROUP_WIDTHS = [1, 2, 4, 8] as const;
export const COORDINATE_SCALE = 1e7;

/** Twice the largest beacon list. It keeps every record well inside one stored value. */
const MAX_RECORD_BYTES = 2048;

/** Values of up to four bytes are unsigned numbers. Wider and variable ones stay bytes. */
export interface IoValue {
  id: number;
  width: number;
  value: number | Uint8Array;
}

/** A record as it is on the wire. */
export interface AvlRecord {
  atMs: number;
  priority: number;
  lon: number;
  lat: number;
  altitudeM: number;
  headingDeg: number;
  satellites: number;
  speedKmh: number;
  /** The IO id that triggered the record; 0 for a periodic one. */
  eventId: number;
  generationType: number | null;
  io: IoValue[];
}

export function isAvlCodec(codec: number): codec is AvlCodec {
  return codec in AVL_CODECS;
}

export function readAvlRecords(reader: ByteReader, codec: AvlCodec, count: number): AvlRecord[] {
  const records: AvlRecord[] = [];
  while (records.length < count) {
    const start = reader.offset;
    records.push(readRecord(reader, codec));
    if (reader.offset - start > MAX_RECORD_BYTES) {
      throw new BadFrame(`A record is over ${MAX_RECORD_BYTES} bytes.`);
    }
  }
  return records;
}

function readRecord(reader: ByteReader, codec: AvlCodec): AvlRecord {
  const layout = AVL_CODECS[codec];
  return {
    atMs: reader.unsigned(8),
    priority: reader.unsigned(1),
    lon: reader.signed(4) / COORDINATE_SCALE,
    lat: reader.signed(4) / COORDINATE_SCALE,
    altitudeM: reader.signed(2),
    headingDeg: reader.unsigned(2),
    satellites: reader.unsigned(1),
    speedKmh: reader.unsigned(2),
    eventId: reader.unsigned(layout.id),
    generationType: layout.generationType ? reader.unsigned(1) : null,
    io: readIo(reader, codec),
  };
}

function readIo(reader: ByteReader, codec: AvlCodec): IoValue[] {
  const layout = AVL_CODECS[codec];
  // The total is skipped: the groups carry their own counts, and the frame's end confirms them.
  reader.unsigned(layout.count);
  const io: IoValue[] = [];
  for (const width of GROUP_WIDTHS) {
    for (let left = reader.unsigned(layout.count); left > 0; left--) {
      io.push({
        id: reader.unsigned(layout.id),
        width,
        value: width <= 4 ? reader.unsigned(width) : reader.bytes(width),
      });
    }
  }
  for (let left = layout.variableGroup ? reader.unsigned(2) : 0; left > 0; left--) {
    const id = reader.unsigned(2);
    const width = reader.unsigned(2);
    io.push({ id, width, value: reader.bytes(width) });
  }
  return io;
}
