import assert from "node:assert/strict";
import { migrate } from "@/adapters/kv/format.ts";
import { OPERATOR, StoreFault } from "@/domain/kernel/mod.ts";
import { findInstallation } from "@/domain/devices/mod.ts";
import { countSetAside, mergeFinishedDays } from "@/domain/tracking/mod.ts";
import { resumeRefolds } from "@/domain/trips/mod.ts";
import { ingest } from "@/domain/workflows/mod.ts";
import { measured, TestServer } from "../support/server.ts";
import { DAY, drive, minutes, park, recordOf, standInSilence, track } from "../support/track.ts";

Deno.test("a new store gets the present format, and an old one the migrations that it lacks", async () => {
  using store = await Deno.openKv(":memory:");
  const ran = [];
  const migrations = ["1 to 2", "2 to 3", "3 to 4"].map((name) => () => Promise.resolve(ran.push(name)));
  await migrate(store, migrations.slice(0, 1));
  await migrate(store, migrations);
  await migrate(store, migrations);
  assert.deepEqual(ran, ["2 to 3", "3 to 4"]);
  await assert.rejects(migrate(store, []), /has format 4, but this release reads up to format 1/);
});

async function deliver(server, imei, records, deps = server.deps) {
  await ingest(deps, [{
    ...await findInstallation(server.deps.store, imei),
    receivedAtMs: server.nowMs,
    records,
  }]);
}

Deno.test("a finished day's chunks are merged with no position lost, and late records still join it", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const [late, ...samples] = track([drive(minutes(60)), park(10)]);
  await server.send(owner.imei, samples);
  const positions = () =>
    owner.get("realtimetracking/positions", { imei: owner.imei, from: DAY, to: DAY, limit: -1 });
  const chunks = async () => (await Array.fromAsync(server.deps.store.list({ prefix: ["records"] }))).length;
  const before = await positions();
  assert.ok(await chunks() > 1);

  server.nowMs += 24 * 3_600_000;
  await mergeFinishedDays(server.deps, new AbortController().signal);
  assert.deepEqual([await chunks(), await positions()], [1, before]);
  await server.send(owner.imei, [late, ...samples]);
  assert.deepEqual([await chunks(), (await positions()).slice(1)], [2, before]);
});

Deno.test("a record that cannot be processed is set aside, and blocks nothing", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const records = track([drive(minutes(5)), park(10)]).map(recordOf);
  records[7] = { ...records[7], signals: { batteryMv: 0.5 } };
  await deliver(server, owner.imei, records);
  assert.deepEqual((await owner.trips(owner.imei)).map((trip) => trip.distance_m), [3000]);
  assert.equal((await countSetAside(server.deps, OPERATOR, {})).value.unprocessable, 1);
  assert.deepEqual(server.takeErrors().map(({ event }) => event), ["records.unprocessable"]);
});

Deno.test("a batch that is cut off after any of its commits gives the same trips when it is run again", async () => {
  await using server = await TestServer.start({ nowMs: Date.parse("2027-01-01") });
  const owner = await server.account();
  // So many trips that they cannot share one commit.
  const days = Array.from({ length: 200 }, () => [drive(30), park(10), standInSilence(86_400)]).flat();
  const records = track(days).map(recordOf);
  const tripsOf = async (imei) => measured(await owner.trips(imei, DAY, "2026-12-31"));
  await deliver(server, owner.imei, records);
  const expected = await tripsOf(owner.imei);
  assert.equal(expected.length, 200);

  for (const commitsAllowed of [0, 1, 2]) {
    const imei = await server.addUnit(owner);
    let commits = 0;
    const atomic = () => {
      if (commits++ >= commitsAllowed) throw new Error("The disk is full.");
      return server.deps.store.atomic();
    };
    await assert.rejects(
      deliver(server, imei, records, { ...server.deps, store: { ...server.deps.store, atomic } }),
      StoreFault,
    );
    await deliver(server, imei, records);
    await resumeRefolds(server.deps);
    await server.drained();
    assert.deepEqual(await tripsOf(imei), expected);
  }
});
