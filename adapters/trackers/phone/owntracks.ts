import { numberIn, type PhoneReport } from "./report.ts";

const [UNPLUGGED, CHARGING, FULL] = [1, 2, 3];

/** Null for the messages that are no position. */
export function readOwnTracks(fields: Record<string, unknown>): PhoneReport | null {
  if (fields._type !== "location") return null;
  return {
    atMs: numberIn(fields.tst, 1000) ?? NaN,
    lat: numberIn(fields.lat) ?? NaN,
    lon: numberIn(fields.lon) ?? NaN,
    // The app leaves out a zero, but also a speed that it does not know. So neither is taken for standing still.
    speedKmh: numberIn(fields.vel),
    headingDeg: numberIn(fields.cog),
    altitudeM: numberIn(fields.alt),
    accuracyM: numberIn(fields.acc),
    batteryPercent: numberIn(fields.batt),
    charging: fields.bs === UNPLUGGED ? false : fields.bs === CHARGING || fields.bs === FULL || undefined,
  };
}
