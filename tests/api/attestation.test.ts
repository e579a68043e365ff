import assert from "node:assert/strict";
import {
  APRIL_MS,
  assertRefused,
  at,
  between,
  column,
  hourlyTrips,
  idsOf,
  MONTH,
  startCompany,
  summaryOf,
} from "../support/logbook.ts";
import { startSmtp } from "../support/mail.ts";
import { eventually, PASSWORD, TestServer } from "../support/server.ts";
import { DAY, drive, halt, minutes, park, standInSilence, track } from "../support/track.ts";

const month = MONTH;

Deno.test("a month is submitted, returned, attested and unlocked", async (t) => {
  await using smtp = await startSmtp();
  await using company = await startCompany({ env: { SMTP_URL: smtp.url } });
  const { server, owner, ann, bob, addUnit } = company;
  const imei = await addUnit({ odometer_m: 50_000 });
  await server.send(
    imei,
    track([
      ...hourlyTrips(3),
      drive(120),
      halt(120),
      drive(120),
      park(10),
      standInSilence(3600),
      ...hourlyTrips(1),
    ]),
  );
  const ids = await idsOf(owner, imei);
  await owner.post("triplog/edit", { ids: [ids[0], ids[1], ids[3]], driver_id: ann.id });
  await bob.post("triplog/edit", { ids: [ids[2]], driver_id: bob.id, type: "private" });
  const ofAnn = { month, user_id: ann.id };
  const statuses = async () =>
    Object.fromEntries(
      (await owner.get("attest/list")).map((
        { user_name, months },
      ) => [user_name?.split(" ")[0] ?? "nobody", months.at(-2).status]),
    );

  await t.step("those who have not submitted are reminded", async () => {
    assert.deepEqual(await statuses(), { Test: "empty", Ann: "open", Bob: "open", nobody: "open" });
    assert.deepEqual(await owner.post("attest/remind", { month }), { reminded: 2 });
    assert.match((await smtp.next(ann.email)).link, /month\?month=2026-03/);
    assert.equal((await smtp.next(bob.email)).subject, "Submit your trip log for March 2026");
  });

  await t.step("a driver submits a month that is over and decided", async () => {
    await assertRefused(ann, "attest/submit", { month: "2026-04" }, 422, /not over/);
    await assertRefused(ann, "attest/submit", { month: "2026-02" }, 422, /no trips/);
    await assertRefused(ann, "attest/submit", { month: "March" }, 422, /YYYY-MM/);
    await assertRefused(ann, "attest/submit", { month }, 422, /no decided type: 3/);
    await ann.post("attest/submit", { month, confirm_all: true });
    assert.deepEqual(await column(owner, imei, "to_review"), [false, false, false, false, true]);
    assert.equal((await smtp.next(owner.email)).subject, "Ann Driver has submitted March 2026");
    await assertRefused(ann, "attest/approve", ofAnn, 403, /./);
    assert.equal((await bob.call("GET", "attest/month", ofAnn)).status, 403);
  });

  await t.step("an administrator returns it with a note of at most 100 characters", async () => {
    await assertRefused(owner, "attest/return", { ...ofAnn, note: "x".repeat(101) }, 422, /100/);
    await owner.post("attest/return", { ...ofAnn, note: "Purposes are missing" });
    assert.match((await smtp.next(ann.email)).text, /Purposes are missing/);
    assert.equal((await statuses()).Ann, "returned");
    await assertRefused(owner, "attest/return", { ...ofAnn, note: "Again" }, 422, /not waiting/);
  });

  await t.step("the driver's trip log says so, also when it is no longer last month", async () => {
    const said = /March 2026 was returned by Test Owner: <q>Purposes are missing/;
    for (const nowMs of [Date.parse("2026-05-01T10:00:00Z"), APRIL_MS]) {
      server.nowMs = nowMs;
      assert.match(await (await (await server.browse(ann.email))("/user/create-triplog")).text(), said);
    }
  });

  await t.step("attested trips refuse every kind of change", async () => {
    const { edit_id } = await ann.post("triplog/edit", { ids: ids.slice(0, 2), purpose: "Service" });
    await ann.post("attest/submit", { month });
    await owner.post("attest/approve", ofAnn);
    const before = await owner.trips(imei);
    assert.deepEqual(before.map(({ attested }) => attested), [true, true, false, true, false]);
    const [id] = ids;
    const changes = {
      "triplog/change-type": { ids: [id], type: "private" },
      "triplog/edit": { ids: [ids[4], id], note: "Later" },
      "triplog/assign-driver": { id, driver_id: bob.id },
      "triplog/check-in-from-trip": { id },
      "triplog/merge": { ids: ids.slice(0, 2) },
      "triplog/split": { id: ids[3], at: at(183) },
      "triplog/review/answer": { id, type: "other", always: true },
      "triplog/undo": { edit_id },
      "attest/submit": { month },
    };
    for (const [path, fields] of Object.entries(changes)) {
      await assertRefused(ann, path, fields, 422, /Already attested/);
    }
    await assertRefused(
      ann,
      "terminal/odometer",
      { imei, at: at(100), value_m: 56_100 },
      422,
      /attested trips up to 2026-03-10 12:06/,
    );

    await owner.post("terminal/edit", { imei, odometer_m: 10_000, default_trip_type: "business" });
    await owner.post("terminal/holders/add", { imei, user_id: bob.id, from: "2026-03-01", to: "2026-03-31" });
    await ann.post("terminal/odometer", { imei, at: at(400), value_m: 64_500 });
    const attested = (trips) => trips.filter((trip) => trip.attested);
    assert.deepEqual(attested(await owner.trips(imei)), attested(before));
    assert.equal((await owner.trips(imei)).at(-1).distance_m, 3100);
  });

  await t.step("attesting without the driver takes a reason, and reveals nothing", async () => {
    const ofBob = { month, user_id: bob.id };
    await assertRefused(owner, "attest/approve", ofBob, 422, /give a reason/);
    await owner.post("attest/approve", { ...ofBob, note: "On leave" });
    assert.match((await smtp.next(bob.email)).text, /On leave/);
    const { trips, events } = await owner.get("attest/month", ofBob);
    assert.deepEqual(trips.map((trip) => [trip.attested, trip.start_address]), [[true, null], [true, null]]);
    assert.partialDeepStrictEqual(events.at(-1), {
      action: "attested",
      note: "On leave",
      without_driver: true,
      user_name: "Test Owner",
    });
  });

  await t.step("unlocking opens one driver's month, and is logged", async () => {
    await owner.post("attest/unlock", { ...ofAnn, note: "Wrong purpose" });
    assert.deepEqual(await column(owner, imei, "attested"), [false, false, true, false, true]);
    await ann.post("triplog/edit", { ids: [ids[0]], purpose: "Repair" });
    assert.deepEqual(
      (await ann.get("triplog/trip", { id: ids[0] })).history.flatMap(({ change }) => change.event ?? []),
      ["attested", "unlocked"],
    );
    assert.deepEqual((await ann.get("attest/months")).at(-2).events.map(({ action }) => action), [
      "reminded",
      "submitted",
      "returned",
      "submitted",
      "attested",
      "unlocked",
    ]);
    assert.deepEqual(await statuses(), { Test: "empty", Ann: "open", Bob: "attested" });
    await assertRefused(owner, "attest/unlock", { ...ofAnn, note: "Again" }, 422, /not attested/);
  });
});

