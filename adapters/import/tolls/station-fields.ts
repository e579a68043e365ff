// A Norwegian station's values, whichever kind of file they come from.
import type { StationInFile } from "@/domain/tolls/mod.ts";
import { type DecimalMark, numberOf, plainWord } from "../cells.ts";

const MAINLAND = { lat: [57, 72], lon: [4, 32] } as const;
const MAX_PRICE = 10_000;
const USUAL_HOUR_RULE_MINUTES = 60;

/** NVDB says "first passage" for these two rings too, while their own tariffs charge the dearest. */
const CHARGES_DEAREST = /fjellinjen|oslo|bergen/i;

export const REQUIRED_FIELDS = ["nvdb_id", "name", "lat", "lon", "small_nok"] as const;
export const STATION_FIELDS = [
  ...REQUIRED_FIELDS,
  ...["project", "direction", "small_rush_nok", "large_nok", "large_rush_nok", "rush_hours"] as const,
  ...["hour_rule_group", "hour_rule_minutes", "hour_rule", "bearing"] as const,
];

export type StationField = typeof STATION_FIELDS[number];
export type StationTexts = Partial<Record<StationField, string>>;

/** Null for a station that charges nothing. A field's name stands for a value that cannot be read. */
export function stationOf(
  texts: StationTexts,
  mark: DecimalMark | null,
): StationInFile | StationField | null {
  const faults: StationField[] = [];
  function number(
    field: StationField,
    [min, max]: readonly [number, number],
    isWhole = false,
  ): number | null {
    const text = texts[field];
    if (!text) return null;
    // Degrees are never thousands.
    const ownMark = field === "lat" || field === "lon" ? text.includes(",") ? "," : "." : mark;
    const value = numberOf(text.replace(/^(kr\.?|nok)\s*|\s*(kr\.?|nok|,-)$/i, ""), ownMark);
    // A spreadsheet shows a long id as 8.24E+07, and its last digits are lost.
    const isExact = !isWhole || (Number.isInteger(value) && !/e/i.test(text));
    if (typeof value === "number" && min <= value && value <= max && isExact) return value;
    faults.push(field);
    return null;
  }
  const price = (field: StationField): number | null => number(field, [0, MAX_PRICE]);
  const nvdbId = number("nvdb_id", [1, Number.MAX_SAFE_INTEGER], true);
  const [lat, lon] = [number("lat", MAINLAND.lat), number("lon", MAINLAND.lon)];
  const [light, heavy] = [price("small_nok"), price("large_nok")];
  // NVDB writes 0 where there is no rush price.
  const [lightRush, heavyRush] = [price("small_rush_nok") || null, price("large_rush_nok") || null];
  const group = number("hour_rule_group", [0, Number.MAX_SAFE_INTEGER], true);
  const minutes = number("hour_rule_minutes", [0, 24 * 60], true) ?? USUAL_HOUR_RULE_MINUTES;
  const bearingDeg = number("bearing", [0, 360]);
  const rushHours = rushHoursOf(texts.rush_hours ?? "");
  const [direction, rule] = [plainWord(texts.direction ?? ""), plainWord(texts.hour_rule ?? "")];
  const { name = "", project = "" } = texts;

  if (faults[0]) return faults[0];
  if (!/^(|both|begge.*|with|against|med.*|mot.*)$/.test(direction)) return "direction";
  if (!/^(|first|dearest|forste.*|dyreste.*|standard.*|ikke.*)$/.test(rule)) return "hour_rule";
  if (nvdbId === null) return "nvdb_id";
  if (lat === null || lon === null) return lat === null ? "lat" : "lon";
  if (!name || !rushHours) return name ? "rush_hours" : "name";
  if (light === null) return "small_nok";
  if (light === 0 && !heavy) return null;
  const isDearest = /^(dearest|dyreste)/.test(rule) || (rule !== "first" && CHARGES_DEAREST.test(project));
  const hourRule = group && minutes > 0 && !rule.startsWith("ikke")
    ? { group: `${group}`, minutes, charges: isDearest ? "dearest" as const : "first" as const }
    : null;
  return {
    nvdbId,
    lat,
    lon,
    name: name.slice(0, 100),
    project: project.slice(0, 100),
    bearingDeg,
    oneWay: /^(with|against|med|mot)/.test(direction),
    tariff: { light, lightRush, heavy, heavyRush, rushHours, hourRule },
  };
}

/** `06:30-08:59 15:00-17:00`. An end on the hour or half hour is the first minute after, as NVDB sometimes has it. */
function rushHoursOf(text: string): [number, number][] | null {
  const time = "([01]?\\d|2[0-3])[:.]([0-5]\\d)(?::\\d\\d)?";
  const range = new RegExp(`${time}\\s*[-–]\\s*${time}`, "g");
  if (/[^\s,;]/.test(text.replaceAll(range, ""))) return null;
  const ranges = [...text.matchAll(range)].map((parts): [number, number] => {
    const minuteAt = (index: number): number => 60 * Number(parts[index]) + Number(parts[index + 1]);
    return [minuteAt(1), minuteAt(3) - (minuteAt(3) % 30 === 0 ? 1 : 0)];
  });
  return ranges.every(([first, last]) => first <= last) ? ranges : null;
}
