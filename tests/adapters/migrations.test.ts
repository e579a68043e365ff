import assert from "node:assert/strict";
import { openKvFile } from "@/adapters/kv/store.ts";
import { allConfirmed, obedientTracker } from "../support/commands.ts";
import { TestServer } from "../support/server.ts";
import { drive, minutes, park, track } from "../support/track.ts";

/** The fields that format 1 had in the entries that have gained more since. */
const FORMAT_1 = {
  units: [
    "accountId",
    "unitId",
    "name",
    "registrationNumber",
    "vehicleType",
    "defaultTripType",
    "initialOdometerM",
    "tracker",
    "createdAtMs",
  ],
  installationByImei: ["accountId", "unitId", "imei", "model", "fromMs"],
  stock: ["imei", "model", "claimCode", "resellerId", "addedAtMs"],
  tripCheckpoints: ["firstRecordMs", "lastRecordMs", "ignition", "screen", "run", "lastTrip"],
};

Deno.test("a store of format 1 opens whole, and its units get their operating hours", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const { imei } = owner;
  const { imei: free } = await server.stock();
  await server.send(imei, track([drive(minutes(30)), park(minutes(5)), drive(minutes(30)), park(10)]));
  await owner.post("triplog/change-type", { ids: [(await owner.trips(imei))[0].id], type: "private" });
  const before = [await owner.trips(imei), await owner.get("terminal/get", { imei })];
  await server.stop();
  {
    using store = await openKvFile(server.dataDir, "store.db");
    for (const [family, fields] of Object.entries(FORMAT_1)) {
      for await (const { key, value } of store.list({ prefix: [family] })) {
        delete value.tracker?.protocol;
        await store.set(key, Object.fromEntries(fields.map((field) => [field, value[field]])));
      }
    }
    await store.set(["formatVersion"], 1);
  }
  await server.resume();

  assert.deepEqual([await owner.trips(imei), await owner.get("terminal/get", { imei })], before);
  assert.equal((await owner.get("terminal/service", { imei })).now.operating_hours, 1);
  await owner.post("terminal/add", { imei: free, name: "Second" });
  await owner.post("terminal/output", { imei, output: 1, on: true });
  using _tracker = await obedientTracker(server, imei);
  await allConfirmed(owner, imei);
});
