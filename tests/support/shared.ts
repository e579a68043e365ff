// Public frames and recorded drives are kept beside the repository, under their own licences.
import { existsSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { bearingDeg } from "@/domain/kernel/mod.ts";

const SHARED = new URL("../../../shared/", import.meta.url);

export const hasShared = existsSync(SHARED);

/** Skipped, with the reason in its name, when the folder is missing. In CI it runs, and so fails. */
export function testWithShared(name, body) {
  const ignore = !hasShared && Deno.env.get("CI") !== "true";
  Deno.test({ name: ignore ? `${name} (skipped: ../shared is missing)` : name, ignore, fn: body });
}

function read(path) {
  return Deno.readTextFileSync(new URL(path, SHARED));
}

function readDrive(name) {
  return parse(read(`data/drives/${name}`), { columns: true });
}

export const sharedBytes = (name) => Deno.readFileSync(new URL(`data/${name}`, SHARED));
export const sharedTable = (name) => parse(read(`data/${name}`), { columns: true });

export const tcpFrames = () => publicFrames("tcp");

export function publicFrames(wanted) {
  return JSON.parse(read("trackers/frames.json")).frames
    .filter(({ transport }) => transport === wanted)
    .map((frame) => ({ ...frame, bytes: Uint8Array.fromHex(frame.hex) }));
}

export function frameBytes(id) {
  return tcpFrames().find((frame) => frame.id === id).bytes;
}

function sampleOf(row) {
  return { atMs: Date.parse(row.time), lat: +row.lat, lon: +row.lon, speedKmh: +row.speed_kmh };
}

/** The recordings have no headings, so each fix gets the direction between its neighbours. */
export function withHeadings(fixes) {
  return fixes.map((fix, index) => ({
    ...fix,
    headingDeg: bearingDeg(fixes[index - 1] ?? fix, fixes[index + 1] ?? fix),
  }));
}

/** Each engine cycle's fixes, one a second. */
export function omahaDrives() {
  return [...Map.groupBy(readDrive("omaha-errands.csv"), (row) => row.drive).values()]
    .map((rows) => rows.map(sampleOf));
}

/** A fix every 10 s plus each drive's first and last, ignition off at the last, headings from the 1 s neighbours. */
export function omaha() {
  return omahaDrives().map(withHeadings).flatMap((fixes) => {
    let keptMs = -Infinity;
    return fixes.flatMap((fix, index) => {
      const last = index === fixes.length - 1;
      if (!last && fix.atMs - keptMs < 10_000) return [];
      keptMs = fix.atMs;
      return { ...fix, ignition: !last };
    });
  });
}

export function newJersey() {
  return readDrive("new-jersey-odometer.csv").map((row) => ({
    ...sampleOf(row),
    odometerM: +row.odometer_m,
  }));
}

export function germany() {
  return readDrive("germany-motorway-obd.csv").map(sampleOf);
}

export function amsterdam() {
  const degrees = (text) => Math.floor(+text / 100) + (+text % 100) / 60;
  return read("data/drives/amsterdam-stationary.nmea").split("\n").filter((line) => line.startsWith("$GPRMC"))
    .map((line) => {
      const [, time, , lat, , lon, , knots, course, date] = line.split(",");
      const [day, month, year, hour, minute, second] = (date + time).match(/\d\d/g);
      return {
        atMs: Date.parse(`20${year}-${month}-${day}T${hour}:${minute}:${second}Z`),
        lat: degrees(lat),
        lon: degrees(lon),
        speedKmh: knots * 1.852,
        headingDeg: +course,
      };
    });
}

/** For each bus its fixes in order, each with the run that the source labels it with. */
export function liverpoolBuses() {
  return [...Map.groupBy(readDrive("liverpool-buses.csv"), (row) => row.vehicle_id).values()].map((rows) =>
    rows.map((row) => ({
      atMs: Date.parse(`${row.timestamp.replace(" ", "T")}Z`),
      lat: +row.latitude,
      lon: +row.longitude,
      headingDeg: row.bearing === "" ? undefined : +row.bearing,
      run: row.trip_id,
    })).sort((a, b) => a.atMs - b.atMs)
  );
}
