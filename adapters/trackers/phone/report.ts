import type { Signals, TrackerRecord } from "@/domain/tracking/mod.ts";

/** A position from masts or Wi-Fi can be kilometres out, and would make trips of a phone lying on a desk. */
const WORST_ACCURACY_M = 150;

/** Later than any clock, and small enough to store. */
const LATEST_TIME_MS = 8.64e15;

/** What an app says, in the product's units. Undefined is not said. */
export interface PhoneReport {
  atMs: number;
  lat?: number;
  lon?: number;
  speedKmh?: number;
  headingDeg?: number;
  altitudeM?: number;
  accuracyM?: number;
  batteryPercent?: number;
  charging?: boolean;
  ignition?: boolean;
  panic?: boolean;
  /** The app itself says that the position is stale or made up. */
  doubted?: boolean;
}

/** A report that can never be used, with the reason. */
export class BadReport extends Error {
  override name = "BadReport";
}

export function recordOfReport(report: PhoneReport): TrackerRecord {
  const { atMs, lat, lon, doubted, panic } = report;
  if (!(Math.abs(atMs) <= LATEST_TIME_MS)) throw new BadReport("The time cannot be read.");
  const hasPosition = lat !== undefined && lon !== undefined;
  if ((lat ?? lon) !== undefined && !(hasPosition && Math.abs(lat) <= 90 && Math.abs(lon) <= 180)) {
    throw new BadReport("The latitude and longitude are no position on Earth.");
  }
  const accuracyM = within(report.accuracyM, 0, 1e7);
  const batteryPercent = within(report.batteryPercent, 0, 100);
  const isUsable = hasPosition && !doubted && (accuracyM ?? 0) <= WORST_ACCURACY_M;
  const signals: Signals = {
    ...accuracyM !== null && { accuracyM: Math.round(accuracyM) },
    ...batteryPercent !== null && { batteryPercent: Math.round(batteryPercent) },
    ...report.charging !== undefined && { charging: Number(report.charging) },
    ...panic && { panic: 1 },
    ...hasPosition && !isUsable && { "raw:phone.position": `${lat},${lon}` },
  };
  const headingDeg = within(report.headingDeg, 0, 360);
  return {
    atMs,
    fix: isUsable
      ? {
        ...{ lat, lon },
        speedKmh: within(report.speedKmh, 0, 2000),
        headingDeg: headingDeg === null ? null : Math.round(headingDeg) % 360,
        altitudeM: within(report.altitudeM, -1000, 20_000),
      }
      : null,
    ignition: report.ignition ?? null,
    odometerM: null,
    trigger: panic ? "panic" : null,
    signals,
  };
}

/** Undefined for nothing, and NaN for something that is no number. */
export function numberIn(value: unknown, factor = 1): number | undefined {
  if (value === undefined || value === null || value === "") return undefined;
  return typeof value === "number" || typeof value === "string" ? Number(value) * factor : NaN;
}

export function fieldsIn(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? value as Record<string, unknown> : {};
}

/** Apps write -1 for unknown. Adding 0 turns -0, which storage cannot keep, into 0. */
function within(value: number | undefined, min: number, max: number): number | null {
  return value !== undefined && value >= min && value <= max ? value + 0 : null;
}
