// NMEA 0183 from any talker. RMC has the date, speed and course, and GGA the altitude. All its times are UTC.
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "@/domain/kernel/mod.ts";
import { forEachLine } from "../text.ts";
import { type Measurements, noMeasurements, type TrackBuilder } from "./builder.ts";
import { Unreadable } from "./unreadable.ts";
import { KMH_PER_KNOT } from "./values.ts";

export const SENTENCE_START = /\$[A-Z][A-Z\d](?:RMC|GGA|GSA|GSV|GLL|VTG|ZDA),/;

/** Loggers put their own time before or after a sentence, and some leave out the line ends. */
const SENTENCES = /\$((?!P)[A-Z][A-Z\d](RMC|GGA|ZDA),[^$*]*)(?:\*([\dA-Fa-f]{0,2}))?/g;

const FIELDS_IN = { RMC: 10, GGA: 10, ZDA: 5 };

/** No fix, a position that was typed in, and a simulated one. */
const UNREAL_QUALITIES = ["", "0", "7", "8"];
const UNREAL_MODES = ["N", "M", "S"];

/** A receiver that sends dates at all has sent one long before this many positions. */
const MAX_UNDATED = 10_000;

/** What the sentences about one moment say together. */
interface Moment {
  sinceMidnightMs: number;
  dayMs: number;
  line: number;
  point: Measurements;
}

export function readNmea(text: Uint8Array, track: TrackBuilder, onRead: (bytesRead: number) => void): void {
  const calendar = new Calendar(track);
  let moment = null as Moment | null;
  let firstDamagedLine = 0;
  let checksummed = false;
  forEachLine(text, onRead, (row, line) => {
    for (const [, body = "", type, checksum] of row.matchAll(SENTENCES)) {
      const kind = type as keyof typeof FIELDS_IN;
      const fields = body.trimEnd().split(",");
      // The checksum is optional, but in a log that has them, a sentence without one was cut off.
      const sound = checksum === undefined ? !checksummed : parseInt(checksum, 16) === checksumOf(body);
      if (!sound || fields.length < FIELDS_IN[kind]) {
        track.damaged++;
        firstDamagedLine ||= line;
        continue;
      }
      checksummed = checksum !== undefined;
      const sinceMidnightMs = timeOfDayMs(fields[1]);
      if (Number.isNaN(sinceMidnightMs)) continue;
      if (moment?.sinceMidnightMs !== sinceMidnightMs || isAnotherDay(moment, dayOf(kind, fields))) {
        if (moment) calendar.add(moment);
        moment = { sinceMidnightMs, dayMs: NaN, line, point: noMeasurements() };
      }
      moment.dayMs ||= dayOf(kind, fields);
      if (kind === "RMC") readRmc(fields, moment.point);
      if (kind === "GGA") readGga(fields, moment.point);
    }
  });
  if (moment) calendar.add(moment);
  calendar.finish();
  if (firstDamagedLine && !track.hasPositions) {
    throw new Unreadable("NmeaDamaged", { line: firstDamagedLine });
  }
}

function readRmc(fields: string[], point: Measurements): void {
  if (fields[2] !== "A" || UNREAL_MODES.includes(fields[12] ?? "")) return;
  readPosition(fields.slice(3), point);
  point.speedKmh = numberOf(fields[7]) * KMH_PER_KNOT;
  point.headingDeg = numberOf(fields[8]);
}

function readGga(fields: string[], point: Measurements): void {
  if (UNREAL_QUALITIES.includes(fields[6] ?? "")) return;
  readPosition(fields.slice(2), point);
  point.altitudeM = numberOf(fields[9]);
}

function readPosition([lat, northOrSouth, lon, eastOrWest]: string[], point: Measurements): void {
  const degrees = (
    text: string | undefined,
    side: string | undefined,
    sides: string,
    max: number,
  ): number => {
    const [whole, minutes] = [Math.floor(numberOf(text) / 100), numberOf(text) % 100];
    const sign = side === sides[0] ? 1 : side === sides[1] ? -1 : NaN;
    return whole >= 0 && minutes <= 60 && whole + minutes / 60 <= max ? sign * (whole + minutes / 60) : NaN;
  };
  point.lat = degrees(lat, northOrSouth, "NS", 90);
  point.lon = degrees(lon, eastOrWest, "EW", 180);
}

/** Gives a moment without a date that of its nearest neighbour with one, across midnight if need be. */
class Calendar {
  #latestMs = NaN;
  #undated: Moment[] = [];

  constructor(private readonly track: TrackBuilder) {}

  add(moment: Moment): void {
    const atMs = moment.dayMs + moment.sinceMidnightMs || nearest(moment, this.#latestMs);
    if (Number.isNaN(atMs)) {
      if (!Number.isNaN(moment.point.lat) && this.#undated.push(moment) > MAX_UNDATED) this.finish();
      return;
    }
    let followingMs = atMs;
    for (const earlier of this.#undated.splice(0).reverse()) {
      this.track.add(followingMs = nearest(earlier, followingMs), earlier.point);
    }
    this.track.add(this.#latestMs = atMs, moment.point);
  }

  finish(): void {
    const [first] = this.#undated;
    if (first) throw new Unreadable("NmeaWithoutDate", { line: first.line });
  }
}

function nearest({ sinceMidnightMs }: Moment, toMs: number): number {
  return Math.round((toMs - sinceMidnightMs) / DAY_MS) * DAY_MS + sinceMidnightMs;
}

function isAnotherDay({ dayMs }: Moment, otherMs: number): boolean {
  return Math.abs(dayMs - otherMs) > 0;
}

/** NaN for a sentence without one. A receiver with no fix may not know the date either. */
function dayOf(kind: keyof typeof FIELDS_IN, fields: string[]): number {
  const digits = kind === "ZDA"
    ? fields.slice(2, 5).join("")
    : kind === "RMC" && fields[2] === "A" && fields[9];
  const [, day, month, year = ""] = (digits || "").match(/^(\d\d)(\d\d)(\d\d|\d{4})$/) ?? [];
  // GPS time begins in 1980.
  const century = year.length === 4 ? "" : Number(year) < 80 ? "20" : "19";
  return day ? Date.parse(`${century}${year}-${month}-${day}T00:00Z`) : NaN;
}

function timeOfDayMs(text = ""): number {
  const [, hours, minutes, seconds] = text.match(/^([01]\d|2[0-3])([0-5]\d)(\d\d(?:\.\d*)?)$/) ?? [];
  return Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS + Math.round(Number(seconds) * SECOND_MS);
}

function numberOf(text = ""): number {
  return Number(text.trim() || NaN);
}

function checksumOf(body: string): number {
  let sum = 0;
  for (let index = 0; index < body.length; index++) sum ^= body.charCodeAt(index);
  return sum;
}
