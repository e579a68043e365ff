import assert from "node:assert/strict";
import { runCommand } from "@/adapters/cli/commands.ts";
import { translator } from "@/adapters/i18n/mod.ts";
import { REPORTS } from "@/adapters/reports/catalogue.ts";
import { reportDownloadOf } from "@/adapters/reports/files.ts";
import { mailReports } from "@/adapters/reports/mailing.ts";
import { MINUTE_MS } from "@/domain/kernel/mod.ts";
import { BRITISH, NORWEGIAN } from "../support/countries.ts";
import { actorOf } from "../support/fleet.ts";
import { startCompany } from "../support/logbook.ts";
import { startSmtp } from "../support/mail.ts";
import { csvRows, download, pdfLines, rowsOnPage, sheetsOf, warningsOf } from "../support/reports.ts";
import { addTrip, makeBenefitCar } from "../support/tax.ts";
import { along, northThrough, passing, pointOfStation, upload } from "../support/tolls.ts";
import { DAY } from "../support/track.ts";

const MARCH = { from: "2026-03-01", to: "2026-03-31", lang: "en" };
const BRIDGE = pointOfStation("se-liljeholmsbron");
const OSLO = { lat: 59.9, lon: 10.7 };

const local = (time) => `${DAY}T${time}+01:00`;
const reportOf = (user, name, fields) => user.get(`triplog/reports/${name}`, { ...MARCH, ...fields });

