import assert from "node:assert/strict";
import fc from "fast-check";
import { MAX_HISTORY_FILE_MB } from "@/domain/history/mod.ts";
import { readRecords } from "@/domain/tracking/mod.ts";
import { findUnit } from "@/domain/units/mod.ts";
import { actorOf } from "../support/fleet.ts";
import { eventually, measured, TestServer } from "../support/server.ts";
import { omaha, testWithShared } from "../support/shared.ts";
import { asCsv, asGpx, asNmea, importFile } from "../support/track-files.ts";
import {
  assertNear,
  DAY,
  drive,
  driveBack,
  driveInSilence,
  driveWithoutFix,
  halt,
  minutes,
  park,
  standInSilence,
  START_MS,
  track,
} from "../support/track.ts";

const HOUR_MS = 3_600_000;
const ERRAND = [drive(minutes(5)), park(minutes(20)), driveBack(minutes(5)), park(10)];
const added = ({ data, message }) => data ? [data.positions, data.trips] : message;

async function exported(server, { token }, id) {
  return await fetch(`${server.url}/api/v1/triplog/gpx?id=${id}`, {
    headers: { authorization: `Bearer ${token}` },
  });
}

Deno.test("a file gives the trips that a tracker would have, and gives them once in any format", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const tracked = await server.addUnit(owner);
  const samples = track(ERRAND);
  await server.send(tracked, samples);

  assert.deepEqual(added(await importFile(server, owner, asCsv(samples.toReversed()))), [samples.length, 2]);
  const trips = await owner.trips(owner.imei);
  assert.deepEqual(
    measured(trips),
    measured(await owner.trips(tracked)).map((trip) => ({ ...trip, origin: "import" })),
  );

  const finerClock = samples.map((sample) => ({ ...sample, atMs: sample.atMs + 400 }));
  for (const file of [asCsv(samples), asGpx(samples), asNmea(samples), asGpx(finerClock)]) {
    const again = await importFile(server, owner, file);
    assert.deepEqual([...added(again), again.data.left_out.already_recorded], [0, 0, samples.length]);
  }
  await server.restart();
  assert.deepEqual(await (await server.logIn(owner.email)).trips(owner.imei), trips);
});

Deno.test("an import writes only records and trips, marks each record, and is no sign of life", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const unit = (await findUnit(server.deps.store, await actorOf(server.deps, owner), owner.imei)).value;
  const keys = async () =>
    new Set(await Array.fromAsync(server.deps.store.list({ prefix: [] }), ({ key }) => key.join()));
  const before = await keys();
  await importFile(server, owner, asNmea(track(ERRAND)));
  const written = [...(await keys()).difference(before)];
  assert.deepEqual(written.filter((key) => !/^(records|unmergedDays|trip|mail)/.test(key)), []);
  const records = await readRecords(server.deps.store, unit, { fromMs: 0, untilMs: server.nowMs });
  assert.deepEqual([...new Set(records.map(({ signals }) => JSON.stringify(signals)))], ['{"imported":1}']);
  assert.equal(server.deps.folds.get(unit.unitId).heardAtMs, 0);
});

Deno.test("a file fills in before the tracker's trips and stays out of them", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const later = track([drive(minutes(5)), park(10)], { startMs: START_MS + 2 * HOUR_MS });
  await server.send(owner.imei, later);
  const [own] = await owner.trips(owner.imei);

  const earlier = track(ERRAND);
  const phoneInSameCar = later.map((sample) => ({
    ...sample,
    atMs: sample.atMs + 5000,
    lon: sample.lon + 0.001,
  }));
  const answer = await importFile(server, owner, asGpx([...earlier, ...phoneInSameCar]));
  assert.deepEqual([...added(answer), answer.data.left_out.during_tracked_trips], [
    earlier.length,
    2,
    later.length,
  ]);
  const { id, start_at, stop_at, distance_m } = own;
  assert.partialDeepStrictEqual((await owner.trips(owner.imei))[2], { id, start_at, stop_at, distance_m });
});

Deno.test("a file that stops in mid-drive a moment ago leaves no trip ongoing, and the next carries on", async () => {
  await using server = await TestServer.start({ nowMs: START_MS + minutes(11) * 1000 });
  const owner = await server.account();
  const samples = track([drive(minutes(10))]);
  for (const write of [asGpx, asCsv]) {
    const imei = await server.addUnit(owner);
    for (const [part, trips] of [[samples.slice(0, 30), 1], [samples.slice(30), 0]]) {
      assert.deepEqual(added(await importFile(server, owner, write(part), { imei })), [30, trips]);
      const [trip] = await owner.trips(imei);
      assert.deepEqual([trip.ongoing, Date.parse(trip.stop_at)], [false, part.at(-1).atMs]);
    }
    assertNear((await owner.trips(imei))[0].distance_m, 5900, 10);
  }
});

Deno.test("an import does not end the trip that the tracker is on", async () => {
  await using server = await TestServer.start({ nowMs: START_MS + minutes(5) * 1000 });
  const owner = await server.account();
  const samples = track([drive(minutes(5))]);
  await server.send(owner.imei, samples);
  assert.deepEqual(added(await importFile(server, owner, asCsv(samples))), [0, 0]);
  assert.deepEqual((await owner.trips(owner.imei)).map(({ ongoing }) => ongoing), [true]);
});

