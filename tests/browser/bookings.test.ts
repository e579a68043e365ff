import assert from "node:assert/strict";
import { book, bookingOf, MORNING_MS, weekOf } from "../support/bookings.ts";
import {
  follow,
  launchBrowser,
  logInThroughForm,
  newPage,
  PHONE,
  textsOf,
  waitForText,
} from "../support/browser.ts";
import { startCompany } from "../support/logbook.ts";

/** Too long for a phone's line, with nowhere to break. */
const DELIVERY = "Delivery".repeat(12);

Deno.test("the car schedule in a browser", async (t) => {
  await using company = await startCompany({ nowMs: MORNING_MS });
  await using browser = await launchBrowser();
  const { server, owner, ann, bob, addUnit } = company;
  const estate = await addUnit({ name: "Estate", registration_number: "ZZZ999" });
  const van = await addUnit({ name: "Van", registration_number: "AAA111" });
  const [page, plain] = [await newPage(browser), await newPage(browser, { viewport: PHONE, scripts: false })];
  for (const one of [page, plain]) await logInThroughForm(one, server.url, ann.email);

  const schedule = `${server.url}/user/car-schedule`;
  const submit = ".dialog-actions button";
  const cell = (row, column) => `.week tbody tr:nth-child(${row + 1}) td:nth-child(${column + 4})`;
  const gridReady = () => page.waitForSelector(".week a[tabindex='0']");
  const dialogReady = () => page.waitForSelector("dialog:modal");
  const valueOf = (one, name) => one.$eval(`dialog [name=${name}]`, ({ value }) => value);
  const setValue = (one, name, value) =>
    one.$eval(`[name=${name}]`, (input, value) => input.value = value, value);
  const notice = async (one = page) => (await textsOf(one, ".banners"))[0];

  await t.step("by mouse, a drag books several days, which are then changed and removed", async () => {
    await page.goto(schedule);
    await gridReady();
    assert.match((await textsOf(page, ".schedule-heading"))[0], /^Week 11 9 Mar 2026 – 15 Mar 2026/);
    await page.hover(cell(1, 4));
    await page.mouse.down();
    await page.hover(cell(1, 2));
    await page.waitForFunction(() => document.querySelectorAll(".is-chosen").length === 3);
    await Promise.all([page.waitForNavigation(), page.mouse.up()]);
    await dialogReady();
    await page.type("[name=purpose]", "Fair");
    await follow(page, submit);
    assert.equal(await notice(), "The car is booked.");
    assert.deepEqual(await weekOf(ann, van), ["11 08:00-24:00", "12 00:00-24:00", "13 00:00-17:00"]);

    await follow(page, `${cell(1, 3)} .slot`);
    await dialogReady();
    await page.select("[name=imei]", estate);
    await follow(page, submit);
    assert.deepEqual(await textsOf(page, ".week tr:first-child .slot b"), [
      "From 08:00",
      "All day",
      "Until 17:00",
    ]);

    await gridReady();
    await follow(page, `${cell(0, 4)} .slot-add`);
    assert.equal(await valueOf(page, "startDate"), "2026-03-13T17:00");
    await follow(page, ".dialog-close");
    for (const target of [`${cell(0, 2)} .slot`, ".booking-remove", submit]) await follow(page, target);
    assert.deepEqual([await notice(), await weekOf(ann, estate)], ["The booking has been removed.", []]);
  });

  await t.step("by keyboard alone, with the focus coming back to the grid", async () => {
    const { keyboard } = page;
    const enter = () => Promise.all([page.waitForNavigation(), keyboard.press("Enter")]);
    const hasFocus = (selector) =>
      page.evaluate((selector) => document.activeElement.matches(selector), selector);
    async function tabTo(selector) {
      for (let presses = 0; !await hasFocus(selector); presses++) {
        assert.ok(presses < 60, `Tab never reached ${selector}`);
        await keyboard.press("Tab");
      }
    }
    await page.goto(schedule);
    await gridReady();
    await tabTo(".week td a");
    assert.equal((await page.$$(".week td a:not([tabindex='-1'])")).length, 1);
    for (const key of ["ArrowRight", "ArrowDown"]) await keyboard.press(key);
    await keyboard.down("Shift");
    await keyboard.press("ArrowRight");
    await keyboard.up("Shift");
    await enter();
    await dialogReady();
    await keyboard.type("Course");
    await enter();
    assert.deepEqual(await weekOf(ann, van), ["11 08:00-24:00", "12 00:00-17:00"]);

    await page.waitForSelector(`${cell(1, 2)} .slot:focus`);
    await enter();
    await dialogReady();
    await tabTo("[name=purpose]");
    await keyboard.type("Exam");
    await enter();
    await page.waitForSelector(".slot[title=Exam]:focus");
    await enter();
    await dialogReady();
    await tabTo(".booking-remove");
    await enter();
    await dialogReady();
    await tabTo(submit);
    await enter();
    assert.deepEqual(await weekOf(ann, van), []);
  });

  await t.step("others' bookings appear live, and open as facts", async () => {
    await page.goto(schedule);
    await gridReady();
    await book(bob, van, "03-12 09:00", "03-12 12:00", { purpose: DELIVERY });
    await waitForText(page, cell(1, 3), "09:00–12:00 Bob Driver");
    await follow(page, `${cell(1, 3)} .slot`);
    assert.deepEqual(await textsOf(page, "dialog dd"), [
      "Van · AAA111",
      "12 Mar 2026 09:00–12:00",
      "Bob Driver",
      DELIVERY,
    ]);
    assert.equal(await page.$("#dialog form"), null);
  });

  await t.step("the focus stays in the cell when its booking is removed live", async () => {
    const id = await book(bob, estate, "03-13 09:00", "03-13 12:00");
    await page.goto(schedule);
    await gridReady();
    await page.focus(`${cell(0, 4)} .slot`);
    await bob.post("car-schedule/delete", { id });
    await page.waitForSelector(`${cell(0, 4)} .slot-add:focus`);
  });

  await t.step("the grid is sorted, searched and paged by week", async () => {
    const cars = () => textsOf(page, ".week tbody th");
    await page.goto(schedule);
    await follow(page, ".week thead [href*='sort=plate']");
    assert.deepEqual(await cars(), ["Van", "Estate"]);
    await follow(page, "[aria-sort=ascending] a");
    await follow(page, "[rel=next]");
    await page.waitForSelector("[rel=next]:focus");
    assert.deepEqual([await cars(), await textsOf(page, ".week .slot")], [["Estate", "Van"], []]);
    await page.type("[name=q]", van);
    await setValue(page, "week", "2027-01-03");
    await follow(page, ".filters button");
    assert.deepEqual(await cars(), ["Van"]);
    assert.match((await textsOf(page, ".schedule-heading"))[0], /^Week 53 28 Dec 2026/);
  });

  await t.step("without scripts, a clash and a stale copy keep the form", async () => {
    await plain.goto(schedule);
    await follow(plain, ".week-day [href*='first=2026-03-12']");
    await plain.select("[name=imei]", van);
    await plain.type("[name=purpose]", "Moving");
    await follow(plain, submit);
    assert.match(
      (await textsOf(plain, ".problem-summary"))[0],
      /09:00–12:00 for Bob Driver \((Delivery){12}\)/,
    );
    assert.deepEqual([await valueOf(plain, "imei"), await valueOf(plain, "purpose")], [van, "Moving"]);
    assert.ok(await plain.$eval("#dialog", (dialog) => dialog.scrollWidth <= dialog.clientWidth));
    await setValue(plain, "startDate", "2026-03-12T12:00");
    await follow(plain, submit);

    await follow(plain, ".week-day .is-own");
    const id = await valueOf(plain, "id");
    await owner.post("car-schedule/update", { id, ...bookingOf(ann, van, "03-12 13:00", "03-12 14:00") });
    await setValue(plain, "endDate", "2026-03-12T18:00");
    await follow(plain, submit);
    assert.match((await textsOf(plain, ".problem-summary"))[0], /has changed.*13:00–14:00/);
    assert.deepEqual(await weekOf(ann, van), ["12 09:00-12:00", "12 13:00-14:00"]);
    await follow(plain, submit);
    assert.deepEqual(await weekOf(ann, van), ["12 09:00-12:00", "12 12:00-18:00"]);
    for (const target of [".week-day .is-own", ".booking-remove", submit]) await follow(plain, target);
    assert.deepEqual(await weekOf(ann, van), ["12 09:00-12:00"]);
  });

  await t.step("a free car is booked from a time that has just passed, and ended early", async () => {
    await plain.goto(`${schedule}/free?startDate=2026-03-10T07:00&endDate=2026-03-12T10:00`);
    assert.deepEqual(await textsOf(plain, "tbody th"), ["Estate ZZZ999"]);
    await follow(plain, "tbody .button");
    await plain.type("[name=purpose]", "Tour");
    server.nowMs += 120_000;
    await follow(plain, submit);
    assert.match(await notice(plain), /set to the current time/);
    server.nowMs += 3_600_000;
    for (const target of [".week-day .is-own", "#dialog .button-primary"]) await follow(plain, target);
    assert.deepEqual(await weekOf(ann, estate), ["10 07:02-08:02"]);
  });

  await t.step("the month has 42 days, and more than two bookings a day are behind a button", async () => {
    for (const hour of [10, 11, 12, 13]) await book(ann, van, `03-20 ${hour}:00`, `03-20 ${hour}:30`);
    await page.goto(schedule);
    await follow(page, "[href*='month=']");
    await dialogReady();
    const count = async (selector) => (await page.$$(`.month ${selector}`)).length;
    assert.deepEqual(await Promise.all(["td", ".is-weekend", ".is-past", "td > .slot"].map(count)), [
      42,
      12,
      15,
      3,
    ]);
    assert.deepEqual(await textsOf(page, ".month-more"), ["+2 more"]);
    const wide = page.viewport();
    await page.setViewport({ ...wide, width: PHONE.width });
    await page.click(".month-more");
    const [month, rest] = await Promise.all(
      ["#dialog", ".month-rest"].map(async (part) => (await page.$(part)).boundingBox()),
    );
    assert.ok(month.y + month.height <= rest.y, "the list covers no day");
    await page.setViewport(wide);
    for (const target of [".month-rest .slot", ".booking-remove", submit]) await follow(page, target);
    assert.deepEqual(await textsOf(page, ".month-more"), ["+1 more"]);
    await dialogReady();
    await follow(page, ".month [href*='first=2026-03-25']");
    await dialogReady();
    await follow(page, submit);
    assert.deepEqual(await textsOf(page, ".field-problem"), ["Select a vehicle.", "Enter the purpose."]);
  });

  assert.deepEqual([page.problems, plain.problems], [[], []]);
});
