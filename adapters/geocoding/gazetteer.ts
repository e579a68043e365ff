import { distanceM } from "@/domain/kernel/mod.ts";
import type { Gazetteer } from "@/domain/places/mod.ts";
import { searchTowns } from "./town-search.ts";
import { nearestTown } from "./towns.ts";

/** Farther from the town's centre than this, the address says how far. */
const IN_TOWN_M = 5000;
const MAX_TOWN_DISTANCE_M = 150_000;

export function bundledGazetteer(): Gazetteer {
  return {
    search: searchTowns,
    describe(point) {
      const town = nearestTown(point, MAX_TOWN_DISTANCE_M);
      if (!town) {
        return { text: `${point.lat.toFixed(4)}, ${point.lon.toFixed(4)}`, precision: "coordinates" };
      }
      const awayM = distanceM(point, town);
      return {
        text: awayM <= IN_TOWN_M ? town.name : `${town.name} (${Math.round(awayM / 1000)} km)`,
        precision: "town",
      };
    },
  };
}
