import type { FeatureCollection } from "geojson";
// @ts-types="@types/lineclip"
import { clipPolygon } from "lineclip";
// @ts-types="@types/topojson-client"
import { feature } from "topojson-client";
import { boundsOf, project, type Tile, toPixels, type Xy } from "./projection.ts";

/** Up to this zoom the coarse outlines look the same as the fine ones, at a tenth of the work. */
const LAST_COARSE_ZOOM = 5;
const MARGIN_PX = 2;

interface Ring {
  points: Xy[];
  bounds: [number, number, number, number];
}

const ringsByScale = new Map<string, Promise<Ring[]>>();

/** The countries in a tile as an SVG path, from Natural Earth's outlines. */
export async function landPath(tile: Tile): Promise<string> {
  const scale = tile.z <= LAST_COARSE_ZOOM ? "50m" : "10m";
  const rings = ringsByScale.get(scale) ?? loadRings(scale);
  ringsByScale.set(scale, rings);
  const bounds = boundsOf(tile, MARGIN_PX);
  const [west, north, east, south] = bounds;
  return (await rings)
    .filter((ring) =>
      ring.bounds[0] < east && ring.bounds[2] > west && ring.bounds[1] < south && ring.bounds[3] > north
    )
    .map((ring) => {
      const pixels = clipPolygon(ring.points, bounds).map((point) =>
        toPixels(point, tile).map(Math.round).join(" ")
      );
      const distinct = pixels.filter((pixel, index) => pixel !== pixels[index - 1]);
      return distinct.length < 3 ? "" : `M${distinct.join(" ")}Z`;
    })
    .join("");
}

async function loadRings(scale: string): Promise<Ring[]> {
  const topology = JSON.parse(
    await Deno.readTextFile(new URL(import.meta.resolve(`world-atlas/countries-${scale}.json`))),
  );
  const countries = feature(topology, topology.objects.countries) as unknown as FeatureCollection;
  return countries.features
    .flatMap(({ geometry }) =>
      geometry.type === "MultiPolygon"
        ? geometry.coordinates.flat()
        : geometry.type === "Polygon"
        ? geometry.coordinates
        : []
    )
    .flatMap((positions) => ringsOf(positions.map(([lon = 0, lat = 0]) => project({ lon, lat }))));
}

/** A ring that crosses the date line is made continuous, and then drawn on both sides of the world. */
function ringsOf(wrapped: Xy[]): Ring[] {
  let previousX = wrapped[0]?.[0] ?? 0;
  const points = wrapped.map(([x, y]): Xy => [previousX = x - Math.round(x - previousX), y]);
  const [west, , east] = extentOf(points);
  const shifts = west < 0 ? [0, 1] : east > 1 ? [0, -1] : [0];
  return shifts.map((shift) => {
    const shifted = points.map(([x, y]): Xy => [x + shift, y]);
    return { points: shifted, bounds: extentOf(shifted) };
  });
}

function extentOf(points: Xy[]): Ring["bounds"] {
  return points.reduce<Ring["bounds"]>(
    (
      [west, north, east, south],
      [x, y],
    ) => [Math.min(west, x), Math.min(north, y), Math.max(east, x), Math.max(south, y)],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
}