Deno.test("a sole user attests in one step, and late records become a deviation and a trip of their own", async () => {
  await using server = await TestServer.start({ nowMs: APRIL_MS });
  const owner = await server.account();
  const { imei } = owner;
  const samples = track([drive(minutes(30)), park(10)]);
  await server.send(imei, between(samples, 0, 10.1));
  assert.deepEqual(await owner.post("attest/submit", { month, confirm_all: true }), { action: "attested" });
  const [before] = await owner.trips(imei);

  await server.send(imei, between(samples, 10.1));
  const [kept, rest] = await owner.trips(imei);
  assert.deepEqual(kept, { ...before, deviation_m: 0 });
  assert.partialDeepStrictEqual(rest, {
    attested: false,
    start_at: before.stop_at,
    odometer_start_m: 6000,
    distance_m: 12_000,
  });
  assert.equal((await owner.get("attest/month", { month })).status, "incomplete");
  assert.partialDeepStrictEqual(await owner.get("attest/progress"), { unsubmitted: 1, attested: 0 });
  await owner.post("triplog/change-type", { ids: [rest.id], type: "private" });
  await owner.post("attest/submit", { month });
  assert.partialDeepStrictEqual(await summaryOf(owner, imei, DAY), {
    business_m: 6000,
    private_m: 12_000,
    unexplained_m: 0,
  });
  assert.deepEqual(await column(owner, imei, "attested"), [true, true]);
  // Those trips have no driver, and stay in the month that they were attested with.
  await server.addUser(owner, []);
  assert.partialDeepStrictEqual(await owner.get("attest/progress"), { unsubmitted: 0, attested: 1 });
});

