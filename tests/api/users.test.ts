import assert from "node:assert/strict";
import { startSmtp } from "../support/mail.ts";
import { PASSWORD, TestServer } from "../support/server.ts";
import { DAY, drive, minutes, park, standInSilence, START_MS, track } from "../support/track.ts";

const listed = async (owner, id) =>
  (await owner.get("user/list", { limit: -1 })).user.find(({ ID }) => ID === id);
const imeisOf = async (user) => (await user.get("realtimetracking/list")).map(({ imei }) => imei);

Deno.test("an invited user chooses a password from the mail, and can log in by short name", async () => {
  await using smtp = await startSmtp();
  await using server = await TestServer.start({ env: { SMTP_URL: smtp.url } });
  const owner = await server.account();
  const person = {
    first_name: "Test",
    last_name: "Ny",
    email: "ny@test.example",
    short_name: "Ny_1",
    employee_number: 7,
    lang: "sv",
  };
  const { id } = await owner.post("user/add", { ...person, imeis: [owner.imei], rights: ["editZones"] });
  assert.partialDeepStrictEqual(await listed(owner, id), {
    invited: true,
    short_name: "ny_1",
    employee_number: "7",
    rights: ["editZones"],
  });
  const choose = (code) =>
    server.call("POST", "reset-password", { code, password: PASSWORD, password_confirmation: PASSWORD });

  const first = await smtp.next(person.email);
  assert.match(first.text, /Test Owner har bjudit in dig till Test AB/);
  server.nowMs += 6 * 86_400_000;
  await owner.post("user/invite", { id });
  server.nowMs += 86_400_000 - 1;
  const taken = await owner.call("POST", "user/add", { ...person, email: owner.email });
  assert.deepEqual(Object.keys(taken.errors), ["email", "short_name", "employee_number"]);
  server.nowMs += 1;
  assert.equal((await choose(first.code)).status, 422);
  assert.equal((await choose((await smtp.next(person.email)).code)).status, 200);
  assert.deepEqual(await imeisOf(await server.logIn("NY_1")), [owner.imei]);
});

Deno.test("changed access counts at once, and a new department resets the units", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const second = await server.addUnit(owner);
  const [north, south] = [
    await owner.post("department/create", { name: "North" }),
    await owner.post("department/create", { name: "South" }),
  ];
  const user = await server.addUser(owner, [owner.imei], { department_id: north.id });
  const after = async (
    fields,
  ) => (await owner.post("user/update", { id: user.id, ...fields }), await imeisOf(user));
  assert.deepEqual(await after({ first_name: "Renamed", department_id: north.id }), [owner.imei]);
  assert.deepEqual(await after({ department_id: south.id }), []);
  assert.deepEqual(await after({ department_id: north.id, imeis: [second] }), [second]);
  await owner.post("department/delete", { id: north.id });
  assert.deepEqual([await after({ department_id: null }), (await listed(owner, user.id)).department_id], [[
    second,
  ], null]);
});

Deno.test("removing a user ends their sessions, frees their names and keeps their trips", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const user = await server.addUser(owner, [owner.imei], { short_name: "gone" });
  await server.send(owner.imei, track([drive(60), park(10)]));
  await user.post("triplog/change-type", { ids: [(await user.trips(owner.imei))[0].id], type: "other" });
  const trips = await owner.trips(owner.imei);
  await owner.post("user/delete", { id: user.id });
  assert.equal((await user.call("GET", "realtimetracking/list")).status, 401);
  assert.deepEqual(await owner.trips(owner.imei), trips);
  await owner.post("user/add", {
    first_name: "Test",
    last_name: "Heir",
    email: user.email,
    short_name: "gone",
  });
});

Deno.test("nobody removes themselves or the last administrator, not even two at once", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  await owner.post("user/add", {
    first_name: "Not",
    last_name: "Yet",
    email: "invited@test.example",
    administrator: true,
  });
  assert.match((await owner.call("POST", "user/delete", { id: owner.id })).message, /cannot remove yourself/);
  assert.match(
    (await owner.call("POST", "user/update", { id: owner.id, administrator: false })).message,
    /at least one administrator/,
  );
  const second = await server.addUser(owner, [], { administrator: true });
  const answers = await Promise.all([
    owner.call("POST", "user/delete", { id: second.id }),
    second.call("POST", "user/delete", { id: owner.id }),
  ]);
  assert.equal(answers.filter(({ success }) => success).length, 1);
});

