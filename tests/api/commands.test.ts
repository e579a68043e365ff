import assert from "node:assert/strict";
import { encodeEnvelope } from "@/adapters/trackers/teltonika/encode.ts";
import { MAX_OPEN_COMMANDS } from "@/domain/commands/mod.ts";
import {
  allConfirmed,
  commandsOf,
  listeningTracker,
  obedientTracker,
  untilStatuses,
} from "../support/commands.ts";
import { TestServer } from "../support/server.ts";
import { HOME } from "../support/track.ts";

async function withUnit() {
  const server = await TestServer.start();
  const owner = await server.account();
  const { imei } = owner;
  return {
    ...{ server, owner, imei },
    output: (output, on) => owner.post("terminal/output", { imei, output, on }),
    outputStates: async () => (await owner.get("terminal/connection", { imei })).outputs.map(({ on }) => on),
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}

Deno.test("an output waits until the tracker confirms it, and the next command waits for that", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  using tracker = await listeningTracker(server, imei);
  const { id } = await output(2, true);
  await output(3, false);
  assert.deepEqual(await tracker.settled(), ["setdigout ?1"]);
  assert.deepEqual([await commandsOf(owner, imei), await unit.outputStates()], [["waiting", "waiting"], [
    null,
    null,
    null,
  ]]);

  await tracker.say("DOUT1:IGNORED DOUT2:1 Timeout:INFINITY ");
  await tracker.hears(2);
  assert.equal(tracker.heard[1], "setdigout ??0");
  await tracker.say("DOUT1:IGNORED DOUT2:IGNORED DOUT3:OFF");
  await untilStatuses(owner, imei, "confirmed", "confirmed");
  assert.deepEqual([(await commandsOf(owner, imei, "id"))[0], await unit.outputStates()], [id, [
    null,
    true,
    false,
  ]]);
});

Deno.test("a refusal is shown with the tracker's words, and frees the line", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  using _tracker = await listeningTracker(
    server,
    imei,
    (text) => text === "setdigout 1" ? "DOUT1 Is disabled from CFG" : "DOUT2:Already set to 1",
  );
  await output(1, true);
  await output(2, true);
  await untilStatuses(owner, imei, "refused", "confirmed");
  assert.equal((await commandsOf(owner, imei, "reply"))[0], "DOUT1 Is disabled from CFG");
  assert.deepEqual(await unit.outputStates(), [null, true, null]);
});

Deno.test("a queued reply is no success until a record shows the output", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  using tracker = await listeningTracker(
    server,
    imei,
    () => "DOUT1:1 Timeout:INFINITY Speed threshold:1km/h Speed is above threshold, queued",
  );
  await output(1, true);
  await tracker.settled();
  await tracker.settled();
  const report = (value) =>
    tracker.send([{ atMs: server.nowMs += 1000, ...HOME, io: [{ id: 179, width: 1, value }] }]);
  await report(0);
  server.nowMs += 200_000;
  await tracker.settled();
  assert.deepEqual([await commandsOf(owner, imei), await commandsOf(owner, imei, "stage")], [["waiting"], [
    "deferred",
  ]]);
  await report(1);
  await untilStatuses(owner, imei, "confirmed");
  assert.equal(tracker.heard.length, 1);
});

Deno.test("silence is no reply after 90 seconds, the queue moves on, and a late reply still counts", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  using tracker = await listeningTracker(server, imei);
  await output(1, true);
  await tracker.hears(1);
  server.nowMs += 89_999;
  await output(2, true);
  assert.deepEqual([await tracker.settled(), await commandsOf(owner, imei)], [["setdigout 1"], [
    "waiting",
    "waiting",
  ]]);
  server.nowMs += 1;
  await tracker.hears(2);
  assert.deepEqual(await commandsOf(owner, imei), ["no_reply", "waiting"]);
  await tracker.say("DOUT1:1 Timeout:INFINITY");
  await untilStatuses(owner, imei, "confirmed", "waiting");
});