Deno.test("a month is attested for everyone at once", async (t) => {
  await using smtp = await startSmtp();
  await using company = await startCompany({ env: { SMTP_URL: smtp.url } });
  const { server, owner, ann, bob, addUnit } = company;
  const imei = await addUnit();
  await server.send(imei, track(hourlyTrips(3)));
  const ids = await idsOf(owner, imei);
  await ann.post("triplog/edit", { ids: [ids[0]], driver_id: ann.id, type: "business" });
  await bob.post("triplog/edit", { ids: [ids[1]], driver_id: bob.id, type: "private" });
  await ann.post("attest/submit", { month });

  const open = await server.browse(owner.email);
  const textOf = async (path) => (await open(path)).text();
  const dialog = `/administration/attest?dialog=attest&id=${month}`;

  await t.step(
    "the map and the trip log lead to the month only those who have yet to submit it",
    async () => {
      for (const path of ["/user/realtime-tracking", "/user/create-triplog"]) {
        const isLed = async ({ email }) =>
          /March 2026 is not submitted yet/.test(await (await (await server.browse(email))(path)).text());
        assert.deepEqual([await isLed(ann), await isLed(bob), await isLed(owner)], [false, true, false]);
      }
    },
  );

  await t.step(
    "a distance at the first reading after the month is explained from its page, and leads back",
    async () => {
      const session = await server.browse(bob.email);
      const page = `/user/create-triplog/month?month=${month}`;
      await bob.post("terminal/odometer", { imei, at: "2026-03-01T08:00", value_m: 1_000_000 });
      await bob.post("terminal/odometer", { imei, at: "2026-04-02T08:00", value_m: 1_050_000 });
      assert.match(await textOf(dialog), /not explained:<\/p><p[^>]*>.*Bob Driver/);
      const [, link] = /href="([^"]*dialog=explain[^"]*)"/.exec(await (await session(page)).text());
      const body = new URLSearchParams({
        action: "explain",
        imei,
        at: "2026-04-02T08:00",
        explanation: "Workshop",
      });
      const done = await session(link.replaceAll("&amp;", "&"), { method: "POST", body });
      await done.body?.cancel();
      assert.equal(done.headers.get("location"), `${page}&notice=Saved`);
      assert.match(await (await session(page)).text(), /41.0 km more than the trips.*<q>Workshop/);
      assert.doesNotMatch(await textOf(dialog), /not explained:/);
    },
  );

  await t.step("the drivers are listed by name, and the dialog warns of missing purposes", async () => {
    const names = (await owner.get("attest/list")).map(({ user_name }) => user_name);
    assert.deepEqual(names, ["Ann Driver", "Bob Driver", "Test Owner", null]);
    assert.match(
      await textOf(dialog),
      /with no purpose:<\/p><p[^>]*><a[^>]*>Ann Driver<\/a><\/p>.*Also attest the 2/,
    );
    const waiting = async (user_id) =>
      (await owner.get("triplog/review", { user_id })).items.map(({ trip }) => trip.id);
    assert.deepEqual([await waiting(ann.id), await waiting(bob.id), await waiting("none")], [[ids[0]], [], [
      ids[2],
    ]]);
  });

  await t.step("the logs are counted also when their drivers are on another page", async () => {
    await Promise.all(
      Array.from({ length: 50 }, (_, index) =>
        owner.post("user/add", {
          first_name: "Aina",
          last_name: "Idle",
          email: `idle${index}@test.example`,
          password: PASSWORD,
        })),
    );
    assert.deepEqual(await owner.get("attest/progress"), {
      month,
      unsubmitted: 2,
      submitted: 1,
      attested: 0,
      remindable: 1,
    });
    assert.equal(await owner.get("attest/progress", { until: "2026-02" }), null);
    const html = await textOf("/administration/attest");
    assert.match(html, /Not submitted<\/dt><dd>2<.*Waiting to be attested<\/dt><dd>1</);
    assert.match(html, /Aina Idle<small>No trips/);
    assert.doesNotMatch(html, /Ann Driver/);
  });

  await t.step("only what is submitted, unless a reason is given for the rest", async () => {
    await assertRefused(owner, "attest/approve-all", { month: "2026-04" }, 422, /not over/);
    await assertRefused(owner, "attest/approve-all", { month, with_unsubmitted: true }, 422, /reason/);
    assert.deepEqual(await owner.post("attest/approve-all", { month, note: "Unused" }), { attested: 1 });
    assert.deepEqual(await column(owner, imei, "attested"), [true, false, false]);
  });

  await t.step("the page names the rest, and attests them and the trips with no driver", async () => {
    assert.match(await textOf(dialog), /2 trip logs that are not submitted.*Bob Driver.*No driver/);
    assert.doesNotMatch(await textOf("/administration/attest"), /On to payroll/);
    const body = new URLSearchParams({ action: "attest", month, withUnsubmitted: 1, note: "Payroll is due" });
    const done = await open(dialog, { method: "POST", body });
    assert.equal(done.headers.get("location"), "/administration/attest?notice=MonthWasAttested");
    await done.body?.cancel();
    assert.deepEqual(await column(owner, imei, "attested"), [true, true, true]);
    assert.match(await textOf("/administration/attest"), /payroll\?month=2026-04"[^>]*>On to payroll/);
    assert.match((await smtp.next(bob.email)).text, /March 2026 without you[^]*Payroll is due/);
    assert.equal((await owner.trips(imei))[1].stop_address, null);
  });
});

Deno.test("a street that is found after attestation is added as a note", async () => {
  const properties = { street: "Testgatan", housenumber: "1", city: "Årsta", countrycode: "SE" };
  let isUp = false;
  await using geocoder = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => isUp ? Response.json({ features: [{ properties }] }) : new Response(null, { status: 503 }),
  );
  await using server = await TestServer.start({
    nowMs: APRIL_MS,
    env: { GEOCODER_URL: `http://127.0.0.1:${geocoder.addr.port}/` },
  });
  const owner = await server.account();
  await server.send(owner.imei, track(hourlyTrips(1)));
  await owner.post("attest/submit", { month, confirm_all: true });
  isUp = true;
  const trip = await eventually(async () => {
    server.nowMs += 60_000;
    return (await owner.trips(owner.imei)).find((trip) => trip.later_stop_address);
  });
  assert.deepEqual([trip.stop_address, trip.later_stop_address], ["Kungsholmen", "Testgatan 1, Årsta"]);
});

