import assert from "node:assert/strict";
import { teltonika } from "@/adapters/trackers/teltonika/mod.ts";
import { removeOldReadings } from "@/domain/bluetooth/mod.ts";
import { allConfirmed, listeningTracker, obedientTracker } from "../support/commands.ts";
import { TestServer } from "../support/server.ts";
import { frameBytes, testWithShared } from "../support/shared.ts";
import { DAY, HOME, north } from "../support/track.ts";

const DAY_MS = 86_400_000;
const sensorMac = (number) => `282C0241000${number}`;
const io = (...values) => values.map(([id, width, value]) => ({ id, width, value }));

function heard(...macs) {
  const list = Uint8Array.of(1, ...macs.flatMap((mac) => [11, 0, 1, 200, 1, 6, ...Uint8Array.fromHex(mac)]));
  return io([548, list.length, list]);
}

async function pairedSensor(server, owner, mac = sensorMac(1)) {
  await owner.post("ble-settings/add", { mac, name: "Cold box", imei: owner.imei });
  using _tracker = await obedientTracker(server, owner.imei);
  await allConfirmed(owner, owner.imei);
  return mac;
}

async function sendFrame(server, imei, id) {
  using tracker = await server.connect(imei);
  await tracker.write(frameBytes(id));
  await tracker.read(4);
  await server.drained();
}

Deno.test("a MAC is taken in any spelling, tells a sensor from a tag, and belongs to one account", async () => {
  await using server = await TestServer.start();
  const [owner, other] = [await server.account(), await server.account()];
  assert.partialDeepStrictEqual(
    await owner.post("ble-settings/add", { mac: "28:2c:02:41:0a:1b", name: "A" }),
    { SerialNumber: "282C02410A1B", kind: "sensor" },
  );
  assert.equal((await owner.post("ble-settings/add", { mac: "41-41-41-42-41-41", name: "B" })).kind, "tag");
  const refusal = async (path, fields) =>
    (await other.call("POST", `ble-settings/${path}`, { name: "C", ...fields })).message;
  assert.equal(await refusal("add", { mac: "282c02410a1b" }), "This MAC address is already in use.");
  assert.match(await refusal("add", { mac: "282C02410A1" }), /twelve characters/);
  assert.equal(await refusal("pair", {}), "Enter the MAC address. Choose the unit to pair it with.");
  assert.equal(
    await refusal("pair", { mac: "282C02410A1B", imei: other.imei }),
    "This sensor or tag is not registered.",
  );
  await owner.post("ble-settings/delete", { mac: "282C02410A1B" });
  await other.post("ble-settings/add", { mac: "282C02410A1B", name: "C" });
});

Deno.test("four sensors can be paired, each pending until the tracker confirms; disabling unpairs them", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = owner;
  const second = await server.addUnit(owner);
  for (const number of [1, 2, 3, 4, 5]) {
    await owner.post("ble-settings/add", { mac: sensorMac(number), name: `Sensor ${number}` });
  }
  for (const number of [1, 2, 3, 4]) await owner.post("ble-settings/pair", { mac: sensorMac(number), imei });
  const pair = async (number, imei) =>
    (await owner.call("POST", "ble-settings/pair", { mac: sensorMac(number), imei })).message;
  assert.deepEqual([await pair(5, imei), await pair(1, second)], [
    "All 4 sensor slots are taken.",
    "The sensor is already paired with another tracker.",
  ]);
  const states = async () =>
    (await owner.get("ble-settings/list")).toSorted((a, b) => a.Name.localeCompare(b.Name)).map(({ state }) =>
      state
    );
  assert.deepEqual(await states(), [...Array(4).fill("pending"), "unpaired"]);

  using tracker = await obedientTracker(server, imei);
  await allConfirmed(owner, imei);
  assert.deepEqual([await states(), tracker.firmware.sensors], [
    [...Array(4).fill("paired"), "unpaired"],
    [1, 2, 3, 4].map(sensorMac),
  ]);
  await owner.post("ble-settings/unpair", { mac: sensorMac(2) });
  await owner.post("ble-settings/pair", { mac: sensorMac(5), imei });
  await allConfirmed(owner, imei);
  assert.deepEqual(tracker.firmware.sensors, [1, 5, 3, 4].map(sensorMac));
  assert.deepEqual((await owner.get("ble-settings/unpaired-sensors")).map(({ Name }) => Name), ["Sensor 2"]);

  await owner.post("ble-settings/disable", { imei });
  await allConfirmed(owner, imei);
  assert.deepEqual([
    await states(),
    tracker.firmware.parameters.get(800),
    tracker.firmware.parameters.get(1350),
  ], [Array(5).fill("unpaired"), "0", "0"]);
});

