import assert from "node:assert/strict";
import { crc16X25 } from "@/adapters/trackers/crc.ts";
import { encodeFrame } from "@/adapters/trackers/gt06/frame.ts";
import { gt06 } from "@/adapters/trackers/gt06/mod.ts";
import { gpsBlock, SimulatedGt06 } from "@/adapters/trackers/gt06/simulator.ts";
import { BadFrame } from "@/adapters/trackers/protocol.ts";
import { encodeDatagram } from "@/adapters/trackers/teltonika/encode.ts";
import { teltonika } from "@/adapters/trackers/teltonika/mod.ts";
import { toTrackerRecord } from "@/adapters/trackers/teltonika/record.ts";
import { avlRecordOf, SimulatedTracker } from "@/adapters/trackers/teltonika/simulator.ts";
import { decodeDatagram, serveDatagrams } from "@/adapters/trackers/teltonika/udp.ts";
import { beaconsIn } from "@/domain/tracking/mod.ts";
import { dispatchCommands } from "@/domain/commands/mod.ts";
import { findInstallation } from "@/domain/devices/mod.ts";
import { commandsOf, untilStatuses } from "../support/commands.ts";
import { eventually, measured, newImei, TestServer } from "../support/server.ts";
import { frameBytes, publicFrames, testWithShared } from "../support/shared.ts";
import { DAY, drive, HOME, minutes, park, START_MS, track } from "../support/track.ts";

const TIME = { nowMs: START_MS, utcOffsetMs: 0 };
const CELL = [0, 240, 1, 0, 1, 0, 0, 1];
const gt06Address = (server) => ({ hostname: "127.0.0.1", port: server.milsten.services.site.gt06Port });
const readGt06 = (type, content, time = TIME) => gt06.read(encodeFrame(type, 1, content), null, time);

testWithShared("the public beacon lists give their tags", () => {
  const beacons = (id) => beaconsIn(teltonika.read(frameBytes(id), null).records[0]);
  assert.deepEqual(beacons("traccar-2").map(({ id, signalDbm }) => `${id} ${signalDbm}`), [
    "BABBF3630055 -58",
    "345655556569 -54",
    "467975425450 -47",
    "FA54BA8D0055 -55",
    "CABBF3630055 -49",
  ]);
  assert.deepEqual(beacons("traccar-4"), [{ id: "1A154E2D0055", signalDbm: -92 }]);
});

Deno.test("the plain beacon list gives iBeacons and Eddystones, and those before a break", () => {
  const list = Uint8Array.fromHex(
    `11` + `23${"ab".repeat(20)}c60bb8` + `07${"00".repeat(10)}babbf3630055b00bb80014` + `21abab`,
  );
  const body = encodeDatagram(newImei(), [
    avlRecordOf({ atMs: START_MS, io: [{ id: 385, width: list.length, value: list }] }),
  ]);
  assert.deepEqual(beaconsIn(toTrackerRecord(decodeDatagram(body).records[0], null)), [{
    id: "AB".repeat(20),
    signalDbm: -58,
  }, { id: "BABBF3630055", signalDbm: -80 }]);
});

testWithShared(
  "the public datagrams decode and are acknowledged as published, and the malformed one is refused",
  () => {
    const datagrams = publicFrames("udp");
    assert.equal(datagrams.length, 3);
    for (const { id, bytes, length_ok, expected } of datagrams) {
      if (!length_ok) {
        assert.throws(() => decodeDatagram(bytes), BadFrame, id);
        continue;
      }
      const { records, acknowledgement } = decodeDatagram(bytes);
      assert.deepEqual([acknowledgement.toHex(), records.map(({ atMs }) => atMs)], [
        expected.ack,
        expected.records.map(({ time }) => Date.parse(time)),
      ], id);
    }
  },
);

