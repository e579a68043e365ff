import assert from "node:assert/strict";
import { TestServer } from "../support/server.ts";
import { DAY, drive, halt, HOME, minutes, park, START_MS, track } from "../support/track.ts";

const HOUR_MS = 3_600_000;

Deno.test("operating hours count the ignition, moving or not, in any order of arrival and across a restart", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const imei = await server.addUnit(owner, { operating_hours: 100, odometer_m: 1_000_000 });
  const at = (hours, ignition) => ({ atMs: START_MS + hours * HOUR_MS, ...HOME, ignition });
  // An hour of digging on one spot, and then a tracker that loses its power with the engine on.
  const standing = [at(-9, true), at(-8, false), at(-6, true), at(-2, false)];
  await server.send(
    imei,
    [...standing, ...track([halt(minutes(6)), drive(minutes(24)), park(10)])].reverse(),
  );
  const meters = async () => (await owner.get("terminal/service", { imei })).now;
  assert.deepEqual(await meters(), { day: DAY, operating_hours: 101.5, odometer_m: 1_014_400 });
  await server.restart();
  assert.equal((await meters()).operating_hours, 101.5);
});

Deno.test("an interval is due by whichever of distance, hours and date comes first, and an entry starts it anew", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = owner;
  const save = (fields) => owner.call("POST", "terminal/service/save-interval", { imei, ...fields });
  assert.match((await save({ name: "Nothing" })).message, /Give a distance/);
  const oil = (await save({ name: "Oil", every_m: 10_000, every_months: 12 })).data;
  await save({ name: "Grease", every_hours: 1 });
  await save({ name: "Wash", every_months: 1, day: "2026-02-09" });
  const due = async (all) =>
    (await owner.get("terminal/service/due", { all })).map(({ interval, state }) =>
      `${interval.name} ${state}`
    );
  assert.deepEqual(await due(false), ["Wash overdue"]);

  await server.send(imei, track([drive(minutes(16)), park(10)]));
  assert.deepEqual(await due(true), ["Wash overdue", "Oil soon", "Grease ok"]);
  await server.send(imei, track([drive(minutes(50)), park(10)], { startMs: START_MS + HOUR_MS }));
  assert.deepEqual(await due(false), ["Wash overdue", "Oil overdue", "Grease overdue"]);

  const entry = await owner.post("terminal/service/log", { imei, interval_id: oil.id, note: "5W-30" });
  const service = await owner.get("terminal/service", { imei });
  assert.partialDeepStrictEqual(service.due.at(-1), { state: "ok", left_m: 10_000, due_on: "2027-03-10" });
  assert.partialDeepStrictEqual(service.history, [{
    name: "Oil",
    day: DAY,
    odometer_m: service.now.odometer_m,
    note: "5W-30",
    by_name: "Test Owner",
  }]);
  await owner.post("terminal/service/delete-entry", { imei, id: entry.id });
  assert.ok((await due(false)).includes("Oil overdue"));
  assert.deepEqual(await (await server.addUser(owner, [])).get("terminal/service/due"), []);
});

Deno.test("an inspection moves the next one ahead by the period", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const imei = await server.addUnit(owner, { inspection_months: 14, next_inspection: "2026-04-09" });
  const due = async () =>
    (await owner.get("terminal/service/due", { all: true })).map((
      { state, due_on, days_left },
    ) => [state, due_on, days_left]);
  assert.deepEqual(await due(), [["soon", "2026-04-09", 30]]);
  assert.equal(
    (await owner.call("POST", "terminal/service/log", { imei, kind: "inspection", day: "2026-03-11" }))
      .status,
    422,
  );
  await owner.post("terminal/service/log", { imei, kind: "inspection" });
  await owner.post("terminal/service/log", { imei, kind: "inspection", day: "2025-01-10" });
  assert.deepEqual(await due(), [["ok", "2027-05-10", 426]]);
});

Deno.test("a full service book with the longest texts still fits the store", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const fields = { imei: owner.imei, name: "€".repeat(50), note: "€".repeat(200), every_months: 1 };
  const fill = async (path) => {
    for (let count = 0;; count++) {
      server.nowMs += 10;
      const { status } = await owner.call("POST", `terminal/service/${path}`, fields);
      if (status !== 200) return [count, status];
    }
  };
  assert.deepEqual([await fill("save-interval"), await fill("log")], [[20, 422], [80, 422]]);
});
