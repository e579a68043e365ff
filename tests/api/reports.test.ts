import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import { mailReports } from "@/adapters/reports/mailing.ts";
import { allConfirmed, obedientTracker } from "../support/commands.ts";
import { at, hourlyTrips, idsOf, startCompany } from "../support/logbook.ts";
import { startSmtp } from "../support/mail.ts";
import { csvRows, download, pdfLines, rowsOnPage, sheetsOf, warningsOf } from "../support/reports.ts";
import { TestServer } from "../support/server.ts";
import {
  assertNear,
  DAY,
  drive,
  halt,
  minutes,
  park,
  standInSilence,
  START_MS,
  track,
} from "../support/track.ts";

const RANGE = { from: DAY, to: DAY, lang: "en" };
const REPORTS = ["triplog", "summary", "eco", "fuel", "co2", "environmental"];
const NAME = "Åsa Ødegård-Łukasz";

const reportOf = (user, name, fields) => user.get(`triplog/reports/${name}`, { ...RANGE, ...fields });
const refusalOf = async (user, name, fields) => {
  const { status, message } = await user.call("GET", `triplog/reports/${name}`, { ...RANGE, ...fields });
  return `${status} ${message}`;
};
const withHarshBraking = (samples, ...places) =>
  samples.map((sample, index) =>
    places.includes(index) ? { ...sample, eventId: 253, io: [{ id: 253, width: 1, value: 2 }] } : sample
  );

