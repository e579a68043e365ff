// The forms that no browser test fills in, posted as a browser without JavaScript would.
import assert from "node:assert/strict";
import { PASSWORD, TestServer } from "../support/server.ts";

const SETTINGS = "/administration/account-settings";

function poster(session) {
  return async (path, fields) => {
    const response = await session(path, { method: "POST", body: new URLSearchParams(fields) });
    return { status: response.status, html: await response.text() };
  };
}

Deno.test("the settings pages save what their forms send, and a refusal keeps the text", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const session = await server.browse(owner.email);
  const post = poster(session);
  await post(SETTINGS, { action: "regional", timeZone: "Europe/Oslo", distanceUnit: "mi", currency: "NOK" });
  await post(SETTINGS, [["action", "options"], ["usersMayAddPurposes", "0"], ["usersMayAddPurposes", "1"]]);
  assert.partialDeepStrictEqual(await owner.get("company/get"), {
    time_zone: "Europe/Oslo",
    currency: "NOK",
    users_may_add_purposes: true,
  });

  await post(`${SETTINGS}/lists`, { action: "tags", name: "Tow bar" });
  const twin = await post(`${SETTINGS}/lists`, { action: "tags", name: "TOW BAR" });
  assert.deepEqual([twin.status, /value="TOW BAR".*already in use/.test(twin.html)], [422, true]);
  const [{ id }] = await owner.get("tags/list");
  assert.match(
    await (await session(`${SETTINGS}/lists?dialog=edit&id=${id}`)).text(),
    /<dialog[^>]* open.*name="action" value="edit"/,
  );
  await post(`${SETTINGS}/lists`, { action: "edit", kind: "tags", id, name: "Roof rack" });
  assert.deepEqual(await owner.get("tags/list"), [{ id, name: "Roof rack" }]);
  await post(`${SETTINGS}/lists`, { action: "remove", kind: "tags", id });
  assert.deepEqual(await owner.get("tags/list"), []);

  await post(`${SETTINGS}/fuel-prices`, { action: "add", fuel: "diesel", price: "17,5", from: "2026-03-01" });
  assert.equal((await owner.get("fuelsettings/list"))[0].price, 17.5);
  const token = (await post(`${SETTINGS}/api-tokens`, { action: "add", name: "Payroll" })).html.match(
    /class="secret">([^<]+)/,
  )[1];
  assert.equal(
    (await server.call("GET", "company/get", {}, { authorization: `Bearer ${token}` })).status,
    200,
  );
});

Deno.test("the operator's forms set switches, and give a subsite the single form, its terms and invoice options", async () => {
  await using server = await TestServer.start();
  const [operator, owner] = [await server.staff("operator"), await server.account()];
  const post = poster(await server.browse(operator.email));
  const [{ id }] = await operator.get("staff/accounts/list");
  await post(`/staff/accounts/${id}`, { action: "switches", safeReturnHome: "0" });
  assert.deepEqual(await owner.get("safe-home/config"), { EnableSafeReturnHome: false });

  const registration = async () => await (await fetch(`${server.url}/user/register?lang=no`)).text();
  assert.match(await registration(), /data-step="welcome"/);
  const rules = {
    singleForm: "1",
    termsUrlSv: "https://terms.test.example/sv",
    paymentTypes: "Kort | Card | Bankkort\r\n",
  };
  assert.equal((await post("/staff/subsites/0", { action: "rules", ...rules })).status, 303);
  const html = await registration();
  assert.doesNotMatch(html, /data-step|<noscript/);
  assert.match(html, /Bankkort.*https:\/\/terms\.test\.example\/sv/);
});

Deno.test("validate-email tells a free address from a taken one, 60 times a minute", async () => {
  await using server = await TestServer.start();
  const { email } = await server.account();
  const validate = (email) => server.call("GET", "validate-email", { email });
  assert.deepEqual((await validate(email.toUpperCase())).errors, {
    email: ["This e-mail address is already in use."],
  });
  for (let times = 1; times < 60; times++) assert.equal((await validate("free@test.example")).status, 200);
  assert.equal((await validate("free@test.example")).status, 429);
});

Deno.test("without mail an invitation's link is shown, and choosing the first password logs its holder in", async () => {
  await using server = await TestServer.start();
  const post = poster(await server.browse((await server.staff("operator")).email));
  const member = { action: "add", fullName: "Test Seller", email: "seller@test.example", role: "reseller" };
  const [link] = (await post("/staff/members?dialog=add", member)).html.match(/http[^<"]+_c=\w+/);
  const body = new URLSearchParams({ password: PASSWORD, passwordConfirmation: PASSWORD });
  const { headers } = await fetch(link, { method: "POST", body, redirect: "manual" });
  assert.deepEqual([headers.get("location"), headers.getSetCookie().length], ["/staff/stock", 1]);
});

Deno.test("support sees an account's invoice option in their language, and why an unlocking was refused", async () => {
  await using server = await TestServer.start();
  const owner = await server.account({ is_private_account: 1, personal_org_number: "811218-9876" });
  const post = poster(await server.browse((await server.staff("support")).email));
  const path = `/staff/accounts/${(await owner.get("company/get")).id}?lang=sv`;
  const { html } = await post(path, { action: "unlockUnit", imei: "1" });
  assert.match(html, /problem-summary[^]*Faktura via e-post/);
});

Deno.test("adding to a list comes back to that list's field", async () => {
  await using server = await TestServer.start();
  const open = await server.browse((await server.account()).email);
  const body = new URLSearchParams({ action: "purposes", name: "Site visit" });
  const [path, field] = (await open(`${SETTINGS}/lists`, { method: "POST", body })).headers.get("location")
    .split("#");
  assert.match(await (await open(path)).text(), new RegExp(`Site visit.*<input[^>]* id="${field}"`));
});