Deno.test("a late reply never confirms the opposite command that is in flight", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  using tracker = await listeningTracker(server, imei);
  await output(1, true);
  await output(1, false);
  await tracker.hears(1);
  server.nowMs += 90_000;
  await tracker.hears(2);
  await tracker.say("DOUT1:ON");
  await untilStatuses(owner, imei, "confirmed", "waiting");
  await tracker.say("DOUT1:OFF");
  await untilStatuses(owner, imei, "confirmed", "confirmed");
  assert.deepEqual(await unit.outputStates(), [false, null, null]);
});

Deno.test("a command that loses its link is sent again on the next, three times at most", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  await output(1, true);
  {
    using dropped = await listeningTracker(server, imei);
    await dropped.hears(1);
  }
  using tracker = await obedientTracker(server, imei);
  await untilStatuses(owner, imei, "confirmed");
  assert.deepEqual(tracker.heard, ["setdigout 1"]);

  tracker[Symbol.dispose]();
  await tracker.closed;
  const heard = [];
  for (let links = 0; links < 4; links++) {
    using mute = await listeningTracker(server, imei);
    if (links === 0) await output(2, true);
    heard.push(...await mute.settled());
  }
  assert.deepEqual(heard, Array(3).fill("setdigout ?1"));
  assert.deepEqual(await commandsOf(owner, imei), ["confirmed", "no_reply"]);
});

Deno.test("an unanswered command is not sent again once a later one has set the same thing", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  await output(1, true);
  await output(1, false);
  using mute = await listeningTracker(server, imei);
  await mute.hears(1);
  server.nowMs += 90_000;
  await mute.hears(2);
  using tracker = await obedientTracker(server, imei);
  await untilStatuses(owner, imei, "no_reply", "confirmed");
  assert.deepEqual(await tracker.settled(), ["setdigout 0"]);
});

Deno.test("a full queue refuses more, survives a restart, and is then delivered in order", async () => {
  await using unit = await withUnit();
  const { server, imei, output } = unit;
  const wanted = Array.from({ length: MAX_OPEN_COMMANDS }, (_, index) => [index % 3 + 1, index % 2]);
  for (const [number, on] of wanted) await output(number, on);
  const refused = await unit.owner.call("POST", "terminal/output", { imei, output: 1, on: true });
  assert.deepEqual([refused.status, /At most 50 commands/.test(refused.message)], [422, true]);
  {
    using interrupted = await listeningTracker(server, imei);
    await interrupted.hears(1);
    await server.restart();
  }
  server.nowMs += 90_000;
  assert.deepEqual(new Set(await commandsOf(unit.owner, imei)), new Set(["no_reply"]));
  using tracker = await obedientTracker(server, imei);
  await allConfirmed(unit.owner, imei);
  assert.deepEqual(tracker.heard, wanted.map(([number, on]) => `setdigout ${"?".repeat(number - 1)}${on}`));
});

Deno.test("data from the serial port is no reply, and keeps the link", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  using tracker = await listeningTracker(server, imei);
  await tracker.say("DOUT1:1 Timeout:INFINITY");
  await tracker.settled();
  await output(1, true);
  await tracker.hears(1);
  for (const text of ["UUUUww06.4;04.2;SSS\r\n", "scale error 7, job queued", "DI1:1 DO1:1", "DOUT2:1", ""]) {
    await tracker.say(text);
  }
  const dated = new TextEncoder().encode("DOUT1:1");
  await tracker.link.write(
    encodeEnvelope(Uint8Array.of(0x0d, 1, 6, 0, 0, 0, 4 + dated.length, 0, 0, 0, 1, ...dated, 1)),
  );
  await tracker.settled();
  assert.deepEqual(await commandsOf(owner, imei, "stage"), ["sent"]);
  await tracker.say("DOUT1:1 Timeout:INFINITY");
  await untilStatuses(owner, imei, "confirmed");
});

