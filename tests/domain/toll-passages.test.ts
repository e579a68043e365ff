import assert from "node:assert/strict";
import { readZoneFile } from "@/adapters/import/tolls/zone-file.ts";
import { distanceM } from "@/domain/kernel/mod.ts";
import { EMPTY_HEAD, makeTollMap } from "@/domain/tolls/map.ts";
import { moved } from "@/domain/tolls/plane.ts";
import { SWEDISH_STATIONS } from "@/domain/tolls/swedish-stations.ts";
import { sharedBytes, sharedTable, testWithShared } from "../support/shared.ts";
import { along, ESSINGELEDEN, northThrough, pointOfStation, points } from "../support/tolls.ts";
import { assertNear, START_MS } from "../support/track.ts";

const sweden = await makeTollMap(EMPTY_HEAD, [], null);
const LILJEHOLMEN = pointOfStation("se-liljeholmsbron");
const SOLNA = pointOfStation("se-ekelundsbron");

const crossings = (road, options, map = sweden) =>
  map.crossingsOf(along(road, { startMs: START_MS, ...options }));
const found = (...given) =>
  crossings(...given).map(({ stationId, doubt }) => [stationId, doubt].join(" ").trim());

/** Every phase of 30 s fixes with 10 m of noise, both ways, with and without headings. */
function* noisyDrives(road, kmh) {
  for (let seed = 0; seed < 120; seed++) {
    const options = { kmh, everyS: 30, phaseS: seed % 30, noiseM: 10, seed, headings: seed < 60 };
    yield [seed % 2 ? road : road.toReversed(), options];
  }
}

Deno.test("driving through on Essingeleden is one passage there, with 30 s fixes and 10 m of noise", () => {
  for (const kmh of [15, 50, 80]) {
    for (const [road, options] of noisyDrives(ESSINGELEDEN, kmh)) {
      const stations = crossings(road, options).map(({ stationId }) => stationId);
      assert.deepEqual(stations, ["se-essingeleden"], JSON.stringify(options));
    }
  }
});

Deno.test("a parallel street 60 m from a station is no passage, while its own road is one", () => {
  const station = pointOfStation("se-ehrenstromsgatan");
  for (const [road, options] of noisyDrives(northThrough(station, { eastM: 60, halfM: 900 }), 50)) {
    assert.deepEqual(found(road, options), [], JSON.stringify(options));
  }
  for (const [road, options] of noisyDrives(northThrough(station, { halfM: 900 }), 50)) {
    assert.deepEqual(found(road, options), ["se-ehrenstromsgatan"], JSON.stringify(options));
  }
});

Deno.test("leaving Essingeleden for Kungsholmen, or coming from Bromma, has the inner city's tariff", () => {
  const toKungsholmen = [...ESSINGELEDEN.slice(0, 9), ...points([59.3362, 18.0135], [59.3335, 18.0250])];
  assert.deepEqual(found(toKungsholmen).map((id) => sweden.stations.get(id).kind), ["besideEssingeleden"]);
  const fromBromma = points([59.3335, 17.9930], [59.3313, 18.0100], [59.3325, 18.0280]);
  assert.deepEqual(found(fromBromma), ["se-fredhall-drottningholmsvagen"]);
});

Deno.test("a passage between sparse fixes gets the time of the station", () => {
  const [crossing] = crossings(northThrough(LILJEHOLMEN, { halfM: 700 }), { everyS: 90, kmh: 36 });
  assertNear(crossing.atMs, START_MS + 70_000, 1000);
});

Deno.test("a passage is doubtful where nothing was heard, or where the road taken is uncertain", () => {
  assert.deepEqual(found(northThrough(LILJEHOLMEN), { everyS: 600, kmh: 15 }), ["se-liljeholmsbron noFixes"]);
  const corner = [[-900, 60], [60, 60], [60, -900]].map((metres) =>
    moved(pointOfStation("se-motalabron"), metres)
  );
  assert.deepEqual(found(corner, { everyS: 50, phaseS: 39 }), ["se-motalabron offRoute"]);
});

Deno.test("parking at a station is no passage, and turning back through it later is a second one", () => {
  assert.deepEqual(found([moved(SOLNA, [600, 0]), moved(SOLNA, [15, 0])]), []);
  const [south, north] = northThrough(LILJEHOLMEN, { halfM: 600 });
  assert.deepEqual(found([south, north, south]), ["se-liljeholmsbron", "se-liljeholmsbron"]);
});

Deno.test("two bridges side by side give one passage", () => {
  assert.equal(found(northThrough(pointOfStation("se-johanneshovsbron"), { halfM: 700 })).length, 1);
});

testWithShared("the table of Swedish stations has every published camera, under its name", () => {
  const cameras = [...sharedTable("se-congestion-points.csv"), ...sharedTable("se-bridge-points.csv")];
  assert.equal(SWEDISH_STATIONS.flatMap((station) => station.points).length, cameras.length);
  for (const { station, bridge, lat, lon } of cameras) {
    const own = SWEDISH_STATIONS.find(({ name }) => name === (station ?? bridge));
    assert.ok(own.points.some((point) => distanceM(point, { lat: +lat, lon: +lon }) < 1), own.name);
  }
});

testWithShared("London's zone is entered across its boundary, and not by driving along it", async () => {
  const { area } = readZoneFile(sharedBytes("gb-london-congestion-zone.geojson")).value;
  const london = await makeTollMap(EMPTY_HEAD, [], area);
  const camdenToStrand = points([51.540, -0.135], [51.511, -0.122]);
  assert.deepEqual(found(camdenToStrand, { everyS: 30 }, london), ["gb-london"]);
  assert.deepEqual(found(points([51.55, -0.2], [51.55, 0]), {}, london), []);
  const [outline] = area.toSorted((a, b) => b[0].length - a[0].length)[0];
  assert.deepEqual(found(outline.slice(0, 120), { kmh: 20, noiseM: 5 }, london), []);
});