Deno.test("the first reading of a unit that was attested from zero is no unexplained distance", async () => {
  await using server = await TestServer.start({ nowMs: Date.parse("2026-05-02T10:00:00Z") });
  const owner = await server.account();
  const { imei } = owner;
  await server.send(imei, track([...hourlyTrips(2), standInSilence(25 * 86_400), ...hourlyTrips(1)]));
  await owner.post("attest/submit", { month, confirm_all: true });
  const missed = {
    imei,
    start_at: at(10),
    stop_at: at(20),
    distance_m: 1000,
    start_address: "A",
    stop_address: "B",
    type: "private",
  };
  await assertRefused(owner, "triplog/add", missed, 422, /Already attested/);
  await owner.post("terminal/odometer", { imei, at: "2026-04-20T12:00", value_m: 54_000_000 });
  const figures = async () => [
    (await owner.trips(imei, DAY, "2026-04-30")).map((trip) => trip.odometer_stop_m),
    (await summaryOf(owner, imei, DAY, "2026-04-30")).unexplained_m,
  ];
  assert.deepEqual(await figures(), [[3000, 6000, 54_000_000], 0]);
  await owner.post("attest/submit", { month: "2026-04", confirm_all: true });
  assert.deepEqual(await figures(), [[3000, 6000, 54_000_000], 0]);
  await owner.post("attest/unlock", { month });
  assert.deepEqual(await figures(), [[53_994_000, 53_997_000, 54_000_000], 0]);
});
