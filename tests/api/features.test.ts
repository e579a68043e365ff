import assert from "node:assert/strict";
import { runBulkTasks, startBulkTask } from "@/domain/bulk/mod.ts";
import { allConfirmed, commandsOf, listeningTracker, obedientTracker } from "../support/commands.ts";
import { actorOf, addFleet } from "../support/fleet.ts";
import { eventually, TestServer } from "../support/server.ts";

const BENEFIT = {
  list_price: 400_000,
  extras_price: 0,
  yearly_vehicle_tax: "360",
  first_registered: "2024-01-31",
  employer_pays_fuel: false,
};
const zone = (index) => ({ lat: 59.32932 + index, lon: -0.12758, radius_m: 300 + index, reports: "exit" });

Deno.test("each feature is sent as parameters and read back, in commands of at most 160 characters", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = owner;
  using tracker = await obedientTracker(server, imei);
  const set = (feature, fields, on = true) =>
    owner.post("terminal/features/set", { imei, feature, on, ...fields });
  await set("overspeeding", { limit_kmh: 110 });
  await set("ecoDriving", { braking: "3,14" });
  await set("geozones", { zones: [0, 1, 2, 3, 4].map(zone) });
  await set("privateSwitch", { input: 3 });
  await set("carBenefit", BENEFIT);
  await allConfirmed(owner, imei);
  const parameters = () => Object.fromEntries(tracker.firmware.parameters);
  assert.partialDeepStrictEqual(parameters(), {
    ...{
      11100: "2",
      11104: "110",
      11000: "1",
      11004: "2.5",
      11005: "3.1",
      11850: "2",
      11811: "4",
      11813: "0",
    },
    ...{
      20100: "2",
      20101: "1",
      20105: "300",
      20106: "-0.12758",
      20107: "59.32932",
      20185: "304",
      20187: "63.32932",
    },
  });
  assert.deepEqual(tracker.heard.filter((text) => text.length > 160), []);

  await set("geozones", {}, false);
  await set("carBenefit", {}, false);
  await allConfirmed(owner, imei);
  const { settings, benefit } = await owner.get("terminal/features", { imei });
  assert.deepEqual([parameters()[20100], parameters()[20180], benefit], ["0", "0", null]);
  assert.deepEqual([settings.geozones.confirmed.order.on, settings.geozones.confirmed.order.zones.length], [
    false,
    5,
  ]);
  assert.equal(settings.overspeeding.confirmed.order.limit_kmh, 110);
});

Deno.test("a feature's rules are named, and no text that a user types reaches a command", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = owner;
  const refusal = async (path, fields) =>
    (await owner.call("POST", path, { imei, on: true, ...fields })).message;
  const set = (feature, fields) => refusal("terminal/features/set", { feature, ...fields });
  assert.equal(
    await set("geozones", { zones: [0, 1, 2, 3, 4, 5].map(zone) }),
    "A tracker holds at most 5 zones.",
  );
  assert.equal(
    await set("geozones", { zones: [{ ...zone(0), radius_m: 299 }] }),
    "The radius must be at least 300 m.",
  );
  assert.equal(
    await set("carBenefit", { ...BENEFIT, list_price: "" }),
    "Fill in all the car benefit fields.",
  );
  assert.equal(await refusal("terminal/profiles/save", { name: "Empty" }), "Select at least one feature.");

  const text = "1;2004:evil.test";
  for (
    const [path, fields] of [
      ["terminal/features/set", { feature: "overspeeding", limit_kmh: text }],
      ["terminal/features/set", { feature: "geozones", zones: [{ ...zone(0), lon: text }] }],
      ["terminal/send-interval", { interval: text }],
      ["terminal/output", { output: text }],
      ["terminal/edit", { apn: text }],
      ["ble-settings/add", { name: "Sensor", mac: "282C0241;2004" }],
    ]
  ) assert.equal((await owner.call("POST", path, { imei, on: true, ...fields })).status, 422, path);
  await owner.post("terminal/output/describe", { imei, output: 1, label: text });
  await owner.post("terminal/output", { imei, output: 1, on: true });
  using tracker = await listeningTracker(server, imei);
  assert.deepEqual(await tracker.settled(), ["setdigout 1"]);
});

Deno.test("what a tracker lacks is unavailable and never queued", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const phone = (await owner.post("terminal/add-phone", { name: "Phone" })).imei;
  const gt06 = await server.addUnit(owner, { protocol: "gt06" });
  const otherNumbering = await server.addUnit(owner, {}, { model: "FMC650" });
  for (const imei of [phone, gt06, otherNumbering]) {
    for (
      const [path, fields] of [["terminal/features/set", { feature: "overspeeding" }], [
        "terminal/send-interval",
        { interval: 30 },
      ], ["ble-settings/enable", {}]]
    ) {
      assert.equal(
        (await owner.call("POST", path, { imei, on: true, ...fields })).message,
        "This unit's tracker cannot do that.",
      );
    }
    // It is the server's own matter.
    await owner.post("terminal/features/set", { imei, feature: "carBenefit", on: true, ...BENEFIT });
    assert.partialDeepStrictEqual(await owner.get("terminal/features", { imei }), {
      available: false,
      benefit: { list_price: 400_000 },
    });
    assert.deepEqual(await commandsOf(owner, imei), []);
  }
  assert.equal(
    (await owner.call("POST", "terminal/output", { imei: gt06, output: 2, on: true })).status,
    422,
  );
});

