import { Buffer } from "node:buffer";
import { type Line, takeReply, tellingRecords } from "@/domain/commands/mod.ts";
import type { Installation } from "@/domain/devices/mod.ts";
import { admitTracker } from "@/domain/hardware/mod.ts";
import { MINUTE_MS, SECOND_MS, StoreFault } from "@/domain/kernel/mod.ts";
import type { TrackerRecord } from "@/domain/tracking/mod.ts";
import { type IntakeDeps, takeRecords } from "./intake.ts";
import { BadFrame, type TrackerMessage, type TrackerProtocol } from "./protocol.ts";

const HELLO_TIMEOUT_MS = 30 * SECOND_MS;
const FRAME_TIMEOUT_MS = MINUTE_MS;

/** Three times the longest keep-alive period. A tracker that is cut off for silence reconnects when it has news. */
const IDLE_TIMEOUT_MS = 15 * MINUTE_MS;

const READ_BYTES = 2048;
const NOTHING = new Uint8Array();

type Message<Kind> = Extract<TrackerMessage, { kind: Kind }>;

/** What the frames of one read have brought. A whole fleet's wait for the same sync, so it is kept small. */
interface InHand {
  /** They go out once all is `stored`. */
  answers: Uint8Array[];
  stored: Promise<unknown> | null;
  texts: string[] | null;
  records: readonly TrackerRecord[] | null;
}

/** One tracker's connection: frame, decode, store, acknowledge. Commands go out between the acknowledgements. */
export class Link {
  /** The listener closes the link when this passes. */
  deadlineMs: number;
  #admitted: { installation: Installation; line: Line } | null = null;
  #isGreeted = false;
  #utcOffsetMs = 0;
  #closedFor: string | null = null;
  /** The commands that wait for the frames in hand to be answered, or null when nothing is in hand. */
  #heldBack: Uint8Array[] | null = null;
  #writing: Promise<number> | null = null;
  #commandsSent = 0;

  constructor(
    private readonly connection: Deno.TcpConn,
    private readonly protocol: TrackerProtocol,
    private readonly deps: IntakeDeps,
  ) {
    this.deadlineMs = deps.clock.nowMs() + HELLO_TIMEOUT_MS;
  }

  get isGreeted(): boolean {
    return this.#isGreeted;
  }

