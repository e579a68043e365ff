// The measurements in a file's cells. Each is NaN where the cell says that there is none.
import { METRES_IN } from "@/components/format.ts";
import { KMH_PER_M_PER_S } from "@/domain/kernel/mod.ts";
import { type DecimalMark, numberOf, plainWord } from "../cells.ts";
import { tidyValue, unreadableAt } from "./unreadable.ts";

export type Axis = "lat" | "lon";

export const KMH_PER_KNOT = 1.852;

/** What one of each is in km/h, or in metres. The names are plain words. */
export const SPEED_UNITS = unitsByName([
  [1, "kmh kph kmph kmt kmtim kmhr"],
  [METRES_IN.mi / METRES_IN.km, "mph"],
  [KMH_PER_KNOT, "kn kt kts knot knots knop"],
  [KMH_PER_M_PER_S, "ms mps"],
]);
export const LENGTH_UNITS = unitsByName([
  [1, "m meter meters metre metres moh"],
  [METRES_IN.km, "km kilometer kilometers kilometre kilometres"],
  [METRES_IN.mi, "mi mile miles"],
  [10_000, "mil"],
  [0.3048, "ft feet"],
]);
export const ANGLE_UNITS = unitsByName([[1, "deg degrees grader"]]);

export type Units = ReadonlyMap<string, number>;

const MISSING =
  /^(?:|[-–—?]+|nan|n\/?a|#n\/a|#saknas!|#i\/t|null|none|nil|undefined|unknown|okänd|ukjent|\\N)$/i;
const ON = /^(?:1(?:[.,]0+)?|true|t|on|yes|y|ja|j|på|till|sant|sann)$/i;
const OFF = /^(?:0(?:[.,]0+)?|false|f|off|no|n|nej|nei|av|från|falskt|usann)$/i;

const PLAIN_DECIMAL = /^-?\d+(?:\.\d+)?$/;
const PLAIN_DECIMAL_COMMA = /^-?\d+,\d\d?$/;
const MAY_BE_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/;
const DEGREES_AND_MINUTES =
  /^(-?)(\d+) ?[°º: ] ?(\d+(?:\.\d+)?) ?['′’:]? ?(?:(?<=[ '′’:])(\d+(?:\.\d+)?) ?(?:["″”]|''|′′)?)?$/;
const COMPASS_POINTS = "n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw".split(" ");

/** Decimal degrees, or degrees and minutes, with a sign or a hemisphere. No position has thousands. */
export function degreesOf(cell: string, axis: Axis, line: number): number {
  let degrees = PLAIN_DECIMAL.test(cell) ? Number(cell) : Number(cell.replace(",", ".") || NaN);
  if (Number.isNaN(degrees)) {
    const text = tidyValue(cell, "NotDegreesOnLine", line);
    if (MISSING.test(text)) return NaN;
    degrees = spelledDegrees(text, axis);
  }
  if (!(Math.abs(degrees) <= (axis === "lat" ? 90 : 180))) throw unreadableAt("NotDegreesOnLine", line, cell);
  return degrees;
}

function spelledDegrees(text: string, axis: Axis): number {
  const hemisphere = axis === "lat" ? /^[NS] ?| ?[NS]$/i : /^[EWÖØOV] ?| ?[EWÖØOV]$/i;
  const side = /[SWV]/i.test(text.match(hemisphere)?.[0] ?? "") ? -1 : 1;
  const bare = withLeadingMinus(text.replace(hemisphere, "")).replace(",", ".");
  const [, minus, whole, minutes, seconds = 0] = bare.match(DEGREES_AND_MINUTES) ?? [];
  const degrees = whole === undefined
    ? Number(bare.replace(/ ?[°º]$/, "") || NaN)
    : Number(minutes) < 60 && Number(seconds) < 60
    ? (minus ? -1 : 1) * (Number(whole) + Number(minutes) / 60 + Number(seconds) / 3600)
    : NaN;
  return side < 0 ? -Math.abs(degrees) : degrees;
}

export interface Quantity {
  amount: number;
  /** Of the unit that the cell itself names. */
  factor?: number;
}

/** `decimalMark` is asked only for a number like 1,234. */
export function quantityOf(
  cell: string,
  units: Units,
  decimalMark: () => DecimalMark | null,
  line: number,
): Quantity {
  if (cell === "") return { amount: NaN };
  if (PLAIN_DECIMAL.test(cell) && !MAY_BE_THOUSANDS.test(cell)) return { amount: Number(cell) };
  if (PLAIN_DECIMAL_COMMA.test(cell)) return { amount: Number(cell.replace(",", ".")) };
  const text = tidyValue(cell, "UnreadableValueOnLine", line);
  if (MISSING.test(text)) return { amount: NaN };
  const [, digits = text, unit] = text.match(/^(.*\d) ?([\p{L}/]+)\.?$/u) ?? [];
  const number = withLeadingMinus(digits.replace(/ ?[°º]$/, ""));
  const alone = numberOf(number, null);
  const amount = alone === "ambiguous" ? numberOf(number, decimalMark()) : alone;
  if (amount === "ambiguous") throw unreadableAt("AmbiguousNumberOnLine", line, cell);
  const factor = unit === undefined ? undefined : units.get(plainWord(unit));
  if (!Number.isFinite(amount) || (unit && !factor)) throw unreadableAt("UnreadableValueOnLine", line, cell);
  return { amount, factor };
}

/** Null for anything but a point of the compass, such as NW. */
export function compassDegrees(cell: string): number | null {
  if (!/^[a-zöø]{1,3}\s*$/i.test(cell)) return null;
  const point = COMPASS_POINTS.indexOf(
    cell.trim().toLowerCase().replaceAll(/[oöø]/g, "e").replaceAll("v", "w"),
  );
  return point === -1 ? null : point * 360 / COMPASS_POINTS.length;
}

/** 1 for on and 0 for off. */
export function switchOf(cell: string, line: number): number {
  if (ON.test(cell)) return 1;
  if (OFF.test(cell)) return 0;
  if (MISSING.test(cell)) return NaN;
  const text = tidyValue(cell, "UnreadableValueOnLine", line);
  if (text === cell) throw unreadableAt("UnreadableValueOnLine", line, cell);
  return switchOf(text, line);
}

/** Typographers and accountants have their own ways to write a negative number. */
function withLeadingMinus(text: string): string {
  return text.replace(/^[−–]/, "-").replace(/^\((.*)\)$|^(.*\d)-$/, "-$1$2");
}

function unitsByName(units: [factor: number, names: string][]): Units {
  return new Map(units.flatMap(([factor, names]) => names.split(" ").map((name) => [name, factor])));
}
