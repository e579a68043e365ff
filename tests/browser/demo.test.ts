// The demo is the fullest account there is, so the checks that cover every page run on it.
import assert from "node:assert/strict";
import axe from "axe-core";
import { ADMINISTRATOR, emailOf, PASSWORD, SENSORS, STAFF, VEHICLES } from "@/adapters/demo/company.ts";
import { follow, launchBrowser, logInThroughForm, newPage, PHONE, WIDE } from "../support/browser.ts";
import { allConfirmed } from "../support/commands.ts";
import { startDemoProcess, tempFolder } from "../support/process.ts";
import { eventually } from "../support/server.ts";
import { weigh, WEIGHED_PAGES } from "../support/weight.ts";

/** Each page, with what to wait for and what to click to bring out the rest of it. */
const VIEWS = [
  { path: "/user/realtime-tracking", ready: ".marker", click: ".unit-row", then: ".unit-card" },
  { path: "/user/create-triplog", ready: ".trip", click: ".trip-way a", then: "path.route-line" },
  {
    path: "/user/create-triplog?from=2020-01-01&to=2020-01-02",
    ready: ".empty-state",
    click: ".filters summary",
    then: "details[open]",
  },
  { path: "/user/create-triplog?from=soon", ready: ".field-problem" },
  plain("user/create-triplog/import"),
  { path: "/user/nothing", ready: ".empty-state", click: ".header summary", then: "details[open]" },
  { path: "/user/profile?dialog=password&notice=Saved", ready: "dialog:modal" },
  ...[
    "user/profile",
    "user/support",
    "user/purposes-and-projects",
    "staff/stock",
    "administration/user-accounts",
  ].map(
    plain,
  ),
  { path: "/administration/user-accounts?dialog=add", ready: "dialog:modal" },
  ...["", "/lists", "/fuel-prices", "/api-tokens"].map((tab) =>
    plain(`administration/account-settings${tab}`)
  ),
  ...["", "/bluetooth", "/service"].map((tab) => plain(`user/edit-terminal-list${tab}`)),
  ...["", "/tracker", "/outputs", "/features", "/sensors", "/service", "/access"].map((tab) =>
    plain(`user/edit-terminal${tab}?imei=${VEHICLES[0].imei}`)
  ),
  plain(`user/edit-terminal/bluetooth?mac=${SENSORS[0].mac}&days=30`),
  ...["", "/bluetooth", "/import"].map((tab) => plain(`administration/add-terminal${tab}`)),
  ...["driver-tags", "bulk-tasks/new?all=1"].map((name) => plain(`administration/${name}`)),
  {
    path: "/administration/feature-profiles?dialog=add",
    ready: "dialog:modal",
    click: "[value=geozones]",
    then: ".zone-fields",
  },
  {
    path: "/user/create-triplog?undo=2.abc",
    ready: ".undo-toast",
    click: ".trip-tick input",
    then: ".chosen-trips",
  },
  {
    path: "/user/create-triplog",
    ready: ".trip",
    click: ".trip:has(.switch) .trip-edit",
    then: "[name=purpose]",
  },
  ...["review", "months", "add", "edit?ids=a,b", "apply-rules", "access-log"].map((name) =>
    plain(`user/create-triplog/${name}`)
  ),
  {
    path: "/administration/attest",
    ready: ".month-cell",
    click: ".month-cell:has(.is-pending)",
    then: ".trip-link",
  },
  ...["edit-terminal/odometer", "edit-terminal/drivers", "check-in/sign"].map((name) =>
    plain(`user/${name}?imei=${VEHICLES[4].imei}`)
  ),
  { path: "/user/geofences", ready: ".zone-name", click: ".place-name", then: ".circle-handle" },
  {
    path: "/user/geofences/add-edit-geofences",
    ready: ".leaflet-tile",
    click: "[name=paused][type=checkbox]",
    then: ".weekly-hours",
  },
  {
    path: `/user/alarms?imei=${VEHICLES[9].imei}`,
    ready: ".place-name",
    click: "tr:has(.is-security) .place-name",
    then: ".alarm-dot",
  },
  plain("user/alarms/mine"),
  plain(`user/edit-terminal/alarms?imei=${VEHICLES[7].imei}`),
  { path: `/user/edit-terminal/theft?imei=${VEHICLES[6].imei}`, ready: ".alarm-dot" },
  plain(`user/edit-terminal/theft/description?imei=${VEHICLES[6].imei}`),
  {
    path: `/user/edit-terminal/theft/report?imei=${VEHICLES[6].imei}`,
    ready: ".facts",
    click: "[href*='dialog=edit']",
    then: "dialog:modal",
  },
  {
    path: "/administration/configure-alarm-receiver",
    ready: "tbody",
    click: "[href*='dialog=units']",
    then: "[data-tab][hidden]",
  },
  {
    path: "/administration/configure-alarm-receiver?dialog=member",
    ready: "dialog:modal",
    click: "[data-row] a",
    then: "dialog:modal [name=phone]",
  },
  plain("administration/configure-alert-numbers"),
  {
    path: "/administration/safe-return-home",
    ready: "tbody",
    click: "[href*='dialog=home']",
    then: ".circle-centre",
  },
  { path: `/administration/safe-return-home?dialog=schedule&id=${VEHICLES[0].imei}`, ready: "dialog:modal" },
  {
    path: "/user/car-schedule",
    ready: ".week",
    click: ".schedule-bar .button-primary",
    then: "dialog:modal",
  },
  { path: "/user/car-schedule", ready: ".week", click: "[href*='month=']", then: "dialog:modal" },
  ...["free", "use"].map((name) => plain(`user/car-schedule/${name}`)),
  { path: "/user/places", ready: ".place-name", click: ".place-name", then: ".circle-centre" },
  { path: "/user/places/add-edit-places?q=Solna", ready: ".circle-centre" },
  { path: "/user/places/rules", ready: ".rule", click: ".rule [href*='dialog=edit']", then: "dialog:modal" },
  {
    path: "/user/reports/summary",
    ready: ".report-more",
    click: ".report-more > summary",
    then: "details[open]",
  },
  { path: "/user/reports/triplog?dialog=mail", ready: "dialog:modal" },
  ...["benefit", "audit-pack", "mailings"].map((name) => plain(`user/reports/${name}`)),
  plain("user/create-triplog/congestionreportnew"),
  ...["tax", "autoplan"].map((tab) => plain(`user/edit-terminal/${tab}?imei=${VEHICLES[3].imei}`)),
  plain(`user/create-triplog/passages?imei=${VEHICLES[5].imei}`),
  {
    path: "/administration/payroll",
    ready: ".payroll-totals",
    click: "[href*='dialog=working']",
    then: "dialog:modal",
  },
  ...["toll-bills", "pay-codes"].map((tab) => plain(`administration/payroll/${tab}`)),
  plain("administration/account-settings/other-trips"),
  plain("administration/account-settings/data"),
  ...["dialog=retention&positionMonths=1&tripMonths=12", "dialog=erase"].map((query) => ({
    path: `/administration/account-settings/data?${query}`,
    ready: "dialog:modal",
  })),
  { path: "/administration/bulk-tasks", ready: "tbody a", click: "tbody a", then: ".section" },
];

