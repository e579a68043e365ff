import { Buffer } from "node:buffer";
import { ByteReader } from "../byte-reader.ts";
import type { AvlCodec, AvlRecord, IoValue } from "./avl.ts";
import { encodeHandshake, encodeRecords } from "./encode.ts";
import { decodeFrame } from "./frame.ts";
import { IGNITION_ID } from "./record.ts";

const ODOMETER_ID = 16;
const RECORDS_IN_A_FRAME = 20;

/** What a simulated tracker knows at one instant. Without `lat` and `lon` it has no fix. */
export interface Sample {
  atMs: number;
  lat?: number;
  lon?: number;
  speedKmh?: number;
  headingDeg?: number;
  ignition?: boolean;
  odometerM?: number;
  io?: IoValue[];
  /** The id of the value whose change made it write the record. */
  eventId?: number;
}

export function avlRecordOf(
  { atMs, lat, lon, speedKmh, headingDeg, ignition, odometerM, io = [], eventId = 0 }: Sample,
): AvlRecord {
  return {
    atMs,
    priority: 0,
    lat: lat ?? 0,
    lon: lon ?? 0,
    altitudeM: 20,
    headingDeg: Math.round(headingDeg ?? 0) % 360,
    satellites: lat === undefined ? 0 : 11,
    speedKmh: Math.round(speedKmh ?? 0),
    eventId,
    generationType: null,
    io: [
      ...ignition === undefined ? [] : [{ id: IGNITION_ID, width: 1, value: Number(ignition) }],
      ...odometerM === undefined ? [] : [{ id: ODOMETER_ID, width: 4, value: Math.round(odometerM) }],
      ...io,
    ],
  };
}

/** A tracker's end of a real TCP link. */
export class SimulatedTracker implements Disposable {
  private constructor(private readonly connection: Deno.TcpConn) {}

  /** Connects without a handshake. */
  static async open(address: Deno.ConnectOptions): Promise<SimulatedTracker> {
    const connection = await Deno.connect(address);
    connection.setNoDelay(true);
    return new SimulatedTracker(connection);
  }

  static async connect(address: Deno.ConnectOptions, imei: string): Promise<SimulatedTracker> {
    using failing = new DisposableStack();
    const tracker = failing.use(await SimulatedTracker.open(address));
    await tracker.write(encodeHandshake(imei));
    if ((await tracker.read(1))[0] !== 1) throw new Error(`The server refused IMEI ${imei}.`);
    failing.move();
    return tracker;
  }

  /** Sends in the order given, and waits for each frame's acknowledgement. Commands go unanswered. */
  async send(samples: readonly Sample[], codec?: AvlCodec): Promise<void> {
    for (let first = 0; first < samples.length; first += RECORDS_IN_A_FRAME) {
      const records = samples.slice(first, first + RECORDS_IN_A_FRAME).map(avlRecordOf);
      await this.write(encodeRecords(records, codec));
      let heard = await this.hear();
      while (typeof heard === "string") heard = await this.hear();
      if (heard !== records.length) throw new Error("The server did not acknowledge a frame.");
    }
  }

  /** How many records an acknowledgement is for, or a command's text. Null when the link has ended. */
  async hear(): Promise<number | string | null> {
    const lead = await this.read(4);
    if (lead.length < 4) return null;
    // A command begins with four zero bytes, which no acknowledgement is.
    if (lead.some(Boolean)) return new ByteReader(lead).unsigned(4);
    const length = await this.read(4);
    const rest = await this.read(new ByteReader(length).unsigned(4) + 4);
    const frame = decodeFrame(Buffer.concat([lead, length, rest]));
    return frame.kind === "message" ? new TextDecoder().decode(frame.payload) : "";
  }

  async write(bytes: Uint8Array): Promise<void> {
    for (let sent = 0; sent < bytes.length;) sent += await this.connection.write(bytes.subarray(sent));
  }

  /** Fewer bytes than asked for means that the server closed the link. */
  async read(length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(length);
    let filled = 0;
    while (filled < length) {
      const count = await this.connection.read(bytes.subarray(filled)).catch((error: unknown) => {
        if (error instanceof Deno.errors.ConnectionReset) return null;
        throw error;
      });
      if (count === null) break;
      filled += count;
    }
    return bytes.subarray(0, filled);
  }

  [Symbol.dispose](): void {
    this.connection[Symbol.dispose]();
  }
}