Deno.test("an immobiliser is cut only on a fresh record at standstill, and holds up no other command", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  await owner.post("terminal/output/describe", { imei, output: 2, immobiliser: true });
  using tracker = await obedientTracker(server, imei);
  const report = (fields, ageMs = 0) =>
    tracker.send([{ atMs: (server.nowMs += 100) - ageMs, ignition: true, ...fields }]);
  await report({ ...HOME, speedKmh: 0 }, 60_000);
  await output(2, true);
  await output(1, true);
  await untilStatuses(owner, imei, "waiting", "confirmed");
  await tracker.settled();
  for (const moving of [{ ...HOME, speedKmh: 50 }, { ...HOME, speedKmh: 4 }, {}]) {
    await report(moving);
    assert.deepEqual((await tracker.settled()).toSorted(), ["getrecord", "setdigout 1"]);
  }
  await report({ ...HOME, speedKmh: 0 });
  await untilStatuses(owner, imei, "confirmed", "confirmed");
  assert.equal(tracker.heard.at(-1), "setdigout ?1 ? ? ? 5");
});

Deno.test("an undelivered cut expires, and restoring withdraws one that waits", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  await owner.post("terminal/output/describe", { imei, output: 1, immobiliser: true });
  await output(1, true);
  server.nowMs += 15 * 60_000 - 1;
  assert.deepEqual(await commandsOf(owner, imei), ["waiting"]);
  server.nowMs += 1;
  assert.deepEqual([await commandsOf(owner, imei), await commandsOf(owner, imei, "stage")], [["refused"], [
    "expired",
  ]]);
  await output(1, true);
  await output(1, false);

  using tracker = await obedientTracker(server, imei);
  await tracker.send([{ atMs: server.nowMs, ...HOME, ignition: false }]);
  await untilStatuses(owner, imei, "refused", "refused", "confirmed");
  assert.deepEqual(await tracker.settled(), ["setdigout 0"]);
  assert.deepEqual(await commandsOf(owner, imei, "stage"), ["expired", "cancelled", "confirmed"]);
});

Deno.test("a command can be withdrawn until it is sent, and the latest sent again", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  const [first, second] = [await output(1, true), await output(1, false)];
  await owner.post("terminal/commands/cancel", { imei, id: second.id });
  assert.equal((await owner.call("POST", "terminal/commands/repeat", { imei, id: first.id })).status, 422);
  using tracker = await listeningTracker(server, imei);
  await tracker.hears(1);
  assert.equal((await owner.call("POST", "terminal/commands/cancel", { imei, id: first.id })).status, 422);
  await tracker.say("DOUT1:1");
  await owner.post("terminal/commands/repeat", { imei, id: second.id });
  await tracker.hears(2);
  assert.deepEqual(tracker.heard, ["setdigout 1", "setdigout 0"]);
});

Deno.test("the send interval is set on every network and read back, unless the account's lock forbids it", async () => {
  await using unit = await withUnit();
  const { server, owner, imei } = unit;
  using tracker = await obedientTracker(server, imei);
  await owner.post("terminal/send-interval", { imei, interval: 2, interval_unit: "min" });
  await allConfirmed(owner, imei);
  assert.deepEqual(tracker.heard, [
    "setparam 10050:120;10150:120;10250:120;10055:120;10155:120;10255:120",
    "getparam 10050;10150;10250;10055;10155;10255",
  ]);
  assert.equal((await owner.get("terminal/connection", { imei })).send_interval.confirmed.order.seconds, 120);
  assert.equal((await owner.call("POST", "terminal/send-interval", { imei, interval: 4 })).status, 422);

  const operator = await server.staff("operator");
  const [{ id }] = await operator.get("staff/accounts/list");
  await operator.post("staff/accounts/switches", { account_id: id, send_interval: false });
  for (
    const [path, fields] of [["terminal/send-interval", { imei }], ["terminal/bulk/start", {
      imeis: [imei],
      kind: "sendInterval",
    }]]
  ) {
    const { status, message } = await owner.call("POST", path, { ...fields, interval: 10 });
    assert.deepEqual([status, /locked for your account/.test(message)], [403, true]);
  }
  await owner.post("terminal/recommended-settings", { imei });
  await allConfirmed(owner, imei);
  assert.deepEqual([10_050, 10_055, 10_155].map((id) => tracker.firmware.parameters.get(id)), [
    "120",
    "120",
    "120",
  ]);
});

