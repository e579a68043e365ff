import type { FoundAddress } from "@/domain/places/mod.ts";
import { type Town, townIndex } from "./towns.ts";

const MAX_TOWNS = 10;
const MIN_PREFIX_LENGTH = 3;

/** In the order of the index's towns. Made at the first search, since many servers never get one. */
let plainNames: string[] | undefined;

/** Towns that begin with the text, and the town of an address such as "Storgatan 5, 753 20 Uppsala". */
export function searchTowns(text: string, country: string): FoundAddress[] {
  const { count, townAt } = townIndex();
  plainNames ??= Array.from({ length: count }, (_, id) => plain(townAt(id).name));
  const whole = plain(text);
  const named = possibleNames(text);
  const home = country.toUpperCase();

  const found: { town: Town; rank: number }[] = [];
  plainNames.forEach((name, index) => {
    const exact = named.has(name);
    if (!(exact || (whole.length >= MIN_PREFIX_LENGTH && name.startsWith(whole)))) return;
    const town = townAt(index);
    found.push({ town, rank: (town.country === home ? 2 : 0) + (exact ? 1 : 0) });
  });
  return found.sort((a, b) => b.rank - a.rank || b.town.population - a.town.population).slice(0, MAX_TOWNS)
    .map(({ town: { name, country, lat, lon } }) => ({
      text: country === home ? name : `${name}, ${country}`,
      precision: "town",
      lat,
      lon,
    }));
}

/** Each part between commas, and the last words of the last part, without house numbers and postcodes. */
function possibleNames(text: string): Set<string> {
  const parts = text.split(",").map((part) => plain(part).split(" ").filter((word) => !/\d/.test(word)));
  const last = parts.at(-1) ?? [];
  const names = [...parts, ...last.map((_, index) => last.slice(index))].map((words) => words.join(" "));
  return new Set(names.filter((name) => name !== ""));
}

/** So that "malmo" finds Malmö, and "tromsö" Tromsø. */
function plain(text: string): string {
  const unmarked = text.toLowerCase().normalize("NFD").replaceAll(/\p{M}/gu, "");
  return unmarked.replaceAll("ø", "o").replaceAll("æ", "a").replaceAll(/[\s.'’-]+/g, " ").trim();
}
