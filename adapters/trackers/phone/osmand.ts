// The OsmAnd protocol, which the OsmAnd app and Traccar Client both speak, each with its own unit of speed.
import { KMH_PER_M_PER_S } from "@/domain/kernel/mod.ts";
import { fieldsIn, numberIn, type PhoneReport } from "./report.ts";

const KMH_IN = { knots: 1.852, metresPerSecond: KMH_PER_M_PER_S };

/** A smaller number is seconds, and a larger one milliseconds. */
const LARGEST_TIME_IN_SECONDS = 2 ** 31 - 1;

export function readOsmAnd(
  fields: Record<string, unknown>,
  app: "osmand" | "traccar",
  nowMs: number,
): PhoneReport {
  if (typeof fields.location === "object") return readJsonForm(fieldsIn(fields.location), nowMs);
  const [lat, lon] = typeof fields.location === "string"
    ? fields.location.split(",")
    : [fields.lat, fields.lon];
  return {
    atMs: timeIn(fields.timestamp, nowMs),
    lat: numberIn(lat),
    lon: numberIn(lon),
    speedKmh: numberIn(fields.speed, app === "traccar" ? KMH_IN.knots : KMH_IN.metresPerSecond),
    headingDeg: numberIn(fields.bearing ?? fields.heading),
    altitudeM: numberIn(fields.altitude),
    // The OsmAnd app sends metres under the name hdop.
    accuracyM: numberIn(fields.accuracy ?? (app === "osmand" ? fields.hdop : undefined)),
    batteryPercent: numberIn(fields.batt),
    charging: flagIn(fields.charge),
    ignition: flagIn(fields.ignition),
    panic: fields.alarm === "sos",
    doubted: flagIn(fields.valid) === false || flagIn(fields.mock),
  };
}

function readJsonForm(location: Record<string, unknown>, nowMs: number): PhoneReport {
  const [coords, battery] = [fieldsIn(location.coords), fieldsIn(location.battery)];
  return {
    atMs: timeIn(location.timestamp, nowMs),
    lat: numberIn(coords.latitude),
    lon: numberIn(coords.longitude),
    speedKmh: numberIn(coords.speed, KMH_IN.metresPerSecond),
    headingDeg: numberIn(coords.heading),
    altitudeM: numberIn(coords.altitude),
    accuracyM: numberIn(coords.accuracy),
    batteryPercent: numberIn(battery.level, 100),
    charging: flagIn(battery.is_charging),
    panic: fieldsIn(location.extras).alarm === "sos",
    doubted: flagIn(location.mock),
  };
}

/** A time without a zone is taken as UTC. */
function timeIn(value: unknown, nowMs: number): number {
  const number = numberIn(value);
  if (number === undefined) return nowMs;
  if (!Number.isNaN(number)) return number < LARGEST_TIME_IN_SECONDS ? number * 1000 : number;
  // In a query, the plus before an offset has become a space.
  const [, day, time, offset = "Z"] = typeof value === "string" &&
      value.match(/^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[ +-]\d\d:?\d\d)?$/) || [];
  return day ? Date.parse(`${day}T${time}${offset.replace(" ", "+")}`) : NaN;
}

function flagIn(value: unknown): boolean | undefined {
  if (value === true || value === "true" || value === "1") return true;
  return value === false || value === "false" || value === "0" ? false : undefined;
}
