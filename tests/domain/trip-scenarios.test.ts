import assert from "node:assert/strict";
import { distanceM } from "@/domain/kernel/mod.ts";
import {
  assertNear,
  drive,
  driveBack,
  driveFrozen,
  driveInSilence,
  driveWithoutFix,
  halt,
  HOME,
  minutes,
  park,
  standInSilence,
  START_MS,
  strayFixes,
  strayParkedFix,
  tow,
  track,
  tripsOf,
  wrongStart,
} from "../support/track.ts";

const OVERNIGHT = standInSilence(minutes(14 * 60));

// Each row: the rule, what happens, and the trips' lengths in metres.
// deno-fmt-ignore
const WITH_IGNITION = [
  ["a trip runs from on to off", [park(60), drive(minutes(5)), park(60)], [3000]],
  ["a long wait with the engine on does not end it", [drive(60), halt(minutes(20)), drive(60), park(10)], [1200]],
  ["off for 59 s does not split it", [drive(60), park(59), drive(60), park(10)], [1200]],
  ["off for 60 s splits it", [drive(60), park(60), drive(60), park(10)], [600, 600]],
  ["49 m is no trip", [halt(10), drive(4.9), park(120)], []],
  ["51 m is a trip", [halt(10), drive(5.1), park(120)], [51]],
  ["two short moves are a trip once they add up", [drive(60), park(120), drive(3), park(120), drive(3), park(10)], [600, 60]],
  ["there and back is a trip", [drive(30), driveBack(30), park(10)], [600]],
  ["being towed is no trip", [park(60), tow(minutes(10)), park(60)], []],
  ["a first fix 2,000 km away adds nothing", [strayFixes(1, -2e6), drive(minutes(5)), park(10)], [3000]],
  ["nor does one after a night's parking", [drive(60), park(10), OVERNIGHT, strayFixes(1, -2e6), drive(60), park(10)], [600, 700]],
  ["a stray fix in mid-drive adds nothing", [drive(60), strayFixes(1, 5000), drive(60), park(10)], [1300]],
  ["a burst of stray fixes adds nothing and loses nothing", [drive(60), strayFixes(5, -2e6), drive(60), park(10)], [1700]],
  ["four minutes without a fix leave one trip", [drive(60), driveWithoutFix(minutes(4)), drive(60), park(10)], [3600]],
  ["so does a tunnel of 20 minutes, while records come", [drive(60), driveWithoutFix(minutes(20)), drive(60), park(10)], [13_200]],
  ["silence of 15 minutes is bridged", [drive(60), driveInSilence(minutes(15) - 10), drive(60), park(10)], [10_100]],
  ["longer silence ends the trip at its last fix", [drive(60), driveInSilence(minutes(15)), drive(60), park(10)], [500, 600]],
  ["a first fix 800 m from the last stop loses no distance", [drive(60), park(120), driveWithoutFix(80), drive(60), park(10)], [600, 1400]],
  ["a wrong first fix 1.5 km from the parking place adds nothing", [drive(60), park(10), OVERNIGHT, wrongStart(1500), drive(60), park(10)], [600, 600]],
  ["nor does one 20 km off, five minutes before the next", [drive(60), park(10), OVERNIGHT, wrongStart(20_000), standInSilence(290), drive(60), park(10)], [600, 600]],
  ["nor do several that wander 2,000 km off", [drive(60), park(10), OVERNIGHT, ...[0, 30, 300].map((off) => wrongStart(-2e6 + off)), drive(60), park(10)], [600, 600]],
  ["one far first fix and one good last are a trip", [drive(60), park(10), OVERNIGHT, wrongStart(-2e6), driveInSilence(60), park(10)], [600, 600]],
  ["a tunnel in which the last position is repeated loses nothing", [drive(60), halt(10), driveFrozen(minutes(4)), drive(60), park(10)], [3600]],
  ["idling with the fix 70 m off is no trip", [drive(60), park(120), wrongStart(70), wrongStart(70), strayParkedFix(70)], [600]],
  ["nor is idling with one fix 80 m off at speed", [halt(60), wrongStart(80, 9), halt(60), park(10)], []],
  ["nor is idling after being towed", [drive(60), park(60), tow(150), park(60), halt(60), park(10)], [600]],
  ["a first fix 800 m out loses no distance on the unit's first trip either", [park(60), OVERNIGHT, driveInSilence(80), drive(60), park(10)], [1400]],
];

