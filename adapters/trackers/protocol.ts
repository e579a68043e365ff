import type { Dialect } from "@/domain/commands/mod.ts";
import type { Protocol } from "@/domain/devices/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";

/** What a frame means to the server, whatever the protocol. */
export type TrackerMessage =
  | { kind: "hello"; imei: string; accept: Uint8Array; refuse: Uint8Array; utcOffsetMs?: number }
  | { kind: "records"; records: TrackerRecord[]; acknowledgement: Uint8Array }
  /** Perhaps the reply to a command. */
  | { kind: "text"; text: string }
  /** A keep-alive, or something that the server has no use for. It keeps the link. */
  | { kind: "other"; answer?: Uint8Array };

/** For a protocol whose frames lack a time, or give local time. */
export interface LinkTime {
  nowMs: number;
  /** As the tracker gave it in its hello. */
  utcOffsetMs: number;
}

/** A TCP protocol as pure functions over bytes. Those that read throw `BadFrame`. */
export interface TrackerProtocol {
  name: Protocol;
  /** Its trackers say hello again on the same link when they have missed the answer. */
  repeatsHello?: true;
  /** The length of the frame that `bytes` begins with, or null until enough has come to tell. */
  frameLength(bytes: Uint8Array): number | null;
  /** `model` is the tracker's, once it has said hello. */
  read(frame: Uint8Array, model: string | null, time: LinkTime): TrackerMessage;
  dialect: Dialect;
  /** `serial` counts the link's commands from 0. */
  encodeCommand(text: string, serial: number): Uint8Array;
}

/** Bytes that break the protocol. They are never acknowledged, and cost their connection. */
export class BadFrame extends Error {
  override name = "BadFrame";
}
