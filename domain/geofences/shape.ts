// A zone is at most some tens of kilometres across, so it is worked with on a flat map around itself.
import {
  distanceM,
  METRES_PER_DEGREE,
  type Point,
  type ProblemKey,
  RADIANS_PER_DEGREE,
} from "@/domain/kernel/mod.ts";

export const MAX_CORNERS = 100;
const MAX_ACROSS_KM = 200;

/** A receiver cannot tell inside from outside in anything smaller than this square. */
const MIN_SIDE_M = 50;

export type Shape = ({ kind: "circle"; radiusM: number } & Point) | { kind: "polygon"; corners: Point[] };

export interface Bounds {
  south: number;
  north: number;
  west: number;
  east: number;
}

interface Flat {
  x: number;
  y: number;
}

/** How far the point lies beyond the edge. It is negative inside. */
export function outsideM(shape: Shape, point: Point): number {
  if (shape.kind === "circle") return distanceM(shape, point) - shape.radiusM;
  let [nearestM, inside] = [Infinity, false];
  for (const [a, b] of edgesAround(point, shape.corners)) {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const along = Math.min(1, Math.max(0, -(a.x * dx + a.y * dy) / (dx * dx + dy * dy)));
    nearestM = Math.min(nearestM, Math.hypot(a.x + along * dx, a.y + along * dy));
    if (a.y > 0 !== b.y > 0 && a.x - a.y * dx / dy > 0) inside = !inside;
  }
  return inside ? -nearestM : nearestM;
}

/** Whatever lies outside them is more than `marginM` outside the shape. */
export function boundsOf(shape: Shape, marginM: number): Bounds {
  const points = shape.kind === "circle" ? [shape] : shape.corners;
  const [lats, lons] = [points.map(({ lat }) => lat), points.map(({ lon }) => lon)];
  const latStep = (marginM + (shape.kind === "circle" ? shape.radiusM : 0)) / METRES_PER_DEGREE;
  const [south, north] = [Math.min(...lats) - latStep, Math.max(...lats) + latStep];
  const lonStep = latStep / Math.cos(Math.min(89.99, Math.max(-south, north)) * RADIANS_PER_DEGREE);
  const [west, east] = [Math.min(...lons) - lonStep, Math.max(...lons) + lonStep];
  return west < -180 || east > 180 ? { south, north, west: -180, east: 180 } : { south, north, west, east };
}

/** Why these corners, none of which repeats the one before it, make no zone. */
export function polygonFault(
  corners: readonly Point[],
): { key: ProblemKey; values: Record<string, number> } | null {
  const [first] = corners;
  if (!first || corners.length < 3) return { key: "TooFewCorners", values: {} };
  if (
    corners.some((corner) =>
      distanceM(first, corner) > MAX_ACROSS_KM * 1000 || Math.abs(corner.lon - first.lon) > 180
    )
  ) {
    return { key: "PolygonTooLarge", values: { max: MAX_ACROSS_KM } };
  }
  const edges = edgesAround(first, corners);
  for (const [index, edge] of edges.entries()) {
    const other = edges.findIndex((later, at) =>
      at > index + 1 && (at + 1) % edges.length !== index && meet(edge, later)
    );
    if (other !== -1) return { key: "PolygonCrossesItself", values: { first: index + 1, second: other + 1 } };
  }
  const areaM2 = Math.abs(edges.reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0)) / 2;
  return areaM2 < MIN_SIDE_M ** 2 ? { key: "PolygonTooSmall", values: { min: MIN_SIDE_M } } : null;
}

function edgesAround(origin: Point, corners: readonly Point[]): [Flat, Flat][] {
  const eastM = METRES_PER_DEGREE * Math.cos(origin.lat * RADIANS_PER_DEGREE);
  const flat = corners.map(({ lat, lon }) => ({
    x: (lon - origin.lon) * eastM,
    y: (lat - origin.lat) * METRES_PER_DEGREE,
  }));
  return flat.map((corner, index) => [corner, flat[(index + 1) % flat.length] ?? corner]);
}

function meet([a, b]: [Flat, Flat], [c, d]: [Flat, Flat]): boolean {
  const side = (from: Flat, to: Flat, at: Flat): number =>
    Math.sign((to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x));
  return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
}
