import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { PNG } from "pngjs";
import { carriedOff, pushBrowser, settled, startStandIn, TAKEN } from "../support/alarms.ts";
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
import { obedientTracker } from "../support/commands.ts";
import { startSmtp } from "../support/mail.ts";
import { eventually, TestServer } from "../support/server.ts";

Deno.test("alarms in a browser", async (t) => {
  await using smtp = await startSmtp();
  await using push = startStandIn(TAKEN.push);
  await using server = await TestServer.start({ env: { SMTP_URL: smtp.url, PUSH_SERVICES: push.url } });
  await using browser = await launchBrowser();
  const owner = await server.account({ unit_name: "Boat" });
  const { imei } = owner;
  await server.addUnit(owner, { name: "Van" });
  const page = await newPage(browser, { viewport: PHONE });
  await logInThroughForm(page, server.url, owner.email);
  const open = (path) => page.goto(server.url + path);

  await t.step("push is turned on, and the service worker shows what it is sent", async () => {
    await page.browserContext().overridePermissions(server.url, ["notifications"]);
    await open("/user/alarms/mine");
    const { subscription: { endpoint, ...keys } } = pushBrowser(`${push.url}/phone`);
    // The browser's own push service is outside this machine.
    await page.evaluate((json) => {
      PushManager.prototype.subscribe = () => Promise.resolve({ toJSON: () => json });
    }, { endpoint, keys });
    await hydrated(page);
    await follow(page, "form.needs-script button");
    assert.equal((await owner.get("alertconfig/push")).browsers.length, 1);

    const session = await page.createCDPSession();
    const registered = new Promise((resolve) =>
      session.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [one] }) => one && resolve(one))
    );
    await session.send("ServiceWorker.enable");
    const data = JSON.stringify({
      title: "Boat has lost its power",
      body: "Now",
      path: "/user/alarms",
      tag: "a",
    });
    const { registrationId } = await registered;
    const shown = await eventually(async () => {
      await session.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
      return await page.evaluate(async () =>
        (await (await navigator.serviceWorker.ready).getNotifications())[0]?.title
      );
    });
    assert.equal(shown, "Boat has lost its power");
    const { errors, data: manifest } = await session.send("Page.getAppManifest");
    assert.deepEqual([errors, JSON.parse(manifest).display], [[], "standalone"]);
  });

  await t.step(
    "a boat is guarded in one tap, and its alarm leads to a link for the police until it is back",
    async () => {
      await server.send(imei, carriedOff(server.nowMs - 600_000, [0]));
      await open(`/user/realtime-tracking?imei=${imei}`);
      await page.waitForSelector(".marker");
      await follow(page, "[value=guard]");
      await waitForText(page, ".notice", "Security alarms go to Test Owner");
      using tracker = await obedientTracker(server, imei);
      await waitForText(page, ".command", "Confirmed");

      await tracker.send(carriedOff(server.nowMs - 300_000, [400, 900]));
      await page.goto((await smtp.next(owner.email)).link);
      await page.waitForSelector("dialog:modal .alarm-dot");
      await follow(page, "dialog [href*=theft]");
      await page.select("dialog select", "sailboat");
      await follow(page, "dialog .button-danger");
      await follow(page, "form:has([value=link]) button");
      const [link] = await textsOf(page, ".copyable code");

      const mailto = await page.$eval("main [href^='mailto:?']", ({ href }) => href);
      assert.ok(new URL(mailto).searchParams.get("body").endsWith(link));
      const police = await newPage(browser);
      await police.goto(link);
      await police.waitForSelector(".alarm-dot");
      await police.waitForSelector(".leaflet-tile-loaded");
      await tracker.send(carriedOff(server.nowMs + 1000, [2000]));
      await waitForText(police, ".facts", "59.31799");
      assert.match(
        `${await textsOf(police, ".facts")}`,
        /When it was stolen.*Stolen from.*Sail.*Test AB.*\+46701740605/,
      );
      assert.deepEqual(police.problems, []);
      await police.close();

      await follow(page, "[href*='dialog=end']");
      await follow(page, "dialog .button-primary");
      assert.deepEqual([
        (await fetch(link, { method: "HEAD" })).status,
        await owner.get("geofence/list"),
        await owner.get("alarm/list", { open: 1 }),
      ], [404, [], []]);
    },
  );

  await t.step("a photograph over the limit is made smaller", async () => {
    const path = `${server.dataDir}/photo.png`;
    await Deno.writeFile(path, PNG.sync.write({ width: 900, height: 700, data: randomBytes(900 * 700 * 4) }));
    assert.ok((await Deno.stat(path)).size > 2 * 1024 * 1024);
    await open(`/user/edit-terminal/theft/description?imei=${imei}`);
    await hydrated(page);
    await (await page.$("[type=file]")).uploadFile(path);
    await follow(page, "form:has([type=file]) button");
    await page.waitForFunction(() => document.querySelector(".pictures img")?.naturalWidth === 900);
    assert.equal((await owner.get("terminal/theft/report", { imei })).pictures[0].media_type, "image/jpeg");
  });

  await t.step("units are searched and chosen for a new receiver", async () => {
    await open("/administration/configure-alarm-receiver?dialog=receiver");
    await page.type("[name=name]", "Night watch");
    await page.type("[name=phone]", "070-174 06 06");
    await follow(page, "dialog .button-primary");
    await page.waitForSelector("[data-tab=ble][hidden]");
    await page.type("dialog [type=search]", "va");
    await page.waitForSelector("[data-row][hidden]");
    await page.click(".list-filter [type=checkbox]");
    await follow(page, "dialog .button-primary");
    assert.deepEqual(await textsOf(page, "tbody th"), ["Night watch (1)", "Test Owner (1)"]);
    assert.deepEqual(page.problems, []);
  });

  await t.step("receivers and safe return home work without JavaScript", async () => {
    const plain = await newPage(browser, { scripts: false });
    const user = await server.addUser(owner, [imei]);
    await logInThroughForm(plain, server.url, owner.email);
    await plain.goto(`${server.url}/administration/configure-alarm-receiver`);
    const steps = [
      "[href*='dialog=choose']",
      "[href*='dialog=member']",
      "[data-row] a",
      "dialog .button-primary",
    ];
    for (const selector of steps) await follow(plain, selector);
    await follow(plain, "dialog .button-primary");
    assert.match((await textsOf(plain, ".problem-summary"))[0], /at least one/i);
    await plain.click("[name=units]");
    await follow(plain, "dialog .button-primary");
    await follow(plain, "tbody tr:nth-child(2) [role=switch]");
    assert.partialDeepStrictEqual(await user.get("alarm-receiver/own"), {
      security_alarm: 1,
      function_alarm: 0,
      total_units: 1,
    });
    await follow(plain, "tbody tr:nth-child(2) [href*='dialog=test']");
    await follow(plain, "dialog form button");
    assert.match((await smtp.next(user.email)).subject, /Test/);

    await plain.goto(`${server.url}/administration/safe-return-home`);
    await follow(plain, "[href*='dialog=home']");
    await plain.type("dialog [name=q]", "Solna");
    await Promise.all([plain.waitForNavigation(), plain.keyboard.press("Enter")]);
    await follow(plain, "dialog .button-primary");
    await follow(plain, "[href*='dialog=schedule']");
    await plain.select("[name=frequency]", "2");
    await plain.click("[name='1.4.on'][type=checkbox]");
    await follow(plain, "dialog .button-primary");
    await follow(plain, "[role=switch]");
    assert.partialDeepStrictEqual((await owner.get("safe-home/list"))[0], {
      status: 1,
      address: "Solna",
      next_check_at: "2026-03-20T18:00:00+01:00",
    });
    await settled(server);
  });
});
