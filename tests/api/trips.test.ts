import assert from "node:assert/strict";
import * as fc from "fast-check";
import { measured, TestServer } from "../support/server.ts";
import { samplesOf, shuffled, stories } from "../support/stories.ts";
import {
  DAY,
  drive,
  driveWithoutFix,
  minutes,
  north,
  park,
  standInSilence,
  START_MS,
  strayFixes,
  track,
  tripsOf,
} from "../support/track.ts";

const TWO_TRIPS = [drive(minutes(5)), park(120), drive(minutes(2)), park(10)];

Deno.test("a drive sent over TCP is in the trip log", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const imei = await server.addUnit(owner, { odometer_m: 1_000_000 });
  await server.send(imei, track(TWO_TRIPS));
  const [first, second] = await owner.trips(imei);
  assert.partialDeepStrictEqual(first, {
    imei,
    start_at: "2026-03-10T09:00:00+01:00",
    stop_at: "2026-03-10T09:05:00+01:00",
    distance_m: 3000,
    odometer_start_m: 1_000_000,
    odometer_stop_m: 1_003_000,
    start_address: "Årsta",
    stop_address: "Kungsholmen",
    type: "business",
    to_review: true,
    ongoing: false,
    driver_id: null,
    attested: false,
  });
  assert.deepEqual([second.odometer_start_m, second.odometer_stop_m], [1_003_000, 1_004_200]);
});

Deno.test("generated drives give the same stored trips however they arrive, and after a restart", async () => {
  await using server = await TestServer.start({ nowMs: Date.parse("2026-06-01") });
  const owner = await server.account();
  const cases = fc.sample(stories, { seed: 6, numRuns: 40 }).map(samplesOf);
  const orders = [(all) => all, (all) => all.toReversed(), (all, seed) => shuffled([...all, ...all], seed)];
  const units = [];
  for (const [seed, samples] of cases.entries()) {
    for (const order of orders) {
      units.push({ imei: await server.addUnit(owner), samples, arrival: order(samples, seed) });
    }
  }
  // In two rounds, so that the second half meets trips that are already stored.
  for (const half of [0, 1]) {
    await Promise.all(units.map(async ({ imei, arrival }) => {
      const middle = Math.floor(arrival.length / 2);
      using tracker = await server.connect(imei);
      await tracker.send(half ? arrival.slice(middle) : arrival.slice(0, middle));
    }));
    await server.drained();
  }

  const readAll = () => Promise.all(units.map(({ imei }) => owner.trips(imei, DAY, "2026-05-31")));
  const stored = await readAll();
  assert.ok(stored.flat().length > 150);
  units.forEach(({ samples }, index) => {
    assert.deepEqual(measured(stored[index]), measured(stored[index - index % orders.length]));
    assert.deepEqual(
      stored[index].map((trip) => [Date.parse(trip.start_at), Date.parse(trip.stop_at), trip.distance_m]),
      // A simulated tracker always writes a speed.
      tripsOf(samples.map((sample) => ({ ...sample, speedKmh: sample.speedKmh ?? 0 }))).map((
        trip,
      ) => [trip.startMs, trip.stopMs, trip.distanceM]),
    );
  });
  await server.restart();
  assert.deepEqual(await readAll(), stored);
});

Deno.test("an ongoing trip grows, survives a restart, and keeps its id when it ends", async () => {
  await using server = await TestServer.start({ nowMs: START_MS + minutes(5) * 1000 });
  const owner = await server.account();
  const samples = track([drive(minutes(5)), park(10)]);
  const seen = [];
  for (const part of [samples.slice(0, 11), samples.slice(11, 21), samples.slice(21)]) {
    await server.send(owner.imei, part);
    seen.push(...await owner.trips(owner.imei));
    await server.restart();
  }
  assert.deepEqual(seen.map((trip) => [trip.distance_m, trip.ongoing]), [[1000, true], [2000, true], [
    3000,
    false,
  ]]);
  assert.equal(new Set(seen.map(({ id }) => id)).size, 1);
});

Deno.test("a trip's id and type survive late records that move its start, split it or join it", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const samples = track([drive(120), park(120), drive(minutes(20)), park(10)]);
  const at = (fromS, untilS) =>
    samples.filter(({ atMs }) => atMs >= START_MS + fromS * 1000 && atMs < START_MS + untilS * 1000);
  const summary = async () => (await owner.trips(owner.imei)).map((trip) => [trip.distance_m, trip.type]);

  await server.send(owner.imei, [...at(60, 120), ...at(240, 300)]);
  const [{ id }] = await owner.trips(owner.imei);
  await owner.post("triplog/change-type", { ids: [id], type: "private" });

  await server.send(owner.imei, at(0, 60));
  assert.deepEqual([(await owner.trips(owner.imei))[0].id, await summary()], [id, [[1700, "private"]]]);
  await server.send(owner.imei, [...at(120, 240), ...at(1300, 2000)]);
  assert.deepEqual(await summary(), [[1200, "private"], [500, "private"], [1400, "business"]]);
  assert.equal((await owner.trips(owner.imei))[0].id, id);
  await server.send(owner.imei, at(300, 1300));
  assert.deepEqual(await summary(), [[1200, "private"], [12_000, "private"]]);
});

