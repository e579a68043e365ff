// Every decoder on bytes that are cut, joined and damaged at random.
import assert from "node:assert/strict";
import fc from "fast-check";
import { encodeFrame } from "@/adapters/trackers/gt06/frame.ts";
import { gt06, TYPES } from "@/adapters/trackers/gt06/mod.ts";
import { gpsBlock } from "@/adapters/trackers/gt06/simulator.ts";
import { PHONE_APPS } from "@/adapters/trackers/phone/addresses.ts";
import { readReport } from "@/adapters/trackers/phone/mod.ts";
import { BadReport } from "@/adapters/trackers/phone/report.ts";
import { BadFrame } from "@/adapters/trackers/protocol.ts";
import {
  encodeDatagram,
  encodeHandshake,
  encodeRecords,
  encodeText,
} from "@/adapters/trackers/teltonika/encode.ts";
import { teltonika } from "@/adapters/trackers/teltonika/mod.ts";
import { toTrackerRecord } from "@/adapters/trackers/teltonika/record.ts";
import { avlRecordOf } from "@/adapters/trackers/teltonika/simulator.ts";
import { decodeDatagram } from "@/adapters/trackers/teltonika/udp.ts";
import { readChunk, writeChunks } from "@/domain/tracking/chunk.ts";
import { asStored, doubtAbout } from "@/domain/tracking/mod.ts";
import { HOME, START_MS } from "../support/track.ts";

const IMEI = "990000000000010";
const TIME = { nowMs: START_MS, utcOffsetMs: 0 };
const SAMPLE = { atMs: START_MS, ...HOME, ignition: true, speedKmh: 30 };
const SEEDED = { seed: 4, numRuns: 1500 };

/** The most that a link may hold of one frame. */
const STREAMS = [
  [teltonika, 16_396, [
    encodeHandshake(IMEI),
    encodeRecords([avlRecordOf(SAMPLE)]),
    Uint8Array.of(0xff),
    encodeText(6, "DOUT1:1"),
    encodeRecords([avlRecordOf(SAMPLE)], 0x08),
  ]],
  [gt06, 4102, [
    encodeFrame(1, 1, [...Uint8Array.fromHex(`0${IMEI}`)]),
    encodeFrame(0x12, 0x0d0a, gpsBlock(SAMPLE)),
    encodeFrame(0x13, 3, [2, 6, 4, 0, 2]),
    encodeFrame(0x15, 4, [6, 0, 0, 0, 0, 79, 75]),
  ]],
];

const cuts = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 8 });
const damage = fc.record({
  changes: fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }),
  from: fc.nat(),
  dropped: fc.nat(6),
});

function damaged(bytes, { changes, from, dropped }) {
  const copy = [...bytes];
  for (const [position, byte] of changes) copy[position % copy.length] = byte;
  return Uint8Array.from(copy.toSpliced(from % copy.length, dropped));
}

/** Reads as a link does, in pieces of these sizes. */
function messagesIn(protocol, bytes, sizes, maxFrameBytes) {
  const messages = [];
  let unread = new Uint8Array();
  for (let offset = 0, piece = 0; offset < bytes.length;) {
    unread = Uint8Array.of(...unread, ...bytes.subarray(offset, offset += sizes[piece++ % sizes.length]));
    for (let length; (length = protocol.frameLength(unread)) !== null;) {
      assert.ok(length >= 1 && length <= maxFrameBytes, `a frame of ${length} bytes`);
      if (length > unread.length) break;
      messages.push(protocol.read(unread.subarray(0, length), null, TIME));
      unread = unread.subarray(length);
    }
    assert.ok(
      protocol.frameLength(unread) !== null || unread.length < 8,
      "it waits for no more than a header",
    );
  }
  return messages;
}

/** What is decoded must also come back whole from the store, unless its date has it set aside. */
function decodedOrRefused(decode, Refusal = BadFrame) {
  let records;
  try {
    records = decode();
  } catch (error) {
    return assert.ok(error instanceof Refusal, error);
  }
  const stored = records.filter((record) => record && !doubtAbout(record, START_MS)).map(asStored);
  assert.deepEqual(writeChunks(stored).flatMap((chunk) => readChunk(chunk.bytes())), stored);
}

