// The blocks that GT06 frames are made of. Clones add bytes at the end, which are passed over.
import type { SignalName, Signals, TrackerRecord } from "@/domain/tracking/mod.ts";
import type { ByteReader } from "../byte-reader.ts";
import type { LinkTime } from "../protocol.ts";

export const STEPS_PER_DEGREE = 1_800_000;
export const [HEADING_BITS, NORTH, WEST, HAS_FIX] = [0x3ff, 1 << 10, 1 << 11, 1 << 12];
export const [IGNITION, CHARGING, RELAY_CUT] = [1 << 1, 1 << 2, 1 << 7];
const CELL_BYTES = 8;
const STATUS_BYTES = 5;

const ALARM_OF_STATUS: Record<number, SignalName> = {
  1: "shock",
  2: "unplugged",
  3: "batteryLow",
  4: "panic",
};
const ALARM_OF_CODE: Record<number, SignalName> = { 1: "panic", 2: "unplugged", 3: "shock" };
const [ZONE_ENTRY, ZONE_EXIT, SPEEDING] = [4, 5, 6];

export function readLocation(
  reader: ByteReader,
  time: LinkTime,
  { withIgnition }: { withIgnition: boolean },
): TrackerRecord {
  const record = readGps(reader, time);
  if (!withIgnition || reader.remaining <= CELL_BYTES) return record;
  skipCell(reader);
  return reader.remaining > 0 ? { ...record, ignition: reader.unsigned(1) !== 0 } : record;
}

export function readAlarm(reader: ByteReader, time: LinkTime): TrackerRecord {
  const record = readGps(reader, time);
  // Senders disagree on whether the cell's length counts itself, so the block is read by its own shape.
  reader.unsigned(1);
  if (reader.remaining > STATUS_BYTES) skipCell(reader);
  const { ignition, signals, alarm } = readStatus(reader);
  const code = reader.remaining > 0 ? reader.unsigned(1) : 0;
  const [name, value] = alarmOf(code, record) ?? [alarm, 1];
  if (name) signals[name] = value;
  return { ...record, ignition, trigger: name ?? null, signals: { ...record.signals, ...signals } };
}

/** It has no time of its own, and is often the only word on the ignition. */
export function readHeartbeat(
  reader: ByteReader,
  { nowMs }: LinkTime,
  { withVoltage }: { withVoltage: boolean },
): TrackerRecord {
  const { ignition, signals } = readStatus(reader, withVoltage);
  return { atMs: nowMs, fix: null, ignition, odometerM: null, trigger: null, signals };
}

function readGps(reader: ByteReader, { utcOffsetMs }: LinkTime): TrackerRecord {
  const [year = 0, month = 0, day, hour, minute, second, info = 0] = reader.bytes(7);
  const [lat, lon] = [reader.unsigned(4) / STEPS_PER_DEGREE, reader.unsigned(4) / STEPS_PER_DEGREE];
  const [speedKmh, flags] = [reader.unsigned(1), reader.unsigned(2)];
  const fix = {
    lat: flags & NORTH ? lat : -lat,
    lon: flags & WEST ? -lon : lon,
    speedKmh,
    headingDeg: (flags & HEADING_BITS) % 360,
    altitudeM: null,
  };
  return {
    atMs: Date.UTC(2000 + year, month - 1, day, hour, minute, second) - utcOffsetMs,
    fix: flags & HAS_FIX ? fix : null,
    ...{ ignition: null, odometerM: null, trigger: null },
    signals: { satellites: info & 0x0f },
  };
}

function skipCell(reader: ByteReader): void {
  const hasWideNetworkCode = reader.unsigned(2) >= 0x8000;
  reader.bytes(CELL_BYTES - 2 + Number(hasWideNetworkCode));
}

function readStatus(
  reader: ByteReader,
  withVoltage = false,
): { ignition: boolean; signals: Signals; alarm?: SignalName } {
  const status = reader.unsigned(1);
  const signals: Signals = {
    charging: Number(Boolean(status & CHARGING)),
    output1: Number(Boolean(status & RELAY_CUT)),
  };
  const alarm = ALARM_OF_STATUS[status >> 3 & 7];
  if (alarm) signals[alarm] = 1;
  if (reader.remaining >= (withVoltage ? 3 : 2)) {
    const [battery, signal] = [reader.unsigned(withVoltage ? 2 : 1), reader.unsigned(1)];
    // The battery has six steps and the signal four. Clones that count otherwise are kept raw.
    if (withVoltage) signals.batteryMv = battery * 10;
    else if (battery <= 6) signals.batteryPercent = Math.round(battery * 100 / 6);
    else signals["raw:gt06.battery"] = battery;
    if (signal <= 4) signals.gsmSignal = Math.round(signal * 5 / 4);
    else signals["raw:gt06.signal"] = signal;
  }
  return { ignition: Boolean(status & IGNITION), signals, alarm };
}

function alarmOf(code: number, { fix }: TrackerRecord): [SignalName, number] | null {
  if (code === 0) return null;
  if (code === ZONE_ENTRY || code === ZONE_EXIT) return ["autoZone", Number(code === ZONE_ENTRY)];
  if (code === SPEEDING) return ["overspeedKmh", fix?.speedKmh ?? 0];
  const name = ALARM_OF_CODE[code];
  return name ? [name, 1] : ["raw:gt06.alarm", code];
}
