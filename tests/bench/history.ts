import { seededRandom } from "@/adapters/demo/random.ts";

export const DAY_MS = 86_400_000;

/**
 * A day of a vehicle that reports every 30 s on its trips and hourly between them. Its speed and heading wander,
 * and every fix has some metres of noise, since a straight line would be cheaper to store than any road.
 */
export function dayOfDriving({ seed, dayMs, trips, minutesEach }) {
  const random = seededRandom(seed);
  const records = [];
  let [lat, lon, headingDeg, speedKmh] = [59.3, 18, random.between(0, 360), 0];
  const note = (atMs, ignition) => {
    const noisy = (degrees) => Math.round((degrees + random.between(-4e-5, 4e-5)) * 1e7) / 1e7;
    const fix = {
      ...{ lat: noisy(lat), lon: noisy(lon), altitudeM: null },
      ...{ speedKmh: Math.round(speedKmh), headingDeg: Math.round(headingDeg) % 360 },
    };
    records.push({ atMs, fix, ignition, odometerM: null, trigger: null, signals: {} });
  };
  for (let trip = 0; trip < trips; trip++) {
    let atMs = dayMs + Math.floor(DAY_MS / trips / 1000) * 1000 * trip;
    const nextMs = atMs + DAY_MS / trips;
    for (let step = 0; step < 2 * minutesEach; step++, atMs += 30_000) {
      note(atMs, true);
      speedKmh = Math.max(10, Math.min(110, speedKmh + random.between(-20, 20)));
      headingDeg = (headingDeg + random.between(-40, 40) + 360) % 360;
      const stepDeg = speedKmh / 120 / 111.2;
      lat += stepDeg * Math.cos(headingDeg * Math.PI / 180);
      lon += 2 * stepDeg * Math.sin(headingDeg * Math.PI / 180);
    }
    for (speedKmh = 0; atMs < nextMs; atMs += 3_600_000) note(atMs, false);
  }
  return records;
}
