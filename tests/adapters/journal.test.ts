import assert from "node:assert/strict";
import { Journal } from "@/adapters/kv/journal.ts";
import { jsonLog } from "@/adapters/server/log.ts";
import { eventually } from "../support/server.ts";
import { drive, recordOf, track } from "../support/track.ts";

const log = jsonLog("error", () => {});
const delivery = (unitId, seconds = 10) => ({
  accountId: "å",
  unitId,
  receivedAtMs: 1,
  records: track([drive(seconds)]).map(recordOf),
});
const failing = () => Promise.reject(new Error("The store is down."));

Deno.test("what was not processed before a stop is processed after it, in order and whole", async () => {
  using file = await Deno.openKv(":memory:");
  // Together they are several commits, and each is several values.
  const sent = ["a", "b", "c", "d", "e", "f"].map((unitId) => delivery(unitId, 8000));
  {
    await using journal = await Journal.open(file, { log, process: failing });
    await Promise.all(sent.map((one) => journal.append(one)));
    assert.equal(journal.backlog, 4800);
  }
  const processed = [];
  await using journal = await Journal.open(file, {
    log,
    process: (batch) => Promise.resolve(processed.push(...batch)),
  });
  await eventually(() => journal.backlog === 0);
  assert.deepEqual(processed, sent);
  assert.deepEqual(await Array.fromAsync(file.list({ prefix: [] })), []);
});

Deno.test("a record that no chunk can hold is kept, and so are those around it", async () => {
  using file = await Deno.openKv(":memory:");
  const sent = ["a", "b", "c", "d"].map((unitId) => delivery(unitId, 30));
  sent[1].records[1].signals = { satellites: 0.5 };
  sent[2].records[0].atMs = 2 ** 60;
  const processed = [];
  await using journal = await Journal.open(file, { log, process: (batch) => processed.push(...batch) });
  await Promise.all(sent.map((one) => journal.append(one)));
  await eventually(() => journal.backlog === 0);
  assert.deepEqual(processed, sent);
});

Deno.test("a batch that fails is tried again", async () => {
  using file = await Deno.openKv(":memory:");
  let tries = 0;
  await using journal = await Journal.open(file, {
    log,
    process: () => ++tries === 1 ? failing() : Promise.resolve(),
  });
  await journal.append(delivery("a"));
  await eventually(() => journal.backlog === 0);
  assert.equal(tries, 2);
});

Deno.test("a full backlog holds new records back until there is room", async () => {
  using file = await Deno.openKv(":memory:");
  const gate = Promise.withResolvers();
  await using journal = await Journal.open(file, { log, process: () => gate.promise, maxBacklogRecords: 3 });
  await journal.append(delivery("a", 30));
  const held = journal.append(delivery("b"));
  for (let turn = 0; turn < 20; turn++) await file.get(["anything"]);
  assert.equal(journal.backlog, 3);
  gate.resolve();
  await held;
  await eventually(() => journal.backlog === 0);
});
