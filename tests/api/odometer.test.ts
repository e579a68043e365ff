import assert from "node:assert/strict";
import {
  assertRefused,
  at,
  between,
  column,
  hourlyTrips,
  idsOf,
  startCompany,
  summaryOf,
} from "../support/logbook.ts";
import { DAY, track } from "../support/track.ts";

Deno.test("the odometer", async (t) => {
  await using company = await startCompany();
  const { server, owner, ann, addUnit } = company;
  const samples = track(hourlyTrips(4));
  async function unitWith(readings, { sent = samples, ...fields } = {}) {
    const imei = await addUnit(fields);
    await server.send(imei, sent);
    for (const [minute, value_m] of readings) {
      await ann.post("terminal/odometer", { imei, at: at(minute), value_m });
    }
    return imei;
  }
  const odometers = async (imei) =>
    (await owner.trips(imei)).map((trip) => [trip.odometer_start_m, trip.odometer_stop_m]);

  await t.step(
    "trips between two readings are scaled to meet them, and later ones go on from there",
    async () => {
      const imei = await unitWith([[-10, 100_000], [130, 109_400]]);
      assert.deepEqual(await odometers(imei), [[100_000, 103_133], [103_133, 106_267], [106_267, 109_400], [
        109_400,
        112_400,
      ]]);
      assert.deepEqual(await column(owner, imei, "measured_m"), [3000, 3000, 3000, 3000]);
      assert.partialDeepStrictEqual(await summaryOf(owner, imei), {
        business_m: 12_400,
        total_m: 12_400,
        unexplained_m: 0,
      });
      assert.equal((await owner.get("terminal/service", { imei })).now.odometer_m, 112_400);
    },
  );

  await t.step("the limit is 5 % of the real distance, either way", async () => {
    const cases = [[12_631, 0], [12_634, 634], [11_429, 0], [11_427, -573]];
    const imei = await unitWith([[-10, 100_000]]);
    for (const [realM, unexplained_m] of cases) {
      assert.deepEqual(await ann.post("terminal/odometer", { imei, at: at(300), value_m: 100_000 + realM }), {
        unexplained_m,
      });
      assert.partialDeepStrictEqual(await summaryOf(owner, imei), {
        total_m: realM - unexplained_m,
        unexplained_m,
      });
    }
  });

  await t.step("a larger difference is never spread, and a trip added by hand resolves it", async () => {
    const imei = await unitWith([[-10, 100_000], [100, 126_000]]);
    assert.deepEqual(await odometers(imei), [[100_000, 103_000], [103_000, 106_000], [126_000, 129_000], [
      129_000,
      132_000,
    ]]);
    assert.partialDeepStrictEqual(await owner.get("triplog/unexplained", { imei, from: DAY, to: DAY }), [{
      distance_m: 20_000,
    }]);
    assert.equal((await summaryOf(owner, imei, "2026-03-11")).unexplained_m, 0);
    await assertRefused(
      owner,
      "triplog/merge",
      { ids: (await idsOf(owner, imei)).slice(1, 3) },
      422,
      /unexplained/,
    );

    const inInbox = async () => (await ann.get("triplog/review", { imei })).unexplained.length;
    assert.equal(await inInbox(), 1);
    await ann.post("terminal/odometer/explain", {
      imei,
      at: at(100),
      explanation: "Tracker at the workshop",
    });
    assert.deepEqual([await inInbox(), (await summaryOf(owner, imei)).unexplained_m], [0, 20_000]);

    await ann.post("triplog/add", {
      imei,
      start_at: at(10),
      stop_at: at(50),
      distance_m: 20_000,
      start_address: "A",
      stop_address: "B",
      type: "private",
    });
    assert.partialDeepStrictEqual(await summaryOf(owner, imei), {
      business_m: 12_000,
      private_m: 20_000,
      unexplained_m: 0,
    });
  });

  await t.step("a first reading counts backwards, unless the unit started with an odometer", async () => {
    assert.deepEqual((await odometers(await unitWith([[100, 86_000]])))[0], [80_000, 83_000]);
    assert.deepEqual((await odometers(await unitWith([[100, 86_100]], { odometer_m: 80_000 })))[0], [
      80_000,
      83_050,
    ]);
    const imei = await unitWith([], { odometer_m: 80_000 });
    await assertRefused(
      ann,
      "terminal/odometer",
      { imei, at: at(100), value_m: 8600 },
      422,
      /8.6 km is less than the 80 km/,
    );
  });

  await t.step("a reading that contradicts its neighbours is refused with both figures", async () => {
    const imei = await unitWith([[-10, 100_000], [300, 112_000]]);
    const before = await owner.trips(imei);
    const refused = (fields, message) =>
      assertRefused(ann, "terminal/odometer", { imei, at: at(100), ...fields }, 422, message);
    await refused(
      { value_m: 99_000 },
      /^99 km is less than the earlier reading of 100 km at 2026-03-10 08:50/,
    );
    await refused(
      { value_m: 112_500 },
      /^112.5 km is more than the later reading of 112 km at 2026-03-10 14:00/,
    );
    await refused({ value_m: 11_200_000, at: at(400) }, /^11,200 km is too far from the reading of 112 km/);
    const fields = { imei, at: at(100), value_m: 112_500 };
    const swedish = await ann.call("POST", "terminal/odometer", fields, { "accept-language": "sv" });
    assert.match(swedish.message, /^112,5 km är mer än/);
    await refused({ value_m: 200_000, at: "2026-04-03T10:00:00+02:00" }, /not come yet/);
    await refused({ value_m: 106_000, at: "yesterday" }, /date and time/);
    assert.deepEqual(await owner.trips(imei), before);
  });

  await t.step(
    "a corrected reading survives later device reports, and the wrong one stays in the list",
    async () => {
      const reporting = samples.map((sample) => ({
        ...sample,
        odometerM: 555_000 + Math.round((sample.lat - 59.3) * 111_195.08),
      }));
      const imei = await unitWith([[100, 60_000], [100, 90_000]], { sent: between(reporting, 0, 120) });
      await server.send(imei, between(reporting, 120));
      assert.deepEqual(await column(owner, imei, "odometer_stop_m"), [87_000, 90_000, 93_000, 96_000]);
      const { readings, odometer_m } = await owner.get("terminal/odometer/list", { imei });
      assert.deepEqual([odometer_m, readings.map(({ value_m, stands }) => [value_m, stands])], [96_000, [[
        60_000,
        false,
      ], [90_000, true]]]);
      await ann.post("terminal/odometer/delete", { imei, at: at(100) });
      assert.deepEqual((await odometers(imei))[0], [0, 3000]);
    },
  );

  await t.step(
    "a device odometer that freezes, resets to zero or jumps gives the distance from GPS",
    async () => {
      const faults = [
        (m) => m,
        (m) => Math.min(m, 3300),
        (m) => m < 7500 ? m : m - 507_500,
        (m) => m < 10_500 ? m : m + 90_000,
      ];
      const sent = faults.flatMap((fault, hour) =>
        between(samples, hour * 60, hour * 60 + 60).map((sample) => ({
          ...sample,
          odometerM: 500_000 + fault(Math.round((sample.lat - 59.3) * 111_195.08)),
        }))
      );
      const trips = await owner.trips(await unitWith([], { sent }));
      assert.deepEqual(trips.map((trip) => [trip.distance_source, trip.odometer_stop_m]), [
        ["odometer", 3000],
        ["gps", 6000],
        ["gps", 9000],
        ["gps", 12_000],
      ]);
    },
  );
});
