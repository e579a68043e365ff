import assert from "node:assert/strict";
import { OPERATOR } from "@/domain/kernel/mod.ts";
import { saveSubsite } from "@/domain/sites/mod.ts";
import {
  follow,
  hydrated,
  launchBrowser,
  logInThroughForm,
  newPage,
  PHONE,
  textsOf,
  waitForText,
} from "../support/browser.ts";
import { startSmtp } from "../support/mail.ts";
import { newImei, PASSWORD, TestServer } from "../support/server.ts";

const EMAIL = "new@test.example";

let browser;
Deno.test.beforeAll(async () => void (browser = await launchBrowser()));
Deno.test.afterAll(() => browser.close());

async function start(pageOptions) {
  await using stack = new AsyncDisposableStack();
  const smtp = stack.use(await startSmtp());
  const server = stack.use(await TestServer.start({ env: { SMTP_URL: smtp.url } }));
  const page = await newPage(browser, pageOptions);
  stack.defer(() => page.browserContext().close());
  stack.defer(() => assert.deepEqual(page.problems, []));
  const held = stack.move();
  return { smtp, server, page, [Symbol.asyncDispose]: () => held.disposeAsync() };
}

async function fill(page, values, within = "") {
  for (const [name, text] of Object.entries(values)) {
    const selector = `${within} [name="${name}"]:not([type=hidden])`;
    await page.click(selector, { count: 3 });
    await page.type(selector, text);
  }
}

const atStep = (page, step) => page.waitForSelector(`[data-step=${step}] form[aria-busy=false]`);

/** Answers each step by keyboard, which also shows that these are the steps, in this order. */
async function answer(page, steps) {
  for (const [step, values] of Object.entries(steps)) {
    await atStep(page, step);
    await fill(page, values);
    await page.keyboard.press("Enter");
  }
}

async function beginWizard({ server, page }, { isPrivate, country }) {
  await page.goto(server.url);
  await follow(page, "a[href^='/user/register']");
  await page.waitForFunction(() => !location.search);
  await page.click(`.wizard-kinds [value="${isPrivate}"]`);
  await atStep(page, "country");
  await page.click(`[name=country][value=${country}]`);
  await page.keyboard.press("Enter");
}

async function finishWizard({ server, page }) {
  await atStep(page, "review");
  await page.click("[name=acceptsTerms]");
  await follow(page, ".wizard [type=submit]");
  await waitForText(page, ".notice", "You can now log in");
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  return await (await server.logIn(EMAIL)).get("company/get");
}

const PERSON = { name: { firstName: "Test", lastName: "Person" }, email: { email: EMAIL } };
const ADDRESS = { address: { street: "Testgatan 1", postcode: "111 22", city: "Stockholm" } };
const PASSWORDS = { password: PASSWORD, passwordConfirmation: PASSWORD };

Deno.test("a Swedish company completes the wizard, past a taken address and a wrong number", async () => {
  await using scene = await start();
  const { server, page } = scene;
  const taken = await server.account();
  const { imei, claimCode } = await server.stock({ withClaimCode: true });
  await beginWizard(scene, { isPrivate: 0, country: "se" });
  await answer(page, { imei: { imei } });
  await waitForText(page, "#wizard-claimCode-note.field-problem", "claim code");
  await answer(page, { imei: { claimCode }, reseller: { reseller: "Test shop" } });
  await atStep(page, "companyName");
  await fill(page, { companyName: "Test AB" });
  await waitForText(page, ".field small", "Characters left: 43");
  assert.deepEqual(await textsOf(page, ".wizard-summary dd"), [
    "Company",
    "Sweden",
    imei,
    claimCode,
    "Test shop",
  ]);
  assert.equal((await page.$$(".wizard-dots :disabled")).length, 6);

  await answer(page, { companyName: {}, ...PERSON, email: { email: taken.email } });
  await waitForText(page, ".field-problem", "already in use");
  await answer(page, { email: PERSON.email, orgNumber: { orgNumber: "559999-9992" } });
  await waitForText(page, ".field-problem", "not a valid organisation number");
  await answer(page, {
    orgNumber: { orgNumber: "5599999991" },
    ...ADDRESS,
    phone: { phone: "070-174 06 05" },
    password: PASSWORDS,
  });
  await atStep(page, "review");
  await page.click(".wizard-dots button:nth-child(4)");
  await answer(page, { reseller: {} });
  await atStep(page, "companyName");
  await page.click(".wizard-dots button:last-child");
  await page.click(".wizard [type=submit]");
  await waitForText(page, ".field-problem", "must accept the terms");
  assert.partialDeepStrictEqual(await finishWizard(scene), {
    name: "Test AB",
    identity_number: "559999-9991",
    phone: "+46701740605",
    payment_type: null,
  });
});

