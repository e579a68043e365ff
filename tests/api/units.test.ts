import assert from "node:assert/strict";
import { countSetAside } from "@/domain/tracking/mod.ts";
import { OPERATOR } from "@/domain/kernel/mod.ts";
import { allConfirmed, commandsOf, listeningTracker, obedientTracker } from "../support/commands.ts";
import { startSmtp } from "../support/mail.ts";
import { newImei, registration, TestServer } from "../support/server.ts";
import { DAY, drive, HOME, park, START_MS, track } from "../support/track.ts";

const HOUR_MS = 3_600_000;
const tripAt = (startMs) => track([drive(120), park(10)], { startMs });

Deno.test("a unit keeps every field, an edit changes only those it gives, and bad ones are named", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { id: projectId } = await owner.post("project/create", { name: "Jetty" });
  const fields = {
    ...{
      name: "Digger",
      vehicle_type: "excavator",
      marker_icon: "tractor",
      marker_colour: "red",
      vehicle_model: "Test 3",
      colour: "Yellow",
    },
    ...{
      fuel: "diesel",
      co2_grams_per_km: 900,
      horsepower: 120,
      odometer_m: 5000,
      operating_hours: 12.5,
      private_car: false,
    },
    ...{
      obd_port_type: "J1939",
      obd_port_placement: "Cab",
      tracker_placement: "Under the seat",
      default_trip_type: "other",
    },
    ...{
      inspection_months: 12,
      next_inspection: "2027-01-31",
      project_ids: [projectId],
      working_hours: [{ day: 5, from: "22:00", to: "06:00" }],
    },
  };
  const imei = await server.addUnit(owner, {
    ...fields,
    registration_number: "abc 12d",
    vin: "yv1 abc",
    consumption_per_10km: "2,5",
  });
  await owner.post("terminal/edit", { imei, colour: "" });
  assert.partialDeepStrictEqual(await owner.get("terminal/get", { imei }), {
    ...fields,
    colour: null,
    registration_number: "ABC12D",
    vin: "YV1ABC",
    consumption_per_10km: 2.5,
  });
  assert.partialDeepStrictEqual(await owner.get("terminal/find", { registration_number: "Abc 12D" }), {
    Name: "Digger",
    Imei: imei,
    isLocked: false,
  });
  assert.match(
    (await owner.call("GET", "terminal/find", { registration_number: "XYZ" })).message,
    /Could not find an active vehicle/,
  );
  const open = await server.browse(owner.email);
  for (
    const path of [
      "/user/edit-terminal-list",
      "/user/realtime-tracking",
      "/administration/safe-return-home",
      "/user/car-schedule",
    ]
  ) {
    for (
      const [q, shown] of [
        ["xyz 987", /Could not find an active vehicle/],
        ["AB12345", /Could not find an active vehicle/],
        ["Crane 12", /No unit matches/],
        ["abc 12d", /Digger/],
        ["abc-12d", /Digger/],
      ]
    ) {
      // An island's props hold all its texts.
      assert.match(
        (await (await open(`${path}?q=${q}`)).text()).replaceAll(/<[^>]*>/g, ""),
        shown,
        `${path} ${q}`,
      );
    }
  }

  const { errors } = await owner.call("POST", "terminal/edit", {
    imei,
    name: " ",
    registration_number: "AB-1",
    fuel: "coal",
    working_hours: [],
  });
  assert.deepEqual(Object.keys(errors).sort(), ["fuel", "name", "registration_number", "working_hours"]);
  assert.deepEqual(
    Object.keys((await owner.call("POST", "terminal/edit", { imei, tag_ids: [projectId] })).errors),
    ["tag_ids"],
  );
});

Deno.test("a plate changes twice in 24 hours, and the last 50 names are kept", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = owner;
  const plate = async (registration_number) =>
    (await owner.call("POST", "terminal/edit", { imei, registration_number })).status;
  assert.equal(await plate("AAA111"), 200);
  server.nowMs += HOUR_MS;
  assert.deepEqual(
    [await plate("BBB222"), await plate("bbb 222"), await plate("CCC333"), await plate(null)],
    [200, 200, 422, 422],
  );
  server.nowMs += 23 * HOUR_MS;
  assert.deepEqual([await plate("CCC333"), await plate("DDD444")], [200, 422]);

  for (let number = 1; number <= 52; number++) {
    await owner.post("terminal/edit", { imei, name: `Name ${number}` });
  }
  const names = await owner.get("terminal/name-history", { imei });
  assert.deepEqual([names.length, names[0].from, names[49].to, names[49].by_name], [
    50,
    "Name 2",
    "Name 52",
    "Test Owner",
  ]);
});

