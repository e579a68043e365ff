// Drives along given roads, for the toll tests and the benchmark.
import { bearingDeg, distanceM } from "@/domain/kernel/mod.ts";
import { moved } from "@/domain/tolls/plane.ts";
import { SWEDISH_STATIONS } from "@/domain/tolls/swedish-stations.ts";

export const points = (...pairs) => pairs.map(([lat, lon]) => ({ lat, lon }));

/** The motorway from Gröndal to Tomteboda, laid through its own gantries and close past the ramps' cameras. */
// deno-fmt-ignore
export const ESSINGELEDEN = points(
  [59.3130, 18.0060], [59.3180, 17.9990], [59.3215, 17.9962], [59.3231, 17.9972], [59.3251, 18.0037],
  [59.3285, 18.0080], [59.3313, 18.0091], [59.33373, 18.0098], [59.3364, 18.0105], [59.3405, 18.0122],
  [59.3440, 18.0160],
);

export const pointOfStation = (id) => SWEDISH_STATIONS.find((station) => station.id === id).points[0];

/** A straight road northwards through a point, or so far east of it. */
export const northThrough = (point, { eastM = 0, halfM = 450 } = {}) =>
  [-halfM, halfM].map((northM) => moved(point, [eastM, northM]));

/** Normally distributed numbers, the same for the same seed. */
function noiseFrom(seed) {
  let state = seed * 2_654_435_761 % 2_147_483_646 + 1;
  const uniform = () => (state = state * 48_271 % 2_147_483_647) / 2_147_483_647;
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/** One trip. `phaseS` moves the fixes along the road, and `noiseM` is the deviation both east and north. */
export function along(
  road,
  { startMs, kmh = 54, everyS = 10, phaseS = 0, noiseM = 0, seed = 1, headings = true },
) {
  const noise = noiseFrom(seed);
  const legs = road.slice(1).map((to, index) => ({
    from: road[index],
    to,
    lengthM: distanceM(road[index], to),
  }));
  const endS = legs.reduce((sum, { lengthM }) => sum + lengthM, 0) / kmh * 3.6;
  const seconds = [0];
  for (let second = phaseS || everyS; second < endS - 1; second += everyS) seconds.push(second);
  return [...seconds, endS].map((second) => {
    let leftM = second * kmh / 3.6;
    const { from, to, lengthM } = legs.find((leg, index) =>
      leftM <= leg.lengthM || index === legs.length - 1 || !(leftM -= leg.lengthM)
    );
    const share = leftM / lengthM;
    const exact = {
      lat: from.lat + (to.lat - from.lat) * share,
      lon: from.lon + (to.lon - from.lon) * share,
    };
    return {
      ...moved(exact, [noiseM * noise(), noiseM * noise()]),
      atMs: startMs + Math.round(second) * 1000,
      speedKmh: second === endS ? 0 : kmh,
      headingDeg: headings ? Math.round(bearingDeg(from, to)) % 360 : 0,
      ignition: second !== endS,
    };
  });
}

/** Trips to and fro that pass the point at these instants. */
export const passing = (point, ...instants) =>
  instants.flatMap((instant, index) => {
    const road = northThrough(point);
    return along(index % 2 ? road.toReversed() : road, { startMs: Date.parse(instant) - 20_000 });
  });

export async function upload(server, user, path, body) {
  const headers = { authorization: `Bearer ${user.token}` };
  const response = await fetch(`${server.url}/api/v1/${path}`, { method: "POST", headers, body });
  return { status: response.status, ...await response.json() };
}
