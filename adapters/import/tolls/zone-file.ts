// London's zone as GeoJSON: a polygon or several, bare or in features.
import { z } from "zod";
import { isSamePoint, type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import { type Area, MAX_ZONE_CORNERS } from "@/domain/tolls/mod.ts";
import { readJson } from "./json.ts";

const GREATER_LONDON = { south: 51.2, north: 51.8, west: -0.6, east: 0.4 };

const corner = z.tuple([z.number(), z.number()], z.unknown()).transform(([lon, lat]) => ({ lat, lon }));
const polygon = z.array(z.array(corner).min(3)).min(1);

export function readZoneFile(bytes: Uint8Array): Outcome<{ area: Area }> {
  const json = readJson(bytes);
  if (!json.ok) return json;
  const parsed = z.array(polygon).min(1).safeParse(polygonsIn(json.value));
  if (!parsed.success) return refuseField("file", "NoZoneInFile");
  const corners = parsed.data.flat(2);
  const { south, north, west, east } = GREATER_LONDON;
  const stray = corners.find(({ lat, lon }) => lat < south || lat > north || lon < west || lon > east);
  if (stray) return refuseField("file", "ZoneNotInLondon", { corner: `${stray.lon}, ${stray.lat}` });
  if (corners.length > MAX_ZONE_CORNERS) {
    return refuseField("file", "TooManyZoneCorners", { max: MAX_ZONE_CORNERS });
  }
  // A ring should end where it began, and some programs leave that out.
  const closed = (ring: Area[number][number]): typeof ring =>
    ring.slice(0, 1).every((first) => isSamePoint(first, ring.at(-1) ?? first))
      ? ring
      : [...ring, ...ring.slice(0, 1)];
  return succeed({ area: parsed.data.map((rings) => rings.map(closed)) });
}

function polygonsIn(node: unknown): unknown[] {
  if (Array.isArray(node)) return node.flatMap(polygonsIn);
  if (typeof node !== "object" || node === null) return [];
  const { type, coordinates, geometry, geometries, features } = node as Record<string, unknown>;
  if (type === "Polygon") return [coordinates];
  if (type === "MultiPolygon") return Array.isArray(coordinates) ? coordinates : [coordinates];
  return polygonsIn(geometry ?? geometries ?? features);
}
