import assert from "node:assert/strict";
import { ingest } from "@/domain/workflows/mod.ts";
import { findInstallation } from "@/domain/devices/mod.ts";
import { signalling } from "../support/alarms.ts";
import { assertRefused, between, idsOf, startCompany } from "../support/logbook.ts";
import { TestServer } from "../support/server.ts";
import { amsterdam, testWithShared } from "../support/shared.ts";
import { asCsv } from "../support/track-files.ts";
import { drive, driveBack, HOME, minutes, north, park, recordOf, START_MS, track } from "../support/track.ts";

const CIRCLE = { name: "Yard", ...HOME, radius_m: 350, alarm_on: ["exit", "enter"] };

/** A fix a minute, so many metres north of home. */
const fixesAt = (metres, { speedKmh = 0, startMs = START_MS } = {}) =>
  metres.map((northM, index) => ({ atMs: startMs + index * 60_000, ...north(northM), speedKmh }));

const corner = (northM, eastM) => ({ lat: north(northM).lat, lon: HOME.lon + eastM / 56_770 });

Deno.test("geofences", async (t) => {
  await using company = await startCompany();
  const { server, owner, ann, addUnit } = company;
  const alarmsOf = async (imei, user = owner) =>
    (await user.get("alarm/list", { imei })).map(({ type, at }) => `${type.slice(9)} ${at.slice(11, 19)}`);
  async function watched(fields = {}) {
    const imei = await addUnit();
    return [imei, (await owner.post("geofence/create", { ...CIRCLE, imeis: [imei], ...fields })).id];
  }
  async function alarmsAfter(samples, fields) {
    const [imei] = await watched(fields);
    await server.send(imei, samples);
    return await alarmsOf(imei);
  }

  await t.step(
    "an exit alarms at the second fix outside, once, also across a restart and repeats",
    async () => {
      const [imei, id] = await watched();
      const samples = track([drive(minutes(2)), driveBack(minutes(2)), park(10)]);
      await server.send(imei, samples.slice(0, 5));
      assert.deepEqual(await alarmsOf(imei), []);
      await owner.post("geofence/assign", { ids: [id], imeis: [owner.imei], assigned: true });
      await server.restart();
      await server.send(imei, samples.slice(5, 6));
      assert.partialDeepStrictEqual(await owner.get("alarm/list", { imei }), [{
        type: "geofence_exit",
        geofence: { id, name: "Yard" },
        acknowledged: null,
      }]);
      await server.send(imei, samples);
      assert.deepEqual(await alarmsOf(imei), ["exit 09:00:40", "enter 09:03:30"]);
    },
  );

  await t.step("a crash between an alarm and its records neither loses it nor doubles it", async () => {
    const [imei] = await watched();
    const delivery = { ...await findInstallation(server.deps.store, imei), receivedAtMs: server.nowMs };
    const records = track([drive(60), driveBack(60), park(10)]).map(recordOf);
    await ingest(server.deps, [{ ...delivery, records }]);
    const before = await owner.get("alarm/list", { imei });
    await owner.post("alarm/acknowledge", { ids: [before[0].id] });
    for (const family of ["records", "trips", "tripCheckpoints"]) {
      const prefix = [family, delivery.accountId, delivery.unitId];
      for await (const { key } of server.deps.store.list({ prefix })) {
        await server.deps.store.atomic().delete(key).commit();
      }
    }
    await server.restart();
    await ingest(server.deps, [{ ...delivery, records }]);
    const after = await owner.get("alarm/list", { imei });
    assert.deepEqual(after.map(({ id, acknowledged }) => [id, acknowledged?.by]), [[
      before[0].id,
      "Test Owner",
    ], [before[1].id, undefined]]);
  });

  await t.step("stray fixes raise nothing, and neither does a unit on the edge", async () => {
    assert.deepEqual(await alarmsAfter(fixesAt([0, 5, 2000, 3, -2000, 0])), []);
    assert.deepEqual(await alarmsAfter(fixesAt([340, 360, 365, 345, 2000, 360, 362, 0, 360, 365])), []);
    assert.deepEqual(
      await alarmsAfter(fixesAt([200, 360, 365, 340, 335, 360, 365, 340, 330], { speedKmh: 30 })),
      ["exit 09:01:00"],
    );
  });

  await t.step("a unit that is carried off with no speed, or drifts off, alarms too", async () => {
    assert.deepEqual(await alarmsAfter(fixesAt([0, 0, 360, 365])), ["exit 09:02:00"]);
    assert.deepEqual(await alarmsAfter(fixesAt([330, 345, 360, 375, 390, 405, 420])), ["exit 09:05:00"]);
  });

  await t.step("a stray fix that an event repeats is still one fix", async () => {
    const [home, stray, back] = fixesAt([0, 2000, 0]);
    assert.deepEqual(await alarmsAfter([home, stray, { ...stray, atMs: stray.atMs + 10 }, back]), []);
    const shock = signalling(stray.atMs + 5000, { 240: 1 }, north(2000));
    assert.deepEqual(await alarmsAfter([home, stray, shock, back]), []);
  });

  await t.step(
    "a backlog alarms also when its newest record comes first, with or without a fix",
    async () => {
      const [home, ...away] = fixesAt([0, 1000, 2000, 3000]);
      for (const newest of [away.pop(), { atMs: START_MS + 600_000 }]) {
        const [imei] = await watched();
        for (const frame of [[home], [newest], ...away.toReversed().map((fix) => [fix])]) {
          await server.send(imei, frame);
        }
        assert.deepEqual(await alarmsOf(imei), [newest.lat ? "exit 09:02:00" : "exit 09:01:00"]);
      }
    },
  );

  await t.step("a zone that is made just after a stray fix still sees the unit leave", async () => {
    const imei = await addUnit();
    const samples = fixesAt([0, 0, 2000, 900, 1800]);
    await server.send(imei, samples.slice(0, 3));
    await owner.post("geofence/create", { ...CIRCLE, imeis: [imei] });
    await server.send(imei, samples.slice(3));
    assert.deepEqual(await alarmsOf(imei), ["exit 09:03:00"]);
  });

  await t.step("old records and imported ones change nothing", async () => {
    const [imei] = await watched();
    await server.send(imei, fixesAt([0, 0], { startMs: START_MS + 3_600_000 }));
    await server.send(imei, fixesAt([0, 1000, 2000]));
    const body = asCsv(track([drive(minutes(2)), park(10)], { startMs: START_MS + 7_200_000 }));
    const imported = await fetch(`${server.url}/api/v1/triplog/import?imei=${imei}`, {
      method: "POST",
      body,
      headers: { authorization: `Bearer ${owner.token}` },
    });
    assert.equal((await imported.json()).data.trips, 1);
    assert.deepEqual(await alarmsOf(imei), []);
  });

  await t.step("a zone starts from where the unit is, and forgets while it is off", async () => {
    const imei = await addUnit();
    const samples = fixesAt([0, 0, 1000, 1000, 1000, 1000, 0, 0]);
    await server.send(imei, between(samples, 0, 2));
    const { id } = await owner.post("geofence/create", { ...CIRCLE, imeis: [imei] });
    await server.send(imei, between(samples, 2, 3));
    await owner.post("geofence/state", { ids: [id], active: false });
    await server.send(imei, between(samples, 3, 5));
    await owner.post("geofence/state", { ids: [id], active: true });
    await server.send(imei, between(samples, 5));
    assert.deepEqual(await alarmsOf(imei), ["enter 09:06:00"]);
  });

  await t.step(
    "a pause holds over midnight and a clock change, and only the chosen crossings alarm",
    async () => {
      const fields = { alarm_on: ["exit"], paused_hours: [{ day: 5, from: "22:00", to: "06:00" }] };
      const leavingAt = (time) =>
        alarmsAfter(fixesAt([0, 1000, 1000, 0, 0], { startMs: Date.parse(time) - 60_000 }), fields);
      assert.deepEqual(await leavingAt("2026-03-28T20:59:00Z"), ["exit 21:59:00"]);
      assert.deepEqual(await leavingAt("2026-03-29T03:59:00Z"), []);
      assert.deepEqual(await leavingAt("2026-03-29T04:00:00Z"), ["exit 06:00:00"]);
    },
  );

  await t.step("a polygon has its own edge, hollows included", async () => {
    const corners = [
      [-200, -500],
      [-200, 500],
      [300, 500],
      [300, -200],
      [900, -200],
      [900, 500],
      [1400, 500],
      [1400, -500],
      [-200, -500],
    ].map((at) => corner(...at));
    assert.deepEqual(await alarmsAfter(fixesAt([0, 100, 500, 700, 1000, 1200]), { corners }), [
      "exit 09:02:00",
      "enter 09:04:00",
    ]);
  });

  await t.step("a bad zone is refused with the reason", async () => {
    const [imei, id] = await watched();
    const refused = (fields, message) =>
      assertRefused(owner, "geofence/create", { ...CIRCLE, imeis: [imei], ...fields }, 422, message);
    await refused({ radius_m: 299 }, /at least 300 m/);
    await refused({ radius_m: 10_000 }, /at most 9,?999 m/);
    await refused(
      { corners: [corner(0, 0), corner(500, 500), corner(500, 0), corner(0, 500)] },
      /corner 1 crosses .* corner 3/,
    );
    await refused({ corners: [corner(0, 0), corner(500, 0), corner(0, 0)] }, /three corners/);
    await refused({ corners: [corner(0, 0), corner(500, 0), corner(900, 0)] }, /too small/);
    await refused({ corners: [corner(0, 0), corner(500_000, 0), corner(0, 900)] }, /200 km/);
    await refused({ alarm_on: [] }, /leaving, entering/);
    await refused({ imeis: [] }, /needs at least one unit/);
    await assertRefused(
      owner,
      "geofence/assign",
      { ids: [id], imeis: [imei], assigned: false },
      422,
      /needs at least one unit/,
    );
    for (let count = 1; count < 100; count++) {
      server.nowMs += 1000;
      await owner.post("geofence/create", { ...CIRCLE, imeis: [imei] });
    }
    await refused({}, /at most 100 geofences/);
  });

  await t.step(
    "zones are given to many units at once, and changed only by those who see them all",
    async () => {
      const [[imei, first], [, second]] = [await watched(), await watched()];
      const hidden = await server.addUnit(owner);
      await owner.post("user/update", { id: ann.id, rights: [] });
      await assertRefused(ann, "geofence/update", { id: first, name: "Mine" }, 403, /./);
      await owner.post("user/update", { id: ann.id, rights: ["editZones"] });
      await ann.post("geofence/update", { id: first, radius_m: 500 });
      await owner.post("geofence/assign", { ids: [first, second], imeis: [hidden], assigned: true });
      assert.deepEqual((await owner.get("geofence/list", { imei: hidden })).map(({ id }) => id), [
        first,
        second,
      ]);
      assert.deepEqual(
        await ann.get("geofence/get", { id: first }).then((
          zone,
        ) => [zone.imeis, zone.radius_m, zone.lat, zone.editable]),
        [[imei], 500, HOME.lat, false],
      );
      await assertRefused(ann, "geofence/delete", { ids: [first] }, 403, /units that you cannot see/);
      await server.send(hidden, fixesAt([0, 1000, 1000]));
      await owner.post("geofence/delete", { ids: [first, second] });
      assert.equal((await alarmsOf(hidden)).length, 2);
      assert.ok(!(await ann.get("alarm/list", { limit: -1 })).some((alarm) => alarm.imei === hidden));
    },
  );

  await t.step("an alarm of a private trip is its driver's alone", async () => {
    const [imei] = await watched();
    await server.send(imei, track([drive(minutes(2)), park(10)]));
    const [{ id }] = await owner.get("alarm/list", { imei });
    await ann.post("triplog/edit", { ids: await idsOf(ann, imei), type: "private", driver_id: ann.id });
    assert.deepEqual([await alarmsOf(imei), await alarmsOf(imei, ann)], [[], ["exit 09:00:40"]]);
    await assertRefused(owner, "alarm/acknowledge", { ids: [id] }, 404, /./);
    await ann.post("alarm/acknowledge", { ids: [id] });
    assert.deepEqual(await ann.get("alarm/list", { imei, open: 1 }), []);
  });
});

