import type { Assumptions, Track } from "@/domain/history/mod.ts";
import { type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import { asUtf8 } from "../text.ts";
import { TrackBuilder } from "./builder.ts";
import { readCsv } from "./csv.ts";
import { readGpx } from "./gpx.ts";
import { readNmea, SENTENCE_START } from "./nmea.ts";
import { convertUnnamedUnits } from "./unnamed-units.ts";
import { Unreadable } from "./unreadable.ts";

const OPENING_BYTES = 16 * 1024;

/** A GPX, NMEA or CSV file as a track. The content tells which it is. */
export function readTrack(
  file: Uint8Array,
  assumptions: Assumptions,
  onProgress: (share: number) => void = () => {},
): Outcome<Track> {
  const text = asUtf8(file);
  const track = new TrackBuilder(assumptions.timeZone, text.length);
  const onRead = (bytesRead: number): void => onProgress(bytesRead / text.length);
  try {
    const format = formatOf(text.toString("utf8", 0, OPENING_BYTES));
    if (format === "gpx") readGpx(text, track, onRead);
    if (format === "nmea") readNmea(text, track, onRead);
    const withoutUnit = format === "csv" && readCsv(text, track, onRead);
    const finished = track.finish();
    if (withoutUnit) convertUnnamedUnits(finished.columns, withoutUnit, assumptions.distanceUnit);
    return succeed(finished);
  } catch (cause) {
    if (!(cause instanceof Unreadable)) throw cause;
    return refuseField("file", cause.key, cause.values);
  }
}

function formatOf(opening: string): "gpx" | "nmea" | "csv" {
  if (/<([\w.-]+:)?gpx[\s>]/i.test(opening)) return "gpx";
  // Before the test for binary data, since a receiver can mix its own protocol into a log.
  if (SENTENCE_START.test(opening)) return "nmea";
  const controls = opening.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0;
  const isText = !/^PK\p{Cc}/u.test(opening) && controls <= 2 + opening.length / 20;
  if (!isText || /^\s*(<[?!a-z]|\{|\[\s*\{)/i.test(opening)) throw new Unreadable("UnknownTrackFormat");
  return "csv";
}