Deno.test("the connection shows the newest of each value, and the setup SMS has the APN, host and port", async () => {
  await using server = await TestServer.start({ env: { TRACKER_PUBLIC_HOST: "gps.test.example" } });
  const owner = await server.account();
  const { imei } = owner;
  assert.partialDeepStrictEqual(await owner.get("terminal/connection", { imei }), {
    online: false,
    last_contact: null,
    external_power_mv: null,
  });
  using tracker = await listeningTracker(server, imei);
  const io = (...pairs) => pairs.map(([id, value]) => ({ id, width: 2, value }));
  await tracker.send([{ atMs: START_MS + 1000, ...HOME, io: io([66, 12_600], [2, 1]) }, {
    atMs: START_MS,
    io: io([66, 14_000], [21, 4], [3, 0]),
  }]);
  await server.drained();
  assert.partialDeepStrictEqual(await owner.get("terminal/connection", { imei }), {
    ...{
      online: true,
      last_contact: "2026-03-10T15:00:00+01:00",
      external_power_mv: 12_600,
      mobile_signal: 4,
    },
    inputs: [{ on: null }, { on: true }, { on: false }],
  });
  await owner.post("terminal/edit", { imei, apn: "Internet.Test" });
  assert.deepEqual(await owner.get("terminal/setup-sms", { imei }), {
    messages: [
      `  setparam 2001:internet.test;2004:gps.test.example;2005:${server.trackerAddress.port};2006:0`,
    ],
    loopback_only: true,
  });
});

Deno.test("a replaced tracker leaves the history, and the new one gets the settings but not the outputs", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  await server.send(owner.imei, tripAt(START_MS));
  await owner.post("terminal/send-interval", { imei: owner.imei, interval: 20 });
  await owner.post("terminal/output", { imei: owner.imei, output: 1, on: true });
  using old = await listeningTracker(server, owner.imei);
  await old.hears(1);
  const { imei } = await server.stock();
  assert.deepEqual(
    Object.keys(
      (await owner.call("POST", "terminal/replace", { imei: owner.imei, new_imei: newImei() })).errors,
    ),
    ["new_imei"],
  );
  await owner.post("terminal/replace", { imei: owner.imei, new_imei: imei });
  await old.closed;
  await assert.rejects(server.connect(owner.imei), /refused/);

  using tracker = await obedientTracker(server, imei);
  // What it recorded on the bench is not the unit's.
  await tracker.send([...tripAt(server.nowMs - HOUR_MS), ...tripAt(server.nowMs + 1000)].slice(8));
  await tracker.hears(2);
  await tracker.settled();
  await server.drained();
  assert.deepEqual(await commandsOf(owner, imei, "stage"), ["unanswered", "cancelled", "confirmed"]);
  assert.deepEqual([tracker.firmware.parameters.get(10_050), tracker.firmware.outputs[0]], ["20", false]);
  const trips = await owner.trips(imei);
  assert.deepEqual([trips.length, trips[1].odometer_start_m], [2, trips[0].odometer_stop_m]);
  assert.deepEqual(await owner.trips(owner.imei), trips);
  assert.equal((await countSetAside(server.deps, OPERATOR, {})).value.inNoUnit, 6);
});