for (const [protocol, maxFrameBytes, frames] of STREAMS) {
  const stream = Uint8Array.from(frames.flatMap((frame) => [...frame]));

  Deno.test(`${protocol.name}: where the bytes are cut makes no difference`, () => {
    const whole = frames.map((frame) => protocol.read(frame, null, TIME));
    fc.assert(
      fc.property(
        cuts,
        (sizes) => assert.deepEqual(messagesIn(protocol, stream, sizes, maxFrameBytes), whole),
      ),
      { ...SEEDED, numRuns: 300 },
    );
  });

  Deno.test(`${protocol.name}: a damaged stream is read or refused within a bounded buffer`, () => {
    fc.assert(
      fc.property(
        cuts,
        damage,
        (sizes, harm) =>
          decodedOrRefused(() =>
            messagesIn(protocol, damaged(stream, harm), sizes, maxFrameBytes).flatMap(({ records }) =>
              records
            )
          ),
      ),
      SEEDED,
    );
  });
}

Deno.test("gt06: any content under a right CRC is read or refused", () => {
  const content = fc.oneof(
    fc.uint8Array({ maxLength: 60 }),
    damage.map((harm) => damaged([...gpsBlock(SAMPLE), ...Array(14).fill(1)], harm)),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(TYPES), 0x94),
      content,
      (type, bytes) =>
        decodedOrRefused(() => gt06.read(encodeFrame(type, 1, [...bytes]), null, TIME).records ?? []),
    ),
    { ...SEEDED, numRuns: 4000 },
  );
});

Deno.test("teltonika: a damaged datagram, or any beacon list, is read or refused", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(385, 548, 10_831),
      fc.uint8Array({ minLength: 9, maxLength: 80 }),
      fc.option(damage),
      (id, list, harm) => {
        const datagram = encodeDatagram(IMEI, [
          avlRecordOf({ ...SAMPLE, io: [{ id, width: list.length, value: list }] }),
        ]);
        const decode = (bytes) =>
          decodeDatagram(bytes).records.map((record) => toTrackerRecord(record, null));
        if (!harm) assert.equal(decode(datagram).length, 1);
        decodedOrRefused(() => decode(harm ? damaged(datagram, harm) : datagram));
      },
    ),
    SEEDED,
  );
});

Deno.test("a phone's report with any values is read or refused", () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.double(),
    fc.constantFrom("59.3", "1e400", "-0", `${START_MS}`, "2026-03-10 08:00", "2026-13-45T99:99Z"),
  );
  const some = (...names) =>
    fc.record(Object.fromEntries(names.map((name) => [name, value])), { requiredKeys: [] });
  const sound = { _type: "location", lat: 59.3, lon: 18, tst: START_MS / 1000 };
  const flat = some(
    "lat",
    "lon",
    "location",
    "timestamp",
    "tst",
    "speed",
    "vel",
    "bearing",
    "cog",
    "altitude",
    "accuracy",
    "batt",
  );
  const nested = fc.record({
    location: fc.record({
      timestamp: value,
      battery: some("level"),
      coords: some("latitude", "longitude", "speed", "heading"),
    }),
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...PHONE_APPS),
      fc.oneof(flat, nested),
      (app, fields) =>
        decodedOrRefused(() => [readReport(app, { ...sound, ...fields }, START_MS)], BadReport),
    ),
    { ...SEEDED, numRuns: 4000 },
  );
});

Deno.test("no reply that says a change waits, fails or is only a pulse confirms an output", () => {
  const order = { kind: "output", output: 1, on: true, immobiliser: false };
  const verdicts = (protocol, ...replies) => replies.map(protocol.dialect.stepsOf(order)[0].judge);
  assert.deepEqual(
    verdicts(
      teltonika,
      "DOUT1:1 Timeout:INFINITY",
      "DOUT1:1 Timeout:10s",
      "DOUT1:Already set to 1 ",
      "IGN ON, QUEUED",
      "Speed threshold:1km/h Speed is above threshold, queued",
      "DOUT1:IGNORED",
      "DOUT1:0",
      "DOUT1:10",
    ),
    ["done", null, "done", "deferred", "deferred", "refused", null, null],
  );
  assert.deepEqual(
    verdicts(
      gt06,
      "Already in the state of fuel supply cut off, the command is not running!",
      "GPS not fixed, delay execution",
      "DYD=Unvalued Fix",
      "Unsuccessful",
      "HFYD=Success!",
      "Battery 4.1V",
    ),
    ["done", "deferred", "refused", "refused", null, null],
  );
});
