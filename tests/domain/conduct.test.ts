import assert from "node:assert/strict";
import { tripScore } from "@/domain/reports/mod.ts";
import { measureTrips } from "@/domain/trips/mod.ts";
import { drive, halt, minutes, park, recordOf, standInSilence, track } from "../support/track.ts";

const DAY_S = minutes(24 * 60);

/** `events` changes some records, by their places. */
function conductsOf(steps, { events = {}, ...options } = {}) {
  const records = track(steps, options).map((sample, index) => ({ ...recordOf(sample), ...events[index] }));
  return measureTrips(records).map(({ conduct }) => conduct);
}

const harsh = (kind) => ({ trigger: "harshDrivingKind", signals: { harshDrivingKind: kind } });
const speeding = { trigger: "overspeedKmh", signals: { overspeedKmh: 112 } };

const IDLING = [
  ["a red light is no idling", [drive(60), halt(90), drive(60), park(10)], 0],
  ["two short halts do not add up to idling", [
    drive(60),
    halt(120),
    drive(60),
    halt(120),
    drive(60),
    park(10),
  ], 0],
  ["a long halt counts in full", [drive(60), halt(310), drive(60), park(10)], 300_000],
  ["standing until the ignition goes off counts", [drive(60), halt(240), park(10)], 240_000],
  ["a stop with the ignition off does not count", [
    drive(60),
    halt(150),
    park(50),
    halt(150),
    drive(60),
    park(10),
  ], 0],
];
for (const [name, steps, idleMs] of IDLING) {
  Deno.test(name, () => assert.deepEqual(conductsOf(steps).map((conduct) => conduct.idleMs), [idleMs]));
}

Deno.test("idling is unknown without an ignition signal or a speed", () => {
  const steps = [drive(120), halt(240), drive(120), park(400)];
  for (const lacking of [{ ignition: false }, { speed: false }]) {
    assert.equal(conductsOf(steps, lacking)[0].idleMs, null);
  }
});

Deno.test("a harsh event counts once however it is repeated, and speeding once for its start and end", () => {
  const events = {
    ...{
      1: harsh(1),
      2: harsh(2),
      3: { signals: { harshDrivingKind: 2 } },
      4: harsh(2),
      5: harsh(3),
      6: harsh(0),
    },
    ...{ 7: speeding, 8: speeding, 9: speeding },
  };
  assert.deepEqual(conductsOf([drive(120), park(10)], { events }), [
    { accelerations: 1, brakings: 2, turns: 1, speedings: 2, idleMs: 0, watched: true },
  ]);
});

Deno.test("a tracker counts as watching for harsh events for 30 days after it reported one", () => {
  const trip = [drive(60), park(10)];
  const steps = [
    ...trip,
    standInSilence(600),
    ...trip,
    standInSilence(29 * DAY_S),
    ...trip,
    standInSilence(2 * DAY_S),
    ...trip,
  ];
  assert.deepEqual(conductsOf(steps, { events: { 8: harsh(2) } }).map(({ watched }) => watched), [
    false,
    true,
    true,
    false,
  ]);
});

Deno.test("the eco score follows the manual", () => {
  const score = (km, counts) =>
    tripScore({
      ...{ distanceM: km * 1000, startMs: 0, stopMs: 3_600_000 },
      conduct: { accelerations: 0, brakings: 0, turns: 0, speedings: 0, idleMs: 0, ...counts },
    });
  assert.equal(score(50, {}), 100);
  assert.equal(score(50, { brakings: 2, turns: 1, speedings: 1, idleMs: 180_000 }), 100 - 12 - 6 - 5);
  assert.equal(score(1, { brakings: 1 }), 80);
  assert.equal(score(10, { accelerations: 9 }), 50);
  assert.equal(score(10, { brakings: 9, speedings: 9, idleMs: 3_000_000 }), 0);
  assert.equal(score(50, { idleMs: null }), 100);
});
