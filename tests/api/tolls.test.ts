import assert from "node:assert/strict";
import fc from "fast-check";
import { addDays, sumOfKnown } from "@/domain/tax/mod.ts";
import { findNewCrossings, listTolls } from "@/domain/tolls/mod.ts";
import { BRITISH, NORWEGIAN } from "../support/countries.ts";
import { actorOf } from "../support/fleet.ts";
import { assertRefused, MONTH, startCompany } from "../support/logbook.ts";
import { along, ESSINGELEDEN, northThrough, passing, pointOfStation, upload } from "../support/tolls.ts";
import { DAY } from "../support/track.ts";

const BRIDGE = pointOfStation("se-liljeholmsbron");
const OSLO = { lat: 59.9, lon: 10.7 };
const STATIONS = (price) =>
  `nvdb_id,name,project,lat,lon,direction,small_nok,hour_rule_group\n7,Testbom,Test AS,${OSLO.lat},${OSLO.lon},with,${price},1`;

const local = (time, day = DAY) => `${day}T${time}+01:00`;
const tollsOf = (user, imei, from = DAY, to = from) => user.get("triplog/passages/list", { imei, from, to });

async function decide(user, imei, types, day = DAY) {
  for (const [index, { id }] of (await user.trips(imei, day)).entries()) {
    await user.post("triplog/edit", { ids: [id], type: types[index] ?? types[0], driver_id: user.id });
  }
}