Deno.test("reports", async (t) => {
  await using company = await startCompany();
  const { server, owner, ann, bob, addUnit } = company;
  const session = await server.browse(owner.email);
  const pageOf = async (name, fields) =>
    await (await session(`/user/reports/${name}?${new URLSearchParams({ ...RANGE, ...fields })}`)).text();
  const fileOf = (user, name, format, fields) =>
    download(server, user, name, { ...RANGE, format, ...fields });
  // Calls are counted by the second.
  const step = (name, run) => (server.nowMs += 1000, t.step(name, run));
  async function unitWithTrips(count, fields) {
    const imei = await addUnit(fields);
    await server.send(imei, track(hourlyTrips(count)));
    return { imei, ids: await idsOf(owner, imei) };
  }

  await step("each filter narrows the trips, and together they must all hold", async () => {
    const [department, tag, project] = await Promise.all(
      ["department", "tags", "project"].map(async (kind) =>
        (await owner.post(`${kind}/create`, { name: `One ${kind}` })).id
      ),
    );
    const first = await unitWithTrips(4, { department_ids: [department] });
    const second = await unitWithTrips(2, { tag_ids: [tag], project_ids: [project] });
    await owner.post("triplog/edit", { ids: first.ids.slice(0, 2), driver_id: ann.id, type: "business" });
    await owner.post("triplog/edit", { ids: first.ids.slice(1, 3), project_id: project, type: "other" });
    const counts = [
      [{}, 6],
      [{ imei: second.imei }, 2],
      [{ department_id: department }, 4],
      [{ tag_id: tag }, 2],
      [{ department_id: department, tag_id: tag }, 0],
      [{ driver_id: ann.id }, 2],
      [{ driver_id: "none" }, 4],
      [{ project_id: project }, 4],
      [{ type: "other" }, 2],
      [{ type: "review" }, 3],
      [{ type: "business,other", driver_id: ann.id, project_id: project }, 1],
    ];
    for (const [filter, count] of counts) {
      assert.partialDeepStrictEqual(await reportOf(owner, "summary", filter), {
        trips: count,
        total_m: count * 3000,
      });
      assert.equal((await reportOf(owner, "triplog", filter)).length, count, JSON.stringify(filter));
    }
    assert.deepEqual(
      await reportOf(owner, "triplog", { limit: 3, offset: 1, imei: first.imei }),
      (await owner.trips(first.imei)).slice(1),
    );
    const starts = (await reportOf(owner, "triplog")).map(({ start_at }) => start_at);
    assert.deepEqual(starts, starts.toSorted());
  });

  await step(
    "the odometers meet the sums, and unreviewed and unexplained distance is private for tax",
    async () => {
      const { imei, ids } = await unitWithTrips(3, { odometer_m: 50_000_000 });
      await owner.post("triplog/change-type", { ids: [ids[0]], type: "business" });
      await owner.post("triplog/change-type", { ids: [ids[1]], type: "private" });
      await owner.post("terminal/odometer", { imei, at: at(400), value_m: 50_029_000 });
      const summary = await reportOf(owner, "summary", { imei });
      assert.partialDeepStrictEqual(summary, {
        business_m: 6000,
        unexplained_m: 20_000,
        business_for_tax_m: 3000,
        private_for_tax_m: 26_000,
      });
      assert.deepEqual(summary.tax.map(({ value }) => value), [3000, 3000, 3000, 20_000, 26_000]);
      const html = await pageOf("triplog", { imei });
      assert.deepEqual(rowsOnPage(html, "units")[0].slice(1), [
        "50,000",
        "50,029",
        "3",
        "6.0",
        "3.0",
        "0.0",
        "9.0",
        "3.0",
        "20.0",
      ]);
      assert.match(
        html,
        new RegExp(`do not add up[^<]*<a href="/user/edit-terminal/odometer\\?imei=${imei}`),
      );

      const link = (await pageOf("summary", { imei })).match(/href="([^"]*type=private[^"]*)"/)[1].replaceAll(
        "&amp;",
        "&",
      );
      assert.match(
        await (await session(link)).text(),
        new RegExp(`id="trips"((?!trip\\?trip=).)*trip\\?trip=${ids[1]}((?!trip\\?trip=).)*$`, "s"),
      );
    },
  );

  await step(
    "a trip that comes later changes an earlier month that is scaled to the same reading",
    async () => {
      const imei = await addUnit({ odometer_m: 1_000_000 });
      const tripOn = (day) =>
        server.send(imei, track([drive(1000), park(10)], { startMs: Date.parse(`${day}T10:00Z`) }));
      const januaryM = async () =>
        (await reportOf(owner, "summary", { imei, from: "2026-01-01", to: "2026-01-31" })).total_m;
      await tripOn("2026-01-05");
      await tripOn("2026-03-01");
      await tripOn("2026-03-02");
      await owner.post("terminal/odometer", { imei, at: "2026-03-25T12:00", value_m: 1_040_800 });
      assert.equal(await januaryM(), 10_000);
      // In order, and then out of order.
      await tripOn("2026-03-20");
      assert.equal(await januaryM(), 10_200);
      await tripOn("2026-04-01");
      assert.equal(await januaryM(), 10_200);
      await tripOn("2026-03-15");
      assert.equal(await januaryM(), 10_000);
    },
  );

  await step("a formula stays text, and names print and open as they are", async () => {
    const { imei, ids } = await unitWithTrips(5);
    const asa = await server.addUser(owner, [], { first_name: "Åsa", last_name: "Ødegård-Łukasz" });
    const texts = ["=1+1", "+46 70", "-2", "@SUM(A1)", 'A; "b", <c> & d'];
    for (const [index, purpose] of texts.entries()) {
      await owner.post("triplog/edit", { ids: [ids[index]], purpose, type: "business", driver_id: asa.id });
    }
    const csv = await fileOf(owner, "triplog", "csv", { imei, lang: "sv" });
    assert.deepEqual([...csv.subarray(0, 3)], [0xef, 0xbb, 0xbf]);
    assert.match(
      csv.headers.get("content-disposition"),
      /filename="Korjournal-2026-03-10-2026-03-10-Unit-\d+\.csv"/,
    );
    assert.deepEqual(
      csvRows(csv, ";").map((row) => [row.Förare, row.Ärende]),
      texts.map((text, index) => [NAME, index < 4 ? `'${text}` : text]),
    );

    const xlsx = await fileOf(owner, "triplog", "xlsx", { imei });
    const rows = (await sheetsOf(xlsx)).Trips;
    assert.deepEqual(rows.slice(0, 5).map((row) => row.Purpose), texts);
    assert.partialDeepStrictEqual(rows[0], { Date: new Date(DAY), Driver: NAME, "Distance (km)": 3 });
    assertNear(rows[0].Start.getTime(), Date.parse(`${DAY}T09:00Z`), 1);
    assert.doesNotMatch(new TextDecoder().decode(unzipSync(xlsx)["xl/worksheets/sheet1.xml"]), /<f[ >]/);
    assert.partialDeepStrictEqual(pdfLines(await fileOf(owner, "triplog", "pdf", { imei })), [
      "Milsten",
      NAME,
      "=1+1",
    ]);
  });

  await step(
    "a long log has every trip once on its pages and in its PDF, under repeated headings",
    async () => {
      const { imei, ids } = await unitWithTrips(60);
      const search = { imei, to: "2026-03-31" };
      const idsOn = async (page) =>
        [...(await pageOf("triplog", { ...search, table: "trips", page })).matchAll(/trip\?trip=(\w+)/g)].map(
          ([, id]) => id,
        );
      const all = [...await idsOn(1), ...await idsOn(2)];
      assert.deepEqual([new Set(all).size, all.length, all.slice(0, ids.length)], [60, 60, ids]);
      const lines = pdfLines(await fileOf(owner, "triplog", "pdf", search));
      const count = (pattern) => lines.filter((line) => pattern.test(line)).length;
      assert.equal(count(/^\d\d\/03\/2026$/), 60);
      assert.ok(count(/^Date$/) >= 3);
    },
  );

  await step("a private trip's places, times, words and driving reach only its driver", async () => {
    const imei = await addUnit();
    await server.send(imei, withHarshBraking(track([drive(200), halt(400), ...hourlyTrips(2)]), 3));
    const [secret, open] = await idsOf(owner, imei);
    const { id: project } = await owner.post("project/create", { name: "Secret project" });
    await owner.post("triplog/edit", { ids: [open], type: "business", driver_id: ann.id });
    await ann.post("triplog/edit", {
      ids: [secret],
      driver_id: ann.id,
      project_id: project,
      purpose: "Secret errand",
      stop_address: "Secret street",
      type: "private",
    });
    for (const name of REPORTS) {
      const everything = async (user) =>
        JSON.stringify([
          await reportOf(user, name, { imei }),
          await sheetsOf(await fileOf(user, name, "xlsx", { imei })),
          pdfLines(await fileOf(user, name, "pdf", { imei })),
        ]);
      assert.doesNotMatch(await everything(owner), /Secret/, name);
      if (name === "triplog") assert.match(await everything(ann), /Secret street/);
    }
    assert.partialDeepStrictEqual(csvRows(await fileOf(bob, "triplog", "csv", { imei }))[0], {
      Start: "",
      From: "Addresses hidden",
      "Distance (km)": "5",
    });
    assert.doesNotMatch(await pageOf("triplog", { imei }), /Secret (errand|street)/);
    const both = (name, fields, pick) =>
      Promise.all([owner, ann].map(async (user) => pick(await reportOf(user, name, { imei, ...fields }))));
    assert.deepEqual(await both("summary", { project_id: project }, ({ trips }) => trips), [0, 1]);
    assert.deepEqual(await both("eco", {}, ({ harsh_events, trips }) => [harsh_events, trips.length]), [[
      0,
      1,
    ], [1, 2]]);
    assert.deepEqual(await both("environmental", {}, ({ idling_s }) => idling_s), [0, 390]);
    assert.ok((await ann.get("triplog/access-log")).some(({ viewer_id }) => viewer_id === bob.id));
  });

  await step("those who are locked out of a unit get its summary and nothing else", async () => {
    const { imei } = await unitWithTrips(2, { private_car: true, name: "Locked car" });
    await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-03-20" });
    await ann.post("terminal/lock", { imei });
    assert.equal((await reportOf(owner, "summary", { imei })).total_m, 6000);
    assert.doesNotMatch(await pageOf("summary", { imei }), /reports\/triplog\?[^"]*type=/);
    for (const name of REPORTS.filter((name) => name !== "summary")) {
      assert.match(await refusalOf(owner, name, { imei, format: "csv" }), /^403 .*Ann Driver/, name);
      assert.doesNotMatch(JSON.stringify(await reportOf(owner, name, { limit: -1 })), new RegExp(imei), name);
    }
    assert.match(await refusalOf(owner, "audit-pack", { imei, year: 2026 }), /^403/);
    assert.match(warningsOf(await reportOf(owner, "fuel"))[0], /One unit is left out/);
    assert.equal((await reportOf(ann, "triplog", { imei })).length, 2);
  });

  await step(
    "a user has their own trips in a unit that they may not see, and needs the right for reports",
    async () => {
      const { imei, ids } = await unitWithTrips(3);
      const guest = await server.addUser(owner, []);
      assert.match(await refusalOf(guest, "triplog", { imei }), /^404/);
      await owner.post("triplog/assign-driver", { id: ids[1], driver_id: guest.id });
      assert.deepEqual((await reportOf(guest, "triplog")).map(({ id }) => id), [ids[1]]);
      assert.equal((await reportOf(guest, "summary")).total_m, 3000);

      await owner.post("user/update", { id: guest.id, rights: [] });
      for (const name of REPORTS) assert.match(await refusalOf(guest, name, { format: "csv" }), /^403/, name);
      const totals = await reportOf(guest, "summary", { imei });
      assert.deepEqual([totals.total_m, totals.units], [3000, undefined]);
      const refused = await (await server.browse(guest.email))("/user/reports/summary");
      assert.equal(refused.status, 403);
      assert.doesNotMatch(await refused.text(), /href="\/user\/reports"/);
    },
  );

  await step("bad input names its cause", async () => {
    const refusals = [
      [{ from: "2025-03-10" }, /^422 A search can cover at most twelve months/],
      [{ to: "2026-03-09" }, /^422 .*before/],
      [{ from: "2026-02-30" }, /^422 .*date/i],
      [{ from: "2026-01-01", to: "2026-01-02", format: "pdf" }, /^422 No data for the date range/],
      [{ format: "doc" }, /^422 .*pdf, xlsx, csv/],
      [{ format: "csv", table: "cars" }, /^422 .*units, drivers, periods, tax/],
      [{ type: "fun" }, /^422 .*business, private, other, review/],
      [{ driver_id: "nobody" }, /^422 .*does not have/],
      [{ department_id: "nothing" }, /^422 .*does not have/],
    ];
    for (const [fields, message] of refusals) {
      assert.match(await refusalOf(owner, "summary", fields), message);
      assert.match(
        await pageOf("summary", fields),
        new RegExp(`class="problem-summary".*${message.source.slice(5)}`, "is"),
      );
    }
    assert.deepEqual(await reportOf(owner, "triplog", { from: "2026-01-01", to: "2026-01-02" }), []);
    assert.match(
      await pageOf("eco", { from: "2026-01-01", to: "2026-01-02" }),
      /<h2>No data for the date range/,
    );
  });

  await step(
    "a tracker that does not watch for harsh events has no score, and a split trip's events add up",
    async () => {
      const blind = await unitWithTrips(1);
      const without = await reportOf(owner, "eco", { imei: blind.imei });
      assert.partialDeepStrictEqual(without, {
        score: null,
        harsh_events: null,
        trips: [],
        units: [{ trips: 1, score: null, brakings: null }],
      });
      assert.match(warningsOf(without)[0], /eco driving switched on/);

      const imei = await addUnit();
      const story = [
        drive(1000),
        halt(150),
        drive(1000),
        park(10),
        standInSilence(600),
        drive(minutes(50)),
        park(10),
      ];
      await server.send(imei, withHarshBraking(track(story), 5, 9, 150));
      const eco = await reportOf(owner, "eco", { imei });
      // Three in 20 km are 15 in 100 km, and the mean is weighted by 20 and 30 km.
      assert.deepEqual([eco.trips.map(({ score }) => score), eco.score, eco.drivers[0].score], [
        [70, 100],
        88,
        88,
      ]);
      assert.deepEqual((await owner.trips(imei)).map(({ eco_score }) => eco_score), [70, 100]);
      assert.equal((await owner.trips(blind.imei))[0].eco_score, null);
      const tripPage = await session(`/user/create-triplog/trip?trip=${eco.trips[0].id}`);
      assert.match(await tripPage.text(), /Eco score<.*?70 \/ 100/);
      await ann.post("triplog/edit", { ids: [eco.trips[1].id], driver_id: ann.id, type: "private" });
      const scoreFor = async (user) => (await user.get("triplog/trip", { id: eco.trips[1].id })).eco_score;
      assert.deepEqual([await scoreFor(ann), await scoreFor(owner)], [100, null]);
      await ann.post("triplog/change-type", { ids: [eco.trips[1].id], type: "business" });
      const [stop] = await owner.get("triplog/stops", { id: eco.trips[0].id });
      await owner.post("triplog/split", { id: eco.trips[0].id, at: stop.at });
      const split = await reportOf(owner, "eco", { imei });
      assert.deepEqual([split.trips.length, split.harsh_events], [3, 3]);
    },
  );

  await step("a trip has a score from when the tracker confirmed eco driving", async () => {
    const imei = await addUnit();
    await owner.post("terminal/features/set", { imei, feature: "ecoDriving", on: true });
    {
      await using _tracker = await obedientTracker(server, imei);
      await allConfirmed(owner, imei);
    }
    await server.send(imei, [
      ...track(hourlyTrips(1)),
      ...track(hourlyTrips(1), { startMs: server.nowMs + 60_000 }),
    ]);
    const { units, trips } = await reportOf(owner, "eco", { imei, to: "2026-04-02" });
    assert.deepEqual([units[0].trips, trips.map(({ day, score }) => [day, score])], [2, [[
      "2026-04-02",
      100,
    ]]]);
  });

  await step("fuel is costed at each day's price, and what is unknown is never zero", async () => {
    const units = {
      diesel: { fuel: "diesel", consumption_per_10km: 0.8 },
      electric: { fuel: "electric", consumption_per_10km: 2 },
      rated: { fuel: "petrol", co2_grams_per_km: 120 },
      bare: {},
      trailer: { vehicle_type: "trailer" },
    };
    const imeis = {};
    for (const [name, facts] of Object.entries(units)) {
      imeis[name] = await addUnit({ name, ...facts });
      // 2 km in the last minutes of March, and 30 km after midnight.
      const story = [drive(200), park(10), standInSilence(600), drive(minutes(50)), park(10)];
      await server.send(imeis[name], track(story, { startMs: Date.parse("2026-03-31T21:55:00Z") }));
    }
    await owner.post("fuelsettings/save", { fuel: "diesel", price: 20, from: "2026-01-01" });
    await owner.post("fuelsettings/save", { fuel: "diesel", price: 15, from: "2026-04-01" });
    const search = { imei: Object.values(imeis).join(), from: "2026-03-01", to: "2026-04-30" };

    const fuel = await reportOf(owner, "fuel", search);
    assert.partialDeepStrictEqual(fuel, {
      cost: 39.2,
      diesel_l: 2.56,
      electric_kwh: 6.4,
      distance_m: 128_000,
      currency: "SEK",
    });
    assert.deepEqual(fuel.units.map(({ unit, fuel, cost }) => [unit, fuel, cost]), [
      ["bare", null, null],
      ["diesel", "diesel", 39.2],
      ["electric", "electric", null],
      ["rated", "petrol", null],
    ]);
    assert.deepEqual(warningsOf(fuel).map((text) => text.split(": ")[1]), [
      "bare.",
      "bare, rated.",
      "Electric.",
    ]);
    assert.equal((await reportOf(owner, "fuel", { ...search, imei: imeis.bare })).cost, null);
    assert.deepEqual(csvRows(await fileOf(owner, "fuel", "csv", search)).map((row) => row["Cost (SEK)"]), [
      "",
      "39.2",
      "",
      "",
    ]);
    const links = (await pageOf("fuel", search)).matchAll(/href="([^"#]*)#((?:edit|add)-\w+)"/g).toArray();
    assert.equal(links.length, 4);
    for (const [, path, id] of links) {
      assert.match(await (await session(path)).text(), new RegExp(`id="${id}"`));
    }

    const co2 = await reportOf(owner, "co2", search);
    assert.deepEqual(co2.units.map(({ co2_kg }) => co2_kg), [null, 6.81, 0, 3.84]);
    assert.deepEqual(
      co2.unit_months.filter(({ unit }) => unit === "diesel").map(({ month, co2_kg }) => [month, co2_kg]),
      [["2026-03", 0.426], ["2026-04", 6.384]],
    );
    const environment = await reportOf(owner, "environmental", search);
    assert.partialDeepStrictEqual(environment, {
      co2_kg: 10.65,
      electric_percent: 25,
      short_trips_percent: 50,
    });
    assert.deepEqual(environment.fuels.map(({ fuel, units, short_trips }) => [fuel, units, short_trips]), [
      ["petrol", 1, 1],
      ["diesel", 1, 1],
      ["electric", 1, 1],
      [null, 1, 1],
    ]);
  });

  await step("a British account gets miles, pounds and its own factors, with their year", async () => {
    const briton = await server.account({
      country: "gb",
      personal_org_number: "SC123456",
      zipCode: "EH1 1AA",
      phone: "07400 123456",
    });
    await briton.post("terminal/edit", { imei: briton.imei, fuel: "diesel", consumption_per_10km: 1 });
    await server.send(briton.imei, track([drive(1000), park(10)]));
    assert.partialDeepStrictEqual(csvRows(await fileOf(briton, "triplog", "csv"))[0], {
      Start: "08:00",
      "Distance (mi)": "6.214",
    });
    const co2 = await reportOf(briton, "co2");
    assert.partialDeepStrictEqual(co2, { co2_kg: 2.571, currency: "GBP" });
    assert.match(warningsOf(co2)[0], /earlier year were used: CO₂ factor, diesel/);
  });

  await step(
    "a Norwegian log has the measured figures beside corrections, and marks what no fixed tracker measured",
    async () => {
      const ola = await server.account({
        country: "no",
        personal_org_number: "974761076",
        zipCode: "0150",
        phone: "46123456",
      });
      const { imei } = ola;
      await server.send(imei, track(hourlyTrips(1)));
      const [{ id, stop_address }] = await ola.trips(imei);
      await ola.post("terminal/odometer", { imei, at: at(-10), value_m: 1_000_000 });
      await ola.post("terminal/odometer", { imei, at: at(30), value_m: 1_003_100 });
      await ola.post("triplog/edit", { ids: [id], stop_address: "Storgata 1" });
      await ola.post("triplog/add", {
        imei,
        start_at: at(60),
        stop_at: at(70),
        distance_m: 4000,
        start_address: "A",
        stop_address: "B",
        type: "business",
      });
      const positions = track(hourlyTrips(1), { startMs: START_MS + 3 * 3_600_000 }).map((
        { atMs, lat, lon },
      ) => `${new Date(atMs).toISOString()},${lat},${lon}`);
      await (await fetch(`${server.url}/api/v1/triplog/import?imei=${imei}`, {
        method: "POST",
        headers: { authorization: `Bearer ${ola.token}` },
        body: `time,lat,lon\n${positions.join("\n")}`,
      })).json();
      const phone = await ola.post("terminal/add-phone", { name: "Zz phone" });
      const [{ url }] = await ola.get("terminal/phone", { imei: phone.imei });
      for (const { atMs, lat, lon } of track([drive(100)])) {
        await (await fetch(`${url}?lat=${lat}&lon=${lon}&timestamp=${atMs / 1000}`)).text();
      }
      await server.drained();

      const rows = csvRows(await fileOf(ola, "triplog", "csv"));
      assert.partialDeepStrictEqual(rows[0], {
        "Distance (km)": "3.1",
        "Measured (km)": "3",
        To: "Storgata 1",
        "Stop as measured": stop_address,
        "Start as measured": "",
      });
      assert.partialDeepStrictEqual(rows[1], { "Measured (km)": "", Remarks: "Added by hand" });
      assert.match(rows[2].Remarks, /^Imported/);
      assert.match(rows[3].Remarks, /^From a phone/);
      assert.equal("Measured (km)" in csvRows(await fileOf(owner, "triplog", "csv"))[0], false);
    },
  );
});

Deno.test("a mailing comes after each week or month, with what its owner may see by then", async () => {
  await using smtp = await startSmtp();
  await using server = await TestServer.start({ env: { SMTP_URL: smtp.url } });
  const owner = await server.account();
  const { imei } = owner;
  const ann = await server.addUser(owner, [imei], { lang: "en" });
  await server.send(imei, track(hourlyTrips(2)));
  const add = (fields) =>
    ann.post("triplog/reports/mailings/add", { imei, report: "triplog", format: "csv", ...fields });
  const weekly = await add({ every: "week" });
  assert.deepEqual([weekly.next_day, (await add({ every: "week" })).id], ["2026-03-16", weekly.id]);
  assert.equal((await add({ every: "month", report: "summary", format: "xlsx" })).next_day, "2026-04-01");
  assert.deepEqual(await owner.get("triplog/reports/mailings"), []);
  const seen = new Set();
  // The job's own pause is a second, so the test runs it.
  async function mailsAt(instant) {
    server.nowMs = Date.parse(instant);
    await mailReports(server.deps, new AbortController().signal);
    // The job may have sent the same one, which its id shows.
    const mails = smtp.received.splice(0).filter(({ subject }) => subject.includes(" – "));
    return mails.filter(({ messageId }) => !seen.has(messageId) && seen.add(messageId));
  }
  const asOwner = async (fields) =>
    (await server.logIn(owner.email)).post("user/update", { id: ann.id, ...fields });

  assert.deepEqual(await mailsAt("2026-03-16T04:59:00Z"), []);
  const [first] = await mailsAt("2026-03-16T05:00:00Z");
  assert.deepEqual([first.recipients, first.subject], [[ann.email], "Trip log, 09/03/2026 – 15/03/2026"]);
  assert.deepEqual(csvRows(new Uint8Array(first.attachments[0].content)).map((row) => row["Distance (km)"]), [
    "3",
    "3",
  ]);

  const [empty] = await mailsAt("2026-03-23T05:00:00Z");
  assert.deepEqual(empty.attachments, []);
  assert.match(empty.text, /No data for the date range/);

  await asOwner({ rights: [] });
  // The clocks have gone forward by now.
  assert.deepEqual(await mailsAt("2026-03-30T04:00:00Z"), []);
  await asOwner({ rights: ["seeReports"], imeis: [] });
  const again = await server.logIn(ann.email);
  assert.deepEqual((await again.get("triplog/reports/mailings")).map(({ next_day }) => next_day), [
    "2026-04-01",
    "2026-04-06",
  ]);
  await again.post("triplog/reports/mailings/remove", { id: weekly.id });
  const [refused, ...others] = await mailsAt("2026-04-07T04:00:00Z");
  assert.deepEqual([refused.subject, refused.attachments, others], [
    "Summary, 01/03/2026 – 31/03/2026",
    [],
    [],
  ]);
});

Deno.test("a mailed file of over 7 MB is left out, and the mail says so", async () => {
  await using smtp = await startSmtp();
  const nowMs = Date.parse("2026-03-29T12:00Z");
  await using server = await TestServer.start({ env: { SMTP_URL: smtp.url }, nowMs });
  const owner = await server.account();
  const { imei } = owner;
  // A trip every ten minutes, whose texts are as long as they may be in letters of three bytes: 2.9 kB a row.
  await server.send(imei, track(Array(2450).fill([drive(10), park(10), standInSilence(580)]).flat()));
  const ids = (await owner.trips(imei, DAY, "2026-03-31")).map(({ id }) => id);
  const lengths = { note: 500, purpose: 100, visited: 100, start_address: 120, stop_address: 120 };
  const texts = Object.fromEntries(Object.entries(lengths).map(([field, max]) => [field, "€".repeat(max)]));
  while (ids.length > 0) await owner.post("triplog/edit", { ids: ids.splice(0, 500), ...texts });
  for (const every of ["week", "month"]) {
    await owner.post("triplog/reports/mailings/add", { every, report: "triplog", format: "csv" });
  }

  server.nowMs = Date.parse("2026-04-01T05:00Z");
  const [week, month] = [await smtp.next(owner.email), await smtp.next(owner.email)];
  const file = new Uint8Array(week.attachments[0].content);
  assert.ok(file.length > 1.7e6);
  assert.equal(csvRows(file).length, 632);
  assert.deepEqual([month.subject, month.attachments], ["Trip log, 01/03/2026 – 31/03/2026", []]);
  assert.match(month.text, /It is over 7 MB/);
  assert.match(month.link, /reports\/triplog\?from=2026-03-01&to=2026-03-31$/);
});
