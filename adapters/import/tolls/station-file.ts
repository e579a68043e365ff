// Norway's toll stations, as NVDB's JSON or as a table.
import { type Outcome, refuseField, succeed } from "@/domain/kernel/mod.ts";
import { MAX_STATIONS_IN_FILE, type StationInFile } from "@/domain/tolls/mod.ts";
import { decimalMarkOf, plainWord } from "../cells.ts";
import { readTable } from "../table.ts";
import { asUtf8 } from "../text.ts";
import { readNvdb } from "./nvdb.ts";
import { REQUIRED_FIELDS, STATION_FIELDS, stationOf, type StationTexts } from "./station-fields.ts";

/** One bad value refuses the whole file. */
export function readStationFile(bytes: Uint8Array): Outcome<{ stations: StationInFile[]; leftOut: number }> {
  const read = /^\s*[{[]/.test(asUtf8(bytes).toString("utf8", 0, 1000))
    ? readNvdb(bytes)
    : readStationTable(bytes);
  if (!read.ok) return read;
  const stations = read.value.filter((station) => station !== null);
  if (stations.length === 0) return refuseField("file", "NoTollStationsInFile");
  if (stations.length > MAX_STATIONS_IN_FILE) {
    return refuseField("file", "TooManyTollStations", { max: MAX_STATIONS_IN_FILE });
  }
  return succeed({ stations, leftOut: read.value.length - stations.length });
}

function readStationTable(bytes: Uint8Array): Outcome<(StationInFile | null)[]> {
  const table = readTable(bytes);
  if (!table.ok) return table;
  const fieldOf = (cell: string): string | undefined =>
    STATION_FIELDS.find((field) => plainWord(field) === plainWord(cell));
  const isHeading = ({ cells }: { cells: string[] }): boolean => cells.filter(fieldOf).length > 1;
  const heading = table.value.find(isHeading);
  if (!heading) return refuseField("file", "NoTollStationsInFile");
  const fields = heading.cells.map(fieldOf);
  const lacking = REQUIRED_FIELDS.find((field) => !fields.includes(field));
  if (lacking) return refuseField("file", "TollColumnMissing", { column: lacking });

  const rows = table.value.filter((row) => row.line > heading.line && !isHeading(row));
  const mark = decimalMarkOf(rows.flatMap(({ cells }) => cells));
  const byId = new Map<number, StationInFile>();
  const stations: (StationInFile | null)[] = [];
  for (const { line, cells } of rows) {
    if (cells.length < fields.findLastIndex(Boolean) + 1 || cells.slice(fields.length).some(Boolean)) {
      return refuseField("file", "TollRowLength", { line });
    }
    const texts: StationTexts = Object.fromEntries(fields.map((field, index) => [field, cells[index]]));
    const station = stationOf(texts, mark);
    if (typeof station === "string") {
      const value = (texts[station] ?? "").slice(0, 40);
      return refuseField("file", "BadTollValueOnLine", { line, column: station, value });
    }
    const earlier = station && byId.get(station.nvdbId);
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(station)) {
      return refuseField("file", "TollStationTwice", { line, id: earlier.nvdbId });
    }
    if (station) byId.set(station.nvdbId, station);
    stations.push(earlier ? null : station);
  }
  return succeed(stations);
}