testWithShared("the receiver that stood still in Amsterdam raises nothing", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const fixes = amsterdam();
  const median = (field) => fixes.map((fix) => fix[field]).sort((a, b) => a - b)[fixes.length >> 1];
  const [lat, lon] = [median("lat"), median("lon")];
  const sparse = fixes.filter(({ atMs }, index) =>
    Math.floor(atMs / 300_000) !== Math.floor((fixes[index - 1]?.atMs ?? 0) / 300_000)
  );
  assert.ok(sparse.length >= 3);
  const thrown = (samples) =>
    samples.map((fix, index) => index === samples.length >> 1 ? { ...fix, lat: fix.lat + 0.018 } : fix);
  const eastM = 111_195 * Math.cos(lat * Math.PI / 180);
  const centres = [[0, 0], [300, 0], [-300, 0], [0, 300], [0, -300]].map(([y, x]) => ({
    lat: lat + y / 111_195,
    lon: lon + x / eastM,
  }));
  const imeis = await Promise.all(
    [fixes, sparse].flatMap((all) => [all, thrown(all)]).map(async (samples) => {
      const imei = await server.addUnit(owner);
      for (const centre of centres) {
        await owner.post("geofence/create", { ...CIRCLE, ...centre, radius_m: 300, imeis: [imei] });
      }
      await server.send(imei, samples);
      return imei;
    }),
  );
  assert.deepEqual(await owner.get("alarm/list"), []);

  const last = fixes.at(-1);
  await server.send(
    imeis[0],
    [1, 2].map((step) => ({ ...last, atMs: last.atMs + step * 60_000, lat: lat + 0.01 })),
  );
  assert.ok((await owner.get("alarm/list")).some(({ type }) => type === "geofence_exit"));
});

