import { type Point, RADIANS_PER_DEGREE } from "@/domain/kernel/mod.ts";

export const TILE_PX = 256;
const MAX_LAT = 85.06;

export interface Tile {
  z: number;
  x: number;
  y: number;
}

export type Xy = [number, number];

/** Web Mercator, with the world as the square from 0 to 1 and y growing southwards. */
export function project({ lat, lon }: Point): Xy {
  const sine = Math.sin(Math.max(-MAX_LAT, Math.min(MAX_LAT, lat)) * RADIANS_PER_DEGREE);
  return [lon / 360 + 0.5, 0.5 - Math.atanh(sine) / (2 * Math.PI)];
}

export function unproject([x, y]: Xy): Point {
  return { lon: (x - 0.5) * 360, lat: Math.atan(Math.sinh((0.5 - y) * 2 * Math.PI)) / RADIANS_PER_DEGREE };
}

/** West, north, east and south in world units, widened by a margin. */
export function boundsOf({ z, x, y }: Tile, marginPx: number): [number, number, number, number] {
  const margin = marginPx / TILE_PX;
  const size = 2 ** -z;
  return [(x - margin) * size, (y - margin) * size, (x + 1 + margin) * size, (y + 1 + margin) * size];
}

export function toPixels([worldX, worldY]: Xy, { z, x, y }: Tile): Xy {
  return [(worldX * 2 ** z - x) * TILE_PX, (worldY * 2 ** z - y) * TILE_PX];
}
