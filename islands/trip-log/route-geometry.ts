import type { RoutePoint } from "@/domain/trips/mod.ts";

/** Where the unit was at an instant, on the straight line between the fixes around it. */
export function pointAt(points: RoutePoint[], atMs: number): RoutePoint | null {
  const next = points.findIndex((point) => point.atMs > atMs);
  const [before, after] = next === -1 ? [points.at(-1), undefined] : [points[next - 1], points[next]];
  if (!before || !after) return before ?? after ?? null;
  const share = (atMs - before.atMs) / (after.atMs - before.atMs);
  const between = (from: number, to: number): number => from + (to - from) * share;
  return {
    atMs,
    lat: between(before.lat, after.lat),
    lon: between(before.lon, after.lon),
    speedKmh: before.speedKmh === null || after.speedKmh === null
      ? null
      : between(before.speedKmh, after.speedKmh),
  };
}

/** The route's shape as SVG points inside a square from 0 to 100. */
export function sketchOf(points: RoutePoint[]): string {
  const shrink = Math.cos((points[0]?.lat ?? 0) * Math.PI / 180);
  const xs = points.map(({ lon }) => lon * shrink);
  const ys = points.map(({ lat }) => -lat);
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const scale = 100 / (Math.max(span(xs), span(ys)) || 1);
  const centred = (values: number[]): string[] => {
    const middle = Math.min(...values) + span(values) / 2;
    return values.map((value) => (50 + (value - middle) * scale).toFixed(1));
  };
  const down = centred(ys);
  return centred(xs).map((x, index) => `${x},${down[index]}`).join(" ");
}
