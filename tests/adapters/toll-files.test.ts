import assert from "node:assert/strict";
import { problemText, translator } from "@/adapters/i18n/mod.ts";
import { readStationFile } from "@/adapters/import/tolls/station-file.ts";
import { readZoneFile } from "@/adapters/import/tolls/zone-file.ts";
import { sharedBytes, testWithShared } from "../support/shared.ts";

const bytes = (content) =>
  new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content));
const refusal = (outcome) => problemText(translator("en"), outcome.problems[0]);

function nvdbObject(
  id,
  properties = {},
  wkt = `POINT Z (60.${id} 5.3 31.6)`,
  metadata = { startdato: "2026-01-01" },
) {
  const all = { 1078: `Bom ${id}`, 9390: "AutoPASS bomstasjon", 1820: 38, 1819: 88, ...properties };
  const egenskaper = Object.entries(all).map(([id, verdi]) => ({ id: +id, verdi }));
  return { id, metadata, egenskaper, lokasjon: { geometri: { wkt } } };
}

Deno.test("NVDB's answer gives the road tolls, latitude first, and leaves out the rest", () => {
  const rush = { 9410: 70, 9407: "06:30", 9408: "08:59", 9405: "14:30", 9406: "16:30" };
  const objekter = [
    nvdbObject(9, { 1078: "Bom 1", 9414: "Med metrering", 1820: 20 }, "POINT (60.1 5.3)", {
      startdato: "2019-01-01",
    }),
    nvdbObject(1, { ...rush, 9414: "Med metrering", 9412: "Første passering gjelder", 10951: 24, 10952: 90 }),
    nvdbObject(2, { 9390: "AutoPASS ferje" }),
    nvdbObject(3, { 9390: "Manuell" }),
    nvdbObject(4, { 1820: 0, 1819: 0 }),
    nvdbObject(5, {}, undefined, { sluttdato: "2025-01-01" }),
  ];
  const { stations, leftOut } = readStationFile(bytes({ objekter })).value;
  assert.deepEqual([stations.length, leftOut], [1, 5]);
  assert.partialDeepStrictEqual(stations[0], {
    ...{ nvdbId: 1, lat: 60.1, lon: 5.3, oneWay: true },
    tariff: {
      light: 38,
      lightRush: 70,
      rushHours: [[390, 539], [870, 989]],
      hourRule: { group: "24", minutes: 90, charges: "first" },
    },
  });
  assert.deepEqual(readStationFile(bytes([{ objekter }, { objekter }])).value.stations, stations);
});

Deno.test("a table may have a title, semicolons and decimal commas", () => {
  const [station] =
    readStationFile(bytes("Bomstasjoner\nNVDB id;Name;Lat;Lon;Small NOK\n7;Tøyen;59,915;10,775;kr 42,50"))
      .value.stations;
  assert.partialDeepStrictEqual(station, {
    name: "Tøyen",
    lat: 59.915,
    tariff: { light: 42.5, heavy: null },
  });
});

Deno.test("a bad file is refused with its cause", () => {
  const table = (...rows) => ["nvdb_id,name,lat,lon,small_nok,rush_hours", ...rows].join("\n");
  const stations = [
    [table("1,A,10.7,59.9,42,"), /Line 2: "10.7" is no possible lat/],
    [table("1,A,59.9,10.7,,"), /Line 2: "" is no possible small_nok/],
    [table("8.24E+07,A,59.9,10.7,42,"), /no possible nvdb_id/],
    [table("1,A,59.9,10.7,42,mornings"), /"mornings" is no possible rush_hours/],
    [table("1,A,59.9,10.7,42,", "1,A,59.9,10.7,43,"), /Line 3: station 1 is also on an earlier line/],
    [table("1,A,59.9,10.7"), /Line 2 has another number of cells/],
    ["name,lat,lon\nA,59.9,10.7", /no column nvdb_id/],
    ['{"objekter": [', /not whole JSON/],
    [{ objekter: [nvdbObject(1, {}, "POINT Z (-32000 6735000 3)")] }, /srid=4326/],
    [{ objekter: [nvdbObject(1, {}, "somewhere")] }, /object 1: "somewhere" is no possible wkt/],
    [{ objekter: [nvdbObject(1), nvdbObject(2, {}, null)] }, /number 2 .* lokasjon.geometri.wkt/],
    [{ type: "Feature" }, /no toll stations/],
  ];
  for (const [content, message] of stations) assert.match(refusal(readStationFile(bytes(content))), message);
  const swapped = { type: "Polygon", coordinates: [[[51.5, -0.1], [51.5, -0.2], [51.6, -0.2]]] };
  assert.match(refusal(readZoneFile(bytes(swapped))), /longitude first/);
  assert.match(refusal(readZoneFile(bytes({ type: "Point", coordinates: [0, 51.5] }))), /no GeoJSON Polygon/);
});

testWithShared("the sample of NVDB and TfL's boundary are read whole", () => {
  const { stations } = readStationFile(sharedBytes("no-toll-stations-sample.csv")).value;
  assert.equal(stations.length, 52);
  assert.partialDeepStrictEqual(stations[0], {
    ...{ name: "Sandviken", oneWay: true },
    tariff: {
      light: 38,
      heavyRush: 154,
      rushHours: [[390, 539], [870, 989]],
      hourRule: { charges: "dearest" },
    },
  });
  assert.equal(readZoneFile(sharedBytes("gb-london-congestion-zone.geojson")).value.area.length, 3);
});