  /** Never throws: whatever goes wrong costs this connection and nothing else. */
  async serve(): Promise<void> {
    const { log } = this.deps;
    try {
      this.connection.setNoDelay(true);
      await this.#readFrames();
    } catch (error) {
      const imei = this.#admitted?.installation.imei;
      if (error instanceof BadFrame) log.warn("tracker.badFrame", { imei, reason: error.message });
      // The journal has logged its own fault, once for all links.
      else if (!this.#closedFor && !isNetworkError(error) && !(error instanceof StoreFault)) {
        log.error("tracker.linkFailed", error, { imei });
      }
    }
    this.close("ended");
    log.debug("tracker.disconnected", { imei: this.#admitted?.installation.imei, reason: this.#closedFor });
  }

  close(reason: string): void {
    if (this.#closedFor) return;
    this.#closedFor = reason;
    this.connection.close();
    if (this.#admitted) this.deps.lines.closed(this.#admitted.line);
  }

  async #readFrames(): Promise<void> {
    const buffer = new Uint8Array(READ_BYTES);
    let unread: Uint8Array = NOTHING;
    while (!this.#closedFor) {
      const count = await this.connection.read(buffer);
      if (count === null) return;
      const wasBetweenFrames = unread.length === 0;
      const length = unread.length + count;
      unread = await this.#handleFrames(
        wasBetweenFrames ? buffer.subarray(0, count) : Buffer.concat([unread, buffer.subarray(0, count)]),
      );
      // The next read overwrites the buffer.
      if (wasBetweenFrames && unread.length > 0) unread = unread.slice();
      // A frame that trickles in does not push its own deadline forward.
      if (this.#admitted && (wasBetweenFrames || unread.length < length)) {
        const nowMs = this.#admitted.line.heardAtMs = this.deps.clock.nowMs();
        this.deadlineMs = nowMs + (unread.length > 0 ? FRAME_TIMEOUT_MS : IDLE_TIMEOUT_MS);
      }
    }
  }

  /** Handles the whole frames, and returns what is left. Joined frames share one commit. */
  async #handleFrames(bytes: Uint8Array): Promise<Uint8Array> {
    const inHand: InHand = { answers: [], stored: null, texts: null, records: null };
    const commands = this.#heldBack = [];
    let rest = bytes;
    try {
      while (rest.length > 0 && !this.#closedFor) {
        const length = this.protocol.frameLength(rest);
        if (length === null || length > rest.length) break;
        const isLast = length === rest.length;
        const hello = this.#take(isLast ? rest : rest.subarray(0, length), inHand);
        rest = isLast ? NOTHING : rest.subarray(length);
        if (hello) await this.#greet(hello);
      }
    } finally {
      // The good frames before a bad one are still answered.
      await inHand.stored;
      this.#heldBack = null;
      const answers = commands.length > 0 ? inHand.answers.concat(commands) : inHand.answers;
      if (answers[0]) await this.#write(answers.length > 1 ? Buffer.concat(answers) : answers[0]);
    }
    const line = this.#admitted?.line;
    if (line && inHand.texts) { for (const text of inHand.texts) await takeReply(this.deps, line, text); }
    if (line && inHand.records) this.deps.lines.heardRecords(line, inHand.records);
    return rest;
  }

  /** A new handshake is given back, since what follows it must wait for its outcome. */
  #take(frame: Uint8Array, inHand: InHand): Message<"hello"> | null {
    const time = { nowMs: this.deps.clock.nowMs(), utcOffsetMs: this.#utcOffsetMs };
    const message = this.protocol.read(frame, this.#admitted?.installation.model ?? null, time);
    if (message.kind === "hello") {
      const isRepeat = this.protocol.repeatsHello && this.#admitted?.installation.imei === message.imei;
      if (!isRepeat) return message;
      inHand.answers = inHand.answers.concat(message.accept);
    } else if (message.kind === "text") (inHand.texts ??= []).push(message.text);
    else if (message.kind === "records") this.#store(message, inHand);
    else if (message.answer && this.#admitted) inHand.answers = inHand.answers.concat(message.answer);
    return null;
  }

  async #greet({ imei, accept, refuse, utcOffsetMs = 0 }: Message<"hello">): Promise<void> {
    if (this.#admitted) throw new BadFrame("A second handshake came on the same link.");
    const { name, dialect } = this.protocol;
    const { lines, clock, log } = this.deps;
    this.#isGreeted = true;
    this.deadlineMs = clock.nowMs() + IDLE_TIMEOUT_MS;
    const installation = await (this.deps.admit?.(imei, name, () => this.#closedFor !== null) ??
      admitTracker(this.deps, imei, name));
    if (this.#closedFor) return;
    if (!installation) {
      log.warn("tracker.refused", { imei, reason: "No unit has this IMEI." });
      await this.#write(refuse);
      return this.close("refused");
    }
    const line = lines.open({
      unit: installation,
      dialect,
      send: (text) => this.#sendCommand(text),
      close: (reason) => this.close(reason),
    }, clock.nowMs());
    this.#admitted = { installation, line };
    this.#utcOffsetMs = utcOffsetMs;
    log.debug("tracker.connected", { imei, protocol: name });
    await this.#write(accept);
  }

  #store({ records, acknowledgement }: Message<"records">, inHand: InHand): void {
    if (!this.#admitted) throw new BadFrame("Records came before the handshake.");
    const stored = takeRecords(this.deps, this.#admitted.installation, records);
    inHand.stored = inHand.stored ? Promise.all([inHand.stored, stored]) : stored;
    inHand.answers = inHand.answers.concat(acknowledgement);
    const telling = tellingRecords(records);
    if (telling.length > 0) inHand.records = inHand.records?.concat(telling) ?? telling;
  }

  #sendCommand(text: string): void {
    const bytes = this.protocol.encodeCommand(text, this.#commandsSent++);
    if (this.#heldBack) this.#heldBack.push(bytes);
    else this.#write(bytes).catch(() => this.close("writeFailed"));
  }

  /** One after the other, since a write can be partial. */
  async #write(bytes: Uint8Array): Promise<void> {
    while (this.#writing) await this.#writing;
    try {
      for (let rest = bytes; rest.length > 0;) {
        const sent = await (this.#writing = this.connection.write(rest));
        rest = sent < rest.length ? rest.subarray(sent) : NOTHING;
      }
    } finally {
      this.#writing = null;
    }
  }
}

function isNetworkError(error: unknown): boolean {
  const { BrokenPipe, ConnectionAborted, ConnectionReset, NotConnected, TimedOut } = Deno.errors;
  return [BrokenPipe, ConnectionAborted, ConnectionReset, NotConnected, TimedOut].some((kind) =>
    error instanceof kind
  );
}
