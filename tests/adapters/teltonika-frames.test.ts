import assert from "node:assert/strict";
import * as fc from "fast-check";
import { BadFrame } from "@/adapters/trackers/protocol.ts";
import { crc16Arc } from "@/adapters/trackers/crc.ts";
import { encodeEnvelope, encodeRecords } from "@/adapters/trackers/teltonika/encode.ts";
import { decodeBody, decodeFrame, frameLength } from "@/adapters/trackers/teltonika/frame.ts";
import { teltonika } from "@/adapters/trackers/teltonika/mod.ts";
import { avlRecordOf } from "@/adapters/trackers/teltonika/simulator.ts";
import { frameBytes, tcpFrames, testWithShared } from "../support/shared.ts";
import { HOME, START_MS } from "../support/track.ts";

/** Its CRC and length are right, but its entry says that a standard decoder must refuse it. */
const NON_STANDARD = "traccar-46";

function asListed(record) {
  return {
    time: new Date(record.atMs).toISOString(),
    priority: record.priority,
    lat: record.lat,
    lon: record.lon,
    altitude: record.altitudeM,
    heading: record.headingDeg,
    satellites: record.satellites,
    speed: record.speedKmh,
    event_id: record.eventId,
    ...record.generationType !== null && { generation_type: record.generationType },
    io_total: record.io.length,
    io: Object.fromEntries(
      record.io.map(({ id, value }) => [id, typeof value === "number" ? value : `0x${value.toHex()}`]),
    ),
  };
}

function assertDecodesTo(frame, { imei, records, type, time, text, payload_hex, payload_bytes }) {
  if (imei) return assert.equal(frame.imei, imei);
  if (records) return assert.deepEqual(frame.records.map(asListed), records);
  assert.deepEqual([frame.type, frame.atMs], [type, time ? Date.parse(time) : null]);
  if (payload_bytes) assert.equal(frame.payload.length, payload_bytes);
  else assert.equal(frame.payload.toHex(), payload_hex ?? new TextEncoder().encode(text).toHex());
}

testWithShared("every sound public frame decodes to its listed values", () => {
  const sound = tcpFrames().filter(({ id, crc_ok, length_ok }) =>
    crc_ok !== false && length_ok && id !== NON_STANDARD
  );
  assert.equal(sound.length, 25);
  for (const { bytes, expected } of sound) {
    assert.equal(frameLength(bytes), bytes.length);
    assertDecodesTo(decodeFrame(bytes), expected);
  }
});

testWithShared("a frame with a wrong CRC or length is refused, though its body decodes as listed", () => {
  const broken = tcpFrames().filter(({ crc_ok, length_ok }) => crc_ok === false || !length_ok);
  assert.equal(broken.length, 7);
  for (const { bytes, codec, expected, id } of broken) {
    assert.throws(() => decodeFrame(bytes), BadFrame, id);
    if (expected && codec !== "7") assertDecodesTo(decodeBody(bytes.subarray(8, -4)), expected);
  }
  assert.throws(() => decodeFrame(frameBytes(NON_STANDARD)), BadFrame);
});

const recordsIn = (bytes, model = null) => teltonika.read(bytes, model).records;

function recordWith(io, { model, ...fields } = {}) {
  const values = io.map(([id, width, value]) => ({ id, width, value }));
  return recordsIn(
    encodeRecords([{ ...avlRecordOf({ atMs: START_MS, ...HOME, io: values }), ...fields }]),
    model,
  )[0];
}

testWithShared("a record without a fix keeps its IO values and drops its position", () => {
  const [repeated] = recordsIn(frameBytes("traccar-24"));
  assert.deepEqual([repeated.fix, repeated.ignition, repeated.signals.output1], [null, false, 0]);
  const [zeros] = recordsIn(frameBytes("wiki-8-1"));
  assert.deepEqual([zeros.fix, zeros.trigger, zeros.signals.externalPowerMv], [null, "input1", 24_079]);
});

testWithShared("sensor values become readings, and error codes stay raw", () => {
  const [eye] = recordsIn(frameBytes("traccar-44"));
  assert.deepEqual([eye.signals.sensor1TemperatureCentiC, eye.signals.sensor1HumidityPermille], [-1187, 730]);
  const [{ signals }] = recordsIn(frameBytes("traccar-18"));
  assert.deepEqual([signals.sensor1TemperatureCentiC, signals["raw:teltonika.25"]], [undefined, 3000]);
  const [otherFamily] = recordsIn(frameBytes("traccar-8"));
  assert.deepEqual([otherFamily.signals.sensor1HumidityPermille, otherFamily.signals["raw:teltonika.86"]], [
    undefined,
    87_400,
  ]);
});

testWithShared("a beacon list is kept whole", () => {
  const [{ signals, trigger }] = recordsIn(frameBytes("traccar-2"));
  assert.equal(trigger, "raw:teltonika.548");
  assert.match(signals[trigger], /^010f0001c60106babbf3630055.*cabbf3630055$/);
});

Deno.test("the CRC is CRC-16/ARC", () => {
  assert.equal(crc16Arc(new TextEncoder().encode("123456789")), 0xbb3d);
});

Deno.test("a missing IO id is unknown, not zero", () => {
  const { ignition, odometerM, signals } = recordWith([]);
  assert.deepEqual([ignition, odometerM, signals], [null, null, { satellites: 11 }]);
});

Deno.test("30.00 °C is a reading when the sensor's humidity is one too", () => {
  assert.equal(recordWith([[25, 2, 3000], [86, 2, 455]]).signals.sensor1TemperatureCentiC, 3000);
});

Deno.test("the vehicle's odometer goes before the tracker's, unless it reads zero", () => {
  assert.equal(recordWith([[16, 4, 500], [87, 4, 90_000]]).odometerM, 90_000);
  assert.equal(recordWith([[16, 4, 500], [87, 4, 0]]).odometerM, 500);
});

Deno.test("a tag keeps all its 64 bits, and a panic record says so", () => {
  const { signals } = recordWith([[78, 8, Uint8Array.fromHex("ff00112233445567")]], { priority: 2 });
  assert.deepEqual([signals.iButton, signals.panic], ["ff00112233445567", 1]);
});

Deno.test("the 640 and 650 models are read by their own table", () => {
  const io = [[216, 4, 123_456], [25, 2, 900], [252, 1, 1]];
  const common = recordWith(io);
  assert.deepEqual([common.odometerM, common.signals.sensor1TemperatureCentiC, common.signals.unplugged], [
    null,
    900,
    1,
  ]);
  const { odometerM, signals } = recordWith(io, { model: "FMC650" });
  assert.deepEqual([odometerM, signals.sensor1TemperatureCentiC, signals.unplugged], [
    123_456,
    undefined,
    undefined,
  ]);
});

Deno.test("a damaged body with a right CRC is decoded or refused, and never crashes", () => {
  const record = avlRecordOf({ atMs: START_MS, ...HOME, ignition: true, odometerM: 5 });
  const bodies = [0x08, 0x8e, 0x10].map((codec) => encodeRecords([record, record], codec).subarray(8, -4));
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...bodies), damage, fc.nat(20), (sound, changes, cut) => {
      const body = sound.slice(0, sound.length - (cut > 10 ? 0 : cut));
      for (const [position, byte] of changes) body[position % body.length] = byte;
      try {
        teltonika.read(encodeEnvelope(body), null);
      } catch (error) {
        assert.ok(error instanceof BadFrame, error);
      }
    }),
    { seed: 4, numRuns: 3000 },
  );
});