Deno.test("a type can be changed again and again, and the last change counts", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  await server.send(owner.imei, track(TWO_TRIPS));
  const [first, second] = await owner.trips(owner.imei);
  assert.deepEqual(await owner.post("triplog/change-type", { ids: [first.id, second.id], type: "private" }), {
    changed: 2,
  });
  for (const type of ["business", "private", " Other "]) {
    await owner.post("triplog/change-type", { ids: [first.id], type });
  }
  assert.deepEqual((await owner.trips(owner.imei)).map((trip) => [trip.type, trip.to_review]), [[
    "other",
    false,
  ], ["private", false]]);
});

Deno.test("a refused change of type changes none of its trips", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  await server.send(owner.imei, track(TWO_TRIPS));
  const before = await owner.trips(owner.imei);
  const change = (fields) =>
    owner.call("POST", "triplog/change-type", { ids: [before[0].id], type: "private", ...fields });
  assert.equal((await change({ ids: [before[0].id, "nothing"] })).status, 404);
  assert.deepEqual((await change({ type: "holiday" })).errors, {
    type: ["Choose one of: business, private, other."],
  });
  assert.deepEqual((await change({ ids: [] })).errors, { ids: ["Fill in this field."] });
  assert.deepEqual(await owner.trips(owner.imei), before);
});

Deno.test("a trip belongs to the day on which it starts, in the caller's zone", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  await server.send(
    owner.imei,
    track([drive(minutes(40)), park(10)], { startMs: Date.parse("2026-03-08T23:30:00Z") }),
  );
  const startsOn = async (day, headers) =>
    (await owner.get("triplog/list", { imei: owner.imei, from: day, to: day }, headers)).map((trip) =>
      trip.start_at
    );
  assert.deepEqual([await startsOn("2026-03-08"), await startsOn("2026-03-09")], [[], [
    "2026-03-09T00:30:00+01:00",
  ]]);
  const london = { TimeZone: "Europe/London" };
  assert.deepEqual([await startsOn("2026-03-08", london), await startsOn("2026-03-09", london)], [[
    "2026-03-08T23:30:00+00:00",
  ], []]);
});

Deno.test("lists are oldest first and paged", async () => {
  await using server = await TestServer.start({ nowMs: Date.parse("2026-04-01") });
  const owner = await server.account();
  await server.send(
    owner.imei,
    track(Array.from({ length: 105 }, () => [drive(10), park(10), standInSilence(600)]).flat()),
  );
  for (const path of ["triplog/list", "realtimetracking/positions"]) {
    const list = (paging) => owner.get(path, { imei: owner.imei, from: DAY, to: "2026-03-11", ...paging });
    const all = await list({ limit: -1 });
    const times = all.map((item) => Date.parse(item.at ?? item.start_at));
    assert.ok(all.length >= 105);
    assert.deepEqual(times, times.toSorted((a, b) => a - b));
    assert.deepEqual([await list(), await list({ limit: 3, offset: 101 })], [
      all.slice(0, 100),
      all.slice(101, 104),
    ]);
  }
});

Deno.test("a bad search names its cause", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const refusal = async (path, fields, headers) => {
    const { status, errors } = await owner.call("GET", path, {
      imei: owner.imei,
      from: DAY,
      to: DAY,
      ...fields,
    }, headers);
    assert.equal(status, 422);
    return errors;
  };
  assert.deepEqual(await refusal("triplog/list", { to: "2026-03-09" }), {
    to: ["The end date cannot be before the start date."],
  });
  assert.deepEqual(await refusal("triplog/list", { to: "2027-03-10" }), {
    to: ["A search can cover at most twelve months."],
  });
  assert.deepEqual(await refusal("triplog/routes", { to: "2026-03-17" }), {
    to: ["Routes can be shown for at most seven days at once."],
  });
  assert.deepEqual(await refusal("triplog/list", { from: "2026-02-30", limit: "many", imei: "1234" }), {
    imei: ["The IMEI should be 15 digits, but this has 4."],
    from: ["Give a date that exists, as YYYY-MM-DD."],
    limit: ["Give a number."],
  });
  assert.match(
    (await refusal("triplog/list", {}, { TimeZone: "Mars/Olympus" })).TimeZone[0],
    /Mars\/Olympus/,
  );
});

Deno.test("a route begins at the last stop and leaves stray fixes out", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const second = [
    driveWithoutFix(80),
    strayFixes(1, -2e6),
    drive(30),
    strayFixes(1, 9000),
    drive(20),
    park(10),
  ];
  await server.send(owner.imei, track([drive(60), park(120), ...second]));
  const [, trip] = await owner.trips(owner.imei);
  const route = await owner.get("triplog/route", { id: trip.id });
  const rounded = ({ lat }) => lat.toFixed(6);
  assert.deepEqual(route.map(rounded), [600, 1500, 1600, 1700, 1900, 2000, 2100].map(north).map(rounded));
  assert.deepEqual((await owner.get("triplog/routes", { from: DAY, to: DAY }))[1], {
    id: trip.id,
    points: route,
  });
  assert.deepEqual(await owner.get("realtimetracking/trail", { imei: owner.imei }), route);
});
