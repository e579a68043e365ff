import { parseArgs } from "node:util";
import { readStationFile } from "@/adapters/import/tolls/station-file.ts";
import { readZoneFile } from "@/adapters/import/tolls/zone-file.ts";
import { OPERATOR } from "@/domain/kernel/mod.ts";
import { importTollStations, importTollZone, listTollStations, setTollStation } from "@/domain/tolls/mod.ts";
import { type Command, commandFor, refused, success, t } from "./command.ts";

const STATION_OPTIONS = { from: { type: "string" }, "keep-others": { type: "boolean" } } as const;

export const TOLL_COMMANDS: Command[] = [
  {
    name: "tolls import-stations",
    arguments: "FILE [--from DAY] [--keep-others]",
    takesFile: STATION_OPTIONS,
    summary:
      "Imports Norway's toll stations from NVDB's JSON or a CSV file. Those that it lacks are closed, unless --keep-others.",
    async run(deps, args) {
      const { values, positionals: [base64 = ""] } = parseArgs({
        args,
        options: STATION_OPTIONS,
        allowPositionals: true,
      });
      const file = readStationFile(Uint8Array.fromBase64(base64));
      const given = { from: values.from, keepOthers: values["keep-others"] };
      const done = file.ok ? await importTollStations(deps, OPERATOR, { ...file.value, ...given }) : file;
      return done.ok ? success([t("TollStationsImported", done.value)]) : refused(done);
    },
  },
  {
    name: "tolls import-zone",
    arguments: "FILE",
    takesFile: {},
    summary: "Imports London's congestion charge zone from a GeoJSON file.",
    async run(deps, args) {
      const { positionals: [base64 = ""] } = parseArgs({ args, allowPositionals: true });
      const file = readZoneFile(Uint8Array.fromBase64(base64));
      const done = file.ok ? await importTollZone(deps, OPERATOR, file.value) : file;
      return done.ok ? success([t("TollZoneImported")]) : refused(done);
    },
  },
  commandFor({
    name: "tolls list",
    summary:
      "Lists the toll stations in use: id, name, price, rush price, hour rule and the direction that pays.",
    operation: listTollStations,
    rows: ({ stations }) =>
      stations.filter(({ closed }) => !closed).map((
        { id, name, price, rushPrice, hourRule, oneWay, bearingDeg },
      ) => [
        id,
        name,
        price,
        rushPrice,
        hourRule && `${hourRule.group} ${hourRule.charges} ${hourRule.minutes}`,
        oneWay ? bearingDeg ?? "unknown" : "both",
      ]),
  }),
  commandFor({
    name: "tolls set",
    summary:
      "Sets the direction that pays at a one-way station, or its group's hour rule (first or dearest).",
    operation: setTollStation,
    positionals: ["stationId"],
    options: ["bearingDeg", "hourRule"],
  }),
];