Deno.test("a private owner is asked what the unit is, starts a zone where it lies, and is told that nobody hears it", async () => {
  await using server = await TestServer.start();
  const owner = await server.account({ is_private_account: 1, personal_org_number: "811218-9876" });
  const open = await server.browse(owner.email);
  const textAt = async (path) => await (await open(path)).text();
  const send = async (path, fields) =>
    await (await open(path, { method: "POST", body: new URLSearchParams(fields) })).body?.cancel();

  const setup = `/user/edit-terminal/tracker?imei=${owner.imei}`;
  assert.match(await textAt(setup), /fitted in/);
  await send(setup, { action: "name", name: "Gull", vehicleType: "sailboat" });
  assert.doesNotMatch(await textAt(setup), /fitted in/);

  await server.send(owner.imei, fixesAt([0], { startMs: server.nowMs }));
  assert.match(await textAt("/user/realtime-tracking"), /Lying still/);
  assert.match(await textAt("/user/geofences/add-edit-geofences"), /value="59\.30*"/);

  await owner.post("geofence/create", { ...CIRCLE, imeis: [owner.imei] });
  assert.match(await textAt("/user/geofences"), /Nobody is sent the zone alarms of Gull/);
  await send("/user/geofences", { action: "own", id: (await owner.get("terminal/list"))[0].ID });
  assert.doesNotMatch(await textAt("/user/geofences"), /Nobody is sent/);
});