Deno.test("the reports of tax and tolls", async (t) => {
  await using smtp = await startSmtp();
  await using company = await startCompany({
    nowMs: Date.parse("2026-12-10T12:00:00Z"),
    env: { SMTP_URL: smtp.url },
  });
  const { server, owner, ann, bob, addUnit } = company;
  const session = await server.browse(owner.email);
  const pageAt = async (path, fields) =>
    await (await session(`${path}?${new URLSearchParams({ ...MARCH, ...fields })}`)).text();
  const fileOf = (user, name, format, fields) =>
    download(server, user, name, { ...MARCH, format, ...fields });
  /** The text of the page, the call and each file. */
  const everywhere = async (name, fields) => [
    await pageAt(`/user/reports/${name}`, fields),
    JSON.stringify(await reportOf(owner, name, fields)),
    JSON.stringify(csvRows(await fileOf(owner, name, "csv", fields))),
    JSON.stringify(await sheetsOf(await fileOf(owner, name, "xlsx", fields))),
    pdfLines(await fileOf(owner, name, "pdf", fields)).join(" "),
  ];
  // Calls are counted by the second.
  const step = (name, run) => (server.nowMs += 1000, t.step(name, run));

  const car = { imei: await addUnit({ name: "Sales car" }) };
  const [{ id: tenureId }] =
    (await owner.post("terminal/holders/add", { ...car, user_id: ann.id, from: "2026-01-01" })).holders;
  await addTrip(ann, car.imei, "2026-03-02", 500_000, "private");
  await addTrip(ann, car.imei, "2026-03-03", 1_000_000);
  await addTrip(bob, car.imei, "2026-03-04", 300_000, "private");

  await step("a missing price or fuel type gives no zero, and links to its field", async () => {
    assert.equal((await reportOf(owner, "benefit", car)).total, null);
    assert.match(
      await pageAt("/user/reports/benefit", car),
      /no list price.*?href="[^"]*features[^"]*carBenefit"/,
    );
    await makeBenefitCar(owner, car.imei);
    assert.partialDeepStrictEqual(await reportOf(owner, "benefit", car), {
      car_value: null,
      months: [{ car_value: null }],
    });
    const html = await pageAt("/user/reports/benefit", car);
    assert.match(html, /href="\/user\/edit-terminal\?imei=\d+#edit-fuel"/);
    assert.deepEqual(rowsOnPage(html, "months")[0].slice(-2), ["–", "–"]);
    assert.equal(csvRows(await fileOf(owner, "benefit", "csv", car))[0]["Car benefit (SEK)"], "");
  });

  await step("the benefit has its working, who drove and the forecast", async () => {
    await owner.post("terminal/edit", { ...car, fuel: "petrol", consumption_per_10km: 0.6 });
    await owner.post("fuelsettings/save", { fuel: "petrol", price: 18, from: "2026-01-01" });
    const report = await reportOf(owner, "benefit", car);
    assert.partialDeepStrictEqual(report, {
      ...{ total: 6651, car_value: 6003, fuel_value: 648, currency: "SEK" },
      holders: [{ driver_id: ann.id, yearly_value: 72_045, months: 1 }],
      drivers: [
        { driver_id: ann.id, business_m: 1_000_000, private_m: 500_000, counts_for: "holder" },
        { driver_id: bob.id, private_m: 300_000, counts_for: "colleague" },
      ],
      forecast: [{ driver_id: ann.id, kind: "highMileage", limit: 30_000_000, so_far: 1_000_000 }],
    });
    assert.deepEqual(report.working.slice(-5).map(({ amount }) => amount), [
      17_168,
      8967,
      41_860,
      4050,
      72_045,
    ]);
    assert.deepEqual(report.month_working.map(({ amount }) => amount), [540, 648]);
    assert.deepEqual(
      (await reportOf(owner, "benefit", { ...car, from: "2025-03-01", to: "2025-03-31" })).forecast,
      [],
    );
  });

  await step("an unconfirmed rate, and one from an earlier year, are told of in every form", async () => {
    for (const text of await everywhere("benefit", { ...car, from: "2026-12-01", to: "2027-01-31" })) {
      assert.match(text, /Unconfirmed rates were used: Government loan rate.*Rates from an earlier year/s);
    }
    const rows = csvRows(await fileOf(owner, "benefit", "csv", { ...car, from: "2026-01-01" }));
    assert.deepEqual(rows.map((row) => row["Warnings about the report"] !== ""), [true, false, false]);
  });

  await step("the benefit is filtered by holder, and by no project or type", async () => {
    assert.equal((await reportOf(owner, "benefit", { driver_id: bob.id })).holders.length, 0);
    assert.equal((await reportOf(owner, "benefit", { driver_id: ann.id, type: "business" })).total, 6651);
    assert.doesNotMatch(await pageAt("/user/reports/benefit"), /name="type"/);
    assert.match(await pageAt("/user/reports/congestion"), /name="type"/);
    const mailing = { report: "benefit", every: "month", type: "private" };
    assert.deepEqual((await owner.post("triplog/reports/mailings/add", mailing)).type, []);
  });

  await step(
    "the summary's allowance follows the filter, and a lock hides neither it nor the benefit",
    async () => {
      await owner.post("terminal/holders/terms", { ...car, id: tenureId, fuel_paid_by: "driver" });
      await ann.post("terminal/lock", car);
      const allowance = async (fields) =>
        (await reportOf(owner, "summary", { ...car, ...fields })).mileage_amount;
      assert.deepEqual(
        [await allowance(), await allowance({ driver_id: bob.id }), await allowance({ type: "private" })],
        [1200, 0, 0],
      );
      assert.deepEqual(rowsOnPage(await pageAt("/user/reports/summary", car), "mileage")[0].slice(-3), [
        "1,000.0",
        "SEK\u00a012 per mil (10 km)",
        "1,200.00",
      ]);
      assert.equal((await reportOf(owner, "benefit", car)).total, 6003);
      assert.doesNotMatch(await pageAt("/user/reports/benefit", car), /reports\/triplog\?[^"]*">[\d,.]+</);
      assert.equal((await owner.call("GET", "triplog/reports/congestion", { ...MARCH, ...car })).status, 403);
      await ann.post("terminal/unlock", car);
    },
  );

  await step("a British summary counts the miles from before its range towards the 10,000", async () => {
    const gb = await server.account(BRITISH);
    await gb.post("terminal/edit", { imei: gb.imei, private_car: true });
    for (let day = 10; day < 22; day++) await addTrip(gb, gb.imei, `2026-03-${day}`, 1_609_344);
    const amount = async (from, to) => (await reportOf(gb, "summary", { from, to })).mileage_amount;
    assert.deepEqual([await amount("2025-04-06", "2026-04-05"), await amount("2026-03-19", "2026-04-30")], [
      5000,
      950,
    ]);
  });

  const van = { imei: await addUnit({ name: "Van" }) };
  await server.send(van.imei, passing(BRIDGE, ...["07:00", "07:30", "16:00", "16:30"].map(local)));
  for (const [index, { id }] of (await ann.trips(van.imei)).entries()) {
    await ann.post("triplog/edit", {
      ids: [id],
      type: index < 2 ? "private" : "business",
      driver_id: ann.id,
    });
  }

  await step("the capped day's benefit is 45, and only the driver sees its private passages", async () => {
    const sums = { total: 135, business: 90, private: 45, benefit: 45, currency: "SEK" };
    const [own, others] = [await reportOf(ann, "congestion", van), await reportOf(owner, "congestion", van)];
    assert.partialDeepStrictEqual([own, others], [
      { ...sums, units: [{ business_passages: 2, private_passages: 2 }] },
      { ...sums, hidden: 45, units: [{ business_passages: 2, private_passages: null }] },
    ]);
    assert.deepEqual([own.passages.length, others.passages.map(({ at }) => at.slice(11, 16))], [4, [
      "16:00",
      "16:30",
    ]]);
    for (const text of await everywhere("congestion", van)) {
      assert.match(text, /45.00\sSEK is on trips that are hidden/);
      assert.match(text, /(2026|03-10)[ T]16:30/);
      assert.doesNotMatch(text, /(2026|03-10)[ T]0[67]:/);
    }
    assert.partialDeepStrictEqual(await reportOf(ann, "congestion", { ...van, type: "private" }), {
      total: 45,
      business: 0,
    });
    assert.equal((await reportOf(owner, "congestion", { ...van, driver_id: bob.id })).total, 0);
  });

  await step("the Swedish trip log has the number of business and private passages", async () => {
    const counts = async (user) =>
      csvRows(await fileOf(user, "triplog", "csv", van)).map((row) => row.Passages);
    assert.deepEqual([await counts(ann), await counts(owner)], [["1", "1", "1", "1"], ["", "", "1", "1"]]);
    assert.partialDeepStrictEqual(csvRows(await fileOf(ann, "triplog", "csv", { ...van, table: "tolls" })), [
      { "Business passages": "2", "Private passages": "2", "Total (SEK)": "135" },
    ]);
  });

  await step("a vehicle can share its days by the number of passages", async () => {
    await owner.post("terminal/tax/edit", { ...van, toll_split: "byCount" });
    const report = await reportOf(owner, "congestion", van);
    assert.partialDeepStrictEqual(report, { total: 135, business: 67.5, benefit: 67.5 });
    assert.match(JSON.stringify(report.notes), /by the number of charged passages/);
  });

  await step("a doubtful passage is marked and leads to its day, and is gone once removed", async () => {
    const imei = await addUnit();
    const samples = along(northThrough(BRIDGE, { halfM: 1800 }), { startMs: Date.parse(local("10:00")) });
    await server.send(imei, samples.filter((_, index) => index < 4 || index > 19));
    const html = await pageAt("/user/create-triplog/congestionreportnew", { imei });
    assert.match(html, /aria-current="page"[^>]*>Congestion and tolls/);
    assert.match(html, /href="\/user\/reports" aria-current="page"/);
    assert.doesNotMatch(html, /href="\/user\/create-triplog" aria-current="page"/);
    assert.match(
      html,
      new RegExp(`id="doubtful".*?passages\\?imei=${imei}&amp;day=${DAY}.*?There were no fixes`, "s"),
    );
    const { passages } = await reportOf(owner, "congestion", { imei });
    assert.partialDeepStrictEqual(passages, [{ state: "doubtful", amount: 11 }]);
    for (const { station_id, at } of passages) {
      await owner.post("triplog/passages/delete", { imei, station_id, at });
    }
    assert.deepEqual((await reportOf(owner, "congestion", { imei })).passages, []);
  });

  await step("toll data that is not imported is told of, at home and after a trip abroad", async () => {
    const no = await server.account(NORWEGIAN);
    const unknown = await reportOf(no, "congestion");
    assert.deepEqual([unknown.total, unknown.benefit, unknown.currency], [null, null, "NOK"]);
    assert.match(new TextDecoder().decode(await fileOf(no, "congestion", "csv")), /have not been imported/);

    const imei = await addUnit();
    await server.send(imei, passing(OSLO, local("12:00")));
    const warnings = async (user) => warningsOf(await reportOf(user, "congestion", { imei })).join();
    assert.match(await warnings(owner), /Norway's toll stations .* not been imported/);
    const [{ id }] = await ann.trips(imei);
    await ann.post("triplog/edit", { ids: [id], type: "private", driver_id: ann.id });
    assert.doesNotMatch(await warnings(owner), /Norway/);

    const stations = `nvdb_id,name,lat,lon,small_nok\n7,Testbom,${OSLO.lat},${OSLO.lon},50`;
    await upload(
      server,
      await server.staff("operator"),
      "staff/tolls/import-stations?from=2026-01-01",
      stations,
    );
    assert.doesNotMatch(await warnings(ann), /not been imported/);
    assert.partialDeepStrictEqual(await reportOf(ann, "congestion", { imei }), {
      total: 0,
      abroad: [{ currency: "NOK", total: 40 }],
      passages_abroad: [{ station_name: "Testbom", amount: 40 }],
    });
  });

  await step("the operator overrides a CO2 factor from a day", async () => {
    const imei = await addUnit({ fuel: "diesel", consumption_per_10km: 1 });
    for (const day of ["2026-03-09", "2026-03-10"]) await addTrip(owner, imei, day, 10_000);
    const rate = ["seCo2Diesel", "2026-03-10", "2.125", "--source", "Test", "--confirmed", "off"];
    await runCommand(server.deps, ["rate", "set", ...rate]);
    const co2 = await reportOf(owner, "co2", { imei });
    assert.deepEqual([co2.co2_kg, co2.rates.map(({ value }) => value)], [4.785, ["2.66 kg/l", "2.125 kg/l"]]);
    assert.match(warningsOf(co2).join(), /Unconfirmed rates were used: CO₂ factor, diesel/);
  });

  await step("a year at the calendar's end is refused", async () => {
    for (const name of Object.keys(REPORTS)) {
      const range = { from: "9999-12-01", to: "9999-12-31" };
      assert.equal((await owner.call("GET", `triplog/reports/${name}`, range)).status, 422, name);
    }
  });

  await step("long files are made a few at a time, and a stalled or stopped one is broken off", async () => {
    const long = { ...car, from: "2026-01-01", to: "2026-12-31", group: "day", format: "xlsx" };
    const reader = {
      deps: server.deps,
      actor: await actorOf(server.deps, owner),
      t: translator("en"),
      language: "en",
    };
    const { value: report } = await REPORTS.summary.open(reader, long);
    const stopping = new AbortController();
    const begin = () => reportDownloadOf(report, reader, long, stopping.signal).value.response();
    const held = [begin(), begin(), begin()];
    assert.partialDeepStrictEqual(
      await owner.call("GET", "triplog/reports/summary", { ...long, lang: "en" }),
      {
        status: 429,
        message: "Several large files are being made just now. Try again in a minute.",
      },
    );
    assert.equal((await owner.call("GET", "triplog/reports/audit-pack", { ...car, year: 2026 })).status, 429);
    await fileOf(owner, "summary", "csv", car);

    await held.pop().body.cancel();
    await fileOf(owner, "summary", "xlsx", long);
    held.push(begin());
    server.nowMs += MINUTE_MS;
    const last = begin();
    await assert.rejects(held[0].bytes(), /stalled/);
    stopping.abort();
    await assert.rejects(
      last.bytes(),
      (reason) => reason === "A download was broken off: the server is stopping.",
    );
  });

  await step("the benefit's mailing has the month before", async () => {
    await owner.post("triplog/reports/mailings/add", {
      ...car,
      report: "benefit",
      every: "month",
      format: "csv",
    });
    server.nowMs = Date.parse("2027-01-01T05:00:00Z");
    await mailReports(server.deps, new AbortController().signal);
    const { content } = smtp.received.flatMap(({ attachments }) => attachments).find(({ filename }) =>
      filename.endsWith(".csv")
    );
    const [row] = csvRows(new Uint8Array(content));
    assert.deepEqual([row.Month, row["Car benefit (SEK)"]], ["December 2026", "6012"]);
  });
});
