// Without a country's toll data no passages are found there, so a trip that goes there must at least be told of.
import type { Point } from "@/domain/kernel/mod.ts";
import type { Country } from "@/domain/rates/mod.ts";
import type { CourseFix } from "./course.ts";
import type { Crossing } from "./station.ts";
import { isInRings } from "./zone.ts";

type Imported = Exclude<Country, "se">;

const ringOf = (...pairs: [lat: number, lon: number][]): Point[] =>
  [...pairs, ...pairs.slice(0, 1)].map(([lat, lon]) => ({ lat, lon }));

/** Rough outlines, good to some ten kilometres along the border. They only decide a warning. */
// deno-fmt-ignore
const OUTLINES: Record<Imported, Point[]> = {
  no: ringOf(
    [58.9, 10.6], [59.11, 11.25], [58.95, 11.62], [59.48, 11.72], [59.88, 11.85], [59.96, 12.2], [60.15, 12.45],
    [60.5, 12.55], [61.0, 12.2], [61.1, 12.65], [61.35, 12.8], [61.72, 12.1], [62.6, 12.0], [63.3, 11.95],
    [64.0, 12.75], [64.6, 13.6], [65.1, 14.25], [66.15, 14.5], [67.0, 16.1], [68.1, 17.2], [68.45, 18.0],
    [68.6, 19.8], [69.1, 20.5], [69.35, 21.3], [68.75, 22.5], [68.7, 24.8], [69.4, 25.7], [70.1, 27.8],
    [69.7, 29.4], [69.75, 30.8], [71.5, 32.0], [71.5, 18.0], [68.0, 10.0], [62.0, 3.5], [57.8, 5.0], [57.8, 8.0],
  ),
  gb: ringOf([51.485, -0.165], [51.535, -0.165], [51.535, -0.07], [51.485, -0.07]),
};

/** The outlines are too rough for every fix to be worth a look. */
const FIXES_BETWEEN_LOOKS = 5;

const idOf = (country: string): string => `uncharted-${country}`;

/** A crossing of no station, for each of the countries whose tolled area the fixes are in. */
export function visitsOn(fixes: readonly CourseFix[], countries: readonly Imported[]): Crossing[] {
  return countries.flatMap((country) => {
    const first = fixes.find((fix, index) =>
      (index % FIXES_BETWEEN_LOOKS === 0 || index === fixes.length - 1) && isInRings([OUTLINES[country]], fix)
    );
    return first
      ? { stationId: idOf(country), atMs: first.atMs, untilMs: first.atMs, headingDeg: 0, doubt: null }
      : [];
  });
}

export function unchartedCountryOf({ stationId }: Crossing): Country | undefined {
  return (["no", "gb"] as const).find((country) => idOf(country) === stationId);
}
