// Geometry in metres on a flat patch of the earth, which is exact enough within a few kilometres.
import { METRES_PER_DEGREE, type Point, RADIANS_PER_DEGREE } from "@/domain/kernel/mod.ts";

export type Metres = [east: number, north: number];

export function metresFrom(origin: Point, { lat, lon }: Point): Metres {
  const shrink = Math.cos(origin.lat * RADIANS_PER_DEGREE);
  return [(lon - origin.lon) * METRES_PER_DEGREE * shrink, (lat - origin.lat) * METRES_PER_DEGREE];
}

export function moved(origin: Point, [east, north]: Metres): Point {
  const shrink = Math.cos(origin.lat * RADIANS_PER_DEGREE);
  return { lat: origin.lat + north / METRES_PER_DEGREE, lon: origin.lon + east / METRES_PER_DEGREE / shrink };
}

/** How near a straight line comes to a point, and at which share of its length. */
export function nearestOn(from: Point, to: Point, point: Point): { offM: number; share: number } {
  const [[fromX, fromY], [toX, toY]] = [metresFrom(point, from), metresFrom(point, to)];
  const [dx, dy] = [toX - fromX, toY - fromY];
  const share = Math.min(1, Math.max(0, -(fromX * dx + fromY * dy) / (dx * dx + dy * dy || 1)));
  return { offM: Math.hypot(fromX + share * dx, fromY + share * dy), share };
}
