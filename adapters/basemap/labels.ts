import { type Town, townIndex } from "@/adapters/geocoding/towns.ts";
import { boundsOf, project, type Tile, toPixels, unproject, type Xy } from "./projection.ts";

const CLEARANCE_X_PX = 96;
const CLEARANCE_Y_PX = 36;

/** The least population that is named at each zoom. Closer in, every town is. */
const MIN_POPULATION = [8e6, 8e6, 5e6, 2e6, 500_000, 150_000, 50_000, 20_000, 5000];

export interface Label {
  town: Town;
  at: Xy;
}

/**
 * A town is named unless a larger one is near it. That depends only on its surroundings, so neighbouring
 * tiles agree, and a name that crosses their edge is drawn on both.
 */
export function labelsOf(tile: Tile): Label[] {
  const { townAt, index } = townIndex();
  const [west, north, east, south] = boundsOf(tile, 2 * CLEARANCE_X_PX);
  const [northWest, southEast] = [unproject([west, north]), unproject([east, south])];
  const candidates = index.range(northWest.lon, southEast.lat, southEast.lon, northWest.lat)
    .map(townAt)
    .filter(({ population }) => population >= (MIN_POPULATION[tile.z] ?? 0))
    .sort((a, b) => b.population - a.population || a.lat - b.lat)
    .map((town): Label => ({ town, at: toPixels(project(town), tile) }));
  const crowds = (a: Label, b: Label): boolean =>
    Math.abs(a.at[0] - b.at[0]) < CLEARANCE_X_PX && Math.abs(a.at[1] - b.at[1]) < CLEARANCE_Y_PX;
  return candidates.filter((label, rank) => candidates.findIndex((other) => crowds(other, label)) === rank);
}
