import type { TrackerRecord } from "@/domain/tracking/mod.ts";

/** What a frame means to the server, whatever the protocol. */
export type TrackerMessage =
  | { kind: "hello"; imei: string; accept: Uint8Array; refuse: Uint8Array }
  | { kind: "records"; records: TrackerRecord[]; acknowledgement: Uint8Array }
  /** A keep-alive or a text: it gets no answer and keeps the link. */
  | { kind: "other" };

/** A TCP protocol as pure functions over bytes. Both throw `BadFrame`. */
export interface TrackerProtocol {
  name: string;
  /** The length of the frame that `bytes` begins with, or null until enough has come to tell. */
  frameLength(bytes: Uint8Array): number | null;
  /** `model` is the tracker's, once it has said hello. */
  read(frame: Uint8Array, model: string | null): TrackerMessage;
}

/** Bytes that break the protocol. They are never acknowledged, and cost their connection. */
export class BadFrame extends Error {
  override name = "BadFrame";
}
