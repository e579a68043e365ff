import assert from "node:assert/strict";
import {
  follow,
  hydrated,
  launchBrowser,
  logInThroughForm,
  newPage,
  PHONE,
  scan,
  textsOf,
  waitForText,
} from "../support/browser.ts";
import { column, hourlyTrips, MONTH, startCompany } from "../support/logbook.ts";
import { PASSWORD } from "../support/server.ts";
import { DAY, drive, halt, park, standInSilence, track } from "../support/track.ts";

const LOG = "/user/create-triplog";

Deno.test("the logbook in a browser", async (t) => {
  await using company = await startCompany();
  await using browser = await launchBrowser();
  const { server, owner, ann, bob, addUnit } = company;
  const imei = await addUnit({ odometer_m: 50_000 });
  await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-03-01" });
  await owner.post("purpose/create", { name: "Delivery" });
  await server.send(
    imei,
    track([...hourlyTrips(3), drive(120), halt(180), drive(120), park(10), standInSilence(600)]),
  );
  const dayUrl = `${server.url}${LOG}?imei=${imei}&from=${DAY}&to=${DAY}`;
  const phone = await newPage(browser, { viewport: PHONE, scripts: false });
  await logInThroughForm(phone, server.url, ann.email);
  const page = await newPage(browser);
  await logInThroughForm(page, server.url, ann.email);
  const tick = async (page, ...rows) => {
    for (const row of rows) await (await page.$$(".trip-tick input"))[row].click();
  };

  await t.step("chosen trips are edited together, and one tap undoes it", async () => {
    await page.goto(dayUrl);
    await page.waitForSelector("path.route-line");
    assert.equal(await (await page.$(".chosen-trips")).isVisible(), false);
    await page.click(".trip-days .actions [aria-pressed]");
    await follow(page, ".chosen-trips [value=edit]");
    await page.select("[name=type]", "business");
    await page.type("[name=purpose]", "Round");
    await follow(page, "main .button-primary");
    await waitForText(page, ".undo-toast", "4 trips changed");
    assert.deepEqual(await textsOf(page, ".trip-way > span"), Array(4).fill("Round"));
    await follow(page, ".undo-toast button");
    assert.deepEqual(await column(ann, imei, "purpose"), Array(4).fill(null));

    await page.waitForSelector("path.route-line");
    await page.click(".switch [value=private]");
    await waitForText(page, ".undo-toast", "Changed to Private");
    await follow(page, ".undo-toast button");
    assert.deepEqual(await column(ann, imei, "to_review"), Array(4).fill(true));
    assert.deepEqual(page.problems, []);
  });

  await t.step(
    "without scripts, a refused merge keeps the ticks, and a trip is split on its own page",
    async () => {
      await phone.goto(dayUrl);
      await tick(phone, 0, 1, 2);
      await follow(phone, ".chosen-trips [value=merge]");
      assert.match((await textsOf(phone, ".problem-summary"))[0], /even number/);
      await tick(phone, 2);
      await follow(phone, ".chosen-trips [value=merge]");
      await follow(phone, ".trip:last-child .trip-edit");
      await follow(phone, "[value=split] ~ button");
      await phone.click("[name=type][value=private]");
      await phone.type("[name=stopAddress]", "Butiken 1");
      await follow(phone, ".section .button-primary");
      assert.deepEqual((await ann.trips(imei)).map((trip) => [trip.shape, trip.type]), [
        ["merged", "business"],
        ["whole", "business"],
        ["split", "private"],
        ["split", "business"],
      ]);
      assert.deepEqual((await textsOf(phone, "ol.rows span")).map((text) => text.split(" Ann")[0]), [
        "Private · Stop address: Butiken 1",
        "Split at 12:02",
        "Undid a change",
        "Business · Purpose: Round",
      ]);
    },
  );

  await t.step("an old form saves only what was changed in it", async () => {
    const { id } = (await ann.trips(imei))[1];
    await phone.goto(`${server.url}${LOG}/trip?trip=${id}`);
    const { edit_id } = await ann.post("triplog/edit", { ids: [id], type: "private", purpose: "Meanwhile" });
    await phone.type("[name=note]", "Later");
    await follow(phone, ".section .button-primary");
    assert.partialDeepStrictEqual((await ann.trips(imei))[1], {
      type: "private",
      purpose: "Meanwhile",
      note: "Later",
    });
    await ann.post("triplog/undo", { edit_id });
  });

  await t.step(
    "an answer takes one request, and undoing “always do this” takes its rule and places back",
    async () => {
      await page.goto(`${server.url}${LOG}/review`);
      await hydrated(page);
      const counts =
        async () => [(await ann.get("places/rules")).length, (await ann.get("places/list")).length];
      const methods = [];
      page.on("request", (request) => request.url().includes(LOG) && methods.push(request.method()));
      await page.click("[name=always]");
      // The second tap of a double one, on the card that moves in.
      await page.$$eval(
        ".review-card button[value*=private]",
        ([first, next]) => (first.click(), next.click()),
      );
      await page.waitForSelector(".notice-success:focus");
      assert.deepEqual([methods, await counts()], [["POST"], [1, 2]]);
      await follow(page, ".undo-toast button");
      assert.deepEqual(await counts(), [0, 0]);
    },
  );

  await t.step("what is typed in one card outlasts an answer to another", async () => {
    await hydrated(page);
    await page.type("#item-2 [name=text]", "Half a thou");
    await page.click("#item-2 [name=always]");
    await page.click("#item-0 button[value*=private]");
    await page.waitForSelector(".undo-toast");
    assert.deepEqual(
      await page.$$eval(
        ".review-card form",
        (forms) => forms.map((form) => [form.elements.text.value, form.elements.always.checked]),
      ),
      [["", false], ["Half a thou", true]],
    );
    await follow(page, ".undo-toast button");
  });

  await t.step("a refused answer is shown as it is without scripts", async () => {
    await hydrated(page);
    await page.click("[name=always]");
    await follow(page, ".review-own button");
    assert.match((await textsOf(page, ".review-card .problem-summary"))[0], /A rule can be made only/);
    assert.deepEqual(page.problems, []);
  });

  await t.step("the inbox takes one tap for each question, and makes a rule on request", async () => {
    await phone.goto(`${server.url}${LOG}/review`);
    const questions = [];
    const answers = [
      "[value*='type=business']",
      "[value*=Delivery]",
      "[value*=startAddress]",
      null,
      "[value*=private]",
      "[value*=private]",
    ];
    for (const [index, answer] of answers.entries()) {
      questions.push((await textsOf(phone, ".review-card h3"))[0].split(/[?.] ?/).at(-2));
      if (index === 4) await phone.click("[name=always]");
      if (!answer) await phone.type(".review-own input", "Kundgatan 2");
      if (answer) await follow(phone, `.review-card button${answer}`);
      else await Promise.all([phone.waitForNavigation(), phone.keyboard.press("Enter")]);
      if (index === 4) assert.match((await textsOf(phone, ".notice"))[0], /new personal rule/);
    }
    assert.deepEqual(questions.slice(0, 4), [
      "What kind of trip was it",
      "What was the purpose",
      "Where did it start",
      "Where did it stop",
    ]);
    assert.deepEqual(await textsOf(phone, ".empty-state h2"), ["All done"]);
    assert.partialDeepStrictEqual((await ann.trips(imei))[0], {
      purpose: "Delivery",
      stop_address: "Kundgatan 2",
    });
  });

  await t.step(
    "the month asks for a reading, and one that is far off leads to the missed trip and back",
    async () => {
      await phone.goto(dayUrl);
      await follow(phone, ".notice a");
      assert.deepEqual(await textsOf(phone, ".month-steps .badge"), ["Done", "To do", "To do"]);
      await phone.type("[name=valueM]", "73,4");
      await follow(phone, ".month-steps form button");
      assert.match((await textsOf(phone, ".notice-warning"))[0], /12.0 km more than the trips/);
      await follow(phone, "a[href*='/add?']");
      await phone.$eval("[name=startAt]", (input) => input.value = "2026-03-11T10:00");
      await phone.$eval("[name=stopAt]", (input) => input.value = "2026-03-11T10:30");
      for (const name of ["startAddress", "stopAddress", "purpose"]) {
        await phone.type(`[name=${name}]`, "Typed");
      }
      await follow(phone, ".section .button-primary");
      assert.deepEqual(await textsOf(phone, ".month-steps .badge"), ["Done", "Done", "To do"]);
      assert.match((await textsOf(phone, "tbody th")).at(-1), /Added by hand/);
      assert.equal(
        (await ann.get("triplog/reports/summary", { imei, from: DAY, to: "2026-04-02" })).unexplained_m,
        0,
      );
    },
  );

  await t.step("the driver submits the month, and the administrator attests it", async () => {
    await phone.goto(`${server.url}${LOG}/months`);
    await follow(phone, "tbody a");
    await follow(phone, ".month-steps form .button-primary");
    const desk = await newPage(browser);
    await logInThroughForm(desk, server.url, owner.email);
    await desk.goto(`${server.url}/administration/attest`);
    await follow(desk, ".month-cell:has(.is-pending)");
    assert.equal((await desk.$$(".trip-link.is-hidden")).length, 3);
    await follow(desk, "[href*='dialog=attest']");
    await follow(desk, "dialog .button-primary");
    assert.equal(desk.url(), `${server.url}/administration/attest?notice=MonthWasAttested`);
    assert.equal((await ann.get("attest/month", { month: MONTH })).status, "attested");
    await phone.goto(dayUrl);
    assert.deepEqual([(await phone.$$(".trip")).length, (await phone.$$(".switch")).length], [4, 0]);
    await phone.goto(`${server.url}${LOG}/access-log`);
    assert.deepEqual(await textsOf(phone, "tbody th"), ["Test Owner"]);
  });

  await t.step("the printed code leads through the login to a check-in", async () => {
    await phone.goto(`${server.url}/user/check-in/sign?imei=${imei}`);
    const link = await scan(phone, ".qr-code");
    const guest = await newPage(browser, { viewport: PHONE });
    await guest.goto(link);
    await guest.type("[name=username]", bob.email);
    await guest.type("[name=password]", PASSWORD);
    await follow(guest, ".login .button-primary");
    await follow(guest, ".check-in .button-primary");
    assert.match((await textsOf(guest, ".check-in p"))[0], /^You are checked in since/);
  });
});
