import assert from "node:assert/strict";
import { TestServer } from "../support/server.ts";
import { DAY, drive, park, track } from "../support/track.ts";

Deno.test("no page shows or changes a unit for another account or a user without access", async () => {
  await using server = await TestServer.start();
  const owner = await server.account({ unit_name: "Secret van" });
  await server.send(owner.imei, track([drive(60), park(10)]));
  const before = await owner.trips(owner.imei);
  const [{ id }] = before;
  const stranger = await server.account();
  const colleague = await server.addUser(owner, []);

  for (
    const [who, message] of [[stranger, "Unit not found."], [
      colleague,
      "No access to tracker. Ask your administrator to give you access to this unit.",
    ]]
  ) {
    assert.partialDeepStrictEqual(
      await who.call("GET", "triplog/list", { imei: owner.imei, from: DAY, to: DAY }),
      { status: 404, message },
    );
    assert.partialDeepStrictEqual(
      await who.call("POST", "alarm-receiver/own/unit", { terminal_id: owner.imei, assigned: true }),
      { status: 404, message },
    );
  }
  assert.equal(
    (await colleague.call("GET", "terminal/get", { imei: stranger.imei })).message,
    "Unit not found.",
  );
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
    const page = await session(`/user/edit-terminal?imei=${owner.imei}`);
    assert.deepEqual([page.status, (await page.text()).match(/No access to tracker|Unit not found/)?.[0]], [
      404,
      who === colleague ? "No access to tracker" : "Unit not found",
    ]);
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

Deno.test("each role gets only its own pages, and starts at the first of them", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const people = {
    administrator: owner,
    user: await server.addUser(owner, []),
    mapless: await server.addUser(owner, [], { RealTimeMap: false }),
    operator: await server.staff("operator"),
    support: await server.staff("support"),
    reseller: await server.staff("reseller"),
  };
  const paths = [
    "/user/realtime-tracking",
    "/user/create-triplog",
    "/administration/user-accounts",
    "/staff/accounts",
    "/staff/stock",
    "/staff/audit-log",
  ];
  const found = {};
  for (const [role, { email }] of Object.entries(people)) {
    const session = await server.browse(email);
    const statuses = await Promise.all(paths.map(async (path) => (await session(path)).status));
    found[role] = [(await session("/")).headers.get("location"), ...statuses].join(" ");
  }
  assert.deepEqual(found, {
    administrator: "/user/realtime-tracking 200 200 200 403 403 403",
    user: "/user/realtime-tracking 200 200 403 403 403 403",
    mapless: "/user/create-triplog 303 200 403 403 403 403",
    operator: "/staff/accounts 403 403 403 200 200 200",
    support: "/staff/accounts 403 403 403 200 403 403",
    reseller: "/staff/stock 403 403 403 403 200 403",
  });
});