async function untilCounts(owner, id, wanted) {
  let task;
  const matches = () => Object.entries(wanted).every(([result, count]) => task.counts[result] === count);
  await eventually(async () => (task = await owner.get("terminal/bulk/get", { id })) && matches())
    .catch(() => assert.partialDeepStrictEqual(task.counts, wanted));
  return task;
}

Deno.test("a bulk task has a result for each unit, and a retry takes only those that are not done", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const [refusing, away] = [await server.addUnit(owner), await server.addUnit(owner)];
  const phone = (await owner.post("terminal/add-phone", { name: "Phone" })).imei;
  using obedient = await obedientTracker(server, owner.imei);
  using _refuser = await listeningTracker(server, refusing, () => "Invalid command");
  const profile = await owner.post("terminal/profiles/save", {
    name: "Vans",
    features: ["overspeeding", "ecoDriving"],
    limit_kmh: 100,
  });
  const { id } = await owner.post("terminal/bulk/start", {
    kind: "profile",
    profile_id: profile.id,
    imeis: [owner.imei, refusing, away, phone],
  });
  await untilCounts(owner, id, { done: 1, refused: 1, waiting: 1, failed: 1 });
  await eventually(async () => `${await commandsOf(owner, refusing)}` === "refused,refused");
  server.nowMs += 90_000;
  const { results } = await owner.get("terminal/bulk/get", { id });
  assert.deepEqual(results.map(({ result, error }) => [result, error]), [["done", null], ["refused", null], [
    "no_reply",
    null,
  ], ["failed", "This unit's tracker cannot do that."]]);

  using _mended = await obedientTracker(server, refusing);
  assert.deepEqual(await owner.post("terminal/bulk/retry", { id }), { units: 3 });
  using back = await obedientTracker(server, away);
  await untilCounts(owner, id, { done: 3, failed: 1 });
  assert.deepEqual([obedient.heard.length, back.heard.length, back.firmware.parameters.get(11_104)], [
    4,
    4,
    "100",
  ]);
});

Deno.test("cancelling a bulk task withdraws what has not been sent", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const away = await server.addUnit(owner);
  using _tracker = await obedientTracker(server, owner.imei);
  const { id } = await owner.post("terminal/bulk/start", {
    kind: "output",
    output: 2,
    on: true,
    imeis: [owner.imei, away],
  });
  await untilCounts(owner, id, { done: 1, waiting: 1 });
  await owner.post("terminal/bulk/cancel", { id });
  await untilCounts(owner, id, { done: 1, cancelled: 1 });
  using back = await listeningTracker(server, away);
  assert.deepEqual(await back.settled(), []);
});

Deno.test("a bulk task that a stop interrupts goes on after it, and touches each unit once", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const imeis = await addFleet(server, owner, 60);
  const actor = await actorOf(server.deps, owner);
  await server.stop();
  let id;
  await server.resume(async (deps) => {
    ({ id } = (await startBulkTask(deps, actor, { kind: "sendInterval", interval: 15, imeis })).value);
    // The stop comes with the first unit that is applied.
    const stop = new AbortController();
    await runBulkTasks({ ...deps, lines: { wake: () => stop.abort() } }, stop.signal);
    const queues = await Array.fromAsync(deps.store.list({ prefix: ["commandQueues"] }));
    assert.ok(queues.length > 0 && queues.length < imeis.length);
  });
  await eventually(async () =>
    (await owner.get("terminal/bulk/get", { id })).results.every(({ command }) => command)
  );
  for (const imei of imeis) assert.deepEqual(await commandsOf(owner, imei), ["waiting"]);
});

Deno.test("a bulk task adds and takes away departments and tags, and passes over a locked unit", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const locked = await server.addUnit(owner, { private_car: true });
  await (await server.addUser(owner, [locked])).post("terminal/lock", { imei: locked });
  const [department, tag] = [
    await owner.post("department/create", { name: "North" }),
    await owner.post("tags/create", { name: "Tow bar" }),
  ];
  const run = async (fields) => {
    const { id } = await owner.post("terminal/bulk/start", { imeis: [owner.imei, locked], ...fields });
    return await untilCounts(owner, id, { done: 1, failed: 1 });
  };
  await run({ kind: "department", department_id: department.id });
  assert.match((await run({ kind: "tag", tag_id: tag.id })).results[1].error, /locked by Test Driver/);
  assert.partialDeepStrictEqual(await owner.get("terminal/get", { imei: owner.imei }), {
    department_ids: [department.id],
    tag_ids: [tag.id],
  });
  assert.equal((await owner.get("terminal/list", { tag_id: tag.id })).length, 1);
  await run({ kind: "tag", tag_id: tag.id, remove: true });
  assert.deepEqual(await owner.get("terminal/list", { tag_id: tag.id }), []);
});