Deno.test("times with no offset are in the caller's zone, and unbelievable ones are counted and left out", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const unbelievable = "time,lat,lon\n2009-12-31 12:00,59,18\n2026-03-12 12:00,59,18\n";
  assert.match((await importFile(server, owner, unbelievable)).message, /\(2\) is dated before 2010/);
  const file = `${unbelievable}${DAY} 09:00,59,18\n${DAY} 09:01,,\n`;
  assert.partialDeepStrictEqual((await importFile(server, owner, file)).data, {
    positions: 1,
    first_at: `${DAY}T09:00:00+01:00`,
    left_out: { out_of_time: 2, without_position: 1 },
  });
  const inLondon = await importFile(server, owner, file, { headers: { TimeZone: "Europe/London" } });
  assert.equal(inLondon.data.first_at, `${DAY}T09:00:00+00:00`);
});

Deno.test("a refused file stores nothing, however late its fault comes", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const samples = track([drive(minutes(600))]);
  const answer = await importFile(server, owner, `${asCsv(samples)}03/04/2026 10:00,59,18\n`);
  assert.equal(answer.status, 422);
  assert.match(answer.errors.file[0], new RegExp(`line ${samples.length + 2} is ambiguous`));
  assert.deepEqual(
    await owner.get("realtimetracking/positions", { imei: owner.imei, from: DAY, to: DAY }),
    [],
  );
  assert.equal((await importFile(server, owner, "")).message, "Choose a file that is not empty.");
});

Deno.test("a file over the limit is refused before it is sent", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const connection = await Deno.connect({ hostname: "127.0.0.1", port: server.milsten.port });
  await connection.write(new TextEncoder().encode([
    `POST /api/v1/triplog/import?imei=${owner.imei} HTTP/1.1`,
    "host: 127.0.0.1",
    "connection: close",
    `authorization: Bearer ${owner.token}`,
    `content-length: ${MAX_HISTORY_FILE_MB * 1024 * 1024 + 1}`,
    "\r\n",
  ].join("\r\n")));
  let answer = "";
  for await (const text of connection.readable.pipeThrough(new TextDecoderStream())) {
    if ((answer += text).includes("message")) break;
  }
  assert.match(answer, /^HTTP\/1.1 413[^]*limit of 128 MB/);
});

Deno.test("a file can come in pieces of unknown length, in a form, or twice at once", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const samples = track([drive(minutes(1000))], { startMs: START_MS - 24 * HOUR_MS });
  const file = new Blob([asCsv(samples)]);
  const form = new FormData();
  form.set("file", file);
  const answers = await Promise.all([file.stream(), form].map((body) => importFile(server, owner, body)));
  assert.deepEqual(answers.map(added).sort(), [[0, 0], [samples.length, 1]]);
});

Deno.test("only someone who may edit the unit imports to it, or follows the import", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = owner;
  const driver = await server.addUser(owner, [imei]);
  const stranger = await server.account();
  const file = asCsv(track(ERRAND));
  const statuses = [{ token: "none" }, driver, stranger].map(async (who) =>
    (await importFile(server, who, file, { imei })).status
  );
  assert.deepEqual(await Promise.all(statuses), [401, 403, 404]);

  const body = new FormData();
  body.set("imei", imei);
  body.set("file", new Blob([file]));
  const [drivers, strangers, owners] = await Promise.all(
    [driver, stranger, owner].map(({ email }) => server.browse(email)),
  );
  const post = (session) => session("/user/create-triplog/import", { method: "POST", body });
  assert.deepEqual([(await post(drivers)).status, (await post(strangers)).status], [403, 404]);
  assert.deepEqual(await owner.trips(imei), []);
  const followed = (await post(owners)).headers.get("location");
  await eventually(async () => /has been imported/.test(await (await owners(followed)).text()));
  assert.match(await (await strangers(followed)).text(), /no longer known/);
});

Deno.test("an import that is cut off at any commit is mended by importing again", async () => {
  await using server = await TestServer.start();
  const { email, imei: wholeImei } = await server.account();
  const samples = track(Array(25).fill(ERRAND).flat(), { startMs: START_MS - 20 * HOUR_MS });
  const file = asCsv(samples);
  const tripsOf = async (owner, imei) => measured(await owner.trips(imei, "2026-03-09", DAY));
  const newer = track([drive(60), park(10)], { startMs: START_MS + 5 * HOUR_MS });

  let owner = await server.logIn(email);
  await importFile(server, owner, file, { imei: wholeImei });
  const whole = await tripsOf(owner, wholeImei);
  for (const [commits, hasNewer] of [[1, false], [2, false], [1, true], [3, true]]) {
    const imei = await server.addUnit(owner);
    if (hasNewer) await server.send(imei, newer);
    const { store } = server.deps;
    const { atomic } = store;
    let left = commits;
    store.atomic = () => left-- > 0 ? atomic() : assert.fail("The disk is full.");
    assert.equal((await importFile(server, owner, file, { imei })).status, 503);
    await server.restart();
    assert.ok(server.takeErrors().some(({ event }) => event === "import.failed"));

    owner = await server.logIn(email);
    assert.ok((await importFile(server, owner, file, { imei })).data.positions < samples.length);
    assert.deepEqual((await tripsOf(owner, imei)).slice(0, whole.length), whole);
  }
});