Deno.test("tolls", async (t) => {
  await using company = await startCompany({ nowMs: Date.parse("2026-12-10T12:00:00Z") });
  const { server, owner, ann, addUnit } = company;
  const operator = await server.staff("operator");

  await t.step(
    "Essingeleden over TCP is one passage at its own tariff, private until it is reviewed",
    async () => {
      const imei = await addUnit();
      await server.send(
        imei,
        along(ESSINGELEDEN, { startMs: Date.parse(local("07:30")), kmh: 70, everyS: 30, noiseM: 10 }),
      );
      const tolls = await tollsOf(owner, imei);
      assert.partialDeepStrictEqual(tolls, {
        total: 40,
        currency: "SEK",
        business: 0,
        to_review: 40,
        benefit: 40,
      });
      assert.deepEqual(tolls.passages.map(({ station_name }) => station_name), ["Essingeleden"]);
      await owner.post("terminal/tax/edit", { imei, toll_class: "exempt" });
      assert.equal((await tollsOf(owner, imei)).total, 0);
    },
  );

  const imei = await addUnit();
  const [{ id: tenureId }] =
    (await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-01-01" })).holders;
  await server.send(
    imei,
    passing(BRIDGE, ...["07:00", "07:30", "16:00", "16:30"].map((time) => local(time))),
  );
  await decide(ann, imei, ["private", "private", "business", "business"]);

  await t.step("a capped day has a benefit of 45, and others see only the sum of private trips", async () => {
    const sums = { total: 135, business: 90, private: 45, benefit: 45 };
    const [own, others] = [await tollsOf(ann, imei), await tollsOf(owner, imei)];
    assert.partialDeepStrictEqual([own, others], [{ ...sums, hidden: 0 }, { ...sums, hidden: 45 }]);
    assert.equal(own.passages.length, 4);
    assert.deepEqual(others.passages.map(({ at, amount }) => [at.slice(11, 16), amount]), [["16:00", 45], [
      "16:30",
      45,
    ]]);
    const html = await (await (await server.browse(owner.email))(
      `/user/create-triplog/passages?imei=${imei}&day=${DAY}`,
    )).text();
    assert.match(html, /16:30 · Liljeholmsbron/);
    assert.doesNotMatch(html, /07:[03]0 ·|0[67]:[03]0:\d\d/);
  });

  await t.step("only the driver changes a private trip's passages, and a refusal tells nothing", async () => {
    for (const station_id of ["se-liljeholmsbron", "se-norrtull", "nowhere"]) {
      await assertRefused(
        owner,
        "triplog/passages/delete",
        { imei, station_id, at: local("07:00") },
        403,
        /driver/,
      );
    }
  });

  await t.step("a passage is removed, brought back and added by hand", async () => {
    const states = async () => (await tollsOf(ann, imei)).passages.map(({ state }) => state).join();
    for (const time of ["16:00", "16:30"]) {
      await ann.post("triplog/passages/delete", {
        imei,
        station_id: "se-liljeholmsbron",
        at: `${DAY} ${time}`,
      });
    }
    assert.partialDeepStrictEqual(await tollsOf(ann, imei), { total: 90, benefit: 90 });
    await ann.post("triplog/passages/add", { imei, station_id: "se-liljeholmsbron", at: `${DAY} 16:00` });
    const body = new URLSearchParams({ action: "add", stationId: "se-skurubron", at: `${DAY}T16:29` });
    const posted = await (await server.browse(ann.email))(
      `/user/create-triplog/passages?imei=${imei}&day=${DAY}`,
      { method: "POST", body },
    );
    assert.equal(posted.status, 303);
    assert.equal(await states(), "found,found,confirmed,added,removed");
    assert.equal((await tollsOf(ann, imei)).total, 139);
    const refused = (path, fields, status, message) =>
      assertRefused(
        ann,
        `triplog/passages/${path}`,
        { imei, station_id: "se-norrtull", at: local("16:00"), ...fields },
        status,
        message,
      );
    await refused("add", { at: local("12:00") }, 422, /no trip at that time/);
    await refused("add", { station_id: "se-nowhere" }, 422, /no such station/);
    await refused("delete", {}, 404, /no passage/);
  });

  await t.step("a holder who pays has no benefit, and a lock leaves only the benefit", async () => {
    const day = { imei, from: DAY, to: DAY };
    await owner.post("terminal/edit", { imei, private_car: true });
    await owner.post("terminal/holders/terms", { imei, id: tenureId, tolls_paid_by: "driver" });
    assert.partialDeepStrictEqual(await tollsOf(owner, imei), { private: 90, benefit: 0 });
    await owner.post("terminal/holders/terms", { imei, id: tenureId, tolls_paid_by: "employer" });
    await ann.post("terminal/lock", { imei });
    assert.equal((await owner.call("GET", "triplog/passages/list", day)).status, 403);
    const benefits = await owner.get("tax/toll-benefits", day);
    assert.partialDeepStrictEqual(benefits, { benefit: 90, rows: [{ month: MONTH, driver_id: ann.id }] });
    assert.doesNotMatch(JSON.stringify(benefits), /Liljeholm|Stockholm/);
    const dayAfter = { imei, from: addDays(DAY, 1), to: addDays(DAY, 1) };
    assert.deepEqual(await owner.get("tax/toll-benefits", dayAfter), benefits);
    assert.equal((await ann.get("tax/toll-benefits", dayAfter)).benefit, 0);
    await ann.post("terminal/unlock", { imei });
  });

  await t.step("an attested trip's passages cannot be changed", async () => {
    await owner.post("attest/approve", { month: MONTH, user_id: ann.id, note: "Closing" });
    await assertRefused(
      ann,
      "triplog/passages/delete",
      { imei, station_id: "se-liljeholmsbron", at: local("07:00") },
      422,
      /attested/,
    );
  });

  await t.step("stored passages follow late records, and need no records to be read again", async () => {
    const imei = await addUnit();
    const [south, north] = northThrough(BRIDGE);
    const detour = [south, { lat: BRIDGE.lat, lon: BRIDGE.lon + 0.01 }, north];
    const samples = along(detour, { startMs: Date.parse(local("10:00")), kmh: 30 });
    await server.send(imei, [samples[0], samples.at(-1)]);
    await findNewCrossings(server.deps, new AbortController().signal);
    const store = bound(server.deps.store);
    store.list = (selector, options) => {
      assert.notEqual(selector.start?.[0], "records");
      return server.deps.store.list(selector, options);
    };
    const stored = await listTolls({ ...server.deps, store }, await actorOf(server.deps, owner), {
      imeis: [imei],
      from: DAY,
      to: DAY,
    });
    assert.deepEqual(stored.value.passages.map(({ doubt }) => doubt), ["noFixes"]);
    await server.send(imei, samples.slice(1, -1));
    assert.deepEqual((await tollsOf(owner, imei)).passages, []);
  });

  await t.step(
    "any two parts of a period add up to it, across midnight, month ends and clock changes",
    async () => {
      const imei = await addUnit();
      const days = [
        "2026-03-27",
        "2026-03-28",
        "2026-03-29",
        "2026-03-31",
        "2026-10-24",
        "2026-10-25",
        "2026-10-30",
      ];
      const instants = days.flatMap((day) =>
        ["00:30", "05:10", "06:10", "14:40", "15:10", "21:59:58", "22:59:58"].map((time) => `${day}T${time}Z`)
      );
      await server.send(imei, passing(pointOfStation("se-skurubron"), ...instants));
      const year = await tollsOf(owner, imei, "2026-01-01", "2026-12-31");
      assert.deepEqual([year.total, sumOfKnown(year.sums.map(({ total }) => total))], [
        4 * instants.length,
        4 * instants.length,
      ]);
      await fc.assert(
        fc.asyncProperty(fc.constantFrom(...days), fc.integer({ min: -1, max: 1 }), async (day, shift) => {
          const cut = addDays(day, shift);
          const parts = [
            await tollsOf(owner, imei, "2026-01-01", cut),
            await tollsOf(owner, imei, addDays(cut, 1), "2026-12-31"),
          ];
          assert.deepEqual(parts.flatMap(({ passages }) => passages), year.passages);
          assert.equal(parts[0].total + parts[1].total, year.total);
          assert.ok(parts[0].passages.every(({ at }) => at.slice(0, 10) <= cut));
        }),
        { seed: 8, numRuns: 15 },
      );
    },
  );

  await t.step(
    "Norway's tolls are unknown until they are imported, and earlier days keep their prices",
    async () => {
      const no = await server.account(NORWEGIAN);
      await server.send(no.imei, passing(OSLO, local("10:00"), local("12:00"), local("10:00", "2026-03-12")));
      const month = () => tollsOf(no, no.imei, DAY, "2026-03-31");
      assert.partialDeepStrictEqual(await month(), {
        total: null,
        grounds: { missing: [{ kind: "tollData", country: "no" }] },
      });
      assert.equal((await upload(server, no, "staff/tolls/import-stations", STATIONS(10))).status, 403);
      await upload(server, operator, "staff/tolls/import-stations?from=2026-01-01", STATIONS(10));
      assert.partialDeepStrictEqual(await month(), {
        total: 24,
        currency: "NOK",
        passages: [{ doubt: "direction" }],
      });
      await operator.post("staff/tolls/station", { station_id: "no-7", bearing_deg: 10 });
      await upload(server, operator, "staff/tolls/import-stations?from=2026-03-12", STATIONS(20));
      assert.deepEqual((await month()).passages.map(({ amount, doubt }) => [amount, doubt]), [[8, null], [
        16,
        null,
      ]]);
      const other = await upload(
        server,
        operator,
        "staff/tolls/import-stations?from=2026-03-11",
        STATIONS(10).replace("7,", "8,").replace("59.9", "60"),
      );
      assert.deepEqual(other.data, { imported: 1, closed: 1, left_out: 0 });
    },
  );

  await t.step("London's zone comes through the operator's page, and charges once a day", async () => {
    const gb = await server.account(BRITISH);
    await server.send(gb.imei, passing({ lat: 51.5, lon: -0.12 }, `${DAY}T09:00Z`, `${DAY}T15:00Z`));
    assert.equal((await tollsOf(gb, gb.imei)).total, null);
    const body = new FormData();
    body.set("action", "zone");
    const corners = [[-0.15, 51.5], [-0.1, 51.5], [-0.1, 51.53], [-0.15, 51.53]];
    body.set("file", new File([JSON.stringify({ type: "Polygon", coordinates: [corners] })], "zone.geojson"));
    const page = await (await server.browse(operator.email))("/staff/rates/tolls", { method: "POST", body });
    assert.match(await page.text(), /zone is imported/);
    assert.partialDeepStrictEqual(await tollsOf(gb, gb.imei), { total: 18, currency: "GBP" });
  });
});

function bound(store) {
  return Object.fromEntries(["get", "getMany", "atomic"].map((name) => [name, store[name].bind(store)]));
}
