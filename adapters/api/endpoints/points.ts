import { z } from "zod";
import type { RoutePoint } from "@/domain/trips/mod.ts";
import { instant, type Presenting } from "../endpoint.ts";

export const wirePoint = z.object({
  at: instant,
  lat: z.number(),
  lon: z.number(),
  speed_kmh: z.number().nullable(),
});

export function presentPoint(
  { atMs, lat, lon, speedKmh }: RoutePoint,
  context: Presenting,
): z.output<typeof wirePoint> {
  return { at: context.instant(atMs), lat, lon, speed_kmh: speedKmh };
}
