import assert from "node:assert/strict";
import { Locks } from "@/domain/kernel/mod.ts";
import { exportPayroll, getPayroll } from "@/domain/payroll/mod.ts";
import { BRITISH, NORWEGIAN } from "../support/countries.ts";
import { actorOf } from "../support/fleet.ts";
import { assertRefused, startCompany } from "../support/logbook.ts";
import { addTrip, benefitFeature, DECEMBER_MS, payrollFile } from "../support/payroll.ts";
import { csvRows, sheetsOf, warningsOf } from "../support/reports.ts";
import { passing, pointOfStation } from "../support/tolls.ts";

const PAGE = "/administration/payroll";

const brief = (rows) =>
  rows.map((row) =>
    `${row.employee_number} ${row.code} ${row.month_of_use} ${row.amount} ${row.reason ?? row.type}`
  );

Deno.test("payroll", async (t) => {
  await using company = await startCompany({ nowMs: DECEMBER_MS });
  const { server, owner, ann, bob, addUnit } = company;
  const [car, own] = [await addUnit({ name: "=Sales car" }), await addUnit({ name: "Own car" })];
  await owner.post("terminal/edit", { imei: own, private_car: true, vehicle_type: "car" });
  await owner.post("terminal/holders/add", { imei: car, user_id: ann.id, from: "2026-01-01" });
  await owner.post("user/update", { id: ann.id, employee_number: "007" });
  // Three passages of 45 kronor: Ann's business trip, her private one, and Bob's private one.
  const passages = ["09T07:30", "10T07:30", "11T07:30"].map((time) => `2026-03-${time}+01:00`);
  await server.send(car, passing(pointOfStation("se-liljeholmsbron"), ...passages));
  // After the drive, since the feature sends the tracker a command.
  await owner.post("terminal/features/set", benefitFeature(car));
  const march = await owner.trips(car, "2026-03-01", "2026-03-31");
  for (const [index, [driver, type]] of [[ann, "business"], [ann, "private"], [bob, "private"]].entries()) {
    await ann.post("triplog/edit", { ids: [march[index].id], driver_id: driver.id, type: "business" });
    await driver.post("triplog/edit", { ids: [march[index].id], type });
  }
  await addTrip(ann, car, "2026-04-07", 500_000, "private");
  await addTrip(bob, own, "2026-04-08", 100_000, "business");
  const open = await server.browse(owner.email);
  const html = async (path) => await (await open(path)).text();
  const payroll = (month) => owner.get("payroll/month", { month });
  const freeze = (month, fields) => owner.post("payroll/export", { month, ...fields });

  await t.step("what is missing is held back with a link, and needs a yes to export without", async () => {
    const { rows, held, warnings } = await payroll("2026-05");
    assert.deepEqual(brief(rows), ["007 TOLL 2026-03 45 regular"]);
    assert.deepEqual(brief(held), [
      "null TOLL 2026-03 45 noEmployeeNumber",
      "null MILEAGE 2026-04 250 noEmployeeNumber",
      "007 CAR 2026-05 null unknownAmount",
      "007 FUEL 2026-04 null unknownAmount",
    ]);
    assert.deepEqual(warnings.map(({ kind, name, month }) => `${kind} ${name} ${month}`).sort(), [
      "notAttested Ann Driver 2026-03",
      "notAttested Ann Driver 2026-04",
      "notAttested Bob Driver 2026-03",
      "notAttested Bob Driver 2026-04",
      "termsAssumed Ann Driver undefined",
    ]);
    const page = await html(`${PAGE}?month=2026-05`);
    for (
      const link of [
        `imei=${car}#edit-fuel`,
        `dialog=edit&amp;id=${bob.id}`,
        `month=2026-04&amp;user=${ann.id}`,
      ]
    ) {
      assert.ok(page.includes(link), link);
    }
    assert.match(page, /4 rows are held back/);
    const body = new URLSearchParams({ action: "export", month: "2026-05", leaveOutHeld: "0" });
    const refused = await open(`${PAGE}?month=2026-05&dialog=export`, { method: "POST", body });
    assert.match(await refused.text(), /<dialog.*choose to export without them/s);
    await assertRefused(owner, "payroll/export", { month: "2026-05" }, 422, /held back/);
  });

  await t.step("rows that have changed since they were seen are not frozen", async () => {
    const { fingerprint } = await payroll("2026-05");
    await owner.post("terminal/edit", { imei: car, fuel: "petrol", consumption_per_10km: 0.6 });
    await owner.post("fuelsettings/save", { fuel: "petrol", price: 18, from: "2026-01-01" });
    await owner.post("payroll/codes/edit", { car_benefit: "510", fuel_benefit: "" });
    await assertRefused(
      owner,
      "payroll/export",
      { month: "2026-05", fingerprint, leave_out_held: 1 },
      422,
      /changed/,
    );
    assert.equal((await owner.call("GET", "payroll/file", { month: "2026-05" })).status, 404);
  });

  await t.step("presses at once freeze one file, even when they share no lock", async () => {
    const input = { month: "2026-05", language: "en", leaveOutHeld: true };
    const actor = await actorOf(server.deps, owner);
    const presses = await Promise.all(
      [1, 2, 3].map(() => exportPayroll({ ...server.deps, locks: new Locks() }, actor, input)),
    );
    assert.equal(new Set(presses.filter(({ ok }) => ok).map(({ value }) => value.id)).size, 1);
    assert.partialDeepStrictEqual(await freeze("2026-05"), { row_count: 3, held_count: 2 });
    assert.equal((await owner.get("payroll/exports")).length, 1);
    assert.equal((await Array.fromAsync(server.deps.store.list({ prefix: ["payrollRows"] }))).length, 1);
    assert.deepEqual(brief((await payroll("2026-05")).rows), [
      "007 510 2026-05 6003 regular",
      "007 FUEL 2026-04 648 regular",
      "007 TOLL 2026-03 45 regular",
    ]);
  });

  const files = (headers) =>
    Promise.all(["csv", "xlsx"].map((format) => payrollFile(server, owner, "2026-05", format, headers)));
  const frozen = await files();

  await t.step("a bill, a retyped trip and a new number become corrections, once", async () => {
    await owner.post("payroll/toll-bills/set", { imei: car, month: "2026-03", total: "100" });
    await owner.post("user/update", { id: bob.id, employee_number: "12" });
    await ann.post("triplog/change-type", {
      ids: [(await ann.trips(car, "2026-04-07"))[0].id],
      type: "business",
    });
    const { rows, totals } = await payroll("2026-06");
    const tolls = rows.filter(({ kind }) => kind === "tollBenefit");
    // The odd öre of two thirds of 100 goes to one of the two.
    assert.equal(Math.round(100 * (45 + tolls[0].amount + tolls[1].amount)), 6667);
    assert.deepEqual(brief(rows).map((text) => text.replace(/(TOLL \S+ \S+\.\d)\d/, "$1")), [
      "007 510 2026-06 6003 regular",
      "007 FUEL 2026-04 -648 correction",
      "007 TOLL 2026-03 -11.6 correction",
      "12 TOLL 2026-03 33.3 correction",
      "12 MILEAGE 2026-04 250 correction",
    ]);
    assert.partialDeepStrictEqual(totals, [{ code: "510", corrections: 0 }, {
      code: "FUEL",
      corrections: -648,
    }]);
    assert.match(
      await html(`${PAGE}?month=2026-06&dialog=working&id=${tolls[0].id}`),
      /Billed.*100.*135.*In earlier files/s,
    );

    const { fingerprint } = await payroll("2026-06");
    const body = new URLSearchParams({ action: "export", month: "2026-06", fingerprint });
    const posted = await open(`${PAGE}?month=2026-06&dialog=export&lang=sv`, { method: "POST", body });
    assert.equal(posted.headers.get("location"), `${PAGE}?month=2026-06`);
    await posted.body?.cancel();
    assert.deepEqual(brief((await payroll("2026-07")).rows), ["007 510 2026-07 6003 regular"]);
  });

  await t.step("a negative amount is a number, while a name that looks like a formula is text", async () => {
    const csv = await (await open(`${PAGE}/file?month=2026-06&lang=en`)).bytes();
    assert.partialDeepStrictEqual(csvRows(csv, ";")[1], {
      ...{ "Anställningsnummer": "007", "Belopp (SEK)": "-648", "Avser månad": "2026-04" },
      ...{ Radtyp: "Rättelse", Fordon: "'=Sales car" },
    });
    const { "Löneunderlag": rows } = await sheetsOf(await payrollFile(server, owner, "2026-06", "xlsx"));
    assert.partialDeepStrictEqual(rows[1], {
      "Anställningsnummer": "007",
      "Belopp (SEK)": -648,
      Fordon: "=Sales car",
    });
    assert.partialDeepStrictEqual(rows[4], { "Belopp (SEK)": 250, "Sträcka (km)": 100 });
  });

  await t.step("a frozen file stays the same to the byte", async () => {
    server.nowMs += 3_600_000;
    await owner.post("payroll/codes/edit", { car_benefit: "511" });
    await owner.post("terminal/edit", { imei: car, name: "Renamed" });
    assert.deepEqual(await files({ "accept-language": "no" }), frozen);
  });

  await t.step("a skipped month goes into the next file, and months only go forwards", async () => {
    const { rows, skipped_from } = await payroll("2026-08");
    assert.deepEqual(brief(rows), ["007 511 2026-08 6003 regular", "007 511 2026-07 6003 skipped"]);
    assert.equal(skipped_from, "2026-07");
    assert.deepEqual(...await Promise.all([freeze("2026-08"), freeze("2026-08")]));
    assert.partialDeepStrictEqual(await payroll("2026-07"), {
      status: "skipped",
      export: { month: "2026-08" },
    });
    await assertRefused(owner, "payroll/export", { month: "2026-07" }, 422, /later month/);
    await assertRefused(owner, "payroll/export", { month: "2026-04" }, 422, /first export/);
    await assertRefused(owner, "payroll/export", { month: "2027-01" }, 422, /has begun/);
    await assertRefused(
      owner,
      "payroll/toll-bills/set",
      { imei: car, month: "2026-12", total: 1 },
      422,
      /is over/,
    );
  });

  await t.step("a new holder's terms leave the former holder's months alone", async () => {
    await addTrip(ann, car, "2026-08-05", 500_000, "private");
    await owner.post("terminal/holders/add", { imei: car, user_id: bob.id, from: "2026-09-01" });
    await owner.post("terminal/features/set", benefitFeature(car, false));
    const { rows, warnings } = await payroll("2026-09");
    // Her last month takes what rounding left of eight twelfths.
    assert.deepEqual(brief(rows), [
      "007 511 2026-08 6 correction",
      "007 FUEL 2026-08 648 regular",
      "12 511 2026-09 6003 regular",
    ]);
    assert.deepEqual(warnings.filter(({ kind }) => kind === "termsAssumed").map(({ name }) => name), [
      "Bob Driver",
    ]);
  });

  await t.step("a locked unit gives its amounts and nothing more, to administrators only", async () => {
    await bob.post("terminal/lock", { imei: car });
    const locked = await payroll("2026-09");
    assert.equal(locked.rows.length, 3);
    assert.doesNotMatch(JSON.stringify([locked, await payroll("2026-06")]), /Secret|Liljeholm/);
    assert.doesNotMatch(
      await html(`${PAGE}?month=2026-09&dialog=working&id=${locked.rows[0].id}`),
      new RegExp(car),
    );
    assert.equal((await ann.call("GET", "payroll/file", { month: "2026-05" })).status, 403);
    const refused = await (await server.browse(ann.email))(`${PAGE}/file?month=2026-05`);
    assert.equal(refused.status, 403);
    await refused.body.cancel();
    await bob.post("terminal/unlock", { imei: car });
  });

  await t.step(
    "a removed user and an archived unit keep their rows, but a reused number gets none",
    async () => {
      const before = brief((await payroll("2026-09")).rows);
      await owner.post("user/delete", { id: ann.id });
      await owner.post("terminal/archive", { imei: car });
      const { rows, warnings } = await payroll("2026-09");
      assert.deepEqual(brief(rows), before);
      assert.ok(warnings.some(({ kind }) => kind === "archivedButHeld"));
      await owner.post("user/update", { id: owner.id, employee_number: "007" });
      assert.deepEqual(brief((await payroll("2026-09")).held), [
        "null 511 2026-08 6 removedUser",
        "null FUEL 2026-08 648 removedUser",
      ]);
    },
  );

  await t.step("corrections reach back 24 months, and a long file is kept whole", async () => {
    const one = await server.account();
    const { imei } = one;
    await one.post("user/update", { id: one.id, employee_number: "1" });
    await one.post("terminal/edit", { imei, fuel: "petrol", name: "Åsa Ødegård-Łukasz" });
    await one.post("terminal/features/set", benefitFeature(imei));
    const [{ id }] =
      (await one.post("terminal/holders/add", { imei, user_id: one.id, from: "2026-01-01" })).holders;
    await assertRefused(one, "payroll/export", { month: "2025-11" }, 422, /twelve months/);
    await one.post("payroll/export", { month: "2026-01" });
    const later = { ...server.deps, clock: { nowMs: () => Date.parse("2032-01-10") } };
    const actor = await actorOf(server.deps, one);
    const { value } = await exportPayroll(later, actor, { month: "2031-12", language: "en" });
    assert.equal(value.rowCount, 71);
    const parts = await Array.fromAsync(
      later.store.list({ prefix: ["payrollRows", actor.accountId, value.id] }),
    );
    assert.ok(parts.length > 1);
    const rows = csvRows(await payrollFile(server, one, "2031-12"));
    assert.deepEqual(rows.map((row) => row.Vehicle), Array(71).fill("Åsa Ødegård-Łukasz"));

    await one.post("terminal/holders/terms", { imei, id, monthly_payment: 100 });
    const corrections = (await getPayroll(later, actor, {})).value.rows.filter(({ type }) =>
      type === "correction"
    );
    assert.deepEqual(corrections.map(({ amount }) => amount), Array(24).fill(-100));
    assert.equal(corrections.at(-1).monthOfUse, "2030-01");
  });

  await t.step(
    "in Norway mileage has a taxable part, and with no stations a bill is split by distance",
    async () => {
      const no = await server.account(NORWEGIAN);
      const van = await server.addUnit(no);
      await no.post("user/update", { id: no.id, employee_number: "1" });
      await no.post("terminal/edit", { imei: no.imei, private_car: true, vehicle_type: "car" });
      await addTrip(no, no.imei, "2026-04-07", 100_000, "business");
      await addTrip(no, van, "2026-03-03", 300_000, "business");
      await addTrip(no, van, "2026-03-04", 100_000, "private");
      await no.post("payroll/toll-bills/set", { imei: van, month: "2026-03", total: 800 });
      await no.post("payroll/toll-bills/set", { imei: no.imei, month: "2026-03", total: 50 });
      const { rows, held, currency, grounds } = await no.get("payroll/month", { month: "2026-05" });
      assert.deepEqual([currency, ...brief(rows), ...brief(held)], [
        "NOK",
        "1 TOLL 2026-03 200 regular",
        "1 MILEAGE 2026-04 350 regular",
        "1 MILEAGE-TAXED 2026-04 180 regular",
        "null TOLL 2026-03 null noDriver",
      ]);
      assert.deepEqual(grounds.missing, [{ kind: "tollData", country: "no" }]);
      assert.deepEqual(
        (await no.get("payroll/toll-bills", { month: "2026-03" })).rows.map((row) => row.estimate),
        [null, null],
      );
    },
  );

  await t.step(
    "a British April is one row over two tax years, and turning the benefit off is flagged",
    async () => {
      const gb = await server.account(BRITISH);
      const { imei } = gb;
      await gb.post("user/update", { id: gb.id, employee_number: "1" });
      await gb.post("terminal/edit", { imei, fuel: "petrol", co2_grams_per_km: 120, vehicle_type: "car" });
      await gb.post("terminal/features/set", { ...benefitFeature(imei, false), list_price: 30_000 });
      await gb.post("terminal/holders/add", { imei, user_id: gb.id, from: "2026-01-01" });
      const { car_value } = await gb.get("tax/benefits", { from: "2026-04-01", to: "2026-04-30" });
      const { rows } = await gb.get("payroll/month", { month: "2026-04" });
      assert.deepEqual(brief(rows), [`1 CAR 2026-04 ${car_value} regular`]);
      assert.deepEqual(rows[0].workings.map(({ tax_year }) => tax_year), ["2025/26", "2026/27"]);
      await gb.post("payroll/export", { month: "2026-04" });
      await gb.post("terminal/features/set", { imei, feature: "carBenefit", on: false });
      const may = await gb.get("payroll/month", { month: "2026-05" });
      assert.deepEqual([...brief(may.rows), may.warnings[0].kind], [
        `1 CAR 2026-04 -${car_value} correction`,
        "benefitTurnedOff",
      ]);
    },
  );
});

