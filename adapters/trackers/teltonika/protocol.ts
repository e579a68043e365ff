import type { TrackerProtocol } from "../protocol.ts";
import { teltonikaDialect } from "./dialect.ts";
import { encodeText } from "./encode.ts";
import { COMMAND, decodeFrame, frameLength, REPLY } from "./frame.ts";
import { toTrackerRecord } from "./record.ts";

/** By count of records. Bytes that go to a socket are moved off the heap, which is too dear for each frame. */
const ACKNOWLEDGEMENTS = Array.from({ length: 256 }, (_, count) => Uint8Array.of(0, 0, 0, count));

export const teltonika: TrackerProtocol = {
  name: "teltonika",
  frameLength,
  read(bytes, model) {
    const frame = decodeFrame(bytes);
    if (frame.kind === "handshake") {
      return { kind: "hello", imei: frame.imei, accept: Uint8Array.of(1), refuse: Uint8Array.of(0) };
    }
    // Codec 13, which has a time, is always data from the serial port.
    if (frame.kind === "message" && frame.type === REPLY && frame.atMs === null) {
      return { kind: "text", text: new TextDecoder("latin1").decode(frame.payload) };
    }
    if (frame.kind !== "avl") return { kind: "other" };
    return {
      kind: "records",
      records: frame.records.map((record) => toTrackerRecord(record, model)),
      acknowledgement: ACKNOWLEDGEMENTS[frame.records.length] as Uint8Array,
    };
  },
  dialect: teltonikaDialect,
  encodeCommand: (text) => encodeText(COMMAND, text),
};
