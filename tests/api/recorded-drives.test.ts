import assert from "node:assert/strict";
import { measured, TestServer } from "../support/server.ts";
import { amsterdam, liverpoolBuses, omaha, testWithShared } from "../support/shared.ts";
import { shuffled } from "../support/stories.ts";
import { assertNear } from "../support/track.ts";

const OMAHA_DAYS = ["2019-05-26", "2019-05-27"];
const OMAHA_POINT_SUMS_M = [3476, 8437, 5254, 1730, 8547, 3672, 6123, 4884, 96, 1222, 2418];

testWithShared(
  "the Omaha errands are 11 trips and within 2 % of 45,858 m, in any order of arrival",
  async () => {
    await using server = await TestServer.start();
    const owner = await server.account();
    const samples = omaha();
    await server.send(owner.imei, samples);
    const trips = await owner.trips(owner.imei, ...OMAHA_DAYS);

    assert.deepEqual(
      trips.map((trip) => Date.parse(trip.stop_at)),
      samples.filter(({ ignition }) => !ignition).map(({ atMs }) => atMs),
    );
    assert.equal(trips.length, 11);
    assertNear(trips.reduce((sum, trip) => sum + trip.distance_m, 0), 45_858, 0.02 * 45_858);
    trips.forEach((trip, index) =>
      assertNear(trip.distance_m, OMAHA_POINT_SUMS_M[index], 20 + 0.06 * OMAHA_POINT_SUMS_M[index])
    );
    assert.equal(trips[0].start_address, "Omaha");

    for (const arrival of [samples.toReversed(), shuffled(samples, 5), [...samples, ...samples]]) {
      const imei = await server.addUnit(owner);
      await server.send(imei, arrival);
      assert.deepEqual(measured(await owner.trips(imei, ...OMAHA_DAYS)), measured(trips));
    }
    await server.send(owner.imei, samples);
    assert.deepEqual(await owner.trips(owner.imei, ...OMAHA_DAYS), trips);
  },
);

testWithShared(
  "the receiver that stood still in Amsterdam makes no trip, whatever the ignition says",
  async () => {
    await using server = await TestServer.start();
    const owner = await server.account();
    for (const ignition of [undefined, true, false]) {
      const imei = await server.addUnit(owner);
      await server.send(imei, amsterdam().map((sample) => ({ ...sample, ignition })));
      const positions = await owner.get("realtimetracking/positions", {
        imei,
        from: "2014-04-03",
        to: "2014-04-03",
        limit: -1,
      });
      assert.deepEqual([positions.length, await owner.trips(imei, "2014-04-03")], [1201, []]);
    }
  },
);

testWithShared("the Liverpool buses' runs are trips, and the eight jumps between them are gaps", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  for (const ignition of [undefined, true]) {
    const gapsM = [];
    const tripsOfRun = new Map();
    for (const fixes of liverpoolBuses()) {
      const imei = await server.addUnit(owner);
      await server.send(imei, fixes.map((fix) => ({ ...fix, ignition })));
      for (const trip of await owner.trips(imei, "2026-01-26")) {
        const [from, until] = [trip.start_at, trip.stop_at].map(Date.parse);
        const runs = new Set(fixes.filter(({ atMs }) => atMs >= from && atMs <= until).map(({ run }) => run));
        assert.equal(runs.size, 1);
        const [run] = runs;
        tripsOfRun.set(run, [...tripsOfRun.get(run) ?? [], trip.distance_m]);
        if (trip.gap_before) gapsM.push(trip.gap_before.distance_m);
      }
    }
    assert.equal(tripsOfRun.size, 16);
    // In run 1105 the bus stands still for six minutes, which without an ignition signal is a stop.
    assert.deepEqual(
      [...tripsOfRun].filter(([, trips]) => trips.length > 1).map(([run]) => run),
      ignition ? [] : ["1105"],
    );
    const longest = [...tripsOfRun.values()].map((trips) => trips.reduce((sum, metres) => sum + metres)).sort(
      (a, b) => b - a,
    );
    assert.ok(longest.slice(0, 7).every((metres) => metres > 9500 && metres < 10_500), `${longest}`);
    assert.equal(gapsM.length, 8);
    assert.ok(gapsM.every((metres) => metres > 4900 && metres < 8600), `${gapsM}`);
  }
});
