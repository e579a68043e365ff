import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import { follow, launchBrowser, logInThroughForm, newPage, PHONE, textsOf } from "../support/browser.ts";
import { hourlyTrips, idsOf, startCompany } from "../support/logbook.ts";
import { track } from "../support/track.ts";

Deno.test("on a phone without JavaScript, a report is filtered, traced to its trips, downloaded and mailed", async () => {
  await using company = await startCompany();
  const { server, owner, ann } = company;
  await server.send(owner.imei, track(hourlyTrips(3)));
  const ids = await idsOf(owner, owner.imei);
  await owner.post("triplog/edit", { ids: ids.slice(1), driver_id: ann.id, type: "business" });
  await using browser = await launchBrowser();
  const page = await newPage(browser, { viewport: PHONE, scripts: false });
  await logInThroughForm(page, server.url, owner.email);
  const total = async () => (await textsOf(page, ".report-figures dd"))[0];

  await page.goto(`${server.url}/user/reports?lang=en`);
  assert.deepEqual(await textsOf(page, ".empty-state h2"), ["No data for the date range."]);
  await follow(page, ".chip:nth-child(2)");
  assert.equal(await total(), "9.0 km");

  await page.click(".report-more > summary");
  await page.click("[aria-describedby=driver_id-label]");
  await page.click(`[name=driver_id][value="${ann.id}"]`);
  await follow(page, ".report-more details[open] button");
  assert.equal(await total(), "6.0 km");

  await follow(page, "#units tbody a");
  assert.deepEqual([await textsOf(page, ".report-heading h2"), await total()], [["Trip log"], "6.0 km"]);
  const session = await server.browse(owner.email);
  const file = await session(await page.$eval("[href*='format=pdf']", (link) => link.getAttribute("href")));
  assert.match(await file.text(), /^%PDF[^]*%%EOF\n$/);

  await follow(page, "[href*='dialog=mail']");
  await page.select("[name=every]", "week");
  await follow(page, "dialog [type=submit]");
  assert.match(
    (await textsOf(page, "tbody tr"))[0],
    /Trip log Units: Test van · Drivers: Ann Driver Every Monday PDF 6 Apr 2026/,
  );
  await follow(page, "[href*='dialog=remove']");
  await follow(page, "dialog [type=submit]");
  assert.deepEqual(await owner.get("triplog/reports/mailings"), []);

  const body = new URLSearchParams({ imei: owner.imei, year: "2026" });
  const pack = await session("/user/reports/audit-pack", { method: "POST", body });
  assert.ok("manifest.sig" in unzipSync(await pack.bytes()));
});
