import assert from "node:assert/strict";
import { ENDPOINTS } from "@/adapters/api/endpoints/mod.ts";
import { PASSWORD, TestServer } from "../support/server.ts";
import { DAY, drive, HOME, park, track } from "../support/track.ts";

Deno.test("no call shows or changes a unit for a visitor, another account or a user without access", async () => {
  await using server = await TestServer.start();
  const owner = await server.account({ unit_name: "Secret van" });
  await server.send(owner.imei, track([drive(60), park(10)]));
  const before = await owner.trips(owner.imei);
  const [{ id }] = before;
  const stranger = await server.account();
  const colleague = await server.addUser(owner, []);

  // One set of fields that aims every call at the owner's unit.
  const aimed = {
    ...{
      imei: owner.imei,
      imeis: [owner.imei],
      id,
      ids: [id],
      from: DAY,
      to: DAY,
      type: "private",
      name: "Mine",
      ...HOME,
    },
    ...{ first_name: "A", last_name: "B", email: "intruder@test.example", password: PASSWORD },
  };
  const namesUnit = (endpoint) =>
    ["imei", "imeis", "id", "ids"].some((field) => field in endpoint.input.shape);
  for (
    const endpoint of ENDPOINTS.filter(({ access, path }) => access !== "anyone" && path !== "user/logout")
  ) {
    const { method, path, access } = endpoint;
    const [visitor, other, without] = await Promise.all(
      [server, stranger, colleague].map((who) => who.call(method, path, aimed)),
    );
    const refused = namesUnit(endpoint) ? 404 : 200;
    assert.deepEqual(
      [visitor.status, other.status, without.status],
      [401, path === "terminal/add" ? 422 : refused, access === "administrator" ? 403 : refused],
      path,
    );
    assert.doesNotMatch(
      JSON.stringify([visitor, other, without]),
      new RegExp(`Secret|${id}|${owner.imei}`),
      path,
    );
  }
  assert.deepEqual(await colleague.get("triplog/list", { from: DAY, to: DAY }), []);

  for (const who of [stranger, colleague]) {
    const session = await server.browse(who.email);
    const query = new URLSearchParams({ imei: owner.imei, from: DAY, to: DAY });
    const paths = [
      `create-triplog?${query}`,
      `create-triplog?trip=${id}`,
      `create-triplog/routes?${query}`,
      `create-triplog/routes?trip=${id}`,
    ];
    for (const path of [...paths, `realtime-tracking?${query}`, `realtime-tracking/trail?${query}`]) {
      assert.doesNotMatch(await (await session(`/user/${path}`)).text(), /Secret|Årsta|59\.30/, path);
    }
    const change = await session("/user/create-triplog", {
      method: "POST",
      body: new URLSearchParams({ ids: id, type: "private" }),
    });
    assert.equal(change.status, 404);
  }
  assert.deepEqual(await owner.trips(owner.imei), before);
});

Deno.test("a normal user sees and decides the trips of the units that they were given", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  await server.addUnit(owner);
  await server.send(owner.imei, track([drive(60), park(10)]));
  const driver = await server.addUser(owner, [owner.imei]);
  assert.deepEqual((await driver.get("realtimetracking/list")).map(({ imei }) => imei), [owner.imei]);
  await driver.post("triplog/change-type", { ids: [(await driver.trips(owner.imei))[0].id], type: "other" });
  assert.equal((await owner.trips(owner.imei))[0].type, "other");
});