Deno.test("a Swedish private user completes the wizard, and comes back to it without the secrets stored", async () => {
  await using scene = await start({ viewport: PHONE });
  const { server, page } = scene;
  await beginWizard(scene, { isPrivate: 1, country: "se" });
  const number = { personalNumber: { personalNumber: "811218-9876" } };
  await answer(page, {
    imei: { imei: (await server.stock()).imei },
    reseller: { reseller: "Test shop" },
    ...PERSON,
    ...number,
    ...ADDRESS,
  });
  await answer(page, { phone: { phone: "0701740605" } });
  await atStep(page, "password");
  assert.ok(await page.$(".wizard [type=submit]:disabled"));
  await answer(page, { password: PASSWORDS });
  await atStep(page, "review");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Test-pass|811218/);

  await page.reload();
  await answer(page, { ...number, address: {}, phone: {}, password: PASSWORDS });
  await atStep(page, "review");
  await page.click("[name=paymentType][value='2']");
  assert.partialDeepStrictEqual(await finishWizard(scene), {
    name: "Test Person",
    identity_number: "198112189876",
    city: "Stockholm",
    payment_type: 2,
  });
});

Deno.test("a Norwegian private user completes the wizard with no number asked for", async () => {
  await using scene = await start();
  await beginWizard(scene, { isPrivate: 1, country: "no" });
  await answer(scene.page, {
    imei: { imei: (await scene.server.stock()).imei, unitName: "Båten" },
    reseller: { reseller: "Test shop" },
    ...PERSON,
    address: { street: "Testveien 1", postcode: "0150", city: "Oslo" },
    phone: { phone: "46 12 34 56" },
    password: PASSWORDS,
  });
  assert.partialDeepStrictEqual(await finishWizard(scene), {
    identity_number: null,
    phone: "+4746123456",
    time_zone: "Europe/Oslo",
    currency: "NOK",
  });
  assert.equal((await (await scene.server.logIn(EMAIL)).get("terminal/list"))[0].Name, "Båten");
});

Deno.test("a British company registers with JavaScript off, and a refusal keeps all that was typed", async () => {
  await using scene = await start({ scripts: false });
  const { server, page } = scene;
  await page.goto(`${server.url}/user/register`);
  await page.select("select[name=country]", "gb");
  await fill(page, {
    ...{
      imei: newImei(),
      reseller: "Test shop",
      companyName: "Test Ltd",
      identityNumber: "sc123456",
      contactPerson: "Test Person",
    },
    ...{
      street: "1 Test Street",
      postcode: "SW1A 2AA",
      city: "London",
      fullName: "Test Person",
      phone: "020 7946 0000",
      email: EMAIL,
      ...PASSWORDS,
    },
  }, "noscript");
  await page.click("[type=checkbox][name=acceptsTerms]");
  await follow(page, "noscript [type=submit]");
  assert.deepEqual(await page.$$eval("[aria-invalid]", (inputs) => inputs.map(({ name }) => name)), [
    "imei",
    "companyPhone",
  ]);

  await fill(page, { imei: (await server.stock()).imei, companyPhone: "020 7946 0001" });
  await follow(page, "main [type=submit]");
  assert.deepEqual(await textsOf(page, ".notice"), ["You can now log in."]);
  assert.partialDeepStrictEqual(await (await server.logIn(EMAIL)).get("company/get"), {
    identity_number: "SC123456",
    country: "gb",
    distance_unit: "mi",
  });
});

