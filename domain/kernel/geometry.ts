/** WGS 84 degrees. */
export interface Point {
  lat: number;
  lon: number;
}

const EARTH_RADIUS_M = 6_371_008.8;
export const RADIANS_PER_DEGREE = Math.PI / 180;
/** Along a meridian. */
export const METRES_PER_DEGREE = 111_195;
export const KMH_PER_M_PER_S = 3.6;

/** Up to about 50 km, three terms of a series are as exact as `Math`, and far quicker. */
const SMALL_ANGLE = 0.004;

export function distanceM(from: Point, to: Point): number {
  return metresBetween(from.lat, from.lon, to.lat, to.lon);
}

/** For what runs on every record. `distanceM` meets so many kinds of object that reading them costs more than this. */
export function metresBetween(fromLat: number, fromLon: number, toLat: number, toLon: number): number {
  const north = sine((toLat - fromLat) * RADIANS_PER_DEGREE / 2);
  const east = sine((toLon - fromLon) * RADIANS_PER_DEGREE / 2);
  // The product of the two latitudes' cosines.
  const shrink = Math.cos((fromLat + toLat) * RADIANS_PER_DEGREE / 2) ** 2 - north * north;
  return 2 * EARTH_RADIUS_M * arcSine(Math.min(1, Math.sqrt(north * north + shrink * east * east)));
}

function sine(x: number): number {
  return Math.abs(x) < SMALL_ANGLE ? x - x * x * x / 6 * (1 - x * x / 20) : Math.sin(x);
}

function arcSine(x: number): number {
  return x < SMALL_ANGLE ? x + x * x * x / 6 * (1 + x * x * 9 / 20) : Math.asin(x);
}

/** The compass direction in which `to` lies, from 0 up to 360. */
export function bearingDeg(from: Point, to: Point): number {
  const fromLat = from.lat * RADIANS_PER_DEGREE;
  const toLat = to.lat * RADIANS_PER_DEGREE;
  const lonStep = (to.lon - from.lon) * RADIANS_PER_DEGREE;
  const east = Math.sin(lonStep) * Math.cos(toLat);
  const north = Math.cos(fromLat) * Math.sin(toLat) - Math.sin(fromLat) * Math.cos(toLat) * Math.cos(lonStep);
  return (Math.atan2(east, north) / RADIANS_PER_DEGREE + 360) % 360;
}

/** The shorter turn between two directions; clockwise is positive. */
export function turnDeg(fromDeg: number, toDeg: number): number {
  return (toDeg - fromDeg + 540) % 360 - 180;
}

export function pointOf({ lat, lon }: Point): Point {
  return { lat, lon };
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.lat === b.lat && a.lon === b.lon;
}