Deno.test("the recommended settings are confirmed only when the tracker reads them back", async () => {
  await using unit = await withUnit();
  const { server, owner, imei } = unit;
  using tracker = await obedientTracker(server, imei);
  await owner.post("terminal/recommended-settings", { imei });
  await allConfirmed(owner, imei);
  assert.partialDeepStrictEqual(Object.fromEntries(tracker.firmware.parameters), {
    113: "1",
    102: "3",
    1000: "259200",
    1003: "120",
    10105: "120",
    10155: "30",
    10055: "30",
  });

  // It says that it has taken the value, and has not.
  tracker.firmware.parameters.set(113, "0");
  using _stubborn = await listeningTracker(
    server,
    imei,
    (text) => text.startsWith("setparam") ? `New value ${text.slice(9)}` : tracker.firmware.answer(text),
  );
  await owner.post("terminal/recommended-settings", { imei });
  await untilStatuses(owner, imei, "confirmed", "confirmed", "refused");
});

Deno.test("only those who may edit units can command one", async () => {
  await using unit = await withUnit();
  const { server, owner, imei } = unit;
  const [viewer, editor] = [
    await server.addUser(owner, [imei]),
    await server.addUser(owner, [imei], { rights: ["editUnits"] }),
  ];
  const statusFor = async (user) =>
    (await user.call("POST", "terminal/output", { imei, output: 1, on: true })).status;
  assert.deepEqual([
    await statusFor(viewer),
    await statusFor(editor),
    await statusFor(await server.account()),
  ], [403, 200, 404]);
  assert.deepEqual(await commandsOf(viewer, imei, "by_name"), ["Test Driver"]);
});

Deno.test("a waiting command is withdrawn when its output becomes an immobiliser, or its car is locked", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  await output(1, true);
  await owner.post("terminal/output/describe", { imei, output: 1, immobiliser: true });
  await owner.post("terminal/output/describe", { imei, output: 2, immobiliser: true });
  await output(2, true);
  await owner.post("terminal/edit", { imei, private_car: true });
  const driver = await server.addUser(owner, [imei]);
  await driver.post("terminal/lock", { imei });

  using tracker = await obedientTracker(server, imei);
  await tracker.send([{ atMs: server.nowMs, ...HOME, speedKmh: 0 }]);
  assert.deepEqual(await tracker.settled(), []);
  assert.deepEqual(await commandsOf(driver, imei, "stage"), ["cancelled", "cancelled"]);
});

Deno.test("a timed pulse confirms no lasting output, and a confirmed restore ends a cut that was put off", async () => {
  await using unit = await withUnit();
  const { server, owner, imei, output } = unit;
  using tracker = await listeningTracker(server, imei);
  await output(1, true);
  await tracker.hears(1);
  await tracker.say("DOUT1:1 Timeout:10s");
  await tracker.settled();
  assert.deepEqual(await commandsOf(owner, imei, "stage"), ["sent"]);
  await tracker.say("DOUT1:1 Timeout:INFINITY Speed threshold. Command queued");
  await output(1, false);
  await tracker.hears(2);
  await tracker.say("DOUT1:0 Timeout:INFINITY");
  await untilStatuses(owner, imei, "refused", "confirmed");
  assert.deepEqual(await commandsOf(owner, imei, "stage"), ["cancelled", "confirmed"]);
});
