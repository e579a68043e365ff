// Frames as bytes. The server sends only texts; the rest is for simulated trackers.
import { bigEndian } from "../byte-reader.ts";
import {
  AVL_CODECS,
  type AvlCodec,
  type AvlRecord,
  COORDINATE_SCALE,
  GROUP_WIDTHS,
  type IoValue,
} from "./avl.ts";
import { crc16Arc } from "../crc.ts";
import { CODEC_12 } from "./frame.ts";

export function encodeHandshake(imei: string): Uint8Array {
  return Uint8Array.from([...bigEndian(imei.length, 2), ...new TextEncoder().encode(imei)]);
}

export function encodeRecords(records: readonly AvlRecord[], codec: AvlCodec = 0x8e): Uint8Array {
  const encoded = records.flatMap((record) => encodeRecord(record, codec));
  return encodeEnvelope(Uint8Array.from([codec, records.length, ...encoded, records.length]));
}

export function encodeDatagram(imei: string, records: readonly AvlRecord[], packetId = 1): Uint8Array {
  const body = encodeRecords(records).subarray(8, -4);
  const rest = [...bigEndian(packetId, 2), 1, packetId & 0xff, ...encodeHandshake(imei), ...body];
  return Uint8Array.from([...bigEndian(rest.length, 2), ...rest]);
}

export function encodeText(type: number, text: string): Uint8Array {
  const bytes = new TextEncoder().encode(text);
  return encodeEnvelope(Uint8Array.of(CODEC_12, 1, type, ...bigEndian(bytes.length, 4), ...bytes, 1));
}

export function encodeEnvelope(body: Uint8Array): Uint8Array {
  return Uint8Array.from([
    0,
    0,
    0,
    0,
    ...bigEndian(body.length, 4),
    ...body,
    ...bigEndian(crc16Arc(body), 4),
  ]);
}

function encodeRecord(record: AvlRecord, codec: AvlCodec): number[] {
  const layout = AVL_CODECS[codec];
  const group = (values: IoValue[], withLength: boolean): number[] => [
    ...bigEndian(values.length, layout.count),
    ...values.flatMap(({ id, width, value }) => [
      ...bigEndian(id, layout.id),
      ...withLength ? bigEndian(width, 2) : [],
      ...typeof value === "number" ? bigEndian(value, width) : value,
    ]),
  ];
  const variable = record.io.filter((io) => !GROUP_WIDTHS.some((width) => width === io.width));
  return [
    ...bigEndian(record.atMs, 8),
    record.priority,
    ...bigEndian(record.lon * COORDINATE_SCALE, 4),
    ...bigEndian(record.lat * COORDINATE_SCALE, 4),
    ...bigEndian(record.altitudeM, 2),
    ...bigEndian(record.headingDeg, 2),
    record.satellites,
    ...bigEndian(record.speedKmh, 2),
    ...bigEndian(record.eventId, layout.id),
    ...layout.generationType ? [record.generationType ?? 0] : [],
    ...bigEndian(record.io.length, layout.count),
    ...GROUP_WIDTHS.flatMap((width) => group(record.io.filter((io) => io.width === width), false)),
    ...layout.variableGroup ? group(variable, true) : [],
  ];
}
