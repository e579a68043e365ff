import assert from "node:assert/strict";
import { unzipSync } from "fflate";
import { BRITISH, NORWEGIAN } from "../support/countries.ts";
import { startCompany } from "../support/logbook.ts";
import { csvRows, download, pdfLines, warningsOf } from "../support/reports.ts";
import { addTrip, makeBenefitCar } from "../support/tax.ts";
import { along, northThrough } from "../support/tolls.ts";

const YEAR = { from: "2026-01-01", to: "2026-12-31", lang: "en" };
const FULL = 72_045;
const HOME = { lat: 58, lon: 15 };

/** A trip of 900 m. */
const errand = (point, day) => along(northThrough(point), { startMs: Date.parse(`${day}T10:00Z`) });

Deno.test("a benefit is never zero for want of knowledge", async (t) => {
  await using company = await startCompany({ nowMs: Date.parse("2027-01-10T12:00:00Z") });
  const { server, owner, ann, bob, addUnit } = company;
  // Calls are counted by the second.
  const step = (name, run) => (server.nowMs += 1000, t.step(name, run));
  const report = (user, name, fields) => user.get(`triplog/reports/${name}`, { ...YEAR, ...fields });
  const read = (user, imei, day, km) =>
    user.post("terminal/odometer", { imei, at: `${day}T23:30`, value_m: Math.round(1000 * (5000 + km)) });

  /** A new account whose one user holds a car for each period. */
  async function holderOf(periods, { country, records = [] } = {}) {
    const user = await server.account(country);
    await user.post("user/update", { id: user.id, employee_number: "1" });
    if (records.length > 0) await server.send(user.imei, records);
    const cars = [];
    for (const [from, to] of periods) {
      const imei = cars.length === 0 ? user.imei : await server.addUnit(user);
      await user.post("terminal/edit", { imei, fuel: "petrol", vehicle_type: "car" });
      await makeBenefitCar(user, imei, { employer_pays_fuel: false });
      await user.post("terminal/holders/add", { imei, user_id: user.id, from, to });
      cars.push(imei);
    }
    const verdict = async (fields) => {
      const { car_value, cautions } = await user.get("tax/benefits", { ...YEAR, ...fields });
      return [car_value, ...new Set(cautions.map(({ kind }) => kind))];
    };
    return { user, cars, imei: user.imei, verdict };
  }
  async function drivePrivately(user, imei, month, days, km) {
    for (let day = 10; day < 10 + days; day++) {
      await addTrip(user, imei, `2026-${month}-${day}`, 1000 * km, "private");
    }
  }

  await step(
    "silence is minor use only between two readings that agree, and payroll tells of it",
    async () => {
      const { user, imei, verdict } = await holderOf([["2026-01-01"]], {
        records: errand(HOME, "2026-01-05"),
      });
      await user.post("payroll/export", { month: "2026-01" });
      assert.deepEqual(await verdict(), [FULL, "minorUseUnproven"]);
      assert.match(warningsOf(await report(user, "benefit")).join(), /does not cover the whole holding/);
      await read(user, imei, "2025-12-31", 0);
      assert.deepEqual(await verdict(), [FULL, "minorUseUnproven"]);
      await read(user, imei, "2027-01-02", 15_000);
      assert.deepEqual(await verdict(), [FULL, "minorUseUnproven"]);
      await read(user, imei, "2027-01-02", 0.9);
      assert.deepEqual(await verdict(), [0, "minorUse"]);
      assert.match(warningsOf(await report(user, "benefit")).join(), /zero for the whole year/);
      const { rows, warnings } = await user.get("payroll/month", { month: "2027-01" });
      assert.partialDeepStrictEqual(rows, [{ month_of_use: "2026-01", amount: -6003 }]);
      assert.partialDeepStrictEqual(warnings, [{ kind: "minorUse", imei }]);
      const page = await (await server.browse(user.email))("/administration/payroll?month=2027-01&lang=en");
      assert.match(await page.text(), /zero for the whole year/);
    },
  );

  await step("gaps count against the limits, and so does what scaling has added", async () => {
    const days = [[HOME, "2026-01-05"], [{ lat: 65, lon: 15 }, "2026-06-05"], [HOME, "2026-12-05"]];
    const gapped = await holderOf([["2026-01-01"]], { records: days.flatMap((day) => errand(...day)) });
    await read(gapped.user, gapped.imei, "2025-12-31", 0);
    await read(gapped.user, gapped.imei, "2026-12-31", 2.7);
    assert.deepEqual(await gapped.verdict(), [FULL, "minorUseUnproven"]);

    const { user, imei, verdict } = await holderOf([["2026-01-01"]]);
    await drivePrivately(user, imei, "02", 1, 900);
    for (const day of ["03", "04"]) await addTrip(user, imei, `2026-03-${day}`, 2_000_000);
    await read(user, imei, "2025-12-31", 0);
    await read(user, imei, "2026-12-31", 4900 + 150);
    assert.deepEqual(await verdict(), [FULL, "minorUseUnproven"]);
  });

  await step("the limits are ten days and 1,000 km, once the holding is over", async () => {
    for (const [days, km, value] of [[10, 100, 0], [11, 1, FULL], [10, 101, FULL]]) {
      server.nowMs += 1000;
      const { user, imei, verdict } = await holderOf([["2026-01-01"]]);
      await drivePrivately(user, imei, "01", days, km);
      await read(user, imei, "2025-12-31", 0);
      await read(user, imei, "2026-12-31", days * km);
      assert.equal((await verdict())[0], value);
      assert.deepEqual(await verdict({ from: "2027-01-01", to: "2027-01-31" }), [6003]);
    }
  });

  await step("Norway needs the same proof", async () => {
    const { user, imei, verdict } = await holderOf([["2026-01-01"]], { country: NORWEGIAN });
    await drivePrivately(user, imei, "01", 1, 1);
    assert.deepEqual(await verdict(), [96_600, "minorUseUnproven"]);
  });

  await step("the limits are a person's, in all the employer's cars", async () => {
    const { user, cars: [first, second], verdict } = await holderOf([["2026-01-01", "2026-06-20"], [
      "2026-06-21",
    ]]);
    await drivePrivately(user, first, "02", 5, 1);
    await drivePrivately(user, second, "08", 5, 1);
    for (
      const [imei, from, to] of [[first, "2026-01-01", "2026-06-20"], [second, "2026-06-21", "2026-12-31"]]
    ) {
      await read(user, imei, from, 0);
      await read(user, imei, to, 5);
    }
    assert.deepEqual(await verdict(), [0, "minorUse"]);
    await drivePrivately(user, await server.addUnit(user, { private_car: true }), "10", 1, 1);
    assert.deepEqual(await verdict(), [0, "minorUse"]);
    await drivePrivately(user, await server.addUnit(user), "10", 1, 1);
    assert.deepEqual([await verdict({ imei: first }), await verdict({ imei: second })], [[36_022], [36_022]]);

    for (const [imei, day] of [[first, "03"], [second, "04"], [second, "05"]]) {
      await addTrip(user, imei, `2027-01-${day}`, 2000, "private");
    }
    const { rows: [{ limits }] } = await user.get("tax/forecast", { imei: second });
    assert.partialDeepStrictEqual(limits, [{ so_far: 3 }, { so_far: 6000 }]);
  });

  const imei = await addUnit({ name: "Sales car" });
  await makeBenefitCar(owner, imei);
  await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-11-01" });

  await step("private driving that is in no holder's figures is warned of", async () => {
    await addTrip(ann, imei, "2026-09-10", 50_000, "private");
    await addTrip(bob, imei, "2026-11-10", 50_000, "private");
    await addTrip(bob, imei, "2026-12-10", 50_000);
    const september = warningsOf(await report(owner, "benefit", { imei, to: "2026-09-30" })).join();
    assert.match(september, /while nobody held it.*Ann Driver · Sales car · September 2026/);
    assert.doesNotMatch(september, /None of the chosen units is a benefit car/);
    const inPayroll = async (month) =>
      (await owner.get("payroll/month", { month })).warnings.filter(({ kind }) => kind.startsWith("driven"))
        .map(({ kind, name, month }) => `${kind} ${name} ${month}`);
    assert.deepEqual([await inPayroll("2026-10"), await inPayroll("2026-12"), await inPayroll("2027-01")], [
      ["drivenUnheld Ann Driver 2026-09"],
      ["drivenByColleague Bob Driver 2026-11"],
      [],
    ]);
  });

  await step("a missing fact on a locked car says who must do what", async () => {
    await ann.post("terminal/lock", { imei });
    const pageOf = async (user, path) =>
      await (await (await server.browse(user.email))(`${path}&lang=en`)).text();
    const pages = [
      await pageOf(owner, `/user/reports/benefit?imei=${imei}&from=2026-11-01&to=2026-11-30`),
      await pageOf(owner, "/administration/payroll?month=2026-11"),
      await pageOf(ann, `/user/edit-terminal/tax?imei=${imei}`),
    ];
    for (const page of pages) assert.doesNotMatch(page, /#edit-fuel/);
    for (const page of pages.slice(0, 2)) {
      assert.match(page, /Ann Driver has locked the car, and must unlock it/);
    }
    assert.match(pages[2], /Unlock the car, and ask an administrator/);
    await ann.post("terminal/unlock", { imei });
  });

  await step("trips by hand have unknown tolls, and a bill is told of", async () => {
    const tolls = await report(owner, "congestion", { imei });
    assert.equal(tolls.total, null);
    assert.match(warningsOf(tolls).join(), /have no route.*Sales car/);
    assert.equal((await owner.get("payroll/toll-bills", { month: "2026-11" })).rows.at(-1).estimate, null);
    const isWarned = async () =>
      (await owner.get("payroll/month", { month: "2027-01" })).warnings
        .some(({ kind }) => kind === "tollsWithoutRoute");
    assert.equal(await isWarned(), true);
    await owner.post("payroll/toll-bills/set", { imei, month: "2026-11", total: 90 });
    assert.equal(await isWarned(), false);
    assert.match(
      warningsOf(await report(owner, "congestion", { imei })).join(),
      /a bill has been entered.*Sales car · November 2026/,
    );
  });

  await step("a Norwegian month with no logbook, or no toll stations, is held back", async () => {
    const { user, imei, verdict } = await holderOf([["2026-01-01"]], { country: NORWEGIAN });
    await user.post("terminal/tax/edit", { imei, norwegian_method: "yrkesbilPerKm" });
    await drivePrivately(user, imei, "03", 1, 100);
    const april = { from: "2026-04-01", to: "2026-04-30" };
    assert.deepEqual(await verdict(april), [null]);
    assert.match(
      warningsOf(await report(user, "benefit", april)).join(),
      /odometer readings before and after/,
    );
    await read(user, imei, "2026-03-31", 0);
    await read(user, imei, "2026-04-30", 0);
    assert.deepEqual(await verdict(april), [0]);

    await drivePrivately(user, imei, "05", 1, 100);
    const { held } = await user.get("payroll/month", { month: "2026-05" });
    assert.partialDeepStrictEqual(held, [{ kind: "tollBenefit", month_of_use: "2026-03", amount: null }]);
    assert.match(
      (await user.call("POST", "payroll/export", { month: "2026-05", lang: "en" })).message,
      /held back/,
    );
    await user.post("payroll/toll-bills/set", { imei, month: "2026-03", total: 0 });
    assert.equal((await user.post("payroll/export", { month: "2026-05" })).held_count, 0);
  });

  await step("a year with readings and no trips has an audit pack", async () => {
    const imei = await addUnit();
    await read(owner, imei, "2026-01-01", 0);
    await read(owner, imei, "2026-12-31", 15_000);
    const files = unzipSync(await download(server, owner, "audit-pack", { imei, year: 2026, lang: "en" }));
    assert.deepEqual(csvRows(files["odometer.csv"]).map((row) => row["Unexplained (km)"]), ["", "15000"]);
    assert.deepEqual(csvRows(files["outages.csv"]).map((row) => row.What), ["No records"]);
    assert.match(pdfLines(files["logbook.pdf"]).join(" "), /15,000\.0/);
  });

  await step("each page of a PDF's working begins with its car's name", async () => {
    const { user, cars } = await holderOf(Array(7).fill(["2026-01-01"]));
    for (const imei of cars) await user.post("terminal/edit", { imei, name: "Named car" });
    const lines = pdfLines(
      await download(server, user, "benefit", { ...YEAR, to: "2026-01-31", format: "pdf" }),
    );
    const firsts = lines.filter((_, index) => lines[index - 1] === "Amount (SEK)");
    assert.ok(firsts.length > 1);
    assert.deepEqual([...new Set(firsts)], ["Named car"]);
  });

  await step("a British year has twelve months, and its fuel is by the mile", async () => {
    const { user, imei } = await holderOf([["2025-01-15"]], { country: BRITISH });
    await user.post("terminal/edit", { imei, co2_grams_per_km: 120, consumption_per_10km: 0.6 });
    await addTrip(user, imei, "2026-02-02", 10_000);
    const year = { from: "2025-04-06", to: "2026-04-05" };
    assert.equal((await report(user, "benefit", year)).holders[0].months, 12);
    assert.partialDeepStrictEqual((await report(user, "fuel", year)).units, [
      { consumption_per_10km: 0.6, consumption_per_100mi: 9.656, consumption_unit: "l" },
    ]);
  });
});
