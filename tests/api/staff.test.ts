import assert from "node:assert/strict";
import { startSmtp } from "../support/mail.ts";
import { newImei, PASSWORD, registration, TestServer } from "../support/server.ts";
import { drive, track } from "../support/track.ts";

const LOGO = btoa('<svg xmlns="http://www.w3.org/2000/svg"/>');

Deno.test("a reseller manages only their own stock, and sees who registered it", async () => {
  await using server = await TestServer.start();
  const [reseller, rival, operator] = [
    await server.staff("reseller"),
    await server.staff("reseller"),
    await server.staff("operator"),
  ];
  const [imei, spare] = [newImei(), newImei()];
  const [{ claim_code }] = await reseller.post("staff/stock/add", {
    imeis: [imei, spare],
    with_claim_code: true,
  });
  assert.partialDeepStrictEqual(await rival.post("staff/stock/add", { imeis: [imei] }), [{
    already_in_stock: true,
    claim_code: null,
  }]);
  assert.deepEqual([
    await rival.get("staff/stock/list"),
    (await rival.call("POST", "staff/stock/remove", { imei: spare })).status,
  ], [[], 404]);

  assert.deepEqual((await server.call("GET", "validate-imei", { imei, subsiteID: 0 })).data, {
    needs_claim_code: true,
  });
  await server.call("POST", "register-account", registration({ Imei: imei, claim_code }));
  assert.deepEqual((await server.call("GET", "validate-imei", { imei })).errors, {
    imei: ["This IMEI is already in use."],
  });
  assert.equal((await reseller.call("POST", "staff/stock/remove", { imei })).status, 422);
  await reseller.post("staff/stock/remove", { imei: spare });
  for (const who of [reseller, operator]) {
    assert.deepEqual(
      (await who.get("staff/stock/list")).map((
        entry,
      ) => [entry.imei, entry.account_name, entry.reseller_name]),
      [[imei, "Test AB", "Test reseller"]],
    );
  }
});

Deno.test("support finds an account, sees its connection health and unlocks a login, and all of it is logged", async () => {
  await using server = await TestServer.start();
  const [support, operator] = [await server.staff("support"), await server.staff("operator")];
  const owner = await server.account({ companyName: "Wanted AB", registration_number: "ABC123" });
  await server.account();
  await server.send(owner.imei, track([drive(10)]));
  for (let tries = 0; tries < 5; tries++) {
    await server.call("POST", "login", { username: owner.email, password: "Wrong-pass-1" });
  }

  const searches = ["wanted", owner.email.toUpperCase(), owner.imei, "abc 123"];
  for (const search of searches) {
    assert.deepEqual((await support.get("staff/accounts/list", { search })).map(({ name }) => name), [
      "Wanted AB",
    ]);
  }
  const [{ id: account_id }] = await support.get("staff/accounts/list", { search: "wanted" });
  const { users, units } = await support.get("staff/accounts/get", { account_id });
  assert.deepEqual([users[0].locked, Date.parse(units[0].last_contact)], [true, server.nowMs]);
  await support.post("staff/accounts/unlock", { account_id, user_id: owner.id });
  await server.logIn(owner.email);
  assert.equal(
    (await support.call("POST", "staff/accounts/switches", { account_id, car_schedule: false })).status,
    403,
  );
  assert.equal((await support.call("GET", "staff/audit-log")).status, 403);

  await operator.post("staff/accounts/switches", { account_id, car_schedule: false, extra_time_zones: true });
  assert.deepEqual([await owner.get("car-schedule/enable-status"), await owner.get("safe-home/config")], [{
    EnableCarSchedule: false,
  }, { EnableSafeReturnHome: true }]);
  await owner.post("company/update", { time_zone: "Asia/Kathmandu" });
  assert.deepEqual(
    (await operator.get("staff/audit-log", { limit: 4 })).map(({ role, action, subject }) =>
      `${role} ${action} ${subject}`
    ),
    [
      "operator AuditSwitchesChanged Wanted AB: carSchedule=off, extraTimeZones=on",
      `support AuditLoginUnlocked ${owner.email}`,
      "support AuditAccountOpened Wanted AB",
      "support AuditAccountsSearched wanted",
    ],
  );
});

Deno.test("the operator creates an account with no tracker, and cannot remove themselves", async () => {
  await using smtp = await startSmtp();
  await using server = await TestServer.start({ env: { SMTP_URL: smtp.url } });
  const operator = await server.staff("operator");
  const details = {
    is_private: false,
    company_name: "Test Ltd",
    identity_number: "SC123456",
    country: "gb",
    street: "1 Test St",
    postcode: "eh1 1aa",
    city: "Edinburgh",
  };
  await operator.post("staff/accounts/create", {
    ...details,
    phone: "0131 496 0000",
    full_name: "Test Owner",
    email: "ltd@test.example",
  });
  const { code } = await smtp.next("ltd@test.example");
  await server.call("POST", "reset-password", { code, password: PASSWORD, password_confirmation: PASSWORD });
  const owner = await server.logIn("ltd@test.example");
  assert.partialDeepStrictEqual(await owner.get("company/get"), {
    postcode: "EH1 1AA",
    currency: "GBP",
    distance_unit: "mi",
  });
  assert.deepEqual(await owner.get("realtimetracking/list"), []);

  const support = await server.staff("support");
  assert.equal((await operator.call("POST", "staff/members/remove", { id: operator.id })).status, 422);
  await operator.post("staff/members/remove", { id: support.id });
  assert.equal((await support.call("GET", "staff/accounts/list")).status, 401);
});