Deno.test("the single form counts the characters that remain, also after a refusal", async () => {
  await using scene = await start({ viewport: PHONE });
  const { server, page } = scene;
  await saveSubsite(server.deps, OPERATOR, { subsiteId: 0, singleForm: true });
  const left = async () => {
    await hydrated(page);
    return await textsOf(page, ["imei", "comment", "city"].map((name) => `#register-${name}-left`).join());
  };
  await page.goto(`${server.url}/user/register`);
  assert.deepEqual(await left(), ["Characters left: 15", "Characters left: 500", "Characters left: 50"]);
  await fill(page, { imei: "99 00", comment: "Hi", city: "Oslo" });
  const typed = ["Characters left: 11", "Characters left: 498", "Characters left: 46"];
  assert.deepEqual(await left(), typed);
  await follow(page, "main [type=submit]");
  assert.deepEqual(await left(), typed);
  assert.deepEqual(await textsOf(page, ".problem-summary [href$=contactPerson]"), [
    "Enter a contact person.",
  ]);
  assert.ok(await page.$("[aria-invalid][aria-describedby='register-imei-note register-imei-left']"));
});

Deno.test("an island that fails opens a dialog, which offers Refresh and Ignore", async () => {
  await using scene = await start();
  const { server, page } = scene;
  await page.evaluateOnNewDocument(() => {
    // What the islands read their props with.
    JSON.parse = () => {
      throw new Error("Broken on purpose");
    };
  });
  await page.goto(server.url);
  await page.waitForSelector("[data-failure]:modal");
  assert.deepEqual(await textsOf(page, "[data-failure] .button"), ["Refresh", "Ignore"]);
  await follow(page, "[data-failure] a");
  await page.waitForSelector("[data-failure]:modal");
  await page.click("[data-failure] button");
  assert.equal(await page.$("[data-failure]:modal"), null);
  assert.ok(page.problems.splice(0).every((problem) => problem.includes("Broken on purpose")));
});

Deno.test("a user switches two-factor on, logs in with a code, and is then trusted", async () => {
  await using scene = await start();
  const { server, page, smtp } = scene;
  const { email } = await server.account();
  const logOut = () => follow(page, "[action='/user/logout'] button");
  await logInThroughForm(page, server.url, email);
  await page.goto(`${server.url}/user/profile`);
  await follow(page, "[name=enabled] ~ button");
  await logOut();

  await logInThroughForm(page, server.url, email, PASSWORD, "/");
  await page.waitForSelector("[value=verify]:disabled");
  assert.match((await textsOf(page, "[value=resend]:disabled"))[0], /^Resend (03:00|02:\d\d)$/);
  const { code } = await smtp.next(email);
  await fill(page, { code: code === "000000" ? "000001" : "000000" });
  await follow(page, "[value=verify]");
  await waitForText(page, ".field-problem", "Invalid code");
  await follow(page, "[value=resend]");
  await waitForText(page, "[value=resend]", "00:");
  await fill(page, { code: (await smtp.next(email)).code });
  await page.click("[type=checkbox][name=trustBrowser]");
  await follow(page, "[value=verify]");
  assert.equal(page.url(), `${server.url}/user/realtime-tracking`);
  await logOut();
  await logInThroughForm(page, server.url, email);
});

Deno.test("a forgotten password is reset from the mail, and changed again from the avatar", async () => {
  await using scene = await start();
  const { server, page, smtp } = scene;
  const { email } = await server.account();
  await page.goto(`${server.url}/user/forgot-password`);
  await fill(page, { email });
  await follow(page, "main [type=submit]");
  await waitForText(page, ".notice", "reset link is on its way");
  const { link } = await smtp.next(email);
  await page.goto(link);
  await page.waitForSelector("main [type=submit]:disabled");
  await fill(page, { password: "Newer-pass-2", passwordConfirmation: "Newer-pass-2" });
  await page.click(".password button");
  await page.waitForSelector("[name=password][type=text]");
  await follow(page, "main [type=submit]");
  await waitForText(page, ".notice", "password has been changed");
  await page.goto(link);
  await waitForText(page, ".notice", "not valid");

  await logInThroughForm(page, server.url, email, "Newer-pass-2");
  await follow(page, ".header a:has(.avatar)");
  await page.waitForSelector("dialog:modal");
  await fill(page, { currentPassword: "Newer-pass-2", ...PASSWORDS });
  await follow(page, "dialog:modal [type=submit]");
  assert.equal(page.url(), `${server.url}/user/realtime-tracking?notice=PasswordChanged`);
  await server.logIn(email);
});

