import type { DistanceUnit, Outcome } from "@/domain/kernel/mod.ts";
import { asStored, type Signals, type TrackerRecord } from "@/domain/tracking/mod.ts";

/** NaN stands for what the file does not say. */
export interface TrackPoint {
  atMs: number;
  lat: number;
  lon: number;
  speedKmh: number;
  headingDeg: number;
  altitudeM: number;
  /** 1 for on and 0 for off. */
  ignition: number;
  odometerM: number;
}

export type Column = Float64Array | Float32Array;

/** A file's points in the order of time. As columns they take little memory, and leave a worker without a copy. */
export interface Track {
  columns: Record<keyof TrackPoint, Column> & { atMs: Float64Array };
  /** Rows with a time and no position. Those with an ignition or an odometer are among the points. */
  withoutPosition: number;
  /** NMEA sentences that were cut off or failed their checksum. */
  damaged: number;
}

/** What holds where the file does not say. */
export interface Assumptions {
  timeZone: string;
  distanceUnit: DistanceUnit;
}

/** It takes the file's bytes for its own. */
export type ReadTrack = (
  file: Uint8Array,
  assumptions: Assumptions,
  watch: { onProgress(share: number): void; stop: AbortSignal },
) => Promise<Outcome<Track>>;

export const IMPORTED: Signals = { imported: 1 };

export function recordAt({ columns }: Track, index: number): TrackerRecord {
  const known = (column: Column): number | null => {
    const value = column[index] ?? NaN;
    return Number.isNaN(value) ? null : value;
  };
  const [lat, lon, ignition] = [known(columns.lat), known(columns.lon), known(columns.ignition)];
  return asStored({
    atMs: columns.atMs[index] ?? NaN,
    fix: lat === null || lon === null ? null : {
      lat,
      lon,
      speedKmh: known(columns.speedKmh),
      headingDeg: known(columns.headingDeg),
      altitudeM: known(columns.altitudeM),
    },
    ignition: ignition === null ? null : ignition === 1,
    odometerM: known(columns.odometerM),
    trigger: null,
    signals: IMPORTED,
  });
}