Deno.test("without the live map a user gets no live position by any call, whether by their flag or the account's switch", async () => {
  await using server = await TestServer.start({ nowMs: START_MS + minutes(4) * 1000 });
  const owner = await server.account();
  await server.send(owner.imei, track([drive(60), park(120), drive(60)]));
  const user = await server.addUser(owner, [owner.imei], { RealTimeMap: false });
  const operator = await server.staff("operator");
  const [{ id: account_id }] = await operator.get("staff/accounts/list");
  for (const who of [user, owner]) {
    await operator.post("staff/accounts/switches", { account_id, live_map: who === user });
    for (const call of ["list", "positions", "trail"]) {
      assert.equal(
        (await who.call("GET", `realtimetracking/${call}`, { imei: owner.imei, from: DAY, to: DAY })).status,
        403,
      );
    }
    const trips = await who.trips(owner.imei);
    assert.deepEqual(trips.map((trip) => [trip.ongoing, trip.stop_address]), [[false, "Årsta"], [
      true,
      null,
    ]]);
    assert.deepEqual(await who.get("triplog/route", { id: trips[1].id }), []);
  }
});

Deno.test("an administrator limited to working hours sees no places from other times, except of their own units", async () => {
  // Tuesday 09:00 and 19:00 in Stockholm.
  await using server = await TestServer.start({ nowMs: START_MS + 11 * 3_600_000 });
  const owner = await server.account();
  const own = await server.addUnit(owner);
  for (const imei of [owner.imei, own]) {
    await server.send(imei, track([drive(60), park(10), standInSilence(36_000), drive(60), park(10)]));
  }
  const view_hours = [0, 1, 2, 3, 4].map((day) => ({ day, from: "8:00", to: "17.00" }));
  const boss = await server.addUser(owner, [own], { administrator: true, view_hours });
  const live = async () =>
    Object.fromEntries(
      (await boss.get("realtimetracking/list")).map((unit) => [unit.imei, [unit.state, unit.lat !== null]]),
    );
  assert.deepEqual(await live(), { [owner.imei]: ["hidden", false], [own]: ["parked", true] });

  // Choosing a zone in which the evening is daytime reveals nothing.
  const search = { imei: owner.imei, from: DAY, to: DAY };
  const trips = await boss.get("triplog/list", search, { TimeZone: "America/New_York" });
  assert.deepEqual(trips.map((trip) => [trip.distance_m, trip.start_address, trip.stop_lat !== null]), [[
    600,
    "Årsta",
    true,
  ], [600, null, false]]);
  assert.deepEqual((await boss.get("triplog/routes", search)).map(({ points }) => points.length), [7, 0]);
  assert.equal((await boss.get("realtimetracking/positions", search)).length, 7);
  assert.deepEqual(await boss.get("realtimetracking/trail", search), []);
  // The next morning it still stands where the evening's trip ended.
  server.nowMs += 13 * 3_600_000;
  assert.deepEqual((await live())[owner.imei], ["hidden", false]);
  await server.send(owner.imei, track([park(10)], { startMs: server.nowMs }));
  assert.deepEqual((await live())[owner.imei], ["parked", true]);
});

Deno.test("a limited administrator cannot lift their own limit, and a changed address is told to the old one", async () => {
  await using smtp = await startSmtp();
  await using server = await TestServer.start({ env: { SMTP_URL: smtp.url } });
  const owner = await server.account();
  const view_hours = [{ day: 0, from: "08:00", to: "17:00" }];
  const boss = await server.addUser(owner, [], { administrator: true, view_hours });
  const own = async (fields) => (await boss.call("POST", "user/update", { id: boss.id, ...fields })).status;
  assert.deepEqual([
    await own({ view_hours: null }),
    await own({ imeis: [owner.imei] }),
    await own({ view_hours, first_name: "Boss" }),
  ], [422, 422, 200]);
  await owner.post("user/update", { id: boss.id, view_hours: null, email: "moved@test.example" });
  assert.match(
    (await smtp.next(boss.email)).text,
    /Test Owner has changed your e-mail address.*moved@test\.example/,
  );
});
