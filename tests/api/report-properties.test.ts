import assert from "node:assert/strict";
import fc from "fast-check";
import { findInstallation } from "@/domain/devices/mod.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, wallClockAt } from "@/domain/kernel/mod.ts";
import { LocalDays, monthsOf } from "@/domain/tax/mod.ts";
import { moved } from "@/domain/tolls/plane.ts";
import { addUp, entriesOf, figuresIn, refoldLateStretches } from "@/domain/trips/mod.ts";
import { storedUnit } from "@/domain/units/mod.ts";
import { ingest } from "@/domain/workflows/mod.ts";
import { csvRows, download, pdfLines, rowsOnPage, sheetsOf } from "../support/reports.ts";
import { TestServer } from "../support/server.ts";
import { makeBenefitCar } from "../support/tax.ts";
import { pointOfStation } from "../support/tolls.ts";
import { north, recordOf } from "../support/track.ts";

const SEED = 8;
const YEAR = { from: "2025-01-01", to: "2025-12-31" };
const NOW_MS = Date.parse("2026-01-15T10:00:00Z");
const ZONES = ["Europe/Stockholm", "Europe/London"];

/** Both ends of the year, month ends, a week that lies in two years, and both clock changes. */
const EDGES = [
  "2025-01-01",
  "2025-03-01",
  "2025-03-30",
  "2025-03-31",
  "2025-07-01",
  "2025-10-26",
  "2025-10-27",
  "2025-12-29",
  "2026-01-01",
];

/** Trips of ten minutes in distinct quarters of an hour, from three hours before an edge's midnight in UTC. */
const tripsNear = (edges, count) =>
  fc.uniqueArray(
    fc.record({
      slotMs: fc.tuple(fc.constantFrom(...edges), fc.integer({ min: -12, max: 12 }))
        .map(([day, quarter]) => Date.parse(day) + quarter * 15 * MINUTE_MS),
      // On the stroke, a second before it, or so early that it runs across.
      earlyMs: fc.constantFrom(0, 1000, 3 * MINUTE_MS),
      stepM: fc.integer({ min: 150, max: 1400 }),
      type: fc.constantFrom("business", "private", "other", null),
    }),
    { minLength: count, maxLength: count, selector: ({ slotMs }) => slotMs },
  );

function recordsOf({ slotMs, earlyMs, stepM }, signals = {}, place = north) {
  return [0, 1, 2, 3, 2, 1, 0].map((step, index) => ({
    ...recordOf({
      atMs: slotMs - earlyMs + index * 100_000,
      ...place(step * stepM),
      speedKmh: 30,
      ignition: index < 6,
    }),
    signals,
  }));
}

async function send({ deps }, imei, records) {
  await ingest(deps, [{ ...await findInstallation(deps.store, imei), receivedAtMs: NOW_MS, records }]);
  await refoldLateStretches(deps, { force: true });
}

const sum = (rows, field) => rows.reduce((all, row) => all + Number(row[field]), 0);
const metres = (rows, heading) => rows.map((row) => Math.round(row[heading] * 1000));