Deno.test("with 2,000 datagrams in hand the socket goes unread, until they are stored", async () => {
  await using server = await TestServer.start();
  const { imei } = await server.account();
  const listen = () => Deno.listenDatagram({ transport: "udp", hostname: "127.0.0.1", port: 0 });
  const [socket, tracker] = [listen(), listen()];
  const [receive, disk] = [socket.receive.bind(socket), Promise.withResolvers()];
  let [reads, taken, wake] = [0, 0, () => {}];
  socket.receive = (buffer) => (reads++, receive(buffer));
  const journal = () => (taken++, wake(), disk.promise);
  await using _serving = serveDatagrams(socket, { ...server.deps, journal });
  const send = () =>
    tracker.send(encodeDatagram(imei, [avlRecordOf({ atMs: START_MS, ...HOME })]), socket.addr);
  // One at a time, since the system drops what its buffer has no room for.
  for (let sent = 0; sent < 2000; sent++) {
    await Promise.all([new Promise((resolve) => wake = resolve), send()]);
  }
  await send();
  assert.deepEqual([reads, taken], [2000, 2000]);
  disk.resolve();
  await eventually(() => taken === 2001);
  tracker.close();
});

Deno.test("a drive gives the same trip over TCP, UDP, GT06 and a phone", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const samples = track([drive(minutes(3)), park(10)]);
  await server.send(owner.imei, samples);

  const overUdp = await server.addUnit(owner);
  const socket = Deno.listenDatagram({ transport: "udp", hostname: "127.0.0.1", port: 0 });
  const send = (bytes) => socket.send(bytes, { transport: "udp", ...server.trackerAddress });
  await send(Uint8Array.of(1, 2, 3));
  await send(encodeDatagram(newImei(), [avlRecordOf(samples[0])], 0x0909));
  for (let times = 0; times < 2; times++) {
    await send(encodeDatagram(overUdp, samples.map(avlRecordOf), 0xcafe));
    assert.equal((await socket.receive())[0].toHex(), "0005cafe01fe13");
  }
  socket.close();

  const overGt06 = await server.addUnit(owner);
  using tracker = await SimulatedGt06.connect(gt06Address(server), overGt06, () => null);
  for (const sample of samples) await tracker.sendLocation(sample);

  const phone = (await owner.post("terminal/add-phone", { name: "Phone" })).imei;
  const [{ url }] = await owner.get("terminal/phone", { imei: phone });
  for (const { atMs, lat, lon, speedKmh, ignition } of samples) {
    const body = new URLSearchParams({
      id: "1",
      timestamp: atMs / 1000,
      lat,
      lon,
      speed: speedKmh / 1.852,
      bearing: 0,
      ignition,
    });
    assert.deepEqual(await (await fetch(url, { method: "POST", body })).json(), []);
  }
  await server.drained();

  const summary = async (imei) =>
    measured(await owner.trips(imei)).map((
      { start_at, stop_at, distance_m, top_speed_kmh },
    ) => [start_at, stop_at, distance_m, top_speed_kmh]);
  assert.equal((await summary(owner.imei))[0][2], 1800);
  for (const imei of [overUdp, overGt06, phone]) {
    assert.deepEqual(await summary(imei), await summary(owner.imei), imei);
  }
  const abilities = async (imei) => (await owner.get("terminal/connection", { imei })).abilities;
  assert.deepEqual(
    await Promise.all([overUdp, overGt06, phone].map(abilities)),
    [0, 1, 0].map((outputs) => ({ outputs, parameters: false })),
  );
});

Deno.test("GT06 frames match the documented examples", () => {
  assert.equal(crc16X25(new TextEncoder().encode("123456789")), 0x906e);
  assert.equal(
    readGt06(0x01, [...Uint8Array.fromHex("0990000000000010")]).accept.toHex(),
    "787805010001d9dc0d0a",
  );
  assert.equal(gt06.encodeCommand("Relay,1#", 0).toHex(), "787812800c0000000052656c61792c312300009dee0d0a");
  assert.deepEqual([...readGt06(0x8a, []).answer.subarray(4, 10)], [26, 3, 10, 8, 0, 0]);
});

