import { parseArgs } from "node:util";
import { readStationFile } from "@/adapters/import/tolls/station-file.ts";
import { readZoneFile } from "@/adapters/import/tolls/zone-file.ts";
import { rateLabel } from "@/components/tax/rate-words.ts";
import { OPERATOR } from "@/domain/kernel/mod.ts";
import { listRates, type Rate, RATE_NAMES, RATE_UNITS, removeRate, setRate } from "@/domain/rates/mod.ts";
import { importTollStations, importTollZone, listTollStations, setTollStation } from "@/domain/tolls/mod.ts";
import { type Command, commandFor, refused, success, t } from "./command.ts";

/** The commands whose first argument is a file, and the options that they take beside it. */
export const TOLL_FILE_COMMANDS = ["tolls import-stations", "tolls import-zone"];
export const TOLL_FILE_OPTIONS = { from: { type: "string" }, "keep-others": { type: "boolean" } } as const;

function rateRow({ name, from, through, value, confirmed, byOperator, source }: Rate): (string | number)[] {
  return [
    name,
    from,
    through,
    value,
    confirmed ? "confirmed" : "unconfirmed",
    byOperator ? "operator" : "built-in",
    source || "-",
  ];
}

export const TAX_COMMANDS: Command[] = [
  {
    name: "rate names",
    arguments: "",
    summary: "Lists every rate that can be set: name, unit and meaning.",
    run: () =>
      Promise.resolve(
        success(RATE_NAMES.map((name) => [name, RATE_UNITS[name], rateLabel(name, t)].join("\t"))),
      ),
  },
  commandFor({
    name: "rate list",
    summary: "Lists the dated rates: name, first and last day, value, status, origin and source.",
    operation: listRates,
    options: ["country"],
    rows: (rates) => rates.map(rateRow),
  }),
  commandFor({
    name: "rate set",
    summary:
      "Adds a rate from a day, or overrides a built-in one. It lasts its tax year unless --through says otherwise.",
    operation: setRate,
    positionals: ["rate", "from", "value"],
    options: ["source", "through", "confirmed"],
    rows: (rate) => [rateRow(rate)],
  }),
  commandFor({
    name: "rate remove",
    summary: "Removes one of the operator's rates.",
    operation: removeRate,
    positionals: ["rate", "from"],
    rows: () => [],
  }),
  {
    name: "tolls import-stations",
    arguments: "FILE [--from DAY] [--keep-others]",
    summary:
      "Imports Norway's toll stations from NVDB's JSON or a CSV file. Those that it lacks are closed, unless --keep-others.",
    async run(deps, args) {
      const { values, positionals: [base64 = ""] } = parseArgs({
        args,
        options: TOLL_FILE_OPTIONS,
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
        ...[
          id,
          name,
          price,
          rushPrice,
          hourRule && `${hourRule.group} ${hourRule.charges} ${hourRule.minutes}`,
        ],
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
    rows: () => [],
  }),
];
