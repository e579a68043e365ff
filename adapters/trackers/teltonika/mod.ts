import type { TrackerProtocol } from "../protocol.ts";
import { decodeFrame, frameLength } from "./frame.ts";
import { toTrackerRecord } from "./record.ts";

export const teltonika: TrackerProtocol = {
  name: "teltonika",
  frameLength,
  read(bytes, model) {
    const frame = decodeFrame(bytes);
    if (frame.kind === "handshake") {
      return { kind: "hello", imei: frame.imei, accept: Uint8Array.of(1), refuse: Uint8Array.of(0) };
    }
    if (frame.kind !== "avl") return { kind: "other" };
    return {
      kind: "records",
      records: frame.records.map((record) => toTrackerRecord(record, model)),
      acknowledgement: Uint8Array.of(0, 0, 0, frame.records.length),
    };
  },
};