Deno.test("a GT06 record has its hemisphere, its time zone and its alarm", () => {
  // Written out by hand: 2026-03-10 09:30:00, 9 satellites, 51.5° north, 0.125° west, 80 km/h, heading 270.
  const london = [...Uint8Array.fromHex("1a030a091e00c905867d6000036ee8501d0e")];
  const { utcOffsetMs } = readGt06(0x01, [...Uint8Array.fromHex("0990000000000010" + "3608" + "0820")]);
  assert.equal(utcOffsetMs, 90 * 60_000);
  const [record] = readGt06(0x12, [...london, ...CELL, 0xff, 0xff], { ...TIME, utcOffsetMs }).records;
  assert.deepEqual([record.atMs, record.fix, record.ignition], [START_MS, {
    lat: 51.5,
    lon: -0.125,
    speedKmh: 80,
    headingDeg: 270,
    altitudeM: null,
  }, null]);
  assert.equal(readGt06(0x12, gpsBlock({ atMs: START_MS })).records[0].fix, null);

  const [alarm] = readGt06(0x16, [...london, 9, ...CELL, 0b1001_0010, 3, 4, 2, 2]).records;
  assert.partialDeepStrictEqual(alarm, {
    ignition: true,
    trigger: "unplugged",
    signals: { unplugged: 1, output1: 1, batteryPercent: 50, gsmSignal: 5 },
  });
  assert.partialDeepStrictEqual(readGt06(0x23, [0, 0x01, 0x9a, 2]).records[0], {
    atMs: START_MS,
    fix: null,
    ignition: false,
    signals: { batteryMv: 4100 },
  });
  assert.equal(readGt06(0x21, [0, 0, 0, 0, 2, 0, 79, 0, 75]).text, "OK");
});

Deno.test("a GT06 with an unknown IMEI gets silence, and a frame with a wrong CRC no answer", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  await assert.rejects(
    SimulatedGt06.connect(gt06Address(server), newImei(), () => null),
    /ended before an answer/,
  );
  using link = await SimulatedTracker.open(gt06Address(server));
  const login = encodeFrame(0x01, 1, [...Uint8Array.fromHex(`0${owner.imei}`)]);
  const damaged = encodeFrame(0x12, 2, gpsBlock({ atMs: START_MS, ...HOME })).with(12, 0);
  for (const byte of [...login, ...damaged]) await link.write(Uint8Array.of(byte));
  assert.equal((await link.read(20)).length, 10);
  assert.deepEqual(
    await owner.get("realtimetracking/positions", { imei: owner.imei, from: DAY, to: DAY }),
    [],
  );
});

Deno.test("a GT06 that logs in again between its records gets its answers in order", async () => {
  await using server = await TestServer.start();
  const { imei } = await server.account();
  const location = [...gpsBlock({ atMs: START_MS, ...HOME }), ...CELL];
  const types = [0x01, 0x12, 0x12, 0x01, 0x12];
  const frames = types.map((type, serial) =>
    encodeFrame(type, serial, type === 0x01 ? [...Uint8Array.fromHex(`0${imei}`)] : location)
  );
  using link = await SimulatedTracker.open(gt06Address(server));
  await link.write(Uint8Array.from(frames.flatMap((frame) => [...frame])));
  const answers = types.map((type, serial) => encodeFrame(type, serial).toHex()).join("");
  assert.equal((await link.read(answers.length / 2)).toHex(), answers);
});