Deno.test("a pairing that the tracker refuses is never paired, and gives the sensor no readings", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  await owner.post("ble-settings/add", { mac: sensorMac(1), name: "Sensor", imei: owner.imei });
  using tracker = await listeningTracker(
    server,
    owner.imei,
    (text) => text.startsWith("setparam") ? "New value" : `Param ID:${text.match(/\d+/)} doesn't exist`,
  );
  await tracker.hears(4);
  await tracker.send([{ atMs: server.nowMs + 1000, io: io([25, 2, 2150]) }]);
  await tracker.settled();
  await server.drained();
  assert.partialDeepStrictEqual(await owner.get("ble-settings/get", { mac: sensorMac(1) }), {
    state: "refused",
    reading: null,
    paired_with: { command: { status: "refused" } },
  });
});

Deno.test("readings keep temperature, humidity and door, show an error code as none, and end at 30 days", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const mac = await pairedSensor(server, owner);
  const startMs = server.nowMs;
  const at = (seconds, ...values) => ({ atMs: startMs + seconds * 1000, ...HOME, io: io(...values) });
  const samples = [
    at(-60, [25, 2, 999]),
    at(0, [25, 2, 65_536 - 1850], [86, 2, 455], [29, 1, 80]),
    at(60, [25, 2, 32_767], [86, 2, 65_535], [29, 1, 0]),
    at(120, [10_800, 2, 410], [10_808, 1, 0]),
    at(125, [10_800, 2, 420], [10_808, 1, 1]),
    at(130, [10_800, 2, 430], [10_808, 1, 1]),
    at(180, [26, 2, 2000]),
  ];
  await server.send(owner.imei, samples.toReversed());
  await server.send(owner.imei, samples);
  const readings = async () =>
    (await owner.get("ble-settings/readings", { mac })).map((
      one,
    ) => [one.temperature_c, one.humidity_percent, one.door_open, one.battery_percent]);
  assert.deepEqual(await readings(), [[-18.5, 45.5, null, 80], [null, null, null, null], [
    4.1,
    null,
    true,
    null,
  ], [4.3, null, false, null]]);
  await owner.post("ble-settings/edit", { mac, counts_tenths: true });
  assert.equal((await owner.get("ble-settings/get", { mac })).reading.temperature_c, 43);

  server.nowMs += 30 * DAY_MS + 100_000;
  Object.assign(owner, await server.logIn(owner.email));
  assert.equal((await readings()).length, 2);
  await server.send(owner.imei, [{ atMs: server.nowMs += DAY_MS, io: io([25, 2, 100]) }]);
  await removeOldReadings(server.deps, new AbortController().signal);
  assert.equal((await Array.fromAsync(server.deps.store.list({ prefix: ["sensorReadings"] }))).length, 1);
  assert.deepEqual(await readings(), [[10, null, null, null]]);
});

for (
  const [id, temperature, shown] of [["traccar-44", -11.87, /-11\.9\s?°C · 73% · Door open/], [
    "traccar-18",
    null,
    /No reading ·/,
  ]]
) {
  testWithShared(`the public frame ${id} gives its reading in the API and on the page`, async () => {
    await using server = await TestServer.start({
      nowMs: teltonika.read(frameBytes(id), null).records[0].atMs,
    });
    const owner = await server.account();
    const mac = await pairedSensor(server, owner);
    await sendFrame(server, owner.imei, id);
    assert.equal((await owner.get("ble-settings/get", { mac })).reading.temperature_c, temperature);
    assert.match(
      await (await (await server.browse(owner.email))(`/user/edit-terminal/bluetooth?mac=${mac}`)).text(),
      shown,
    );
  });
}

Deno.test("a user without access to a sensor's tracker can see the sensor but not change it", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const mac = await pairedSensor(server, owner);
  const rights = ["editUnits"];
  const [withSensor, withUnit, withNeither] = [
    await server.addUser(owner, [], { rights, macs: [mac] }),
    await server.addUser(owner, [owner.imei], { rights }),
    await server.addUser(owner, [], { rights }),
  ];
  assert.partialDeepStrictEqual(await withSensor.get("ble-settings/get", { mac }), {
    state: "paired",
    paired_with: null,
  });
  for (const path of ["edit", "unpair"]) {
    const { status, message } = await withSensor.call("POST", `ble-settings/${path}`, { mac, name: "Mine" });
    assert.deepEqual([status, /Contact your administrator/.test(message)], [403, true]);
    assert.equal((await withNeither.call("POST", `ble-settings/${path}`, { mac, name: "Mine" })).status, 404);
  }
  await withUnit.post("ble-settings/edit", { mac, name: "Freezer" });
  await owner.post("user/update", { id: withSensor.id, imeis: [owner.imei] });
  assert.partialDeepStrictEqual((await owner.get("user/list")).user.find(({ ID }) => ID === withSensor.id), {
    imeis: [owner.imei],
    macs: [mac],
  });
});