Deno.test("a released tracker gets a new code, and what it recorded before never reaches its next owner", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei, claimCode } = await server.stock({ withClaimCode: true });
  await owner.post("terminal/add", { imei, name: "Sold van", claim_code: claimCode });
  await owner.post("terminal/output", { imei, output: 1, on: true });
  const archived = await owner.post("terminal/archive", { imei });
  assert.deepEqual((await owner.get("realtimetracking/list")).map(({ name }) => name), ["Test van"]);
  assert.deepEqual((await owner.get("terminal/list", { archived: true })).map(({ Imei }) => Imei), [
    archived.imei,
  ]);
  await assert.rejects(server.connect(archived.imei), /refused/);

  const operator = await server.staff("operator");
  assert.equal(
    (await server.call("POST", "register-account", registration({ Imei: imei, claim_code: claimCode })))
      .status,
    422,
  );
  // Taking it out of the stock and back must not make it forget.
  await operator.post("staff/stock/remove", { imei });
  await operator.post("staff/stock/add", { imeis: [imei] });
  server.nowMs += HOUR_MS;
  const form = registration({ Imei: imei });
  await server.call("POST", "register-account", form);
  const buyer = await server.logIn(form.userName);

  using tracker = await listeningTracker(server, imei);
  await tracker.send([...tripAt(START_MS), ...tripAt(server.nowMs)]);
  await server.drained();
  const starts = async (user, imei) => (await user.trips(imei)).map(({ start_at }) => start_at.slice(11, 16));
  assert.deepEqual(
    [await starts(owner, archived.imei), await starts(owner, imei), await starts(buyer, imei)],
    [["09:00"], ["09:00"], ["16:00"]],
  );
  assert.deepEqual([await tracker.settled(), await commandsOf(buyer, imei)], [[], []]);
});

Deno.test("a tracker that is kept is the account's alone, and a tracker brings an archived unit back", async () => {
  await using server = await TestServer.start();
  const [owner, other] = [await server.account(), await server.account()];
  const { imei, claimCode } = await server.stock({ withClaimCode: true });
  await owner.post("terminal/add", { imei, name: "Old van", claim_code: claimCode });
  await owner.post("ble-settings/add", { mac: "282C02410001", name: "Sensor", imei });
  const archived = await owner.post("terminal/archive", { imei, keep_tracker: true });
  assert.equal((await owner.get("ble-settings/list"))[0].state, "unpaired");
  assert.deepEqual(await owner.get("terminal/spares"), [{ imei, model: null }]);
  assert.match(
    (await other.call("POST", "terminal/add", { imei, name: "Mine", claim_code: claimCode })).message,
    /already in use/,
  );
  assert.equal((await other.call("POST", "terminal/spares/release", { imei })).status, 404);

  await owner.post("terminal/replace", { imei: archived.imei, new_imei: imei });
  assert.partialDeepStrictEqual(await owner.get("terminal/get", { imei }), {
    name: "Old van",
    archived_at: null,
  });
  assert.deepEqual(await owner.get("terminal/spares"), []);
  using _tracker = await obedientTracker(server, imei);
  await owner.post("terminal/recommended-settings", { imei });
  await owner.post("terminal/archive", { imei, keep_tracker: true });
  await owner.post("terminal/spares/release", { imei });
  const { claim_code } =
    (await (await server.staff("operator")).get("staff/stock/list", { search: imei }))[0];
  assert.notEqual(claim_code, claimCode);
  await other.post("terminal/add", { imei, name: "Mine", claim_code });
  await allConfirmed(other, imei);
});

Deno.test("a holder has the unit for dated periods that never overlap, and is given access to it", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = owner;
  const [first, second] = [await server.addUser(owner, []), await server.addUser(owner, [])];
  const add = (user, period) =>
    owner.call("POST", "terminal/holders/add", { imei, user_id: user.id, ...period });
  await add(first, { from: "2026-01-01" });
  assert.equal((await first.get("terminal/list")).length, 1);
  const tooMany = { imeis: Array(3001).fill(imei), all_users: true };
  assert.match((await owner.call("POST", "terminal/share", tooMany)).message, /3.?000/);
  assert.deepEqual([
    (await add(second, { from: "2026-02-01", to: "2026-02-02" })).status,
    (await add(await server.account(), {})).status,
  ], [422, 422]);
  const { holders } = (await add(second, {})).data;
  assert.deepEqual(holders.map(({ from, to }) => [from, to]), [["2026-01-01", "2026-03-09"], [DAY, null]]);
  assert.equal(
    (await owner.call("POST", "terminal/holders/end", { imei, id: holders[0].id, to: DAY })).status,
    422,
  );
  await owner.post("terminal/holders/end", { imei, id: holders[1].id });
  assert.deepEqual(
    (await owner.post("terminal/holders/delete", { imei, id: holders[0].id })).holders.map(({ to }) => to),
    [DAY],
  );
});