Deno.test("a GT06's relay is an immobiliser, and only its word of success confirms", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const imei = await server.addUnit(owner);
  const heard = [];
  const replies = ["DYD=Speed Limit, Speed 40km/h", "DYD=Success!", "Restore fuel supply: Success!"];
  using tracker = await SimulatedGt06.connect(
    gt06Address(server),
    imei,
    (text) => (heard.push(text), replies.shift()),
  );
  await tracker.sendHeartbeat({ ignition: true });
  const output = (on) => owner.post("terminal/output", { imei, output: 1, on });
  await output(true);
  await tracker.sendLocation({ atMs: server.nowMs += 1000, ...HOME, speedKmh: 40 });
  assert.deepEqual(heard, []);
  server.nowMs += 1000;
  await tracker.sendHeartbeat({ ignition: false });
  await tracker.sendHeartbeat({ ignition: false });
  server.deps.lines.wake(await findInstallation(server.deps.store, imei));
  await dispatchCommands(server.deps);
  assert.deepEqual(await commandsOf(owner, imei, "stage"), ["queued"], "a second after 40 km/h");
  server.nowMs += 59_000;
  await tracker.sendHeartbeat({ ignition: false });
  await untilStatuses(owner, imei, "refused");
  await output(true);
  await eventually(() => heard.length === 2);
  await output(false);
  await untilStatuses(owner, imei, "refused", "confirmed", "confirmed");
  assert.deepEqual(heard, ["Relay,1#", "Relay,1#", "Relay,0#"]);
});

Deno.test("each phone app's speed and time are read in its own units, at a secret address that can be renewed", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = await owner.post("terminal/add-phone", { name: "Phone" });
  const [traccar, owntracks, osmand] = await owner.get("terminal/phone", { imei });
  const status = async (url, body) => {
    const response = await fetch(
      url,
      body && { method: "POST", body: JSON.stringify(body), headers: { "content-type": "application/json" } },
    );
    await response.body.cancel();
    return response.status;
  };
  const filled = (...values) => osmand.url.replaceAll(/\{(\d)\}/g, (_, index) => values[index]);
  const seconds = START_MS / 1000;
  assert.deepEqual([
    await status(`${traccar.url}?id=1&location=59.3,18.05&timestamp=${seconds}&speed=10&batt=55`),
    await status(traccar.url, {
      device_id: "1",
      location: {
        timestamp: "2026-03-10T09:00:10+01:00",
        coords: { latitude: 59.3, longitude: 18.05, speed: 10, heading: -1 },
      },
    }),
    await status(filled(59.3, 18.05, START_MS + 20_000, 5, 20, 5, 90)),
    await status(owntracks.url, { _type: "location", lat: 59.3, lon: 18.05, tst: seconds + 30, vel: 10 }),
    await status(owntracks.url, { _type: "waypoint", lat: 1, lon: 1, tst: seconds + 40 }),
    // From a mast: kept, but not as a position.
    await status(filled(59.4, 18.05, START_MS + 50_000, 1200, 0, 0, 0)),
    await status(filled("north", 18.05, START_MS, 5, 0, 0, 0)),
  ], [200, 200, 200, 200, 200, 200, 202]);
  await server.drained();
  const positions = await owner.get("realtimetracking/positions", { imei, from: DAY, to: DAY });
  assert.deepEqual(positions.map(({ at, speed_kmh }) => [at.slice(14, 19), speed_kmh]), [
    ["00:00", 18.5],
    ["00:10", 36],
    ["00:20", 18],
    ["00:30", 10],
  ]);
  assert.equal(JSON.parse(atob(new URL(owntracks.link).searchParams.get("inline"))).url, owntracks.url);

  await assert.rejects(server.connect(imei), /refused/);
  assert.equal(
    (await (await server.addUser(owner, [imei])).call("GET", "terminal/phone", { imei })).status,
    403,
  );
  const [renewed] = await owner.post("terminal/phone/renew", { imei });
  assert.deepEqual([await status(traccar.url), await status(renewed.url)], [404, 200]);
  await owner.post("terminal/archive", { imei });
  assert.equal(await status(renewed.url), 404);
  assert.doesNotMatch(JSON.stringify(server.logged), new RegExp(traccar.url.split("/").at(-2)));
});
