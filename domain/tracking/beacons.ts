// A record's signals are numbers and texts, so the Bluetooth tags that a tracker heard are one text.
import type { TrackerRecord } from "./record.ts";

export interface Beacon {
  /** Hexadecimal, in capitals. */
  id: string;
  signalDbm: number;
}

export function beaconsText(beacons: readonly Beacon[]): string {
  return beacons.map(({ id, signalDbm }) => `${id}:${signalDbm}`).join();
}

export function beaconsIn({ signals: { beacons } }: TrackerRecord): Beacon[] {
  if (typeof beacons !== "string" || beacons === "") return [];
  return beacons.split(",").map((beacon) => {
    const [id = "", signalDbm] = beacon.split(":");
    return { id, signalDbm: Number(signalDbm) };
  });
}