// deno-fmt-ignore
const WITHOUT_IGNITION = [
  ["a red light does not end the trip", [drive(60), halt(minutes(4.5)), drive(60), park(minutes(6))], [1200]],
  ["a stop of five minutes ends it", [drive(60), halt(minutes(5) + 10), drive(60), park(minutes(6))], [600, 600]],
  ["so does a silent stop", [drive(60), halt(10), standInSilence(minutes(8)), drive(60), park(minutes(6))], [600, 600]],
  ["a tunnel does not end it", [drive(60), driveInSilence(minutes(10)), drive(60), park(minutes(6))], [7200]],
  ["a first fix 2,000 km away adds nothing", [strayFixes(1, -2e6), drive(minutes(5)), park(minutes(6))], [3000]],
  ["one fix thrown 2 km out while parked is no trip", [park(60), standInSilence(290), strayParkedFix(2000), standInSilence(300), park(minutes(6))], []],
];

function assertLengths(trips, expected) {
  assert.equal(trips.length, expected.length, `lengths ${trips.map((trip) => trip.distanceM)}`);
  trips.forEach((trip, index) => assertNear(trip.distanceM, expected[index], 1));
  assert.ok(trips.every(({ gapBefore }) => (gapBefore?.distanceM ?? 0) < 15_000));
}

for (const [rule, steps, lengths] of WITH_IGNITION) {
  Deno.test(`with ignition: ${rule}`, () => assertLengths(tripsOf(track(steps)), lengths));
}

for (const [rule, steps, lengths] of WITHOUT_IGNITION) {
  for (const speed of [true, false]) {
    Deno.test(`without ignition${speed ? "" : " or speed"}: ${rule}`, () => {
      assertLengths(tripsOf(track(steps, { ignition: false, speed })), lengths);
    });
  }
}

Deno.test("with ignition, a trip's times are those of on and off", () => {
  const [trip] = tripsOf(track([park(60), halt(30), drive(60), halt(20), park(60)]));
  assert.deepEqual([trip.startMs - START_MS, trip.stopMs - START_MS], [60_000, 170_000]);
});

Deno.test("without ignition, a trip's times are those of setting off and arriving", () => {
  const [trip] = tripsOf(track([park(minutes(10)), drive(60), park(minutes(10))], { ignition: false }));
  assert.deepEqual([trip.startMs - START_MS, trip.stopMs - START_MS], [600_000, 660_000]);
});

Deno.test("a stretch without fixes is marked as bridged, and an ordinary drive is not", () => {
  const [plain, tunnel] = tripsOf(
    track([drive(60), park(60), drive(60), driveWithoutFix(minutes(4)), drive(60), park(10)]),
  );
  assert.deepEqual([plain.bridgedM, tunnel.bridgedM], [0, 2500]);
});

Deno.test("a move of over 2 km between trips is a gap, and part of neither", () => {
  const [before, after] = tripsOf(track([drive(60), park(60), tow(210), park(60), drive(60), park(10)]));
  assertLengths([before, after], [600, 600]);
  assert.deepEqual(after.gapBefore, { fromMs: before.stopMs, from: before.stop, distanceM: 2100 });
  assert.equal(after.drivenBeforeM, 600);
});

Deno.test("a move of under 2 km between trips belongs to the next, which starts from the last stop", () => {
  const [before, after] = tripsOf(track([drive(60), park(60), driveInSilence(190), drive(60), park(10)]));
  assert.deepEqual([after.start, after.gapBefore, after.distanceM], [before.stop, null, 2500]);
});

Deno.test("a first fix 2,000 km away is not the trip's start and leaves no gap", () => {
  const [trip] = tripsOf(track([strayFixes(1, -2e6), drive(60), park(10)]));
  assertNear(distanceM(trip.start, HOME), 100, 1);
  assert.equal(trip.gapBefore, null);
});

Deno.test("0,0 is no position", () => {
  const samples = track([drive(60), park(10)]);
  samples[3] = { ...samples[3], lat: 0, lon: 0 };
  assertLengths(tripsOf(samples), [600]);
});

Deno.test("a record that leaves the ignition out does not switch it off", () => {
  const samples = track([drive(60), halt(minutes(6)), drive(60), park(10)]);
  const onChangeOnly = samples.map((sample, index) =>
    sample.ignition === samples[index - 1]?.ignition ? { ...sample, ignition: undefined } : sample
  );
  assertLengths(tripsOf(onChangeOnly), [1200]);
});
