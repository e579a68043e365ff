import assert from "node:assert/strict";
import { errorsAt, RECORDINGS, SENDERS } from "../support/intervals.ts";
import { germany, newJersey, testWithShared } from "../support/shared.ts";
import {
  assertNear,
  drive,
  driveWithoutFix,
  HOME,
  minutes,
  park,
  START_MS,
  track,
  tripsOf,
} from "../support/track.ts";

/** A drive of 6,000 m by GPS, with an odometer that reads `reading` of the metres driven. */
function withOdometer(reading) {
  const samples = track([drive(minutes(10)), park(10)]);
  const [trip] = tripsOf(samples.map((sample, index) => ({ ...sample, odometerM: reading(index * 100) })));
  return [trip.distanceSource, trip.distanceM];
}

const ODOMETERS = [
  ["that agrees with the fixes is used", (metres) => 50_000 + metres * 1.03, ["odometer", 6180]],
  ["that is frozen is not", () => 50_000, ["gps", 6000]],
  ["that freezes half way is not", (metres) => 50_000 + Math.min(metres, 3000), ["gps", 6000]],
  ["that is reset to zero is not", (metres) => metres < 200 ? 100 + metres : metres - 200, ["gps", 6000]],
  ["that jumps is not", (metres) => 50_000 + metres + (metres > 3000 ? 2000 : 0), ["gps", 6000]],
];

for (const [rule, reading, expected] of ODOMETERS) {
  Deno.test(`an odometer ${rule}`, () => assert.deepEqual(withOdometer(reading), expected));
}

Deno.test("the way to a late first fix counts once, whether or not the odometer saw it", () => {
  const samples = track([drive(60), park(120), driveWithoutFix(80), drive(60), park(10)]);
  const drivenM = ({ atMs }) =>
    Math.min(60, (atMs - START_MS) / 1000) * 10 + Math.max(0, (atMs - START_MS) / 1000 - 180) * 10;
  const onWheels = samples.map((sample) => ({ ...sample, odometerM: drivenM(sample) }));
  const onGps = samples.map((sample) => ({
    ...sample,
    odometerM: Math.min(600, drivenM(sample)) + Math.max(0, drivenM(sample) - 1400),
  }));
  assert.deepEqual([onWheels, onGps].map((variant) => tripsOf(variant)[1].distanceM), [1400, 1400]);
});

/** Half a circle with a radius of 500 m, with a fix every 45 degrees. */
function halfCircle(headingOf) {
  return [0, 45, 90, 135, 180].map((angle, index) => ({
    atMs: START_MS + index * 30_000,
    lat: HOME.lat + 500 * Math.sin(angle * Math.PI / 180) / 111_195,
    lon: HOME.lon - 500 * Math.cos(angle * Math.PI / 180) / 111_195 / Math.cos(HOME.lat * Math.PI / 180),
    speedKmh: 47,
    headingDeg: headingOf(angle),
    ignition: index < 4,
  }));
}

Deno.test("headings recover the bend that straight lines cut off", () => {
  assertNear(tripsOf(halfCircle((angle) => angle))[0].distanceM, 500 * Math.PI, 3);
});

Deno.test("a heading that is always 0 is ignored", () => {
  const [stuck, missing] = [0, undefined].map((headingDeg) =>
    tripsOf(halfCircle(() => headingDeg))[0].distanceM
  );
  assert.equal(stuck, missing);
  assertNear(stuck, 500 * Math.PI, 5);
});

for (const name of ["Omaha", "Germany"]) {
  testWithShared(`${name} is within 2 % at 30 s and 4 % at 60 s, with or without headings`, () => {
    const recording = RECORDINGS[name]();
    for (const sends of ["speed and heading", "speed only"]) {
      assertNear(errorsAt(recording, 30, SENDERS[sends]).mean, 0, 2);
      assertNear(errorsAt(recording, 60, SENDERS[sends]).mean, 0, 4);
    }
  });
}

testWithShared("the New Jersey drive measures what its odometer does", () => {
  assert.deepEqual(tripsOf(newJersey()).map((trip) => [trip.distanceSource, trip.distanceM]), [[
    "odometer",
    9232,
  ]]);
});

testWithShared("the German motorway drive is one trip, within 2 % of the car's own speed summed", () => {
  const trips = tripsOf(germany());
  assert.equal(trips.length, 1);
  assertNear(trips[0].distanceM, 42_417, 0.02 * 42_417);
});

/** The trips' lengths and gaps, with an odometer on the wheels that every record carries. */
function onWheels(steps) {
  const samples = track(steps);
  let odometerM = 1000;
  const read = samples.map((sample, index) => ({
    ...sample,
    odometerM: odometerM += samples[index - 1]?.ignition ? 100 : 0,
  }));
  return tripsOf(read).map((trip) => trip.gapBefore ? `gap, ${trip.distanceM}` : trip.distanceM);
}

const inGarage = (unit) => {
  unit.report({ lat: undefined, lon: undefined, ignition: false });
  unit.atMs += 3_600_000;
};

Deno.test("the odometer counts the way into a garage, and the next trip does not count it again", () => {
  assert.deepEqual(onWheels([drive(300), driveWithoutFix(150), inGarage, drive(60), park(10)]), [4500, 600]);
});

Deno.test("the odometer counts a whole drive without a fix, and leaves no gap after it", () => {
  assert.deepEqual(onWheels([drive(60), park(120), driveWithoutFix(900), inGarage, drive(60), park(10)]), [
    600,
    9000,
    600,
  ]);
});

Deno.test("the odometer explains a first fix that is over 2 km out", () => {
  assert.deepEqual(onWheels([drive(60), park(120), driveWithoutFix(250), drive(300), park(10)]), [600, 5500]);
});
