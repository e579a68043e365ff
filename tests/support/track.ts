// Builds a unit's samples from a story. It drives due north at 10 m/s, so 1 minute is 600 m.
import assert from "node:assert/strict";
import { asStored } from "@/domain/tracking/mod.ts";
import { measureTrips } from "@/domain/trips/mod.ts";

export const START_MS = Date.parse("2026-03-10T08:00:00Z");
export const DAY = "2026-03-10";
export const HOME = { lat: 59.3, lon: 18.05 };
const METRES_PER_DEGREE = 111_195.08;
const STEP_S = 10;

export const minutes = (count) => count * 60;
export const north = (metres) => ({ lat: HOME.lat + metres / METRES_PER_DEGREE, lon: HOME.lon });

/** With `ignition: false` the tracker has no such signal, and with `speed: false` it reports no speed. */
export function track(steps, { ignition = true, speed = true, startMs = START_MS } = {}) {
  const unit = { atMs: startMs, northM: 0, samples: [] };
  unit.report = (fields) => {
    const sample = { atMs: unit.atMs, ...north(unit.northM), speedKmh: 0, headingDeg: 0, ...fields };
    unit.samples.push({
      ...sample,
      ignition: ignition ? sample.ignition : undefined,
      speedKmh: speed ? sample.speedKmh : undefined,
    });
  };
  for (const step of steps) step(unit);
  return unit.samples;
}

function repeat(seconds, metresPerS, fields) {
  return (unit) => {
    for (let left = seconds; left > 0; left -= STEP_S) {
      if (fields) unit.report(fields);
      unit.atMs += Math.min(left, STEP_S) * 1000;
      unit.northM += Math.min(left, STEP_S) * metresPerS;
    }
  };
}

const NO_FIX = { lat: undefined, lon: undefined };

export const drive = (seconds) => repeat(seconds, 10, { ignition: true, speedKmh: 36 });
export const driveBack = (seconds) => repeat(seconds, -10, { ignition: true, speedKmh: 36 });
export const halt = (seconds) => repeat(seconds, 0, { ignition: true });
export const park = (seconds) => repeat(seconds, 0, { ignition: false });
export const tow = (seconds) => repeat(seconds, 10, { ignition: false, speedKmh: 36 });
export const driveWithoutFix = (seconds) => repeat(seconds, 10, { ignition: true, ...NO_FIX });
export const driveInSilence = (seconds) => repeat(seconds, 10, null);
export const standInSilence = (seconds) => repeat(seconds, 0, null);

/** The unit drives on, while its fixes are this far off. */
export const strayFixes = (count, offM) => (unit) => {
  unit.northM += offM;
  drive(count * STEP_S)(unit);
  unit.northM -= offM;
};

/** The unit stands with the ignition on, and its one fix is this far off. */
export const wrongStart = (offM, speedKmh = 0) => (unit) => {
  unit.report({ ...north(unit.northM + offM), speedKmh, ignition: true });
  unit.atMs += STEP_S * 1000;
};

/** The unit drives on, while its receiver repeats where it was. */
export const driveFrozen = (seconds) => (unit) =>
  repeat(seconds, 10, { ...north(unit.northM), ignition: true })(unit);

/** One parked fix, this far off. */
export const strayParkedFix = (offM) => (unit) => {
  unit.report({ ...north(unit.northM + offM), ignition: false });
};

export function recordOf({ atMs, lat, lon, speedKmh, headingDeg, ignition, odometerM }) {
  return asStored({
    atMs,
    fix: lat === undefined
      ? null
      : { lat, lon, speedKmh: speedKmh ?? null, headingDeg: headingDeg ?? null, altitudeM: null },
    ignition: ignition ?? null,
    odometerM: odometerM ?? null,
    trigger: null,
    signals: {},
  });
}

export function tripsOf(samples) {
  return measureTrips(samples.map(recordOf));
}

export function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}
