import { Buffer } from "node:buffer";
import type { Installation } from "@/domain/devices/mod.ts";
import { type Clock, type Log, MINUTE_MS, SECOND_MS } from "@/domain/kernel/mod.ts";
import type { Delivery } from "@/domain/workflows/mod.ts";
import { BadFrame, type TrackerProtocol } from "./protocol.ts";

const HELLO_TIMEOUT_MS = 30 * SECOND_MS;
const FRAME_TIMEOUT_MS = MINUTE_MS;

/** Three times the longest keep-alive period. A tracker that is cut off for silence reconnects when it has news. */
const IDLE_TIMEOUT_MS = 15 * MINUTE_MS;

const READ_BYTES = 2048;

export interface LinkDeps {
  clock: Clock;
  log: Log;
  findInstallation(imei: string): Promise<Installation | null>;
  /** Resolves once the records are on disk. */
  store(delivery: Delivery): Promise<void>;
}

/** One tracker's connection: frame, decode, store, acknowledge. */
export class Link {
  installation: Installation | null = null;
  /** The listener closes the link when this passes. */
  deadlineMs: number;
  #closedFor: string | null = null;

  constructor(
    private readonly connection: Deno.Conn,
    private readonly protocol: TrackerProtocol,
    private readonly deps: LinkDeps,
    private readonly onHello: (link: Link, imei: string) => void,
  ) {
    this.deadlineMs = deps.clock.nowMs() + HELLO_TIMEOUT_MS;
  }

  /** Never throws: whatever goes wrong costs this connection and nothing else. */
  async serve(): Promise<void> {
    const { log } = this.deps;
    try {
      await this.#readFrames();
    } catch (error) {
      const imei = this.installation?.imei;
      if (error instanceof BadFrame) log.warn("tracker.badFrame", { imei, reason: error.message });
      else if (!this.#closedFor && !isNetworkError(error)) log.error("tracker.linkFailed", error, { imei });
    }
    this.close("ended");
    log.debug("tracker.disconnected", { imei: this.installation?.imei, reason: this.#closedFor });
  }

  close(reason: string): void {
    if (this.#closedFor) return;
    this.#closedFor = reason;
    this.connection.close();
  }

  async #readFrames(): Promise<void> {
    const buffer = new Uint8Array(READ_BYTES);
    let unread: Uint8Array = new Uint8Array();
    while (!this.#closedFor) {
      const count = await this.connection.read(buffer);
      if (count === null) return;
      const bytes = Buffer.concat([unread, buffer.subarray(0, count)]);
      const wasBetweenFrames = unread.length === 0;
      unread = await this.#handleFrames(bytes);
      // A frame that trickles in does not push its own deadline forward.
      if (this.installation && (wasBetweenFrames || unread.length < bytes.length)) {
        this.deadlineMs = this.deps.clock.nowMs() + (unread.length > 0 ? FRAME_TIMEOUT_MS : IDLE_TIMEOUT_MS);
      }
    }
  }

  /** Handles the whole frames, and returns what is left. Joined frames share one commit. */
  async #handleFrames(bytes: Uint8Array): Promise<Uint8Array> {
    const acknowledgements: Promise<Uint8Array>[] = [];
    let rest = bytes;
    try {
      while (!this.#closedFor) {
        const length = this.protocol.frameLength(rest);
        if (length === null || length > rest.length) break;
        const message = this.protocol.read(rest.subarray(0, length), this.installation?.model ?? null);
        rest = rest.subarray(length);
        if (message.kind === "hello") await this.#greet(message);
        else if (message.kind === "records") acknowledgements.push(this.#store(message));
      }
    } finally {
      // The good frames before a bad one are still answered.
      if (acknowledgements.length > 0) await this.#write(Buffer.concat(await Promise.all(acknowledgements)));
    }
    return rest;
  }

  async #greet(
    { imei, accept, refuse }: { imei: string; accept: Uint8Array; refuse: Uint8Array },
  ): Promise<void> {
    if (this.installation) throw new BadFrame("A second handshake came on the same link.");
    this.installation = await this.deps.findInstallation(imei);
    if (this.installation) {
      this.onHello(this, imei);
      this.deps.log.debug("tracker.connected", { imei, protocol: this.protocol.name });
      return await this.#write(accept);
    }
    this.deps.log.warn("tracker.refused", { imei, reason: "No unit has this IMEI." });
    await this.#write(refuse);
    this.close("refused");
  }

  #store(
    { records, acknowledgement }: { records: Delivery["records"]; acknowledgement: Uint8Array },
  ): Promise<Uint8Array> {
    if (!this.installation) throw new BadFrame("Records came before the handshake.");
    const { accountId, unitId } = this.installation;
    const delivery = { accountId, unitId, receivedAtMs: this.deps.clock.nowMs(), records };
    return this.deps.store(delivery).then(() => acknowledgement);
  }

  async #write(bytes: Uint8Array): Promise<void> {
    for (let sent = 0; sent < bytes.length;) sent += await this.connection.write(bytes.subarray(sent));
  }
}

function isNetworkError(error: unknown): boolean {
  const { BrokenPipe, ConnectionAborted, ConnectionReset, NotConnected, TimedOut } = Deno.errors;
  return [BrokenPipe, ConnectionAborted, ConnectionReset, NotConnected, TimedOut].some((kind) =>
    error instanceof kind
  );
}
