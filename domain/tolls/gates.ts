import { countWhile, METRES_PER_DEGREE, type Point, RADIANS_PER_DEGREE } from "@/domain/kernel/mod.ts";
import type { Station } from "./station.ts";

export interface Gate extends Point {
  station: Station;
}

/** Every station's points, sorted by latitude so that those near a line are found without looking at all. */
export class Gates {
  readonly #sorted: Gate[];

  constructor(stations: readonly Station[]) {
    this.#sorted = stations.flatMap((station) => station.points.map((point) => ({ ...point, station })))
      .sort((a, b) => a.lat - b.lat);
  }

  /** Those in the box around two points, widened by at least `marginM`. */
  near(a: Point, b: Point, marginM: number): Gate[] {
    const margin = marginM / METRES_PER_DEGREE;
    const wide = margin / Math.cos(a.lat * RADIANS_PER_DEGREE);
    const [south, north] = [Math.min(a.lat, b.lat) - margin, Math.max(a.lat, b.lat) + margin];
    const [west, east] = [Math.min(a.lon, b.lon) - wide, Math.max(a.lon, b.lon) + wide];
    return this.#sorted
      .slice(
        countWhile(this.#sorted, ({ lat }) => lat < south),
        countWhile(this.#sorted, ({ lat }) => lat <= north),
      )
      .filter(({ lon }) => west <= lon && lon <= east);
  }
}
