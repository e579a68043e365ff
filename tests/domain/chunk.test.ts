import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readChunk, writeChunks } from "@/domain/tracking/chunk.ts";
import { asStored, sortedOnce } from "@/domain/tracking/mod.ts";
import { drive, minutes, recordOf, track } from "../support/track.ts";

const between = (min, max) => fc.double({ min, max, noNaN: true });
const signalNames = fc.constantFrom("satellites", "vin", "input1", "raw:teltonika.385");

const records = fc.record({
  atMs: fc.integer({ min: 1_262_304_000_000, max: 4_000_000_000_000 }),
  fix: fc.option(fc.record({
    lat: between(-90, 90),
    lon: between(-180, 180),
    speedKmh: fc.option(between(0, 65_535)),
    headingDeg: fc.option(between(0, 359)),
    altitudeM: fc.option(between(-500, 9000)),
  })),
  ignition: fc.option(fc.boolean()),
  odometerM: fc.option(between(0, 2 ** 32)),
  trigger: fc.option(signalNames),
  signals: fc.dictionary(
    signalNames,
    fc.oneof(fc.integer({ min: -4000, max: 2 ** 32 }), fc.string({ unit: "grapheme" })),
  ),
}).map((record) => asStored({ ...record, signals: { ...record.signals } }));

const roundTrip = (list) => writeChunks(list).flatMap((chunk) => readChunk(chunk.bytes()));

Deno.test("a chunk gives back exactly the records that it was given", () => {
  fc.assert(fc.property(fc.array(records), (list) => assert.deepEqual(roundTrip(list), list)), {
    seed: 3,
    numRuns: 500,
  });
});

Deno.test("a long day is cut into chunks that each fit a stored value", () => {
  const day = track([drive(minutes(24 * 60))]).map(recordOf);
  const chunks = writeChunks(day);
  assert.ok(chunks.length > 1 && chunks.every((chunk) => chunk.length < 65_536));
  assert.deepEqual(roundTrip(day), day);
});

Deno.test("the stored format is unchanged", () => {
  const bytes = Uint8Array.fromHex(STORED_HEX);
  assert.deepEqual(readChunk(bytes), STORED_RECORDS);
});

Deno.test("records that share an instant are all kept, once each, with a change of ignition last", () => {
  const [periodic] = track([drive(10)]).map(recordOf);
  const switchedOff = { ...periodic, ignition: false, trigger: "ignition" };
  const unplugged = { ...periodic, trigger: "unplugged", signals: { unplugged: 1 } };
  assert.deepEqual(sortedOnce([switchedOff, periodic, unplugged, { ...periodic }]), [
    unplugged,
    periodic,
    switchedOff,
  ]);
});

const STORED_RECORDS = [
  {
    atMs: 1_773_129_600_000,
    fix: { lat: 59.3293235, lon: -18.0685808, speedKmh: 52.5, headingDeg: 270, altitudeM: -4 },
    ignition: true,
    odometerM: 48_210_000,
    trigger: "ignition",
    signals: { satellites: 11, vin: "TESTVIN0000000001" },
  },
  {
    atMs: 1_773_129_599_250,
    fix: null,
    ignition: null,
    odometerM: null,
    trigger: null,
    signals: { satellites: 0 },
  },
];
const STORED_HEX =
  "bb0480befe9a0de6bee7b504dfafa8ac019a089c0407a081fd2d000869676e6974696f6e02010a736174656c6c697465730116020376696e02115445535456494e3030303030303030303160db0b020101150200";
