import assert from "node:assert/strict";
import { startCompany } from "../support/logbook.ts";
import { TestServer } from "../support/server.ts";
import {
  assertNear,
  drive,
  driveWithoutFix,
  minutes,
  north,
  park,
  START_MS,
  strayFixes,
  tow,
  track,
} from "../support/track.ts";

const liveOf = async (owner) => (await owner.get("realtimetracking/list"))[0];
const after = (seconds) => START_MS + seconds * 1000;

/** The events of the map's stream, as its browser gets them. */
async function openStream(session) {
  const response = await session("/user/realtime-tracking/stream", {
    headers: { accept: "text/event-stream" },
  });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  return {
    async next() {
      let event;
      while (!(event = text.match(/event: (.*)\ndata: (.*)\n\n/))) {
        const { done, value } = await reader.read();
        if (done) return null;
        text += value;
      }
      text = text.slice(event.index + event[0].length);
      return { name: event[1], units: JSON.parse(event[2]) };
    },
    [Symbol.asyncDispose]: () => reader.cancel(),
  };
}

Deno.test("a unit goes from waiting to driving to parked, and to silent after a day", async () => {
  await using server = await TestServer.start({ nowMs: after(120) });
  const owner = await server.account();
  assert.partialDeepStrictEqual(await liveOf(owner), {
    name: "Test van",
    state: "waiting",
    at: null,
    lat: null,
    speed_kmh: null,
    ignition: null,
  });

  const samples = track([drive(120), park(10)]);
  await server.send(owner.imei, samples.slice(0, -1));
  assert.partialDeepStrictEqual(await liveOf(owner), {
    state: "driving",
    since: "2026-03-10T09:00:00+01:00",
    speed_kmh: 36,
    ignition: true,
  });
  await server.send(owner.imei, samples.slice(-1));
  assert.partialDeepStrictEqual(await liveOf(owner), {
    state: "parked",
    since: "2026-03-10T09:02:00+01:00",
    ignition: false,
  });
  server.nowMs += 25 * 3_600_000;
  assert.partialDeepStrictEqual(await liveOf(owner), { state: "silent", since: "2026-03-10T09:02:00+01:00" });
});

Deno.test("a fix that is dated ahead does not freeze the map, and shows nothing of a private trip", async () => {
  await using company = await startCompany();
  const { server, owner, ann, addUnit } = company;
  const [imei, startMs] = [await addUnit(), server.nowMs];
  const seenBy = async (user) => (await user.get("realtimetracking/list")).find((unit) => unit.imei === imei);
  await server.send(imei, [{ atMs: startMs + 20 * 3_600_000, ...north(9000), ignition: false }]);
  await using stream = await openStream(await server.browse(owner.email));
  await stream.next();

  const samples = track([drive(120), park(10)], { startMs });
  server.nowMs += 120_000;
  await server.send(imei, samples.slice(0, -1));
  assert.partialDeepStrictEqual(await seenBy(owner), { state: "driving", speed_kmh: 36, ignition: true });
  assert.partialDeepStrictEqual((await stream.next()).units, [{ state: "driving" }]);
  await server.send(imei, samples.slice(-1));
  const parked = await seenBy(owner);
  assert.deepEqual([parked.state, parked.lat.toFixed(4)], ["parked", north(1200).lat.toFixed(4)]);

  await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-03-01" });
  server.nowMs += 3_600_000;
  await server.send(imei, track([drive(120)], { startMs: server.nowMs - 120_000 }));
  assert.deepEqual([(await seenBy(owner)).state, (await seenBy(ann)).state], ["hidden", "driving"]);
});