Deno.test("days add up to weeks, months and the year, and the screen, the API and the files agree", async () => {
  await using server = await TestServer.start({ nowMs: NOW_MS });
  const owner = await server.account();
  const session = await server.browse(owner.email);
  await fc.assert(
    fc.asyncProperty(tripsNear(EDGES, 45), fc.constantFrom(...ZONES), async (planned, zone) => {
      // Calls are counted by the second.
      server.nowMs += 1000;
      const imei = await server.addUnit(owner);
      await owner.post("company/update", { time_zone: zone });
      const trips = planned.toSorted((a, b) => a.slotMs - b.slotMs);
      await send(server, imei, trips.flatMap((trip) => recordsOf(trip)));
      const all = [
        ...await owner.trips(imei, "2024-12-01", "2024-12-31"),
        ...await owner.trips(imei, YEAR.from, YEAR.to),
        ...await owner.trips(imei, "2026-01-01"),
      ];
      assert.equal(all.length, trips.length);
      for (const type of ["business", "private", "other"]) {
        const ids = all.filter((_, index) => trips[index].type === type).map(({ id }) => id);
        if (ids.length > 0) await owner.post("triplog/change-type", { ids, type });
      }

      // The expected day comes from Intl, which the product does not use for it.
      const dayIn = new Intl.DateTimeFormat("sv-SE", { timeZone: zone });
      const expected = trips.map(({ slotMs, earlyMs, type }, index) => ({
        ...{
          day: dayIn.format(slotMs - earlyMs),
          type: type ?? "business",
          distance_m: all[index].distance_m,
        },
      })).filter(({ day }) => day.startsWith("2025"));
      const search = { imei, ...YEAR, limit: -1, lang: "en" };
      for (const [group, count] of [["day", 365], ["week", 53], ["month", 12]]) {
        const { periods, total_m, trips } = await owner.get("triplog/reports/summary", { ...search, group });
        assert.deepEqual([periods.length, periods[0].from, periods.at(-1).to], [count, YEAR.from, YEAR.to]);
        assert.deepEqual([sum(periods, "total_m"), total_m, trips], [
          sum(expected, "distance_m"),
          sum(expected, "distance_m"),
          expected.length,
        ]);
        for (const period of periods) {
          const own = expected.filter(({ day }) => period.from <= day && day <= period.to);
          const of = (wanted) => sum(own.filter(({ type }) => type === wanted), "distance_m");
          assert.partialDeepStrictEqual(period, {
            trips: own.length,
            business_m: of("business"),
            private_m: of("private"),
            other_m: of("other"),
          });
        }
      }

      const { periods: months, total_m } = await owner.get("triplog/reports/summary", search);
      for (const { from, to, total_m } of months.filter(({ trips }) => trips > 0)) {
        assert.equal((await owner.get("triplog/reports/summary", { imei, from, to })).total_m, total_m);
      }
      const inMonths = months.map((month) => month.total_m);
      const shown = (metres) =>
        (metres / 1000).toLocaleString("en-GB", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
      const html = await (await session(`/user/reports/summary?${new URLSearchParams(search)}`)).text();
      assert.deepEqual(
        rowsOnPage(html, "periods").map((cells) => cells[5]),
        [...inMonths, total_m].map(shown),
      );
      const file = (report, format, more) => download(server, owner, report, { ...search, format, ...more });
      assert.deepEqual(
        metres(csvRows(await file("summary", "csv", { table: "periods" })), "Total (km)"),
        inMonths,
      );
      assert.deepEqual(metres((await sheetsOf(await file("summary", "xlsx")))["By month"], "Total (km)"), [
        ...inMonths,
        total_m,
      ]);
      const lines = pdfLines(await file("summary", "pdf"));
      assert.deepEqual(months.map(({ period }) => lines[lines.indexOf(period) + 5]), inMonths.map(shown));

      const listed = expected.map(({ day, distance_m }) => [day, distance_m]);
      const called = await owner.get("triplog/reports/triplog", search);
      assert.deepEqual(called.map(({ start_at, distance_m }) => [start_at.slice(0, 10), distance_m]), listed);
      const inCsv = csvRows(await file("triplog", "csv"));
      assert.deepEqual(inCsv.map((row) => [row.Date, Math.round(row["Distance (km)"] * 1000)]), listed);
      assert.deepEqual(inCsv.map((row) => row.Start), called.map(({ start_at }) => start_at.slice(11, 16)));
      const inSheet = (await sheetsOf(await file("triplog", "xlsx"))).Trips.slice(0, -1);
      assert.deepEqual(
        inSheet.map((row) => [row.Date.toISOString().slice(0, 10), Math.round(row["Distance (km)"] * 1000)]),
        listed,
      );
    }),
    { seed: SEED, numRuns: 6, endOnFailure: true },
  );
});

const cents = (amount) => Math.round(100 * Number(String(amount).replaceAll(",", "")));
const centsIn = (rows, field) => rows.reduce((all, row) => all + cents(row[field]), 0);

Deno.test("tolls, benefits and allowances add up over days, weeks and months, and all their forms agree", async () => {
  await using server = await TestServer.start({ nowMs: NOW_MS });
  const owner = await server.account();
  const session = await server.browse(owner.email);
  await owner.post("fuelsettings/save", { fuel: "petrol", price: 17.43, from: "2024-01-01" });
  // This bridge charges 5 kronor at all hours. Each trip passes it twice, so some pass on each side of midnight.
  const overBridge = (northM) => moved(pointOfStation("se-motalabron"), [0, northM - 200]);
  await fc.assert(
    fc.asyncProperty(tripsNear(EDGES, 36), fc.constantFrom(...ZONES), async (planned, zone) => {
      await owner.post("company/update", { time_zone: zone });
      const trips = planned.toSorted((a, b) => a.slotMs - b.slotMs)
        .map((trip) => ({ ...trip, stepM: 400 + trip.stepM % 100 }));
      const cars = {};
      for (const [name, private_car] of [["own", true], ["company", false]]) {
        server.nowMs += 1000;
        const imei = cars[name] = await server.addUnit(owner, {
          fuel: "petrol",
          consumption_per_10km: 0.7,
          private_car,
        });
        await owner.post("terminal/holders/add", { imei, user_id: owner.id, from: "2024-01-01" });
        await send(server, imei, trips.flatMap((trip) => recordsOf(trip, {}, overBridge)));
        const all = [
          ...await owner.trips(imei, "2024-12-01", "2025-06-30"),
          ...await owner.trips(imei, "2025-07-01", "2026-01-02"),
        ];
        const ids = all.filter((_, index) => trips[index].type === "business").map(({ id }) => id);
        if (ids.length > 0) await owner.post("triplog/change-type", { ids, type: "business" });
      }
      await makeBenefitCar(owner, cars.company, { first_registered: "2024-01-01" });
      const search = { imei: `${cars.own},${cars.company}`, ...YEAR, limit: -1, lang: "en" };
      const call = (
        name,
        more,
      ) => (server.nowMs += 10, owner.get(`triplog/reports/${name}`, { ...search, ...more }));

      // It is passed 40 to 50 s after the start, and as long before the end. The day comes from Intl.
      const dayIn = new Intl.DateTimeFormat("sv-SE", { timeZone: zone });
      const passedOn = trips.flatMap(({ slotMs, earlyMs }) =>
        [45_000, 555_000].map((ms) => dayIn.format(slotMs - earlyMs + ms))
      );
      const expected = ({ from, to }) => 2 * 5 * passedOn.filter((day) => from <= day && day <= to).length;
      const allowance = cents((await call("summary")).mileage_amount);
      for (const group of ["day", "week", "month"]) {
        const { periods, total } = await call("congestion", { group });
        assert.deepEqual([total, sum(periods, "total")], [expected(YEAR), expected(YEAR)]);
        assert.deepEqual(periods.map(({ total }) => total), periods.map(expected));
        const parts = [];
        for (const { from, to, trips } of (await call("summary", { group })).periods) {
          if (trips > 0) parts.push(await call("summary", { from, to }));
        }
        assert.equal(centsIn(parts, "mileage_amount"), allowance);
      }
      const year = await call("benefit");
      const months = [];
      for (const { from, to } of monthsOf(YEAR)) months.push(await call("benefit", { from, to }));
      assert.equal(centsIn(months, "total"), cents(year.total));
      assert.ok(allowance > 0 && year.fuel_value > 0);

      const forms = [
        ["congestion", "periods", "By month", "benefit", "Taxable benefit (SEK)", -3],
        ["benefit", "months", "By month", "fuel_value", "Fuel benefit (SEK)"],
        ["summary", "mileage", "Mileage allowance", "amount", "Amount (SEK)"],
      ];
      for (const [name, table, sheet, field, heading, place = -1] of forms) {
        const called = (await call(name))[table];
        const amounts = called.map((row) => cents(row[field]));
        const withTotal = [...amounts, centsIn(called, field)];
        const file = (format) => download(server, owner, name, { ...search, format, table });
        const html = await (await session(`/user/reports/${name}?${new URLSearchParams(search)}`)).text();
        const shown = rowsOnPage(html, table).map((cells) => cells.at(place));
        assert.deepEqual(shown.map(cents), called.length > 1 ? withTotal : amounts, name);
        assert.deepEqual(csvRows(await file("csv")).map((row) => cents(row[heading])), amounts, name);
        assert.deepEqual(
          (await sheetsOf(await file("xlsx")))[sheet].map((row) => cents(row[heading])),
          withTotal,
          name,
        );
        const lines = pdfLines(await file("pdf"));
        assert.partialDeepStrictEqual(lines.slice(lines.lastIndexOf(sheet)), shown, name);
      }
    }),
    { seed: SEED, numRuns: 2, endOnFailure: true },
  );
});

const STEPS = [
  "drive",
  "drive",
  "tagged",
  "type",
  "driver",
  "reading",
  "manual",
  "merge",
  "undo",
  "attest",
  "checkIn",
  "holder",
  "default",
  "tag",
  "restart",
];

Deno.test("stored figures equal the logbook after any records and edits, in any order", async () => {
  await using server = await TestServer.start({ nowMs: NOW_MS });
  let owner = await server.account();
  const driver = await server.addUser(owner, []);
  const days = ["2025-09-10", "2025-09-30", "2025-10-01", "2025-10-20", "2025-11-15", "2025-12-20"];
  const period = { fromMs: Date.parse("2025-09-01"), untilMs: NOW_MS };
  const done = new Set();
  let [tags, restarts] = [0, 0];
  await fc.assert(
    fc.asyncProperty(
      tripsNear(days, 40),
      fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(99)), { minLength: 22, maxLength: 22 }),
      async (planned, steps) => {
        const imei = await server.addUnit(owner, { odometer_m: 1_000_000 });
        const ref = await findInstallation(server.deps.store, imei);
        const tagId = `01a2b3c4d500${String(++tags).padStart(4, "0")}`;
        const byTime = planned.toSorted((a, b) => a.slotMs - b.slotMs);
        // The newest are kept back, so that records come both in order and late.
        const first = byTime.slice(0, 26).filter((_, index) => index % 2 === 0);
        const waiting = byTime.filter((trip) => !first.includes(trip));
        await send(server, imei, first.flatMap((trip) => recordsOf(trip)));
        let editId;
        for (const [step, number] of steps) {
          server.nowMs += 1000;
          const trips = await owner.trips(imei, "2025-09-01", "2026-01-15");
          const [trip, next] = trips.slice(number % trips.length);
          const post = async (path, fields) => {
            const answer = await owner.call("POST", path, { imei, ...fields });
            editId = answer.data?.edit_id ?? editId;
            return answer.success;
          };
          const later = (hours) => new Date(Date.parse(trip.stop_at) + hours * HOUR_MS).toISOString();
          const drive = (signals) =>
            send(server, imei, recordsOf(waiting.splice(number % waiting.length, 1)[0], signals));
          const outcome = await {
            drive,
            tagged: () => drive({ iButton: tagId }),
            type: () =>
              post("triplog/change-type", { ids: [trip.id], type: number % 2 ? "private" : "other" }),
            driver: () => post("triplog/assign-driver", { id: trip.id, driver_id: driver.id }),
            reading: () =>
              post("terminal/odometer", {
                at: later(number % 2 ? 20 * 24 : 9),
                value_m: trip.odometer_stop_m + number * 20,
              }),
            manual: () =>
              post("triplog/add", {
                start_at: later(10),
                stop_at: later(11),
                distance_m: 900,
                start_address: "A",
                stop_address: "B",
                type: "business",
              }),
            merge: () => post("triplog/merge", { ids: [trip.id, next?.id] }),
            undo: () => post("triplog/undo", { edit_id: editId }),
            attest: () =>
              post("attest/approve", {
                month: trip.start_at.slice(0, 7),
                user_id: "none",
                note: "Test",
              }),
            checkIn: () => post("triplog/check-in-from-trip", { id: trip.id, driver_id: driver.id }),
            holder: () =>
              post("terminal/holders/add", { user_id: driver.id, from: trip.start_at.slice(0, 10) }),
            default: () => post("terminal/edit", { default_trip_type: number % 2 ? "private" : "business" }),
            tag: () =>
              post("driver-identification/assign", { tag_id: tagId, user_id: driver.id, from: "2025-01-01" }),
            async restart() {
              if (restarts++ >= 2) return false;
              await server.restart();
              owner = await server.logIn(owner.email);
            },
          }[step]();
          if (outcome !== false) done.add(step);

          const unit = (await storedUnit(server.deps.store, ref)).value;
          const book = await entriesOf(server.deps, [unit], period);
          const figures = await figuresIn(server.deps, unit, period);
          const facts = (
            { startMs, stopMs, distanceM, odometerStartM },
            { type, driverId, toReview, confidential },
          ) => [startMs, stopMs, distanceM, odometerStartM, type, driverId, toReview, confidential];
          assert.deepEqual(
            figures.trips().map((one) => facts(one, one.traits)),
            book.trips.map(({ entry }) => facts(entry, entry)),
            step,
          );
          assert.equal(sum(figures.unexplained, "distanceM"), addUp([], book.unexplained).unexplainedM, step);
        }
      },
    ),
    {
      seed: Number(Deno.env.get("SEED") ?? SEED),
      numRuns: Number(Deno.env.get("RUNS") ?? 10),
      endOnFailure: true,
    },
  );
  assert.deepEqual([...done].sort(), [...new Set(STEPS)].sort());
});

Deno.test("the quick wall clock equals the exact one in every zone that an account can have", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...ZONES, "Asia/Kathmandu", "Australia/Lord_Howe"),
      fc.constantFrom("2025-03-30", "2025-04-06", "2025-10-05", "2025-10-26"),
      fc.integer({ min: -2 * DAY_MS, max: 2 * DAY_MS }),
      (zone, day, offMs) =>
        new LocalDays(zone).wallClockAt(Date.parse(day) + offMs) ===
          wallClockAt(Date.parse(day) + offMs, zone),
    ),
    { seed: SEED, numRuns: 500 },
  );
});
