import assert from "node:assert/strict";
import { DomUtils, parseDocument } from "htmlparser2";
import { ENDPOINTS } from "@/adapters/api/mod.ts";
import { TestServer } from "../support/server.ts";
import { drive, minutes, park, track } from "../support/track.ts";

async function read(response) {
  const page = parseDocument(await (await response).text());
  const all = (name) => DomUtils.getElementsByTagName(name, page);
  const textsOf = (name) => all(name).map((element) => DomUtils.textContent(element).trim());
  return {
    links: all("a").map(({ attribs }) => attribs.href),
    commands: textsOf("code").filter((text) => text.startsWith("curl ")),
    fields: Object.fromEntries(textsOf("dt").map((name, index) => [name, textsOf("dd")[index]])),
  };
}

/** Makes the request that curl would. */
async function run(command, token) {
  const words = [...command.replace("$TOKEN", token).matchAll(/(-[HXd] )?(?:"(.*)"|'(.*)'|(PUT))/g)];
  const given = (flag) =>
    words.filter((word) => word[1]?.trim() === flag).map((word) => word[2] ?? word[3] ?? word[4]);
  const [body] = given("-d");
  const response = await fetch(given(undefined)[0], {
    method: given("-X")[0] ?? (body ? "POST" : "GET"),
    headers: given("-H").map((header) => header.split(": ")),
    body,
  });
  return await response.json();
}

Deno.test("a developer makes a token and reads trips with the commands on the pages", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  await server.send(owner.imei, track([drive(minutes(5)), park(100)]));
  const open = await server.browse(owner.email);
  const body = new URLSearchParams({ name: "Payroll" });
  const made = await read(open("/administration/account-settings/api-tokens", { method: "POST", body }));
  assert.equal((await run(made.commands[0])).data.length, 1);
  assert.ok(made.links.includes("/developers"));

  const [, token] = made.commands[0].match(/Bearer ([^"]+)/);
  const [units, trips] = (await read(fetch(`${server.url}/developers`))).commands;
  assert.equal((await run(units, token)).data[0].Imei, owner.imei);
  assert.deepEqual((await run(trips, token)).data, await owner.trips(owner.imei));

  const adding = await read(fetch(`${server.url}/developers/tags_create`));
  assert.equal((await run(adding.commands[0], token)).data.name, "NAME");
});

Deno.test("a call's page gives its fields by their names on the wire, with their types and limits", async () => {
  await using server = await TestServer.start();
  assert.partialDeepStrictEqual((await read(fetch(`${server.url}/developers/triplog_list`))).fields, {
    "from required": "date",
    "limit": "integer (≥ -1), by default 100How many to return; -1 for all.",
    "data": "list of object",
    "driver_id": "string | null",
    "taxed_as": '"business" | "private"',
  });
  const unknown = await fetch(`${server.url}/developers/triplog_sell`);
  assert.equal(unknown.status, 404, await unknown.text());
});

Deno.test("every call has a page with an example, and only staff are shown theirs in the list", async () => {
  await using server = await TestServer.start();
  const open = await server.browse((await server.staff("operator")).email);
  const callsIn = async (answer) =>
    new Set(
      (await read(answer)).links.filter((to) => /^.developers.\w+$/.test(to) && to !== "/developers/calls"),
    );
  const [all, customers] = [
    await callsIn(open("/developers/calls")),
    await callsIn(fetch(`${server.url}/developers/calls`)),
  ];
  assert.equal(all.size, ENDPOINTS.length);
  assert.deepEqual([...all.difference(customers)].filter((to) => !to.includes("/staff_")), [
    "/developers/announcement",
  ]);
  for (const path of all) {
    const html = await (await fetch(server.url + path)).text();
    assert.ok(html.includes("<code>curl ") && !/undefined|\[object/.test(html), path);
  }
});

Deno.test("a subsite's API is described in its own brand and with its own address", async () => {
  await using server = await TestServer.start({ env: { PUBLIC_URL: "https://main.test.example" } });
  const operator = await server.staff("operator");
  await operator.post("staff/subsites/save", { subsite_id: 2, brand: "Test Track", hosts: ["127.0.0.1"] });
  const { info, servers } = await (await fetch(`${server.url}/api/v1/openapi.json`)).json();
  assert.deepEqual([info.title, servers], ["Test Track", [{ url: "https://127.0.0.1/api/v1" }]]);
  assert.match((await read(fetch(`${server.url}/developers`))).commands[0], /^curl "https:..127.0.0.1.api/);
});