Deno.test("the last export can be undone, and its rows then come again, once", async () => {
  await using company = await startCompany({ nowMs: DECEMBER_MS });
  const { owner, ann, server } = company;
  const imei = await company.addUnit({ fuel: "petrol" });
  await owner.post("user/update", { id: ann.id, employee_number: "1" });
  await owner.post("terminal/features/set", benefitFeature(imei, false));
  await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-01-01" });
  for (const month of ["2026-10", "2026-11"]) await owner.post("payroll/export", { month });

  assert.match((await owner.call("POST", "payroll/withdraw", { month: "2026-10" })).message, /Only the last/);
  assert.equal((await ann.call("POST", "payroll/withdraw", { month: "2026-11" })).status, 403);
  const twice = await Promise.all(
    [1, 2].map(() => owner.call("POST", "payroll/withdraw", { month: "2026-11" })),
  );
  assert.deepEqual(twice.map(({ status }) => status).sort(), [200, 422]);
  assert.equal((await owner.call("GET", "payroll/file", { month: "2026-11" })).status, 404);
  const page = await (await (await server.browse(owner.email))(`${PAGE}?month=2026-11`)).text();
  assert.match(page, /undone by Test Owner.*Do not use its file/);

  await owner.post("payroll/codes/edit", { car_benefit: "510" });
  await owner.post("payroll/export", { month: "2026-11" });
  assert.deepEqual(brief((await owner.get("payroll/month", { month: "2026-11" })).rows), [
    "1 510 2026-11 6003 regular",
  ]);
  assert.deepEqual(brief((await owner.get("payroll/month", { month: "2026-12" })).rows), [
    "1 510 2026-12 6012 regular",
  ]);
});

