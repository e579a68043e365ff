// The two forms in which a tracker lists the Bluetooth tags that it hears.
import type { Beacon } from "@/domain/tracking/mod.ts";
import { ByteReader } from "../byte-reader.ts";
import { BadFrame } from "../protocol.ts";
import type { IoValue } from "./avl.ts";

const READERS = new Map([[385, readPlainEntry], [548, readTypedEntry], [10_831, readTypedEntry]]);

const HAS_VOLTAGE = 0x02;
const HAS_TEMPERATURE = 0x04;
const [SIGNAL_FIELD, ID_FIELD, MAC_FIELD] = [0, 1, 15];

/** A list that breaks off gives the tags before the break. The record is sound either way. */
export function beaconsOf({ id, value }: IoValue): Beacon[] {
  const readEntry = READERS.get(id);
  if (!readEntry || typeof value === "number") return [];
  const reader = new ByteReader(value.subarray(1));
  const beacons: Beacon[] = [];
  try {
    while (reader.remaining > 0) beacons.push(...readEntry(reader));
  } catch (error) {
    if (!(error instanceof BadFrame)) throw error;
  }
  return beacons;
}

/** Of an Eddystone id only the six-byte instance is kept, which makers set to the tag's MAC. */
function readPlainEntry(reader: ByteReader): Beacon[] {
  const flags = reader.unsigned(1);
  const id = flags >> 4 ? reader.bytes(20) : reader.bytes(16).subarray(10);
  const signalDbm = reader.signed(1);
  reader.bytes((flags & HAS_VOLTAGE ? 2 : 0) + (flags & HAS_TEMPERATURE ? 2 : 0));
  return [{ id: id.toHex().toUpperCase(), signalDbm }];
}

function readTypedEntry(reader: ByteReader): Beacon[] {
  const entry = new ByteReader(reader.bytes(reader.unsigned(1)));
  const fields = new Map<number, Uint8Array>();
  while (entry.remaining > 0) fields.set(entry.unsigned(1), entry.bytes(entry.unsigned(1)));
  const id = fields.get(MAC_FIELD) ?? fields.get(ID_FIELD);
  const signal = fields.get(SIGNAL_FIELD);
  if (!id?.length || !signal?.length) return [];
  const short = id.length === 16 ? id.subarray(10) : id;
  return [{ id: short.toHex().toUpperCase(), signalDbm: new ByteReader(signal).signed(1) }];
}
