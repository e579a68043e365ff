import assert from "node:assert/strict";
import { TestServer } from "../support/server.ts";
import { DAY, drive, park, track } from "../support/track.ts";

Deno.test("details are checked and stored in one spelling, and the zone and distance unit reach trips and pages", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  await server.send(owner.imei, track([drive(300), park(10)]));
  const refused = await owner.call("POST", "company/update", {
    name: "Changed",
    identity_number: "1",
    postcode: "SW1",
    phone: "1",
    time_zone: "Asia/Kathmandu",
  });
  assert.deepEqual([Object.keys(refused.errors), (await owner.get("company/get")).name], [[
    "identity_number",
    "postcode",
    "phone",
    "time_zone",
  ], "Test AB"]);

  const changes = {
    identity_number: "5560160680",
    company_phone: "08-465 004 00",
    time_zone: "Europe/Helsinki",
    distance_unit: "mi",
    currency: "nok",
  };
  assert.partialDeepStrictEqual(await owner.post("company/update", changes), {
    name: "Test AB",
    identity_number: "556016-0680",
    company_phone: "+46846500400",
    currency: "NOK",
  });
  assert.equal((await owner.trips(owner.imei))[0].start_at, "2026-03-10T10:00:00+02:00");
  assert.match(
    await (await (await server.browse(owner.email))(`/user/create-triplog?from=${DAY}&to=${DAY}`)).text(),
    /1\.9 mi/,
  );
});

Deno.test("names are unique within each list, and users add purposes and projects only when the account allows", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const user = await server.addUser(owner, []);
  const lists = ["tags", "department", "project", "purpose"];
  for (const list of lists) {
    const twins = await Promise.all(
      ["Östra  sidan", "östra sidan"].map((name) => owner.call("POST", `${list}/create`, { name })),
    );
    assert.deepEqual(twins.map(({ status }) => status).sort(), [200, 422]);
    const { id } = await owner.post(`${list}/create`, { name: "West" });
    assert.equal((await owner.call("POST", `${list}/update`, { id, name: "ÖSTRA SIDAN" })).status, 422);
    await owner.post(`${list}/update`, { id, name: "WEST" });
    assert.equal((await user.get(`${list}/list`))[1].name, "WEST");
  }
  const allowed = () =>
    Promise.all(
      lists.map(async (list) => (await user.call("POST", `${list}/create`, { name: "Own" })).status),
    );
  assert.deepEqual(await allowed(), [403, 403, 403, 403]);
  await owner.post("company/update", { users_may_add_purposes: true });
  assert.deepEqual(await allowed(), [403, 403, 200, 200]);
});

Deno.test("fuel prices are dated, take a decimal comma, and one day has one price", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  for (const fields of [{ price: 18 }, { price: "17,45" }, { price: 16, from: "2026-01-01" }]) {
    await owner.post("fuelsettings/save", { fuel: "Diesel", ...fields });
  }
  assert.deepEqual((await owner.get("fuelsettings/list")).map(({ from, price }) => [from, price]), [[
    "2026-01-01",
    16,
  ], [DAY, 17.45]]);
});

Deno.test("an API token outlasts sessions and a new password, and stops when revoked or when its maker goes", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const maker = await server.addUser(owner, [], { administrator: true });
  const [revoked, orphaned] = [
    await maker.post("api-token/create", { name: "Payroll" }),
    await maker.post("api-token/create", { name: "Map" }),
  ];
  const byToken = await server.call("POST", "api-token/create", { name: "Heir" }, {
    authorization: `Bearer ${revoked.token}`,
  });
  assert.deepEqual([byToken.status, (await maker.call("POST", "api-token/create", { name: "Map" })).status], [
    403,
    422,
  ]);
  await maker.post("infoUpdates", { current_password: "Test-pass-1", password: "Newer-pass-2" });
  server.nowMs += 400 * 86_400_000;
  const works = () =>
    Promise.all(
      [revoked, orphaned].map(async ({ token }) =>
        (await server.call("GET", "realtimetracking/list", {}, { authorization: `Bearer ${token}` })).success
      ),
    );
  assert.deepEqual(await works(), [true, true]);
  const again = await server.logIn(owner.email);
  await again.post("api-token/revoke", { id: revoked.id });
  assert.deepEqual([await works(), (await again.get("api-token/list")).map(({ name }) => name)], [[
    false,
    true,
  ], ["Map"]]);
  await again.post("user/delete", { id: maker.id });
  assert.deepEqual([await works(), await again.get("api-token/list")], [[false, false], []]);
});