Deno.test("a lock keeps out even the administrator, names the locker, and is lifted only by them or support", async () => {
  await using smtp = await startSmtp();
  await using server = await TestServer.start({ env: { SMTP_URL: smtp.url } });
  const owner = await server.account();
  const { imei } = owner;
  await server.send(imei, tripAt(START_MS));
  const [{ id: tripId }] = await owner.trips(imei);
  const driver = await server.addUser(owner, [imei]);
  assert.match(
    (await driver.call("POST", "terminal/lock", { imei })).message,
    /Only a benefit car or a private car/,
  );
  await owner.post("terminal/edit", { imei, private_car: true });
  await driver.post("terminal/lock", { imei });
  assert.equal((await smtp.next(driver.email)).subject, "Test van is locked");

  const days = { imei, from: DAY, to: DAY };
  for (
    const [method, path] of [
      ["GET", "triplog/list"],
      ["GET", "triplog/routes"],
      ["GET", "realtimetracking/positions"],
      ["GET", "realtimetracking/trail"],
      ["GET", "terminal/connection"],
      ["POST", "terminal/edit"],
      ["POST", "terminal/archive"],
      ["POST", "terminal/unlock"],
    ]
  ) {
    const { status, message } = await owner.call(method, path, days);
    assert.deepEqual([status, /locked by Test Driver/.test(message)], [403, true], path);
  }
  assert.equal((await owner.call("GET", "triplog/route", { id: tripId })).status, 404);
  assert.deepEqual(await owner.get("triplog/list", { from: DAY, to: DAY }), []);
  assert.partialDeepStrictEqual(await owner.get("realtimetracking/list"), [{
    state: "hidden",
    lat: null,
    at: null,
  }]);
  assert.partialDeepStrictEqual(await owner.get("terminal/list"), [{
    isLocked: true,
    lock: { name: "Test Driver" },
  }]);
  const session = await server.browse(owner.email);
  for (const path of ["edit-terminal", "create-triplog"]) {
    const response = await session(`/user/${path}?imei=${imei}`);
    assert.deepEqual(
      [response.status, /locked by Test Driver/.test(await response.text())],
      [403, true],
      path,
    );
  }
  // The user's form sends the locked unit back with the rest.
  await owner.post("user/update", { id: driver.id, imeis: [imei] });
  assert.equal((await driver.trips(imei)).length, 1);

  await driver.post("terminal/unlock", { imei });
  assert.equal((await smtp.next(driver.email)).subject, "Test van is unlocked");
  await driver.post("terminal/lock", { imei });
  await smtp.next(driver.email);
  assert.equal(
    (await (await server.staff("reseller")).call("POST", "staff/accounts/unlock-unit", { imei })).status,
    403,
  );
  await (await server.staff("support")).post("staff/accounts/unlock-unit", { imei });
  assert.match((await smtp.next(driver.email)).text, /Test support at support has unlocked Test van/);
  assert.deepEqual(
    (await owner.get("terminal/lock-log", { imei })).map(({ locked, by_support }) => [locked, by_support]),
    [[true, false], [false, false], [true, false], [false, true]],
  );
  assert.equal((await owner.trips(imei)).length, 1);
});

Deno.test("the operator sees refused trackers with the reason, until they are in a unit", async () => {
  await using server = await TestServer.start();
  const [owner, operator] = [await server.account(), await server.staff("operator")];
  const [unknown, { imei: inStock }] = [newImei(), await server.stock()];
  for (const imei of [unknown, inStock, unknown]) await assert.rejects(server.connect(imei));
  const refused = async () =>
    (await operator.get("staff/refused-trackers")).map((
      { imei, reason, attempts },
    ) => [imei, reason, attempts]);
  assert.deepEqual(await refused(), [[unknown, "notInStock", 2], [inStock, "inNoUnit", 1]]);
  await owner.post("terminal/add", { imei: inStock, name: "Van" });
  assert.equal((await refused()).length, 1);
});
