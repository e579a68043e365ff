import assert from "node:assert/strict";
import fc from "fast-check";
import { monthAfter } from "@/domain/attestation/mod.ts";
import { addDays } from "@/domain/tax/mod.ts";
import { addTrip, benefitFeature, DECEMBER_MS, payrollFile } from "../support/payroll.ts";
import { csvRows } from "../support/reports.ts";
import { TestServer } from "../support/server.ts";
import { passing, pointOfStation } from "../support/tolls.ts";

const SEED = 9;
/** The first file has its tolls from November, so the rows span a year's end. */
const [FIRST, LAST] = ["2026-01", "2026-12"];
const RANGES = [{ from: "2025-11-01", to: "2025-12-31" }, { from: "2026-01-01", to: "2026-12-31" }];
const MONTHS_BACK = { CAR: 0, FUEL: 1, MILEAGE: 1, TOLL: 2 };
const TOLL_DAYS = ["2025-11-04", "2025-11-05", "2026-02-03", "2026-02-04", "2026-03-31", "2026-04-01"];

const STEPS = {
  async lateTrip({ drivers, imeis, usedDays }, n, flag) {
    const day = addDays("2025-11-01", n % 300);
    if (usedDays.has(day)) return;
    usedDays.add(day);
    await addTrip(drivers[n % 2], imeis[(n >> 1) % 2], day, 1000 + 37 * n, flag ? "business" : "private");
  },
  async retype({ drivers, imeis }, n) {
    const driver = drivers[n % 2];
    const trips = (await driver.trips(imeis.join(), "2025-11-01", "2026-10-31")).filter((trip) =>
      trip.driver_id === driver.id
    );
    const trip = trips[(n >> 1) % trips.length];
    if (trip) {
      await driver.post("triplog/change-type", {
        ids: [trip.id],
        type: trip.type === "private" ? "business" : "private",
      });
    }
  },
  terms: ({ owner, imeis: [imei], holders }, n, flag) =>
    owner.post("terminal/holders/terms", {
      ...{ imei, id: holders[n % 2].id, monthly_payment: n / 100 },
      ...{ fuel_paid_by: flag ? "driver" : "employer", tolls_paid_by: n % 5 === 0 ? "driver" : "employer" },
    }),
  rate: ({ operator }, n, flag) =>
    operator.post("staff/rates/set", {
      ...{ from: "2026-01-01", source: "Test" },
      ...flag ? { rate: "sePriceBase", value: 55_000 + n } : { rate: "seMileageOwnCar", value: 20 + n % 10 },
    }),
  /** Without it the fuel benefit is unknown, and is held back. */
  consumption: ({ owner, imeis: [imei] }, n, flag) =>
    owner.post("terminal/edit", { imei, consumption_per_10km: flag ? 0.5 + n % 5 / 10 : 0 }),
  async bill({ owner, imeis: [imei], bills }, n, flag) {
    const month = TOLL_DAYS[n % TOLL_DAYS.length].slice(0, 7);
    bills[month] = flag ? n / 100 : undefined;
    await owner.post("payroll/toll-bills/set", { imei, month, total: bills[month] });
  },
  async export(world, n) {
    const month = monthAfter(world.lastExported, n % 4 === 0 ? 2 : 1);
    if (month < LAST) await exportMonth(world, month);
  },
};

async function exportMonth(world, month) {
  await world.owner.post("payroll/export", { month, leave_out_held: true });
  world.lastExported = month;
}

