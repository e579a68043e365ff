// The tracker's side of the protocol, for the simulated trackers of the demo, the tests and the benchmarks.
import {
  AVL_CODECS,
  type AvlCodec,
  type AvlRecord,
  COORDINATE_SCALE,
  GROUP_WIDTHS,
  type IoValue,
} from "./avl.ts";
import { crc16 } from "./crc.ts";

export function encodeHandshake(imei: string): Uint8Array {
  return Uint8Array.from([...bigEndian(imei.length, 2), ...new TextEncoder().encode(imei)]);
}

export function encodeRecords(records: readonly AvlRecord[], codec: AvlCodec = 0x8e): Uint8Array {
  const encoded = records.flatMap((record) => encodeRecord(record, codec));
  return encodeEnvelope(Uint8Array.from([codec, records.length, ...encoded, records.length]));
}

export function encodeEnvelope(body: Uint8Array): Uint8Array {
  return Uint8Array.from([0, 0, 0, 0, ...bigEndian(body.length, 4), ...body, ...bigEndian(crc16(body), 4)]);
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

/** Negative values come out in two's complement. */
function bigEndian(value: number, width: number): number[] {
  const whole = Math.round(value);
  return Array.from({ length: width }, (_, index) => Math.floor(whole / 256 ** (width - 1 - index)) & 0xff);
}
