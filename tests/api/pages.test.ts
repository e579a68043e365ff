import assert from "node:assert/strict";
import { manifest } from "@/fresh.gen.ts";
import { PASSWORD, TestServer } from "../support/server.ts";
import { DAY, drive, park, standInSilence, tow, track } from "../support/track.ts";

function postLogin(server, fields, headers = {}) {
  return fetch(server.url, {
    method: "POST",
    body: new URLSearchParams(fields),
    headers,
    redirect: "manual",
  });
}

const redirectOf = (response) => [response.status, response.headers.get("location")];

Deno.test("visitors are sent to the login page, and users from it to the map", async () => {
  await using server = await TestServer.start();
  const asVisitor = async (path, method) =>
    redirectOf(await fetch(server.url + path, { method, redirect: "manual" }));
  assert.deepEqual(await asVisitor("/user/realtime-tracking"), [303, "/"]);
  assert.deepEqual(await asVisitor("/user/create-triplog"), [303, "/?next=%2Fuser%2Fcreate-triplog"]);
  assert.deepEqual(await asVisitor("/user/create-triplog", "POST"), [303, "/"]);
  const session = await server.browse((await server.account()).email);
  assert.deepEqual(redirectOf(await session("/")), [303, "/user/realtime-tracking"]);
  assert.deepEqual(redirectOf(await session("/user/logout", { method: "POST" })), [303, "/"]);
  assert.deepEqual(redirectOf(await session("/user/realtime-tracking")), [303, "/"]);
});

Deno.test("a login leads on to the portal page that was asked for, and nowhere else", async () => {
  await using server = await TestServer.start();
  const body = new URLSearchParams({ username: (await server.account()).email, password: PASSWORD });
  const locationOf = async (path, init) =>
    redirectOf(await fetch(server.url + path, { redirect: "manual", ...init }))[1];
  for (
    const path of [
      "/user/car-schedule?dialog=edit&id=a",
      "/user/reports?id=a",
      "/user/alarms?id=a",
      "/administration/attest",
    ]
  ) {
    assert.equal(await locationOf(await locationOf(path), { method: "POST", body }), path);
  }
  for (
    const next of ["//elsewhere.example/user/a", "/user/../api/a", "/\\elsewhere.example", "/user/logout"]
  ) {
    assert.equal(
      await locationOf(`/?${new URLSearchParams({ next })}`, { method: "POST", body }),
      "/user/realtime-tracking",
    );
  }
});

Deno.test("a dialog closes to the page that opened it, and never to another site", async () => {
  await using server = await TestServer.start();
  const session = await server.browse((await server.account()).email);
  const closesTo = async (opener) => {
    const html = await (await session(`/user/profile?${new URLSearchParams({ dialog: "password", opener })}`))
      .text();
    return html.match(/<a[^>]*dialog-close[^>]*>/)[0].match(/href="([^"?]*)/)[1];
  };
  assert.equal(await closesTo("/user/places"), "/user/places");
  for (const opener of ["//elsewhere.example", "/\\elsewhere.example", "a:https://elsewhere.example", "//"]) {
    assert.equal(await closesTo(opener), "/user/profile");
  }
});

Deno.test("a private person's menu has no payroll", async () => {
  await using server = await TestServer.start();
  const offersPayroll = async (fields) => {
    const session = await server.browse((await server.account(fields)).email);
    return (await (await session("/user/profile")).text()).includes("/administration/payroll");
  };
  assert.deepEqual([
    await offersPayroll({}),
    await offersPayroll({
      is_private_account: 1,
      country: "no",
      zipCode: "0150",
      phone: "46123456",
      paymentType: 1,
    }),
  ], [true, false]);
});

Deno.test("the session cookie is HttpOnly and Lax, lasts only when asked to, and is Secure under https", async () => {
  await using server = await TestServer.start({ env: { PUBLIC_URL: "https://milsten.example" } });
  const login = { username: (await server.account()).email, password: PASSWORD };
  const attributes = async (fields) =>
    (await postLogin(server, fields)).headers.get("set-cookie").split("; ").slice(1).sort();
  assert.deepEqual(await attributes(login), ["HttpOnly", "Path=/", "SameSite=Lax", "Secure"]);
  assert.ok((await attributes({ ...login, rememberMe: "on" })).includes("Max-Age=7776000"));
});

Deno.test("a wrong login keeps the name, never the password, and says how many tries are left", async () => {
  await using server = await TestServer.start();
  const response = await postLogin(server, { username: '"><b>me', password: "Wrong-pass-1" });
  const html = await response.text();
  assert.equal(response.status, 401);
  assert.match(html, /4 attempts remain/);
  assert.match(html, /value="&quot;>&lt;b>me"/);
  assert.doesNotMatch(html, /Wrong-pass/);
});

Deno.test("a form posted from another site is refused", async () => {
  await using server = await TestServer.start();
  const login = { username: (await server.account()).email, password: PASSWORD };
  const statusWith = async (headers) => (await postLogin(server, login, headers)).status;
  assert.equal(await statusWith({ "sec-fetch-site": "cross-site" }), 403);
  assert.equal(await statusWith({ origin: "https://elsewhere.example" }), 403);
  assert.equal(await statusWith({ origin: "null" }), 403);
  assert.equal(await statusWith({ origin: server.url, "sec-fetch-site": "same-origin" }), 303);
});