for (const ignition of [true, false]) {
  Deno.test(`a tracker ${ignition ? "with" : "without"} ignition that falls silent in mid-drive ends its trip at the last fix`, async () => {
    await using server = await TestServer.start({ nowMs: after(120) });
    const owner = await server.account();
    const samples = track([drive(minutes(4)), park(10)], { ignition });
    await server.send(owner.imei, samples.slice(0, 13));
    server.nowMs += minutes(15) * 1000;
    assert.equal((await liveOf(owner)).state, "driving");

    server.nowMs += 1000;
    const lastFix = "2026-03-10T09:02:00+01:00";
    assert.partialDeepStrictEqual(await liveOf(owner), { state: "silent", since: lastFix });
    assert.deepEqual(
      (await owner.trips(owner.imei)).map((trip) => [trip.stop_at, trip.distance_m, trip.ongoing]),
      [[lastFix, 1200, false]],
    );

    // It had only lost the network, and sends what it kept.
    await server.send(owner.imei, samples.slice(13));
    assert.deepEqual((await owner.trips(owner.imei)).map((trip) => trip.distance_m), [2400]);
  });
}

Deno.test("an old record never moves the live marker, nor does one without a fix", async () => {
  await using server = await TestServer.start({ nowMs: after(200) });
  const owner = await server.account();
  const samples = track([drive(120), driveWithoutFix(20)]);
  await server.send(owner.imei, samples.slice(6));
  const before = await liveOf(owner);
  assertNear(before.lat, north(1100).lat, 1e-7);
  assert.equal(before.position_at, "2026-03-10T09:01:50+01:00");

  await server.send(owner.imei, [{ atMs: after(-86_400), lat: 57.7, lon: 11.97, ignition: false }]);
  assert.deepEqual(await liveOf(owner), before);
  await server.restart();
  assert.deepEqual(await liveOf(owner), before);
});

Deno.test("the stream begins with a snapshot, then sends only what changed and what the user may see", async () => {
  await using server = await TestServer.start({ nowMs: after(60) });
  const owner = await server.account();
  const [own, idle] = [await server.addUnit(owner), await server.addUnit(owner)];
  const driver = await server.addUser(owner, [own, idle]);
  await using stream = await openStream(await server.browse(driver.email));
  const summary = ({ name, units }) => [name, ...units.map(({ imei, state }) => `${imei} ${state}`)];
  assert.deepEqual(summary(await stream.next()), ["snapshot", `${own} waiting`, `${idle} waiting`]);

  await server.send(owner.imei, track([drive(60)]));
  await server.send(own, track([drive(60)]));
  assert.deepEqual(summary(await stream.next()), ["changes", `${own} driving`]);
  server.nowMs += minutes(16) * 1000;
  assert.deepEqual(summary(await stream.next()), ["changes", `${own} silent`]);
});

Deno.test("an open stream learns of a new unit, and ends with its session", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const session = await server.browse(owner.email);
  await using stream = await openStream(session);
  await stream.next();
  await server.addUnit(owner);
  const { name, units } = await stream.next();
  assert.deepEqual([name, units.length], ["snapshot", 2]);

  await session("/user/logout", { method: "POST" });
  assert.deepEqual([(await stream.next()).name, await stream.next()], ["loggedOut", null]);
  await using reopened = await openStream(session);
  assert.equal((await reopened.next()).name, "loggedOut");
});

Deno.test("an open stream is closed at shutdown", async () => {
  await using server = await TestServer.start();
  await using stream = await openStream(await server.browse((await server.account()).email));
  await stream.next();
  await server.stop();
  assert.equal(await stream.next(), null);
});

Deno.test("an absurd fix does not move the marker, and a towed unit is not shown as parked", async () => {
  await using server = await TestServer.start({ nowMs: after(300) });
  const owner = await server.account();
  const samples = track([drive(60), strayFixes(1, 2e6), driveWithoutFix(10), park(120), tow(60)]);
  await server.send(owner.imei, samples.slice(0, 7));
  assertNear((await liveOf(owner)).lat, north(500).lat, 1e-7);
  await server.send(owner.imei, [{ atMs: after(75), ignition: false }]);
  assert.partialDeepStrictEqual(await liveOf(owner), { state: "parked", speed_kmh: 0 });
  await server.send(owner.imei, samples.slice(8));
  assert.partialDeepStrictEqual(await liveOf(owner), { state: "driving", speed_kmh: 36, ignition: false });
});
