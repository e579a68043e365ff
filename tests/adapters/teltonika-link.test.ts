import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { setImmediate } from "node:timers/promises";
import { serveTrackers } from "@/adapters/trackers/listener.ts";
import { encodeEnvelope, encodeHandshake, encodeRecords } from "@/adapters/trackers/teltonika/encode.ts";
import { teltonika } from "@/adapters/trackers/teltonika/mod.ts";
import { avlRecordOf, SimulatedTracker } from "@/adapters/trackers/teltonika/simulator.ts";
import { jsonLog } from "@/adapters/server/log.ts";
import { countSetAside } from "@/domain/tracking/mod.ts";
import { OPERATOR } from "@/domain/kernel/mod.ts";
import { eventually, TestServer } from "../support/server.ts";
import { tcpFrames, testWithShared } from "../support/shared.ts";
import { DAY, drive, HOME, START_MS, track } from "../support/track.ts";

const frameOf = (samples, codec) => encodeRecords(samples.map(avlRecordOf), codec);
const positionsOf = (owner) =>
  owner.get("realtimetracking/positions", { imei: owner.imei, from: DAY, to: DAY, limit: -1 });

async function assertClosedUnanswered(tracker) {
  assert.equal((await tracker.read(1)).length, 0);
}

testWithShared(
  "over TCP every public frame is acknowledged, ignored or refused as its entry says",
  async () => {
    await using server = await TestServer.start();
    const { imei } = await server.account();
    const marker = frameOf(track([drive(170)]));
    const fates = { acknowledged: 0, ignored: 0, refused: 0 };
    for (
      const { id, bytes, codec, crc_ok, expected } of tcpFrames().filter(({ codec }) => codec !== "handshake")
    ) {
      using tracker = await server.connect(imei);
      const fate = expected?.ack
        ? "acknowledged"
        : crc_ok && ["12", "13"].includes(codec)
        ? "ignored"
        : "refused";
      // The marker's count of 17 shows that the link is still up, and that nothing else was answered.
      await tracker.write(Buffer.concat([bytes, marker]));
      const answer = { acknowledged: `${expected?.ack}00000011`, ignored: "00000011", refused: "" }[fate];
      assert.equal((await tracker.read(answer.length / 2 || 1)).toHex(), answer, id);
      fates[fate]++;
    }
    assert.deepEqual(fates, { acknowledged: 17, ignored: 7, refused: 8 });
    await server.drained();
  },
);

Deno.test("an unknown IMEI is refused at the handshake, and so is one that is only in stock", async () => {
  await using server = await TestServer.start();
  for (const imei of ["990000000999999", (await server.stock()).imei]) {
    using tracker = await SimulatedTracker.open(server.trackerAddress);
    await tracker.write(encodeHandshake(imei));
    assert.equal((await tracker.read(2)).toHex(), "00");
  }
});

Deno.test("all three codecs give the same positions", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const found = [];
  for (const codec of [0x08, 0x8e, 0x10]) {
    const imei = await server.addUnit(owner);
    await server.send(imei, [{
      atMs: START_MS,
      lat: -33.5423734,
      lon: -70.7061911,
      speedKmh: 41,
      ignition: true,
    }], codec);
    found.push(...await positionsOf({ ...owner, imei }));
  }
  const expected = {
    at: "2026-03-10T09:00:00+01:00",
    lat: -33.5423734,
    lon: -70.7061911,
    speed_kmh: 41,
    heading: 0,
    ignition: true,
  };
  assert.deepEqual(found, [expected, expected, expected]);
});

Deno.test("frames may be split anywhere or joined, with keep-alives and replies between", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const samples = track([drive(60)]);
  const reply = encodeEnvelope(Uint8Array.of(0x0c, 1, 6, 0, 0, 0, 2, 79, 75, 1));
  const keepAlive = Uint8Array.of(0xff);
  const frames = [
    frameOf(samples.slice(0, 1)),
    keepAlive,
    reply,
    frameOf(samples.slice(1, 3)),
    keepAlive,
    frameOf(samples.slice(3)),
  ];
  const bytes = Buffer.concat([encodeHandshake(owner.imei), ...frames]);
  for (const pieceBytes of [1, 7, bytes.length]) {
    using tracker = await SimulatedTracker.open(server.trackerAddress);
    for (let offset = 0; offset < bytes.length; offset += pieceBytes) {
      await tracker.write(bytes.subarray(offset, offset + pieceBytes));
      await setImmediate();
    }
    assert.equal((await tracker.read(13)).toHex(), "01" + "00000001" + "00000002" + "00000003");
  }
  await server.drained();
  assert.equal((await positionsOf(owner)).length, 6);
});

