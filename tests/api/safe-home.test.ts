import assert from "node:assert/strict";
import { carriedOff, HOUR_MS, MINUTE_MS, pass, settled, typesOf } from "../support/alarms.ts";
import { TestServer } from "../support/server.ts";
import { HOME, START_MS } from "../support/track.ts";

const DAILY = [0, 1, 2, 3, 4, 5, 6].map((id) => ({ id, time: "18:00" }));

Deno.test("safe return home", async (t) => {
  // Tuesday at 09:00.
  await using server = await TestServer.start({ nowMs: START_MS });
  let owner = await server.account();
  const { imei } = owner;
  await owner.post("alertconfig/settings/save", { imeis: [imei], types: [] });
  const put = async (path, fields) => {
    const { status, message } = await owner.call("PUT", `administration/safe-home/${path}`, {
      imei,
      ...fields,
    });
    return status === 200 ? null : message;
  };
  const standAt = (northM) => server.send(imei, carriedOff(server.nowMs, [northM]));

  await t.step("it needs a home and a schedule, and says what is wrong with them", async () => {
    assert.match(await put("toggle-status", { status: 1 }), /both a schedule and a home/);
    assert.match(await put("set-geofence", { radius: 299, address: "Solna" }), /at least 300 m/);
    assert.match(await put("set-geofence", { address: "Qqzzx" }), /address was not found/);
    assert.match(await put("set-geofence", { address: "x".repeat(51) }), /50/);
    assert.match(await put("schedule-alert", { schedule: [[], []], frequency: 2 }), /at least one day/);
    assert.match(await put("schedule-alert", { schedule: [{ id: 0, time: "18:10" }] }), /quarters/);
    assert.match(await put("schedule-alert", { schedule: DAILY, frequency: 4 }), /3/);
    assert.equal(await put("set-geofence", { address: "Solna" }), null);
    assert.ok((await owner.get("safe-home/list"))[0].centerLat > 59.33);

    await put("set-geofence", { centerLat: HOME.lat, centerLng: HOME.lon, radius: 400, address: "Home" });
    await put("schedule-alert", {
      schedule: JSON.stringify([DAILY]),
      frequency: 1,
      start_date: "2026-03-10",
      time_zone: "Europe/Stockholm",
    });
    assert.equal(await put("toggle-status", { status: 1 }), null);
    assert.partialDeepStrictEqual(await owner.get("safe-home/list"), [
      {
        imei,
        status: 1,
        address: "Home",
        radius: 400,
        frequency: 1,
        schedule: [DAILY],
        next_check_at: "2026-03-10T18:00:00+01:00",
      },
    ]);
  });

  await t.step("at its time a unit that is away or unknown alarms, and one at home does not", async () => {
    await pass(server, 9 * HOUR_MS - MINUTE_MS);
    assert.deepEqual(await typesOf(owner, imei), []);
    await pass(server, MINUTE_MS);
    assert.deepEqual(await typesOf(owner, imei), ["home_unknown"]);
    for (const northM of [390, 410]) {
      await pass(server, 23 * HOUR_MS);
      await standAt(northM);
      await pass(server, HOUR_MS);
    }
    assert.deepEqual(await typesOf(owner, imei), ["home_unknown", "not_home"]);
    assert.equal((await owner.get("terminal/latest-position", { imei })).Longitude, HOME.lon);
  });

  await t.step("checks that fell due while the server was down are made once, at its start", async () => {
    await server.stop();
    server.nowMs += 50 * HOUR_MS;
    await server.resume();
    await settled(server);
    await server.restart();
    await pass(server, 3 * MINUTE_MS);
    assert.deepEqual((await typesOf(owner, imei)).slice(2), ["home_unknown"]);
    assert.equal((await owner.get("safe-home/list"))[0].next_check_at, "2026-03-15T18:00:00+01:00");
  });

  await t.step("a unit that came home while the server was down gets the time to say so", async () => {
    await server.stop();
    server.nowMs += 24 * HOUR_MS;
    await server.resume();
    await pass(server, MINUTE_MS);
    await standAt(0);
    await pass(server, 5 * MINUTE_MS);
    assert.equal((await typesOf(owner, imei)).length, 3);
    assert.equal((await owner.get("safe-home/list"))[0].next_check_at, "2026-03-16T18:00:00+01:00");
  });

  await t.step("a fix at home that is dated ahead does not hide that the unit is away", async () => {
    await pass(server, 21 * HOUR_MS);
    await server.send(imei, carriedOff(server.nowMs + 2 * HOUR_MS, [0]));
    await standAt(1000);
    await pass(server, HOUR_MS);
    assert.deepEqual((await typesOf(owner, imei)).slice(3), ["not_home"]);
  });

  await t.step("it stops when it is turned off, for the unit or for the account", async () => {
    await put("toggle-status", { status: 0 });
    await pass(server, 24 * HOUR_MS);
    await put("toggle-status", { status: 1 });
    const operator = await server.staff("operator");
    const [{ id: account_id }] = await operator.get("staff/accounts/list");
    await operator.post("staff/accounts/switches", { account_id, safe_return_home: false });
    owner = await server.logIn(owner.email);
    await pass(server, 24 * HOUR_MS);
    assert.equal((await typesOf(owner, imei)).length, 4);
    assert.match(await put("toggle-status", { status: 0 }), /turned off for this account/);
    const page = await (await server.browse(owner.email))("/administration/safe-return-home");
    assert.equal(page.headers.get("location"), "/user/realtime-tracking");
  });
});
