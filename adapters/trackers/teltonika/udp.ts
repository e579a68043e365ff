// Over UDP each datagram stands alone: it names its tracker, and has no handshake, CRC or commands.
import { pause } from "@/adapters/server/pause.ts";
import { admitTracker } from "@/domain/hardware/mod.ts";
import { ByteReader } from "../byte-reader.ts";
import { type IntakeDeps, takeRecords } from "../intake.ts";
import { BadFrame } from "../protocol.ts";
import type { AvlRecord } from "./avl.ts";
import { decodeBody } from "./frame.ts";
import { toTrackerRecord } from "./record.ts";

/** Beyond this the socket goes unread, the system drops datagrams, and the trackers send them again. */
const MAX_DATAGRAMS_IN_HAND = 2000;
const RETRY_MS = 20;

export interface Datagram {
  imei: string;
  records: AvlRecord[];
  acknowledgement: Uint8Array;
}

export function decodeDatagram(bytes: Uint8Array): Datagram {
  const reader = new ByteReader(bytes);
  if (reader.unsigned(2) !== reader.remaining) {
    throw new BadFrame("The length field does not match the datagram.");
  }
  const [packetId, , avlPacketId] = [reader.bytes(2), reader.unsigned(1), reader.unsigned(1)];
  const imei = new TextDecoder("latin1").decode(reader.bytes(reader.unsigned(2)));
  if (!/^\d{15}$/.test(imei)) throw new BadFrame("The datagram's IMEI is not 15 digits.");
  const body = decodeBody(reader.bytes(reader.remaining));
  if (body.kind !== "avl") throw new BadFrame("The datagram holds no records.");
  const { records } = body;
  return { imei, records, acknowledgement: Uint8Array.of(0, 5, ...packetId, 1, avlPacketId, records.length) };
}

/** Serves a socket that is already bound, until it is disposed of. */
export function serveDatagrams(socket: Deno.DatagramConn, deps: IntakeDeps): AsyncDisposable {
  const stopper = new AbortController();
  const inHand = new Set<Promise<void>>();

  async function answer(bytes: Uint8Array, sender: Deno.Addr): Promise<void> {
    const { imei, records, acknowledgement } = decodeDatagram(bytes);
    const installation = await admitTracker(deps, imei, "teltonikaUdp");
    if (!installation) return deps.log.warn("tracker.refused", { imei, reason: "No unit has this IMEI." });
    await takeRecords(
      deps,
      installation,
      records.map((record) => toTrackerRecord(record, installation.model)),
    );
    await socket.send(acknowledgement, sender);
  }

  function report(error: unknown): void {
    if (error instanceof BadFrame) deps.log.warn("tracker.badFrame", { reason: error.message });
    else if (!stopper.signal.aborted) deps.log.error("tracker.datagramFailed", error);
  }

  async function receiveAll(): Promise<void> {
    const buffer = new Uint8Array(2 ** 16);
    while (!stopper.signal.aborted) {
      try {
        const [bytes, sender] = await socket.receive(buffer);
        const work: Promise<void> = answer(bytes.slice(), sender).catch(report).finally(() =>
          inHand.delete(work)
        );
        inHand.add(work);
      } catch (error) {
        report(error);
        await pause(RETRY_MS, stopper.signal);
      }
      while (inHand.size >= MAX_DATAGRAMS_IN_HAND && !stopper.signal.aborted) {
        await pause(RETRY_MS, stopper.signal);
      }
    }
  }

  const receiving = receiveAll();
  return {
    async [Symbol.asyncDispose]() {
      stopper.abort();
      socket.close();
      await receiving;
    },
  };
}