Deno.test("a long list of units can be searched, and what is found ticked at once", async () => {
  await using scene = await start();
  const { server, page } = scene;
  const owner = await server.account();
  const imeis = [];
  for (let index = 0; index < 21; index++) {
    imeis.push(await server.addUnit(owner, { name: `${index < 2 ? "Crane" : "Van"} ${index}` }));
  }
  await logInThroughForm(page, server.url, owner.email);
  await page.goto(`${server.url}/administration/user-accounts?dialog=add`);
  await hydrated(page);
  await fill(page, { firstName: "Test", lastName: "Driver", email: EMAIL });
  await page.type(".list-filter [type=search]", "crane");
  await page.waitForFunction(() =>
    [...document.querySelectorAll("[data-row]")].filter((row) => row.checkVisibility()).length === 2
  );
  await page.click(".list-filter [type=checkbox]");
  await follow(page, "#dialog [type=submit]");
  const added = (await owner.get("user/list")).user.find(({ Email }) => Email === EMAIL);
  assert.deepEqual(added.imeis.sort(), imeis.slice(0, 2));
});

Deno.test("an administrator invites, edits and removes a user, and a refusal keeps the dialog", async () => {
  await using scene = await start();
  const { server, page, smtp } = scene;
  const owner = await server.account();
  const added = async () => (await owner.get("user/list")).user.find(({ Email }) => Email === EMAIL);
  const submit = () => follow(page, "#dialog [type=submit]");
  const open = async (selector) => (await follow(page, selector), await page.waitForSelector("dialog:modal"));
  await logInThroughForm(page, server.url, owner.email);
  await page.goto(`${server.url}/administration/user-accounts`);
  await open("a[href$='dialog=add']");
  await fill(page, { firstName: "Zed", lastName: "Test", email: EMAIL, shortName: "not valid" });
  await page.click("[type=checkbox][name=imeis]");
  await submit();
  await page.waitForSelector("dialog:modal [name=shortName][aria-invalid]");
  await fill(page, { shortName: "zed" });
  await hydrated(page);
  const pressTwice = (button) => {
    const stopped = [];
    addEventListener("submit", (event) => stopped.push(event.defaultPrevented));
    button.click();
    button.click();
    return stopped;
  };
  const [stopped] = await Promise.all([
    page.$eval("#dialog [type=submit]", pressTwice),
    page.waitForNavigation(),
  ]);
  assert.deepEqual(stopped, [false, true]);
  await smtp.next(EMAIL);
  assert.partialDeepStrictEqual(await added(), {
    invited: true,
    imeis: [owner.imei],
    rights: ["seeReports"],
    RealTimeMap: true,
    view_hours: null,
  });

  await open("[aria-label='Edit Zed Test']");
  for (const name of ["liveMap", "administrator", "limitsView", "viewHours.4.on", "imeis"]) {
    await page.click(`[type=checkbox][name="${name}"]`);
  }
  await fill(page, { "viewHours.0.from": "7.30", shortName: " " });
  await submit();
  const edited = await added();
  assert.deepEqual([edited.imeis, edited.short_name, edited.RealTimeMap, edited.view_hours.length], [
    [],
    null,
    false,
    4,
  ]);
  assert.deepEqual(edited.view_hours[0], { day: 0, from: "07:30", to: "17:00" });

  await open("[aria-label='Remove Zed Test']");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Escape")]);
  await open("[aria-label='Remove Zed Test']");
  await submit();
  assert.deepEqual([await added(), await textsOf(page, ".banners")], [undefined, ["Removed."]]);
});

Deno.test("a reseller uploads a stock file, and its trackers get claim codes", async () => {
  await using scene = await start({ scripts: false });
  const { server, page } = scene;
  const reseller = await server.staff("reseller");
  await logInThroughForm(page, server.url, reseller.email, PASSWORD, "/staff/stock");
  await follow(page, "a[href$='dialog=add']");
  const upload = async (content) => {
    await Deno.writeTextFile(`${server.dataDir}/stock.csv`, content);
    await (await page.$("[type=file]")).uploadFile(`${server.dataDir}/stock.csv`);
    await follow(page, "#dialog [type=submit]");
  };
  await upload("IMEI;Modell\n990000000000010;FMC650\n9,9E+14;FMC130\n");
  assert.match((await textsOf(page, ".field-problem"))[0], /^Line 3: a spreadsheet has rounded/);
  await upload("IMEI;Modell\n990000000000010;FMC650\n");
  assert.match((await textsOf(page, "tbody tr")).join(), /^990000000000010 FMC650 \w{8} Free$/);
});
