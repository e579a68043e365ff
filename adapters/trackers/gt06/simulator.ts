// A GT06's end of a real TCP link, for the demo and the tests.
import { Buffer } from "node:buffer";
import { bigEndian } from "../byte-reader.ts";
import { type Answerer, type Sample, SimulatedTracker } from "../teltonika/mod.ts";
import { decodeFrame, encodeFrame, frameLength } from "./frame.ts";
import { timeBytes, TYPES } from "./protocol.ts";
import { CHARGING, HAS_FIX, IGNITION, NORTH, RELAY_CUT, STEPS_PER_DEGREE, WEST } from "./record.ts";

const NO_CELL = [0, 0, 0, 0, 0, 0, 0, 0];
const [FULL_BATTERY, GOOD_SIGNAL] = [6, 3];

export function gpsBlock({ atMs, lat, lon, speedKmh = 0, headingDeg = 0 }: Sample): number[] {
  const flags = Math.round(headingDeg) % 360 | (lat === undefined ? 0 : HAS_FIX) |
    ((lat ?? 0) >= 0 ? NORTH : 0) | ((lon ?? 0) < 0 ? WEST : 0);
  const degrees = (value = 0): number[] => bigEndian(Math.abs(value) * STEPS_PER_DEGREE, 4);
  return [
    ...timeBytes(atMs),
    0xc9,
    ...degrees(lat),
    ...degrees(lon),
    Math.round(speedKmh),
    ...bigEndian(flags, 2),
  ];
}

export class SimulatedGt06 implements Disposable {
  readonly #unanswered: PromiseWithResolvers<void>[] = [];
  #serial = 1;
  #isOpen = true;

  private constructor(private readonly link: SimulatedTracker, private readonly answer: Answerer) {
    this.#listen().catch(() => {}).finally(() => {
      this.#isOpen = false;
      for (const frame of this.#unanswered) frame.reject(new Error("The link ended before an answer."));
    });
  }

  static async connect(address: Deno.ConnectOptions, imei: string, answer: Answerer): Promise<SimulatedGt06> {
    using failing = new DisposableStack();
    const tracker = failing.use(new SimulatedGt06(await SimulatedTracker.open(address), answer));
    await tracker.exchange(TYPES.login, [...Uint8Array.fromHex(`0${imei}`)]);
    failing.move();
    return tracker;
  }

  sendLocation(sample: Sample): Promise<void> {
    return sample.ignition === undefined
      ? this.exchange(TYPES.location, [...gpsBlock(sample), ...NO_CELL])
      : this.exchange(TYPES.locationWithIgnition, [
        ...gpsBlock(sample),
        ...NO_CELL,
        Number(sample.ignition),
        0,
        0,
      ]);
  }

  sendHeartbeat({ ignition = false, cut = false }: { ignition?: boolean; cut?: boolean }): Promise<void> {
    const status = CHARGING | (ignition ? IGNITION : 0) | (cut ? RELAY_CUT : 0);
    return this.exchange(TYPES.heartbeat, [status, FULL_BATTERY, GOOD_SIGNAL, 0, 2]);
  }

  /** Resolves when the server has answered the frame. */
  async exchange(type: number, content: number[]): Promise<void> {
    if (!this.#isOpen) throw new Error("The link has ended.");
    const answered = Promise.withResolvers<void>();
    this.#unanswered.push(answered);
    await Promise.all([answered.promise, this.link.write(encodeFrame(type, this.#serial++, content))]);
  }

  [Symbol.dispose](): void {
    this.link[Symbol.dispose]();
  }

  async #listen(): Promise<void> {
    for (let lead = await this.link.read(4); lead.length === 4; lead = await this.link.read(4)) {
      const { type, content } = decodeFrame(
        Buffer.concat([lead, await this.link.read((frameLength(lead) ?? 0) - 4)]),
      );
      if (type !== TYPES.command) {
        this.#unanswered.shift()?.resolve();
        continue;
      }
      const reply = this.answer(new TextDecoder().decode(content.subarray(5)));
      if (reply === null) continue;
      const text = [...content.subarray(1, 5), ...new TextEncoder().encode(reply)];
      await this.link.write(encodeFrame(TYPES.answer, this.#serial++, [text.length, ...text]));
    }
  }
}
