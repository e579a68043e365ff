import assert from "node:assert/strict";
import { ENDPOINTS } from "@/adapters/api/endpoints/mod.ts";
import { TestServer } from "../support/server.ts";

Deno.test("the OpenAPI document describes every call by its names on the wire", async () => {
  await using server = await TestServer.start();
  const { openapi, paths } = await (await fetch(`${server.url}/api/v1/openapi.json`)).json();
  assert.deepEqual([openapi, Object.keys(paths)], ["3.1.0", ENDPOINTS.map(({ path }) => `/${path}`)]);
  const bodyOf = (path) => paths[path].post.requestBody.content["application/json"].schema;
  assert.deepEqual(bodyOf("/terminal/add").required, ["imei", "name"]);
  assert.deepEqual(bodyOf("/triplog/change-type").properties.type.enum, ["business", "private", "other"]);
  assert.ok(bodyOf("/register-account").required.includes("userPassword_confirmation"));
  assert.deepEqual(
    paths["/triplog/list"].get.parameters.map(({ name, required }) => required ? `${name}!` : name),
    ["imei", "from!", "to!", "limit", "offset", "TimeZone"],
  );
  assert.deepEqual([paths["/login"].post.security, paths["/user/add"].post.security], [[], [{ bearer: [] }]]);
});

Deno.test("a request that cannot be read gets a clear refusal", async () => {
  await using server = await TestServer.start();
  const post = async (path, body) => {
    const response = await fetch(`${server.url}/api/v1/${path}`, {
      method: "POST",
      body,
      headers: { "content-type": "application/json" },
    });
    return [response.status, (await response.json()).message];
  };
  for (const body of ["{broken", "[1]", "null"]) {
    assert.deepEqual(await post("login", body), [422, "The request's body must be a JSON object or a form."]);
  }
  const large = JSON.stringify({ username: "x".repeat(300_000) });
  for (const body of [large, new Blob([large]).stream()]) {
    assert.deepEqual(await post("login", body), [413, "The request is larger than the limit of 256 kB."]);
  }
  assert.deepEqual(await post("triplog/list", "{}"), [
    404,
    "There is no call POST /api/v1/triplog/list. They are all listed at /developers/calls.",
  ]);
});

Deno.test("values of the wrong kind are refused by every call, and crash none", async () => {
  await using server = await TestServer.start();
  const operator = await server.staff("operator");
  const owner = await server.account();
  for (
    const { method, path, fields: known, wireName } of ENDPOINTS.filter(({ fields }) =>
      Object.keys(fields).length > 0
    )
  ) {
    for (const value of [{ a: 1 }, [[]], -1.5, "x".repeat(3000), "constructor", "\0", "\ud800", true, null]) {
      const fields = Object.fromEntries(Object.keys(known).map((field) => [wireName(field), value]));
      for (const caller of [owner, operator]) {
        const { status } = await caller.call(method, path, fields);
        assert.ok(status < 500 && status !== 429, `${path} gave ${status}`);
      }
      server.nowMs += 10_000;
    }
  }
});

Deno.test("messages follow lang, else Accept-Language", async () => {
  await using server = await TestServer.start();
  const message = async (fields, headers) =>
    (await server.call("POST", "login", { username: "a", ...fields }, headers)).message;
  assert.equal(await message({}), "Enter your password.");
  assert.equal(await message({}, { "accept-language": "da, nb-NO;q=0.8" }), "Oppgi passordet ditt.");
  assert.equal(await message({ lang: "sv" }, { "accept-language": "nb" }), "Ange ditt lösenord.");
});

Deno.test("one address may try to log in 60 times a minute", async () => {
  await using server = await TestServer.start();
  const statuses = async (count) => {
    const answers = await Promise.all(Array.from({ length: count }, () => server.call("POST", "login", {})));
    return answers.map(({ status }) => status).sort();
  };
  const sixtyThenRefusal = [...Array(60).fill(422), 429];
  assert.deepEqual(await statuses(61), sixtyThenRefusal);
  server.nowMs += 60_000;
  assert.deepEqual(await statuses(61), sixtyThenRefusal);
});

Deno.test("a signed-in client may make 200 calls a second", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const callsUntilRefused = async () => {
    let calls = 0;
    while (calls < 1000 && (await owner.call("GET", "realtimetracking/list")).status === 200) calls++;
    return calls;
  };
  assert.equal(await callsUntilRefused(), 400);
  server.nowMs += 1000;
  assert.equal(await callsUntilRefused(), 200);
});

Deno.test("a call that rests on a right or a switch also answers under administration/", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  assert.equal((await owner.get("administration/realtimetracking/list")).length, 1);
  assert.equal((await owner.call("POST", "administration/geofence/create", {})).status, 422);
});
