import assert from "node:assert/strict";
import { join } from "node:path";
import {
  follow,
  launchBrowser,
  logInThroughForm,
  newPage,
  PHONE,
  scan,
  textsOf,
  waitForText,
} from "../support/browser.ts";
import { listeningTracker, obedientTracker } from "../support/commands.ts";
import { eventually, newImei, TestServer } from "../support/server.ts";
import { HOME } from "../support/track.ts";

async function press(page, text) {
  const control = await page.evaluateHandle(
    (text) =>
      [...(document.querySelector("dialog[open]") ?? document.querySelector("main")).querySelectorAll(
        "a, button",
      )].find((one) => one.textContent.trim().startsWith(text)),
    text,
  );
  assert.ok(control.asElement(), `There is no "${text}" on ${page.url()}`);
  await Promise.all([page.waitForNavigation(), control.click()]);
}

Deno.test("units in the browser", async (t) => {
  await using server = await TestServer.start();
  await using browser = await launchBrowser();
  const owner = await server.account();
  const open = async (options) => {
    const page = await newPage(browser, options);
    await logInThroughForm(page, server.url, owner.email);
    return page;
  };

  await t.step("a command's page follows the tracker without a reload, and keeps the focus", async () => {
    const page = await open();
    using tracker = await listeningTracker(server, owner.imei);
    await page.goto(`${server.url}/user/edit-terminal/outputs?imei=${owner.imei}`);
    await press(page, "Switch on: DOUT2");
    await waitForText(page, "[data-live=outputs]", "Waiting for confirmation");
    await page.focus("[data-live=outputs] button");
    await tracker.hears(1);
    server.nowMs += 90_000;
    await waitForText(page, "[data-live=outputs]", "did not confirm within 90 seconds");
    await tracker.say("DOUT1:IGNORED DOUT2:1 Timeout:INFINITY");
    await waitForText(page, "[data-live=log]", "Confirmed");
    assert.match((await textsOf(page, ".output"))[1], /^DOUT2 On/);
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Switch on: DOUT1");
    assert.deepEqual(page.problems, []);
  });

  await t.step("a tag appears on an open map when a tracker hears it", async () => {
    const page = await open();
    await owner.post("ble-settings/add", { mac: "BABBF3630055", name: "Drill", marker_colour: "red" });
    await waitForText(page, ".unit-row", "Not heard yet");
    const list = Uint8Array.fromHex("010b0001c60106babbf3630055");
    await server.send(owner.imei, [{
      atMs: server.nowMs,
      ...HOME,
      io: [{ id: 548, width: list.length, value: list }],
    }]);
    await waitForText(page, ".unit-row", "Heard ");
    await page.click(".unit-row");
    await page.waitForSelector(".pin.in-red");
    await waitForText(page, ".unit-card", "Test van");
    assert.deepEqual(page.problems, []);
  });

  await t.step("without JavaScript on a phone: add, edit, import, a profile and a bulk task", async () => {
    const page = await open({ scripts: false, viewport: PHONE });
    const { imei } = await server.stock();
    await page.goto(`${server.url}/administration/add-terminal`);
    await page.type("[name=imei]", imei);
    await page.type("[name=name]", "New van");
    await press(page, "Add unit");
    assert.deepEqual(await textsOf(page, ".problem-summary p"), [
      "Enter the odometer, or 0 if it has none.",
      "Enter the fuel consumption, or 0 if it uses none.",
    ]);
    await page.type("[name=odometerM]", "12 500");
    await page.type("[name=consumptionPer10Km]", "0,8");
    await press(page, "Add unit");
    assert.match(
      (await textsOf(page, "main")).join(),
      /listens only on this machine.*setparam 2004:127\.0\.0\.1/,
    );

    assert.deepEqual(await textsOf(page, ".unit-tabs"), ["Tracker"]);
    await page.click(".unit-tabs summary");
    await follow(page, ".unit-tabs .dropdown a");
    await page.click("[name=markerColour][value=red]");
    await page.click("[name=hasWorkingHours][type=checkbox]");
    await press(page, "Save");
    const unit = await owner.get("terminal/get", { imei });
    assert.deepEqual([
      unit.odometer_m,
      unit.consumption_per_10km,
      unit.marker_colour,
      unit.marker_icon,
      unit.working_hours.length,
    ], [12_500_000, 0.8, "red", null, 5]);

    const file = join(server.dataDir, "units.csv");
    await Deno.writeTextFile(
      file,
      `IMEI;Namn\n${(await server.stock()).imei};Importerad\n${newImei()};Okänd`,
    );
    await page.goto(`${server.url}/administration/add-terminal/import`);
    await (await page.$("[type=file]")).uploadFile(file);
    await press(page, "Preview");
    assert.match((await textsOf(page, "tbody tr"))[0], /Okänd Row 3.*does not exist/);
    assert.equal((await owner.get("terminal/list")).length, 2);
    await press(page, "Skip bad rows, import 1");
    assert.equal((await owner.get("terminal/list")).length, 3);

    await page.goto(`${server.url}/administration/feature-profiles?dialog=add`);
    await page.type("dialog [name=name]", "Depot");
    await page.click("[value=geozones]");
    for (const [part, value] of [["lat", "59,3"], ["lon", "18.05"], ["radiusM", "400"]]) {
      await page.type(`[name="zones.0.${part}"]`, value);
    }
    await press(page, "Add");
    using tracker = await obedientTracker(server, imei);
    await page.goto(`${server.url}/user/edit-terminal-list`);
    await page.click(`[name=imei][value="${imei}"]`);
    await press(page, "Bulk task for the ticked");
    await press(page, "Start");
    await eventually(async () => {
      await page.reload();
      return (await textsOf(page, ".task-progress")).join() === "Done: 1";
    });
    assert.deepEqual([20_105, 20_107].map((id) => tracker.firmware.parameters.get(id)), ["400", "59.30000"]);
  });

  await t.step("a phone's QR codes scan to its own addresses, also on a small dark screen", async () => {
    const owner = await server.account();
    const { imei } = await owner.post("terminal/add-phone", { name: "Phone" });
    const page = await newPage(browser, { viewport: PHONE, scheme: "dark" });
    await logInThroughForm(page, server.url, owner.email);
    await page.goto(`${server.url}/user/edit-terminal/tracker?imei=${imei}`);
    const scanned = [];
    for (const app of await page.$$("details[name=app]")) {
      await app.evaluate((details) => details.open = true);
      scanned.push(await scan(page, "details[open] .qr-code"));
    }
    assert.deepEqual(scanned, (await owner.get("terminal/phone", { imei })).map(({ link }) => link));
  });

  await t.step("an unknown driver tag is assigned in one click", async () => {
    await server.send(owner.imei, [{
      atMs: server.nowMs + 1000,
      io: [{ id: 78, width: 8, value: Uint8Array.fromHex("01a2b3c4d50000ef") }],
    }]);
    const page = await open({ scripts: false });
    await page.goto(`${server.url}/administration/driver-tags`);
    await page.select(".unknown-tag [name=userId]", owner.id);
    await follow(page, ".unknown-tag .button-primary");
    assert.match(
      (await textsOf(page, "tbody tr")).join(),
      /Test Owner 01A2B3C4D50000EF From 10 Mar 2026 Now/,
    );
    assert.equal(await page.$(".unknown-tag"), null);
  });
});