Deno.test("bad bytes are never acknowledged, and cost only their own connection", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  using bystander = await server.connect(await server.addUnit(owner));
  const [good, lost] = track([drive(20)]);
  const changed = (position, change) =>
    frameOf([lost]).map((byte, index, all) =>
      index === (position + all.length) % all.length ? change(byte) : byte
    );
  const bad = {
    "a wrong CRC": changed(-1, (byte) => byte ^ 1),
    "a length of 4 GB": changed(4, () => 0xff),
    "a length that is too short": changed(7, (byte) => byte - 5),
    "counts that disagree": encodeEnvelope(changed(-5, () => 2).subarray(8, -4)),
    "a web request": new TextEncoder().encode("GET / HTTP/1.1\r\n\r\n"),
    "a second handshake": encodeHandshake(owner.imei),
  };
  for (const [what, bytes] of Object.entries(bad)) {
    using tracker = await server.connect(owner.imei);
    await tracker.write(Buffer.concat([frameOf([good]), bytes]));
    assert.equal((await tracker.read(8)).toHex(), "00000001", what);
  }
  using nameless = await SimulatedTracker.open(server.trackerAddress);
  await nameless.write(frameOf([lost]));
  await assertClosedUnanswered(nameless);

  await bystander.send([good]);
  await server.drained();
  assert.equal((await positionsOf(owner)).length, 1);
  assert.equal(server.logged.filter(({ event }) => event === "tracker.badFrame").length, 7);
});

Deno.test("silent and half-open sockets time out, and a keep-alive holds a link", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const [sample] = track([drive(10)]);
  using mute = await SimulatedTracker.open(server.trackerAddress);
  using stalled = await server.connect(owner.imei);
  using idle = await server.connect(await server.addUnit(owner));
  using alive = await server.connect(await server.addUnit(owner));
  // Sent as one piece, so the acknowledgement shows that the half frame has been read too.
  await stalled.write(Buffer.concat([frameOf([sample]), frameOf([sample]).subarray(0, 20)]));
  await stalled.read(4);
  await server.drained();

  server.nowMs += 30_000;
  await assertClosedUnanswered(mute);
  server.nowMs += 30_000;
  await assertClosedUnanswered(stalled);
  server.nowMs += 13 * 60_000;
  await alive.write(Uint8Array.of(0xff));
  await server.drained();
  await server.drained();
  server.nowMs += 2 * 60_000;
  await assertClosedUnanswered(idle);
  await alive.send([sample]);
});

Deno.test("the newest link of a tracker wins", async () => {
  await using server = await TestServer.start();
  const { imei } = await server.account();
  using old = await server.connect(imei);
  using fresh = await server.connect(imei);
  await assertClosedUnanswered(old);
  await fresh.send(track([drive(10)]));
});

Deno.test("records with an impossible date are acknowledged and set aside, once each", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const dates = [Date.parse("2004-01-01"), server.nowMs + 25 * 3_600_000, 2 ** 62, START_MS];
  const samples = dates.map((atMs) => ({ atMs, ...HOME }));
  await server.send(owner.imei, [...samples, ...samples]);
  assert.deepEqual((await countSetAside(server.deps, OPERATOR, {})).value, {
    datedTooEarly: 1,
    datedAhead: 2,
    inNoUnit: 0,
    unprocessable: 0,
  });
  assert.equal((await owner.get("realtimetracking/list"))[0].at, "2026-03-10T09:00:00+01:00");
});

Deno.test("a frame is acknowledged only once it is stored, and never if storing fails", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const other = await server.addUnit(owner);
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const writes = [];
  using _serving = serveTrackers(listener, teltonika, {
    ...server.deps,
    log: jsonLog("error", () => {}),
    journal: () => new Promise((resolve, reject) => writes.push({ resolve, reject })),
  });
  using tracker = await SimulatedTracker.connect(listener.addr, owner.imei);
  const frame = frameOf(track([drive(10)]));

  await tracker.write(frame);
  let answered = false;
  const answer = tracker.read(4).finally(() => answered = true);
  await eventually(() => writes.length === 1);
  // Another link's whole handshake takes longer than an early answer would.
  (await SimulatedTracker.connect(listener.addr, other))[Symbol.dispose]();
  assert.equal(answered, false);
  writes[0].resolve();
  assert.equal((await answer).toHex(), "00000001");

  await tracker.write(frame);
  await eventually(() => writes.length === 2);
  writes[1].reject(new Error("The disk is full."));
  await assertClosedUnanswered(tracker);
});