async function worldOn(server, operator) {
  const owner = await server.account();
  const imeis = [owner.imei, await server.addUnit(owner)];
  const [imei, own] = imeis;
  const drivers = await Promise.all(
    ["1", "2"].map((employee_number) => server.addUser(owner, imeis, { employee_number })),
  );
  await owner.post("terminal/edit", { imei, fuel: "petrol", consumption_per_10km: 0.6 });
  await owner.post("terminal/edit", { imei: own, private_car: true, vehicle_type: "car" });
  await owner.post("fuelsettings/save", { fuel: "petrol", price: 18, from: "2025-01-01" });
  await owner.post("terminal/holders/add", { imei, user_id: drivers[0].id, from: "2025-10-01" });
  const { holders } = await owner.post("terminal/holders/add", {
    imei,
    user_id: drivers[1].id,
    from: "2026-02-04",
  });
  await server.send(
    imei,
    passing(pointOfStation("se-liljeholmsbron"), ...TOLL_DAYS.map((day) => `${day}T06:10Z`)),
  );
  await owner.post("terminal/features/set", benefitFeature(imei));
  return { owner, operator, drivers, imeis, holders, bills: {}, usedDays: new Set(TOLL_DAYS) };
}

/** By employee, code and month of use, straight from the tax calls. */
async function calculated({ owner, drivers, bills }) {
  const sums = new Map();
  function add(driverId, code, month, amount) {
    assert.notEqual(amount, null);
    const payMonth = monthAfter(month, MONTHS_BACK[code]);
    const key = `${1 + drivers.findIndex(({ id }) => id === driverId)} ${code} ${month}`;
    if (FIRST <= payMonth && payMonth <= LAST) sums.set(key, (sums.get(key) ?? 0) + amount);
  }
  for (const range of RANGES) {
    for (const { driver_id, months } of (await owner.get("tax/benefits", range)).rows) {
      for (const { month, car_value, fuel_value } of months) {
        add(driver_id, "CAR", month, car_value);
        add(driver_id, "FUEL", month, fuel_value);
      }
    }
    for (const row of (await owner.get("tax/mileage", range)).rows) {
      add(row.driver_id, "MILEAGE", row.month, row.amount);
    }
    const tolls = (await owner.get("tax/toll-benefits", range)).rows;
    for (const { driver_id, month, benefit } of tolls) {
      const estimate = tolls.filter((row) => row.month === month).reduce((sum, { total }) => sum + total, 0);
      add(driver_id, "TOLL", month, benefit * (bills[month] ?? estimate) / estimate);
    }
  }
  return sums;
}

Deno.test("after any changes and exports, the files add up to today's calculation", async () => {
  await using server = await TestServer.start({ nowMs: DECEMBER_MS });
  const operator = await server.staff("operator");
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(STEPS), "lateTrip", "retype", "export"),
    fc.noBias(fc.nat(20_000)),
    fc.boolean(),
  );
  const corrected = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 30 }), async (steps) => {
      // Calls are limited by the second.
      server.nowMs += 60_000;
      const world = await worldOn(server, operator);
      await exportMonth(world, FIRST);
      for (const [name, n, flag] of steps) await STEPS[name](world, n, flag);
      await STEPS.consumption(world, 1, true);
      await exportMonth(world, LAST);

      const left = await calculated(world);
      for (const { month } of await world.owner.get("payroll/exports")) {
        for (const row of csvRows(await payrollFile(server, world.owner, month))) {
          const key = `${row["Employee number"]} ${row["Pay code"]} ${row["Month of use"]}`;
          assert.ok(Number(row["Amount (SEK)"]), `${key} is zero or unknown`);
          left.set(key, (left.get(key) ?? 0) - row["Amount (SEK)"]);
          if (row["Row type"] === "Correction") corrected.add(row["Pay code"]);
        }
      }
      // Only a share of a bill is rounded, to the öre.
      for (const [key, rest] of left) {
        assert.ok(Math.abs(rest) < (key.includes("TOLL") ? 0.01 : 1e-6), `${key}: ${rest}`);
      }
      const next = await world.owner.get("payroll/month", { month: monthAfter(LAST, 1) });
      assert.deepEqual(next.rows.filter(({ type }) => type !== "regular"), []);
    }),
    { seed: SEED, numRuns: 3, endOnFailure: true },
  );
  assert.deepEqual([...corrected].sort(), Object.keys(MONTHS_BACK));
});
