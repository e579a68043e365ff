import assert from "node:assert/strict";
import { runCommand } from "@/adapters/cli/commands.ts";
import { missingPath } from "@/components/tax/words.ts";
import { addDays, FACT_NAMES, sumOfKnown } from "@/domain/tax/mod.ts";
import { BRITISH, NORWEGIAN } from "../support/countries.ts";
import { assertRefused, startCompany } from "../support/logbook.ts";
import { addTrip, makeBenefitCar } from "../support/tax.ts";

const NOW_MS = Date.parse("2026-12-10T12:00:00Z");

Deno.test("benefits, allowances and rates", async (t) => {
  await using company = await startCompany({ nowMs: NOW_MS });
  const { server, owner, ann, bob, addUnit } = company;
  const operator = await server.staff("operator");
  const imei = await addUnit({ name: "Sales car" });
  await makeBenefitCar(owner, imei);
  const [{ id }] =
    (await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-01-01" })).holders;
  await addTrip(ann, imei, "2026-03-02", 500_000, "private");
  await addTrip(ann, imei, "2026-03-03", 1_000_000);
  await addTrip(bob, imei, "2026-03-04", 300_000, "private");
  const march = { imei, from: "2026-03-01", to: "2026-03-31" };
  const ownersPage = await server.browse(owner.email);
  const html = async (path) => await (await ownersPage(path)).text();

  await t.step("each missing fact links to a field that exists", async () => {
    const before = await owner.get("tax/benefits", march);
    assert.deepEqual([before.car_value, before.fuel_value], [null, null]);
    assert.deepEqual(before.grounds.missing.map(({ fact }) => fact), ["fuel", "consumptionPer10Km"]);
    assert.match(
      await html(`/user/edit-terminal/tax?imei=${imei}`),
      /href="\/user\/edit-terminal\?imei=\d+#edit-fuel"/,
    );
    const gb = await server.account(BRITISH);
    await makeBenefitCar(gb, gb.imei);
    const sessions = [[ownersPage, imei], [await server.browse(gb.email), gb.imei]];
    for (const fact of FACT_NAMES) {
      const pages = await Promise.all(sessions.map(async ([open, imei]) => {
        const [path, field] = missingPath({ kind: "fact", fact, imei }).split("#");
        return (await (await open(path)).text()).includes(`id="${field}"`);
      }));
      assert.ok(pages.includes(true), fact);
    }
  });

  await t.step("the holder's month has the car's value and her own private fuel", async () => {
    await owner.post("terminal/edit", { imei, fuel: "petrol", consumption_per_10km: 0.6 });
    await owner.post("fuelsettings/save", { fuel: "petrol", price: 18, from: "2026-01-01" });
    assert.partialDeepStrictEqual(await owner.get("tax/benefits", march), {
      ...{
        currency: "SEK",
        car_value: 6003,
        fuel_value: 648,
        grounds: { unconfirmed: true, outdated: false },
      },
      rows: [{
        driver_name: "Ann Driver",
        yearly_value: 72_045,
        use: { business_m: 1_000_000, private_m: 500_000 },
      }],
    });
    assert.match(
      await html(`/user/edit-terminal/tax?imei=${imei}&lang=sv`),
      /Förmånsvärde per år.*72\s045\skr/s,
    );
  });

  await t.step("a holder who pays for fuel gets mileage instead of a fuel benefit", async () => {
    assert.equal((await owner.get("tax/mileage", march)).amount, 0);
    await assertRefused(ann, "terminal/holders/terms", { imei, id, monthly_payment: 9000 }, 403, /./);
    await owner.post("terminal/holders/terms", {
      imei,
      id,
      fuel_paid_by: "driver",
      monthly_payment: "500,50",
    });
    assert.partialDeepStrictEqual(await ann.get("tax/benefits", march), { car_value: 5502.5, fuel_value: 0 });
    assert.partialDeepStrictEqual(await ann.get("tax/mileage", march), {
      amount: 1200,
      rows: [{ rate_name: "seMileageOther" }],
    });
  });

  await t.step("a colleague without the right to see reports gets nobody else's pay", async () => {
    await owner.post("user/update", { id: bob.id, rights: [] });
    assert.deepEqual((await bob.get("tax/benefits", march)).rows, []);
    assert.deepEqual((await bob.get("tax/mileage", march)).rows, []);
    assert.deepEqual((await bob.get("terminal/tax", { imei })).holders, []);
    assert.deepEqual((await bob.get("tax/forecast", { imei })).rows.map(({ driver_id }) => driver_id), [
      bob.id,
    ]);
  });

  await t.step("the forecast tells when a limit will be passed", async () => {
    await addTrip(ann, imei, "2026-06-01", 470_000, "private");
    const { limits } = (await ann.get("tax/forecast", { imei })).rows.find(({ driver_id }) =>
      driver_id === ann.id
    );
    // 970 km in the 284 days since 2 March, with 21 days left.
    assert.partialDeepStrictEqual(limits, [
      { kind: "minorUseDays", so_far: 2, outlook: "staysBelow" },
      { kind: "minorUseDistance", expected: 1_041_725, outlook: "willPass", passes_on: "2026-12-19" },
      { kind: "highMileage", limit: 30_000_000, outlook: "staysBelow" },
    ]);
  });

  await t.step("a lock leaves the benefit value, and hides the unit's facts", async () => {
    await ann.post("terminal/lock", { imei });
    assert.equal((await owner.get("tax/benefits", march)).car_value, 5502.5);
    assert.equal((await owner.call("GET", "terminal/tax", { imei })).status, 403);
  });

  await t.step("next year uses this year's rates and says so, until the operator adds new ones", async () => {
    const january = { imei, from: "2027-01-01", to: "2027-01-31" };
    const priceBase = async () =>
      (await owner.get("tax/benefits", january)).grounds.rates.find(({ name }) => name === "sePriceBase");
    assert.partialDeepStrictEqual(await priceBase(), { value: 59_200, outdated: true });
    const set = await runCommand(server.deps, [
      "rate",
      "set",
      "sePriceBase",
      "2027-01-01",
      "60 000",
      "--source",
      "Test",
    ]);
    assert.deepEqual(set.output, ["sePriceBase\t2027-01-01\t2027-12-31\t60000\tconfirmed\toperator\tTest"]);
    assert.partialDeepStrictEqual(await priceBase(), {
      value: 60_000,
      outdated: false,
      source: "Test",
      by_operator: true,
    });
    await operator.post("staff/rates/delete", { rate: "sePriceBase", from: "2027-01-01" });
    assert.equal((await priceBase()).value, 59_200);
    assert.match(
      (await runCommand(server.deps, ["audit", "list"])).output.join(),
      /Removed a rate.*Set a rate\tsePriceBase/,
    );
  });

  await t.step("the operator's page confirms a built-in rate", async () => {
    const body = new URLSearchParams({
      action: "edit",
      rate: "seLoanRate",
      from: "2026-01-01",
      value: "2,55",
      source: "Riksgälden",
    });
    assert.equal(
      (await (await server.browse(operator.email))("/staff/rates/se", { method: "POST", body })).status,
      303,
    );
    assert.partialDeepStrictEqual(await owner.get("tax/benefits", march), {
      car_value: 5502.5,
      grounds: { unconfirmed: false },
    });
  });

  await t.step("a bad rate or range is refused with its cause", async () => {
    const sound = { rate: "sePriceBase", from: "2027-01-01", value: 1, source: "Test" };
    const refused = (fields, message) =>
      assertRefused(operator, "staff/rates/set", { ...sound, ...fields }, 422, message);
    await refused({ rate: "vat" }, /no such rate/);
    await refused({ value: "59,200" }, /thousands separator/);
    await refused({ value: -1 }, /0/);
    await refused({ through: "2026-12-31" }, /before/);
    await refused({ rate: "seGoteborg", value: "07:00=9 06:00=16" }, /rising order/);
    await assertRefused(
      operator,
      "staff/rates/delete",
      { rate: "sePriceBase", from: "2026-01-01" },
      404,
      /built-in/,
    );
    await assertRefused(owner, "staff/rates/set", sound, 403, /./);
    assert.match(
      (await owner.call("GET", "tax/benefits", { ...march, to: "2027-03-01" })).message,
      /twelve months/,
    );
  });

  await t.step(
    "a month with a change of cars counts the one held longest, and two at once count both",
    async () => {
      const cars = [];
      for (
        const [from, to] of [["2026-01-01", "2026-04-10"], ["2026-04-10", "2026-06-15"], ["2026-06-16"], [
          "2026-08-20",
        ]]
      ) {
        const imei = await addUnit({ fuel: "petrol" });
        await makeBenefitCar(owner, imei, { employer_pays_fuel: false });
        await owner.post("terminal/holders/add", { imei, user_id: bob.id, from, to });
        cars.push(imei);
      }
      const valuesIn = (month) =>
        Promise.all(
          cars.map(async (imei) =>
            (await owner.get("tax/benefits", { imei, from: `${month}-01`, to: `${month}-28` })).car_value
          ),
        );
      assert.deepEqual(await valuesIn("2026-04"), [0, 6003, 0, 0]);
      assert.deepEqual(await valuesIn("2026-06"), [0, 0, 6003, 0]);
      assert.deepEqual(await valuesIn("2026-08"), [0, 0, 6003, 6003]);
    },
  );

  await t.step("12,000 miles in two own cars give £5,000, and £6,000 a year later", async () => {
    const gb = await server.account(BRITISH);
    await gb.post("terminal/edit", { imei: gb.imei, private_car: true });
    const cars = [gb.imei, await server.addUnit(gb, { private_car: true })];
    for (const first of ["2025-04-06", "2026-04-06"]) {
      for (let index = 0; index < 12; index++) {
        await addTrip(gb, cars[index % 2], addDays(first, 20 * index), 1_609_344);
      }
    }
    const amount = async (from, to, more) => (await gb.get("tax/mileage", { from, to, ...more })).amount;
    assert.deepEqual([await amount("2025-04-06", "2026-04-05"), await amount("2026-04-06", "2027-04-05")], [
      5000,
      6000,
    ]);
    assert.equal(await amount("2025-11-01", "2025-11-30", { imei: cars[1] }), 250);
    assert.equal(await amount("2025-11-01", "2026-04-06"), 250 + 550);
  });

  await t.step(
    "Norway pays the state's rate, of which 3.50 is tax-free, and days add up to the month",
    async () => {
      const no = await server.account(NORWEGIAN);
      await no.post("terminal/edit", { imei: no.imei, private_car: true });
      const days = ["2026-03-28", "2026-03-29", "2026-03-31"];
      for (const day of days) await addTrip(no, no.imei, day, 33_331);
      const mileage = (from, to) => no.get("tax/mileage", { from, to });
      assert.partialDeepStrictEqual(await mileage("2026-03-01", "2026-03-31"), {
        amount: 529.96,
        tax_free_amount: 349.98,
      });
      assert.equal(
        sumOfKnown(await Promise.all(days.map(async (day) => (await mileage(day, day)).amount))),
        529.96,
      );
    },
  );
});