Deno.test("a tag is where one of the account's own trackers last heard it, unless that unit is locked", async () => {
  await using server = await TestServer.start();
  const [owner, stranger] = [await server.account(), await server.account()];
  const second = await server.addUnit(owner, { name: "Second van", private_car: true });
  const mac = "BABBF3630055";
  await owner.post("ble-settings/add", { mac, name: "Drill" });
  const hear = (imei, minutesAgo, place) =>
    server.send(imei, [{
      atMs: server.nowMs - minutesAgo * 60_000,
      ...place,
      ignition: false,
      io: heard("AAAAAAAAAAAA", mac),
    }]);
  const position = async () => (await owner.get("ble-settings/get", { mac })).position;
  await hear(second, 10, north(1000));
  await hear(owner.imei, 20, HOME);
  await hear(stranger.imei, 1, north(9000));
  assert.partialDeepStrictEqual(await position(), { heard_by: "Second van", signal_dbm: -56, lon: HOME.lon });
  await hear(owner.imei, 5, {});
  assert.partialDeepStrictEqual(await position(), { heard_by: "Test van", ...HOME });
  const liveMap = async () =>
    await (await (await server.browse(owner.email))("/user/realtime-tracking")).text();
  assert.match(await liveMap(), /"imei":"BABBF3630055","name":"Drill".*?"position":\{"lat":59\.3,/);

  await hear(second, 2, north(1000));
  await (await server.addUser(owner, [second])).post("terminal/lock", { imei: second });
  assert.equal(await position(), null);
  assert.doesNotMatch(await liveMap(), /59\.308/);
});

Deno.test("a driver tag is assigned for dated periods, in either byte order, and an unknown one is listed", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const [first, second] = [
    await server.addUser(owner, []),
    await server.addUser(owner, [], { first_name: "Second" }),
  ];
  const show = (id, hex) =>
    server.send(owner.imei, [{ atMs: server.nowMs += 1000, io: io([id, 8, Uint8Array.fromHex(hex)]) }]);
  await show(78, "0000000000000000");
  await show(78, "01a2b3c4d50000ef");
  await show(207, "0000001122334455");
  const unknown = async () =>
    (await owner.get("driver-identification/unknown")).map(({ tag_id, seen_in }) => `${tag_id} ${seen_in}`);
  assert.deepEqual(await unknown(), ["01A2B3C4D50000EF Test van", "0000001122334455 Test van"]);

  const assign = (tag_id, user, period) =>
    owner.call("POST", "driver-identification/assign", { tag_id, user_id: user.id, ...period });
  await assign("ef 00 00 d5 c4 b3 a2 01", first, { from: "2026-01-01" });
  await assign("1122334455", first, { from: "2026-01-01", to: "2026-03-09" });
  assert.deepEqual(await unknown(), ["0000001122334455 Test van"]);
  assert.match(
    (await assign("1122334455", second, { from: "2026-03-09" })).message,
    /overlaps the period 2026-01-01 – 2026-03-09/,
  );
  await assign("0000001122334455", second, {});
  await assign("01A2B3C4D50000EF", second, { from: "2026-04-01" });
  assert.deepEqual(await unknown(), []);
  const periods = (await owner.get("driver-identification/list")).flatMap(({ tenures }) =>
    tenures.map(({ name, from, to }) => `${name} ${from} ${to}`)
  );
  assert.deepEqual(periods, [
    "Test Driver 2026-01-01 2026-03-31",
    "Second Driver 2026-04-01 null",
    "Test Driver 2026-01-01 2026-03-09",
    `Second Driver ${DAY} null`,
  ]);
});

Deno.test("a lock on a car hides its sensor's readings", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = owner;
  const mac = await pairedSensor(server, owner);
  await server.send(imei, [{ atMs: server.nowMs, ...HOME, io: io([25, 2, 450]) }], 0x8e);
  const reading = async (user) => (await user.get("ble-settings/get", { mac })).reading;
  assert.equal((await reading(owner)).temperature_c, 4.5);

  await owner.post("terminal/edit", { imei, private_car: true });
  const driver = await server.addUser(owner, [imei]);
  await driver.post("terminal/lock", { imei });
  assert.deepEqual([await reading(owner), (await reading(driver)).temperature_c], [null, 4.5]);
  assert.equal((await owner.call("GET", "ble-settings/readings", { mac })).status, 403);
});