Deno.test("a history gives the same trips in whatever overlapping parts and order it is imported", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const samples = track([...ERRAND, halt(minutes(6)), ...ERRAND]);
  await importFile(server, owner, asCsv(samples));
  const whole = measured(await owner.trips(owner.imei));
  const part = fc.tuple(fc.nat(samples.length - 1), fc.integer({ min: 1, max: 200 }));
  await fc.assert(
    fc.asyncProperty(fc.array(part, { minLength: 1, maxLength: 3 }), async (parts) => {
      const imei = await server.addUnit(owner);
      let positions = 0;
      for (const [from, length] of [...parts, [0, samples.length]]) {
        positions +=
          (await importFile(server, owner, asCsv(samples.slice(from, from + length)), { imei })).data
            .positions;
      }
      assert.deepEqual([positions, measured(await owner.trips(imei))], [samples.length, whole]);
    }),
    { seed: 8, numRuns: 6 },
  );
});

async function assertExportsImportAsSame(server, owner, trips) {
  assert.ok(trips.length > 0);
  for (const trip of trips) {
    const imei = await server.addUnit(owner);
    const { data } = await importFile(server, owner, await (await exported(server, owner, trip.id)).text(), {
      imei,
    });
    const [copy] = await owner.trips(imei, trip.start_at.slice(0, 10));
    const { start_at, stop_at, start_lat, start_lon, stop_lat, stop_lon, distance_source } = trip;
    assert.equal(data.trips, 1);
    assert.partialDeepStrictEqual(copy, {
      start_at,
      stop_at,
      start_lat,
      start_lon,
      stop_lat,
      stop_lon,
      distance_source,
    });
    assertNear(copy.distance_m, trip.distance_m, trip.distance_m / 200);
  }
}

const WITH_ODOMETER = track(ERRAND).map((sample, index) => ({
  ...sample,
  odometerM: 103 * Math.min(index, 30),
}));
const EXPORTED = {
  "with a long halt": track([drive(120), halt(minutes(8)), drive(120), park(10)]),
  "with no ignition signal": track([park(60), ...ERRAND], { ignition: false }),
  "whose first fix comes late": track([park(10), driveWithoutFix(100), drive(120), park(10)]),
  "whose first record comes late": track([
    park(10),
    standInSilence(600),
    driveInSilence(150),
    drive(120),
    park(10),
  ]),
  "by the odometer": WITH_ODOMETER,
};
for (const [name, samples] of Object.entries(EXPORTED)) {
  Deno.test(`the GPX of a trip ${name} imports as the same trip`, async () => {
    await using server = await TestServer.start();
    const owner = await server.account();
    await server.send(owner.imei, samples);
    await assertExportsImportAsSame(server, owner, await owner.trips(owner.imei));
  });
}

testWithShared("recorded errands import, and their GPX files import as the same trips", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  assert.equal((await importFile(server, owner, asCsv(omaha()))).data.trips, 11);
  await assertExportsImportAsSame(server, owner, await owner.trips(owner.imei, "2019-01-01", "2019-12-31"));
});

Deno.test("a GPX is a named download from the API and the portal, for those who may see the route", async () => {
  await using server = await TestServer.start();
  const owner = await server.account({ unit_name: `Skåp <"1"> & co` });
  await server.send(owner.imei, track(ERRAND));
  const [{ id }] = await owner.trips(owner.imei);
  const response = await exported(server, owner, id);
  assert.deepEqual(["content-type", "content-disposition"].map((name) => response.headers.get(name)), [
    "application/gpx+xml",
    `attachment; filename="Skap-1-co-2026-03-10-09-00.gpx"; filename*=UTF-8''Sk%C3%A5p-1-co-2026-03-10-09-00.gpx`,
  ]);
  const gpx = await response.text();
  assert.match(gpx, /<name>Skåp &lt;"1"&gt; &amp; co 2026-03-10 09:00<\/name>/);
  const session = await server.browse(owner.email);
  assert.equal(await (await session(`/user/create-triplog/gpx?id=${id}`)).text(), gpx);
  assert.deepEqual(added(await importFile(server, owner, gpx)), [0, 0]);

  const { paths } = await (await fetch(`${server.url}/api/v1/openapi.json`)).json();
  assert.deepEqual(paths["/triplog/gpx"].get.responses[200].content, { "application/gpx+xml": {} });
  assert.equal((await (await server.account()).call("GET", "triplog/gpx", { id })).status, 404);
  const view_hours = [{ day: 6, from: "08:00", to: "09:00" }];
  const boss = await server.addUser(owner, [], { administrator: true, view_hours });
  assert.equal((await boss.call("GET", "triplog/gpx", { id })).status, 403);
});