Deno.test("a fact that several cars lack is one line, and a fuel price leads back to payroll", async () => {
  await using company = await startCompany({ nowMs: DECEMBER_MS });
  const { owner, ann, bob, server } = company;
  const imeis = [];
  for (const [name, holder] of [["First", ann], ["Second", bob]]) {
    const imei = await company.addUnit({ name, consumption_per_10km: 0.6 });
    await owner.post("terminal/features/set", benefitFeature(imei));
    await owner.post("terminal/holders/add", { imei, user_id: holder.id, from: "2026-01-01" });
    await addTrip(holder, imei, "2026-11-03", 100_000, "private");
    imeis.push(imei);
  }
  const open = await server.browse(owner.email);
  const missingLines = async () =>
    (await (await open(`${PAGE}?month=2026-12`)).text()).match(/(?<=<li>)Missing for.*?(?=<\/li>)/g);
  const links = imeis.map((imei) => `<a href="/user/edit-terminal?imei=${imei}#edit-fuel">`);
  assert.deepEqual(await missingLines(), [
    `Missing for 2 units: Fuel. Fill it in for ${links[0]}First</a>, ${links[1]}Second</a>`,
  ]);
  const december = await (await open(`${PAGE}?month=2026-12`)).text();
  assert.match(december, /toll-bills\?month=2026-10">Toll bills/);
  assert.match(await (await open(`${PAGE}/toll-bills?month=2026-10`)).text(), /payroll\?month=2026-12"/);
  assert.match(december, /month\?month=2026-11&amp;user=\w+&amp;back=%2Fadministration%2Fpayroll/);
  await owner.post("user/update", { id: ann.id, rights: ["seeReports"] });
  assert.equal(
    warningsOf(
      await ann.get("triplog/reports/benefit", { from: "2026-11-01", to: "2026-11-30", lang: "en" }),
    )[0],
    "Missing for First, Second: Fuel. Ask an administrator to fill this in.",
  );

  for (const imei of imeis) await owner.post("terminal/edit", { imei, fuel: "petrol" });
  const [line, ...others] = await missingLines();
  assert.deepEqual(others, []);
  const link = line.match(/href="(.*)#add-price"/)[1].replaceAll("&amp;", "&");
  const target = (await (await open(link)).text()).match(/method="post" action="([^"]*fuel-prices[^"]*)"/)[1];
  const body = new URLSearchParams({ action: "add", fuel: "petrol", price: "18", from: "2026-11-01" });
  const saved = await open(target.replaceAll("&amp;", "&"), { method: "POST", body });
  await saved.body?.cancel();
  assert.match(saved.headers.get("location"), /^\/administration\/payroll\?month=2026-12&.*notice=Saved$/);
  assert.equal(await missingLines(), null);
});

Deno.test("a dialog shows the draft that its page had, and bills are saved together or not at all", async () => {
  await using company = await startCompany({ nowMs: DECEMBER_MS });
  const { owner, ann, server } = company;
  const [imei, other] = [await company.addUnit({ fuel: "petrol" }), await company.addUnit({})];
  await owner.post("user/update", { id: ann.id, employee_number: "1" });
  await owner.post("terminal/features/set", benefitFeature(imei, false));
  await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-01-01" });
  const open = await server.browse(owner.email);
  const post = (path, fields) => open(path, { method: "POST", body: new URLSearchParams(fields) });

  const { fingerprint } = await owner.get("payroll/month");
  await owner.post("payroll/codes/edit", { car_benefit: "NEW-CODE" });
  const dialog = `${PAGE}?month=2026-12&dialog=export&seen=${fingerprint}`;
  assert.doesNotMatch(await (await open(dialog)).text(), /NEW-CODE/);
  const refused = await post(dialog, { action: "export", month: "2026-12", fingerprint });
  assert.match(await refused.text(), /NEW-CODE.*rows have changed/);

  const save = async (first, second) => {
    const fields = { [`total-${imei}`]: first, [`total-${other}`]: second, [`shown-${other}`]: "" };
    const page = await (await post(`${PAGE}/toll-bills?month=2026-10`, { month: "2026-10", ...fields }))
      .text();
    const { rows } = await owner.get("payroll/toll-bills", { month: "2026-10" });
    return { page, totals: [imei, other].map((one) => rows.find((row) => row.imei === one).bill?.total) };
  };
  const { page, totals } = await save("1 200,50", "much");
  assert.deepEqual(totals, [undefined, undefined]);
  assert.match(page, new RegExp(`href="#edit-total-${other}".*value="1 200,50"`));
  await owner.post("payroll/toll-bills/set-many", { month: "2026-10", bills: [{ imei: other, total: 7 }] });
  assert.deepEqual((await save("1 200,50", "")).totals, [1200.5, 7]);
});