const PUBLIC_VIEWS = [
  { path: "/user/register?new=1", ready: ".wizard", click: ".wizard-kinds button", then: "[name=country]" },
  ...[
    "user/forgot-password",
    "user/reset-password?_c=dead",
    "account/deletion",
    "setup",
    "user/alerts",
    "stolen?_c=dead",
  ].map(plain),
];

const STAFF_VIEWS = [
  { path: "/staff/accounts", ready: "tbody a", click: "tbody a", then: ".section" },
  ...["accounts", "stock", "members"].map((name) => ({
    path: `/staff/${name}?dialog=add`,
    ready: "dialog:modal",
  })),
  ...[
    "stock",
    "members",
    "audit-log",
    "refused-trackers",
    "subsites",
    "subsites/1",
    "rates/se",
    "rates/tolls",
  ].map((name) => plain(`staff/${name}`)),
];

function plain(path) {
  return { path: `/${path}`, ready: "main" };
}

async function assertViews(page, url, views) {
  for (const { path, ready, click, then } of views) {
    await page.goto(url + path);
    await page.waitForSelector(ready);
    await assertSound(page, path);
    if (!click) continue;
    await page.click(click);
    await page.waitForSelector(then);
    await assertSound(page, `${path} after ${click}`);
  }
}

async function assertSound(page, what) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await page.evaluate((tags) => globalThis.axe.run({ runOnly: tags }), tags);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => ({ id, node: JSON.stringify(node) }))
  );
  // WCAG exempts map pins from spacing: they stand where their units are, also next to a button.
  assert.deepEqual(
    found.filter(({ id, node }) => !(id === "target-size" && node.includes("leaflet-marker"))),
    [],
    what,
  );
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth <= 0),
    true,
    `${what} scrolls sideways`,
  );
  assert.deepEqual(page.problems, [], what);
}