Deno.test("the host name chooses the brand, and a user logs in only on their own subsite", async () => {
  await using server = await TestServer.start();
  const operator = await server.staff("operator");
  const settings = {
    subsite_id: 6,
    brand: "Spor",
    hosts: "LocalHost",
    colour: "#8C2F39",
    logo: LOGO,
    phone: "22 00 00 00",
    moved_url: "https://old.test.example",
  };
  const faults = {
    colour: "#ffee00",
    logo: btoa("MZ not a picture"),
    moved_url: "javascript:alert(1)",
    hosts: "https://spor.test.example",
  };
  assert.deepEqual(
    Object.keys((await operator.call("POST", "staff/subsites/save", { ...settings, ...faults })).errors)
      .sort(),
    Object.keys(faults).sort(),
  );
  await operator.post("staff/subsites/save", settings);
  assert.equal(
    (await operator.call("POST", "staff/subsites/save", { subsite_id: 1, hosts: ["localhost"] })).status,
    422,
  );
  const spor = server.url.replace("127.0.0.1", "localhost");
  const html = await (await fetch(spor)).text();
  assert.match(
    html,
    /<title>Log in · Spor<.*\/brand\/colour\/8c2f39.*other tracking site.*old\.test\.example/,
  );
  assert.equal(
    (await fetch(spor + html.match(/<img src="([^"]+)"/)[1])).headers.get("content-type"),
    "image/svg+xml",
  );
  assert.match(await (await fetch(`${spor}/account/deletion`)).text(), /contact Spor.*22 00 00 00/);
  assert.doesNotMatch(await (await fetch(server.url)).text(), /Spor|other tracking site/);
  assert.deepEqual((await server.call("GET", "get-wls-contact-addresses", { SubsiteID: 6 })).data, {
    brand: "Spor",
    email: "support@localhost",
    phonelbl: "22 00 00 00",
  });

  const owner = await server.account({ subsiteID: 6 });
  const login = { username: owner.email, password: PASSWORD };
  assert.match(
    (await server.call("POST", "login", { ...login, subsiteid: 0 })).message,
    /belongs to another site/,
  );
  const statusAt = async (url) =>
    (await fetch(url, {
      method: "POST",
      body: new URLSearchParams({ ...login, subsiteId: 6 }),
      redirect: "manual",
    })).status;
  assert.deepEqual([await statusAt(server.url), await statusAt(spor)], [401, 303]);
  assert.equal((await owner.get("user/list")).user[0].phone, null);
  assert.equal((await owner.get("company/get")).phone, null);
  assert.equal((await owner.post("company/update", { city: "Solna" })).phone, null);
  await operator.post("staff/subsites/save", { subsite_id: 6, show_phones: true });
  assert.equal((await owner.get("company/get")).phone, "+46701740605");
});

Deno.test("the subsites' rules have the specified defaults, and private users on the main one choose a payment type", async () => {
  await using server = await TestServer.start();
  const subsites = await (await server.staff("operator")).get("staff/subsites/list");
  const having = (flag) => subsites.filter((subsite) => subsite[flag]).map(({ id }) => id);
  assert.deepEqual(["show_phones", "support_link", "moved_banner"].map(having), [[0], [0, 2, 3], [6]]);

  assert.deepEqual((await server.call("POST", "subcription-paymenttypes", { imei: "1", lang: "sv" })).data, {
    1: "Faktura via e-post",
    2: "Faktura per post",
  });
  const person = { is_private_account: 1, personal_org_number: "811218-9876" };
  const refused = await server.call(
    "POST",
    "register-account",
    registration({ ...person, Imei: (await server.stock()).imei, paymentType: 0 }),
  );
  assert.deepEqual(refused.errors, { paymentType: ["Choose how you want to pay."] });
  const chosen = async (fields) => (await (await server.account(fields)).get("company/get")).payment_type;
  assert.deepEqual([
    await chosen({ ...person, paymentType: 2 }),
    await chosen({ ...person, subsiteID: 1, paymentType: 0 }),
    await chosen({}),
  ], [2, null, null]);
});

Deno.test("an announcement shows until it is dismissed, and the next one shows again", async () => {
  await using server = await TestServer.start();
  const [operator, owner] = [await server.staff("operator"), await server.account()];
  await operator.post("announcement", { subsite_id: 0, sv: "Underhåll i natt", en: "Maintenance tonight" });
  assert.deepEqual(
    await Promise.all(["sv", "no"].map((lang) => owner.post("user/announcement", { lang, subsiteID: 0 }))),
    ["Underhåll i natt", "Maintenance tonight"],
  );
  const session = await server.browse(owner.email);
  assert.match(await (await session("/user/support")).text(), /Maintenance tonight/);
  const dismissed = await session("/user/dismiss-announcement", {
    method: "POST",
    body: new URLSearchParams({ back: "//elsewhere.example" }),
  });
  assert.equal(dismissed.headers.get("location"), "/");
  const page = async () =>
    (await session("/user/support", {
      headers: { cookie: `${session.cookie}; ${dismissed.headers.get("set-cookie").split(";")[0]}` },
    })).text();
  assert.doesNotMatch(await page(), /Maintenance tonight/);
  await operator.post("announcement", { subsite_id: 0, en: "All is well" });
  assert.match(await page(), /All is well/);
});
