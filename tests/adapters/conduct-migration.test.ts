import assert from "node:assert/strict";
import { openKvFile } from "@/adapters/kv/store.ts";
import { TestServer } from "../support/server.ts";
import { DAY, drive, halt, park, track } from "../support/track.ts";

Deno.test("a store of format 3 gets its idling from its records, also for a trip that is under way", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = owner;
  const samples = track([
    drive(60),
    halt(250),
    drive(60),
    park(600),
    drive(60),
    halt(310),
    drive(60),
    park(10),
  ]);
  await server.send(imei, samples.slice(0, -20));
  const [before] = await owner.trips(imei);
  await server.stop();
  {
    using store = await openKvFile(server.dataDir, "store.db");
    for await (const { key, value } of store.list({ prefix: [] })) {
      if (key[0] !== "trips" && key[0] !== "tripCheckpoints") continue;
      for (const field of ["conduct", "lastHarshEventMs"]) delete value[field];
      for (const field of ["conduct", "watched"]) delete value.run?.[field];
      await store.set(key, value);
    }
    await store.set(["formatVersion"], 3);
  }
  await server.resume();
  await server.send(imei, samples.slice(-20));

  const again = await server.logIn(owner.email);
  assert.deepEqual((await again.trips(imei))[0], before);
  assert.equal(
    (await again.get("triplog/reports/environmental", { from: DAY, to: DAY })).idling_s,
    240 + 300,
  );
});
