import { MINUTE_MS } from "@/domain/kernel/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { ByteReader } from "../byte-reader.ts";
import { BadFrame, type TrackerMessage, type TrackerProtocol } from "../protocol.ts";
import { gt06Dialect } from "./dialect.ts";
import { decodeFrame, encodeFrame, frameLength } from "./frame.ts";
import { readAlarm, readHeartbeat, readLocation } from "./record.ts";

export const TYPES = {
  login: 0x01,
  location: 0x12,
  heartbeat: 0x13,
  answer: 0x15,
  alarm: 0x16,
  encodedAnswer: 0x21,
  locationWithIgnition: 0x22,
  heartbeatWithVoltage: 0x23,
  newAlarm: 0x26,
  command: 0x80,
  timeRequest: 0x8a,
} as const;

/** Stands before a command's text. It should come back in the answer, but that is unconfirmed and not relied on. */
const SERVER_FLAG = [0, 0, 0, 0];

export const gt06: TrackerProtocol = {
  name: "gt06",
  repeatsHello: true,
  frameLength,
  read(bytes, _model, time) {
    const { type, content, serial } = decodeFrame(bytes);
    const reader = new ByteReader(content);
    const echo = encodeFrame(type, serial);
    const stored = (record: TrackerRecord): TrackerMessage => ({
      kind: "records",
      records: [record],
      acknowledgement: echo,
    });
    switch (type) {
      case TYPES.login:
        return { kind: "hello", ...readLogin(reader), accept: echo, refuse: new Uint8Array() };
      case TYPES.location:
      case TYPES.locationWithIgnition:
        return stored(readLocation(reader, time, { withIgnition: type === TYPES.locationWithIgnition }));
      case TYPES.heartbeat:
      case TYPES.heartbeatWithVoltage:
        return stored(readHeartbeat(reader, time, { withVoltage: type === TYPES.heartbeatWithVoltage }));
      case TYPES.alarm:
      case TYPES.newAlarm:
        return stored(readAlarm(reader, time));
      case TYPES.answer:
        return {
          kind: "text",
          text: new TextDecoder("latin1").decode(reader.bytes(reader.unsigned(1)).subarray(4)),
        };
      case TYPES.encodedAnswer: {
        const encoding = reader.bytes(5)[4] === 1 ? "latin1" : "utf-16be";
        return { kind: "text", text: new TextDecoder(encoding).decode(reader.bytes(reader.remaining)) };
      }
      case TYPES.timeRequest:
        return { kind: "other", answer: encodeFrame(type, serial, timeBytes(time.nowMs)) };
      default:
        return { kind: "other" };
    }
  },
  dialect: gt06Dialect,
  encodeCommand: (text, serial) =>
    encodeFrame(TYPES.command, serial, [
      SERVER_FLAG.length + text.length,
      ...SERVER_FLAG,
      ...new TextEncoder().encode(text),
    ]),
};

export function timeBytes(atMs: number): number[] {
  const { year, month, day, hour, minute, second } = Temporal.Instant.fromEpochMilliseconds(atMs)
    .toZonedDateTimeISO("UTC");
  return [year - 2000, month, day, hour, minute, second];
}

/** A tracker that gives a time zone dates its records in it. */
function readLogin(reader: ByteReader): { imei: string; utcOffsetMs: number } {
  const imei = reader.bytes(8).toHex().slice(1);
  if (!/^\d{15}$/.test(imei)) throw new BadFrame("The login's IMEI is not 15 digits.");
  const zone = reader.remaining >= 4 ? reader.unsigned(4) & 0xffff : 0;
  const [hoursAndMinutes, isWest] = [zone >> 4, zone & 8];
  const minutes = Math.floor(hoursAndMinutes / 100) * 60 + hoursAndMinutes % 100;
  return { imei, utcOffsetMs: (isWest ? -minutes : minutes) * MINUTE_MS };
}