Deno.test("the demo", async (t) => {
  await using folder = await tempFolder();
  await using demo = await startDemoProcess({ DATA_DIR: folder.path });
  await using browser = await launchBrowser();
  const administrator = await demo.logIn(ADMINISTRATOR.email, PASSWORD);

  await t.step("prints its logins, and keeps to its own folder", () => {
    assert.ok(demo.output().includes(ADMINISTRATOR.email) && demo.output().includes(PASSWORD));
    assert.deepEqual(Array.from(Deno.readDirSync(folder.path), ({ name }) => name), ["demo"]);
  });

  await t.step("has three months of trips of every type, and drivers who see their own vehicle", async () => {
    const today = Temporal.Now.plainDateISO("Europe/Stockholm");
    const trips = await administrator.get("triplog/list", {
      from: `${today.subtract({ months: 4 })}`,
      to: `${today}`,
      limit: -1,
    });
    assert.ok(Date.now() - Date.parse(trips[0].start_at) > 85 * 86_400_000);
    assert.deepEqual([...new Set(trips.map(({ type }) => type))].sort(), ["business", "other", "private"]);
    assert.equal(
      new Set(trips.map(({ imei }) => imei)).size,
      VEHICLES.filter(({ locked, vehicleType }) =>
        !locked && !["excavator", "container"].includes(vehicleType)
      ).length,
    );
    assert.ok(
      trips.some((trip) => trip.gap_before) && trips.some((trip) => trip.distance_source === "odometer"),
    );
    assert.deepEqual([...new Set(trips.map(({ origin }) => origin))].sort(), ["hand", "import", "tracker"]);
    assert.deepEqual([...new Set(trips.map(({ shape }) => shape))].sort(), ["merged", "split", "whole"]);
    const [{ driver, imei }] = VEHICLES;
    const units = await (await demo.logIn(emailOf(driver), PASSWORD)).get("realtimetracking/list");
    assert.deepEqual(units.map((unit) => unit.imei), [imei]);
  });

  await t.step("has vehicles that move, stand and are silent", async () => {
    const list = () => administrator.get("realtimetracking/list");
    const before = await eventually(async () => {
      await demo.drained();
      const units = await list();
      return units.some(({ state, at }) => state === "driving" && Date.now() - Date.parse(at) < 10_000) &&
        units;
    });
    assert.deepEqual([...new Set(before.map(({ state }) => state))].sort(), [
      "driving",
      "hidden",
      "parked",
      "silent",
    ]);
    await eventually(async () => {
      await demo.drained();
      return (await list()).some((unit, index) => unit.lat !== before[index].lat);
    });
  });

  await t.step("has trackers of every protocol, which answer commands and read sensors", async () => {
    const units = await administrator.get("terminal/list");
    assert.deepEqual([...new Set(units.map(({ tracker }) => tracker.protocol))].sort(), [
      "gt06",
      "phone",
      "teltonika",
      "teltonikaUdp",
    ]);
    for (const name of ["Pool car", "Excavator"]) {
      const imei = units.find(({ Name }) => Name === name).Imei;
      await administrator.post("terminal/output", { imei, output: 1, on: true });
      await allConfirmed(administrator, imei);
    }
    const readings = await administrator.get("ble-settings/readings", { mac: SENSORS[0].mac, limit: -1 });
    assert.ok(
      Date.now() - Date.parse(readings[0].at) > 29 * 86_400_000 && readings.some((one) => one.door_open),
    );
  });

  for (
    const [viewport, scheme, lang] of [[WIDE, "light", "en"], [PHONE, "dark", "no"]]
  ) {
    await t.step(`has pages that pass axe and fit ${viewport.width} px, ${scheme}, in ${lang}`, async () => {
      const page = await newPage(browser, { viewport, scheme });
      await page.goto(`${demo.url}/?lang=${lang}`);
      await follow(page, ".login .button-primary");
      await assertSound(page, "the login page");
      await assertViews(page, demo.url, PUBLIC_VIEWS);
      await logInThroughForm(page, demo.url, ADMINISTRATOR.email, PASSWORD);
      await assertViews(page, demo.url, VIEWS);
      await follow(page, "[action='/user/logout'] button");
      await logInThroughForm(page, demo.url, STAFF[0].email, PASSWORD, "/staff/accounts");
      await assertViews(page, demo.url, STAFF_VIEWS);
      await page.browserContext().close();
    });
  }

  await t.step("has pages within their weight budgets", async () => {
    const session = await demo.browse(ADMINISTRATOR.email, PASSWORD);
    for (const weighed of WEIGHED_PAGES) {
      const bytes = await weigh(browser, demo.url, session, weighed);
      assert.ok(bytes <= weighed.budget, `${weighed.name} weighs ${bytes} bytes`);
    }
  });

  await t.step("stops cleanly", async () => assert.equal((await demo.stop()).code, 0));
});