Deno.test("?lang switches any page's language, and a cookie keeps it", async () => {
  await using server = await TestServer.start();
  const session = await server.browse((await server.account()).email);
  for (const [language, title] of [["sv", "Körjournal"], ["no", "Kjørebok"], ["en", "Trip log"]]) {
    const response = await session(`/user/create-triplog?lang=${language}`);
    assert.match(await response.text(), new RegExp(`<html lang="${language}">.*<h1>${title}</h1>`));
    const cookie = response.headers.get("set-cookie").split(";")[0];
    assert.match(
      await (await fetch(server.url, { headers: { cookie } })).text(),
      new RegExp(`<html lang="${language}">`),
    );
  }
});

Deno.test("unknown addresses get the not-found page, inside the portal for a user", async () => {
  await using server = await TestServer.start();
  const session = await server.browse((await server.account()).email);
  for (const path of ["/nothing", "/user/nothing", "/administration/no/thing", "/basemap/1/2/0"]) {
    const response = await session(path);
    assert.equal(response.status, 404);
    assert.match(await response.text(), /class="sidebar".*is not available\. Check the URL/);
  }
  // It has no islands, and so no script either.
  assert.doesNotMatch(await (await fetch(`${server.url}/nothing`)).text(), /class="sidebar"|<script/);
});

Deno.test("a fault gives the failure page with Refresh and Ignore, or a 500 from the API, and is logged", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const session = await server.browse(owner.email);
  const { getMany } = server.deps.store;
  server.deps.store.getMany = () => Promise.reject(new Error("The disk is on fire."));
  const response = await session("/user/create-triplog?from=2026-01-01");
  const call = await owner.call("GET", "realtimetracking/list");
  server.deps.store.getMany = getMany;

  const html = await response.text();
  assert.deepEqual([response.status, call.status, call.success], [500, 500, false]);
  assert.match(
    html,
    /href="\/user\/create-triplog\?from=2026-01-01"[^>]*>.*?Refresh<\/a><a[^>]* href="\/"[^>]*>Ignore</,
  );
  assert.doesNotMatch(html + call.message, /on fire/);
  assert.deepEqual(server.takeErrors().map(({ event, cause }) => [event, /on fire/.test(cause)]), [[
    "page.failed",
    true,
  ], ["call.failed", true]]);
});

Deno.test("pages allow no inline script, and let the tile server see only the origin", async () => {
  await using server = await TestServer.start({
    env: { TILE_URL: "https://{s}.tiles.example/{z}/{x}/{y}.png" },
  });
  const { headers } = await fetch(server.url);
  assert.match(
    headers.get("content-security-policy"),
    /^default-src 'self'; img-src 'self' data: https:\/\/\*\.tiles\.example;/,
  );
  assert.equal(headers.get("referrer-policy"), "strict-origin-when-cross-origin");
});

Deno.test("the trip log shows days with totals, gaps, and a refused search under its field", async () => {
  await using server = await TestServer.start({ nowMs: Date.parse("2026-03-12T12:00:00Z") });
  const owner = await server.account();
  await server.send(
    owner.imei,
    track([
      drive(300),
      park(60),
      tow(500),
      park(10),
      standInSilence(86_400),
      drive(100),
      park(60),
      drive(50),
      park(10),
    ]),
  );
  const session = await server.browse(owner.email);
  const textOf = async (query) =>
    (await (await session(`/user/create-triplog${query}`)).text()).replaceAll(
      /<script.*?<\/script>|<[^>]+>/g,
      " ",
    ).replaceAll(/\s+/g, " ");

  const week = await textOf("");
  assert.match(
    week,
    /Total 4\.5 km .* Wednesday, 11 March 2026 1\.5 km .* Gap: Test van moved 5\.0 km .* Tuesday, 10 March 2026 3\.0 km/,
  );
  assert.match(await textOf(`?from=${DAY}&to=2026-03-01`), /To The end date cannot be before the start date/);
  assert.match(
    await textOf("?from=2026-01-01&to=2026-01-31"),
    /No trips in this period .* Show the latest trips/,
  );
});

Deno.test("no page crashes on a strange query or form", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const sessions = [
    await server.browse(owner.email),
    await server.browse((await server.staff("operator")).email),
  ];
  const files = Object.keys(manifest.routes).filter((file) => !/\/_|^_|stream$|logout$/.test(file));
  const names = [
    "action",
    "dialog",
    "id",
    "ids",
    "page",
    "q",
    "from",
    "to",
    "imei",
    "trip",
    "map",
    "_c",
    "back",
    "notice",
  ];
  for (const file of files) {
    const path = `/${file.replaceAll(/\(\w+\)\/|\/?index$/g, "").replaceAll(/\[\w+\]/g, "0")}`;
    for (const value of ["", "add", "__proto__", "-1", "9999-12-31", "/\\x", "å".repeat(300)]) {
      const fields = new URLSearchParams(
        names.flatMap((name) => name === "action" && value !== "add" ? [] : [[name, value]]),
      );
      for (const session of sessions) {
        for (
          const response of [
            await session(`${path}?${fields}`),
            await session(path, { method: "POST", body: fields }),
          ]
        ) {
          await response.body?.cancel();
          assert.ok(
            response.status < 500 && response.status !== 429,
            `${path} gave ${response.status} for ${value}`,
          );
        }
      }
      server.nowMs += 5000;
    }
  }
});
