import assert from "node:assert/strict";
import { ADMINISTRATOR, emailOf, PASSWORD, SENSORS, VEHICLES } from "@/adapters/demo/company.ts";
import { allConfirmed } from "../support/commands.ts";
import { sessionOf, textsIn, WALKERS } from "../support/crawl.ts";
import { englishIn, isNotTranslated } from "../support/english.ts";
import { startDemoProcess, tempFolder } from "../support/process.ts";
import { eventually } from "../support/server.ts";
import { crawlAs } from "../support/views.ts";

Deno.test("the demo", async (t) => {
  await using folder = await tempFolder();
  await using demo = await startDemoProcess({ DATA_DIR: folder.path });
  const administrator = await demo.logIn(ADMINISTRATOR.email, PASSWORD);

  await t.step("prints its logins, and keeps to its own folder", () => {
    assert.ok(demo.output().includes(ADMINISTRATOR.email) && demo.output().includes(PASSWORD));
    assert.deepEqual(Array.from(Deno.readDirSync(folder.path), ({ name }) => name), ["demo"]);
  });

  await t.step("has three months of trips of every type, and drivers who see their own vehicle", async () => {
    const today = Temporal.Now.plainDateISO("Europe/Stockholm");
    const trips = await administrator.get("triplog/list", {
      from: `${today.subtract({ months: 4 })}`,
      to: `${today}`,
      limit: -1,
    });
    assert.ok(Date.now() - Date.parse(trips[0].start_at) > 85 * 86_400_000);
    assert.deepEqual([...new Set(trips.map(({ type }) => type))].sort(), ["business", "other", "private"]);
    assert.equal(
      new Set(trips.map(({ imei }) => imei)).size,
      VEHICLES.filter(({ locked, vehicleType }) =>
        !locked && !["excavator", "container"].includes(vehicleType)
      ).length,
    );
    assert.ok(
      trips.some((trip) => trip.gap_before) && trips.some((trip) => trip.distance_source === "odometer"),
    );
    assert.deepEqual([...new Set(trips.map(({ origin }) => origin))].sort(), ["hand", "import", "tracker"]);
    assert.deepEqual([...new Set(trips.map(({ shape }) => shape))].sort(), ["merged", "split", "whole"]);
    const [{ driver, imei }] = VEHICLES;
    const units = await (await demo.logIn(emailOf(driver), PASSWORD)).get("realtimetracking/list");
    assert.deepEqual(units.map((unit) => unit.imei), [imei]);
  });

  await t.step("has vehicles that move, stand and are silent", async () => {
    const list = () => administrator.get("realtimetracking/list");
    const before = await eventually(async () => {
      await demo.drained();
      const units = await list();
      return units.some(({ state, at }) => state === "driving" && Date.now() - Date.parse(at) < 10_000) &&
        units;
    });
    assert.deepEqual([...new Set(before.map(({ state }) => state))].sort(), [
      "driving",
      "hidden",
      "parked",
      "silent",
    ]);
    await eventually(async () => {
      await demo.drained();
      return (await list()).some((unit, index) => unit.lat !== before[index].lat);
    });
  });

  await t.step("has trackers of every protocol, which answer commands and read sensors", async () => {
    const units = await administrator.get("terminal/list");
    assert.deepEqual([...new Set(units.map(({ tracker }) => tracker.protocol))].sort(), [
      "gt06",
      "phone",
      "teltonika",
      "teltonikaUdp",
    ]);
    for (const name of ["Pool car", "Excavator"]) {
      const imei = units.find(({ Name }) => Name === name).Imei;
      await administrator.post("terminal/output", { imei, output: 1, on: true });
      await allConfirmed(administrator, imei);
    }
    const readings = await administrator.get("ble-settings/readings", { mac: SENSORS[0].mac, limit: -1 });
    assert.ok(
      Date.now() - Date.parse(readings[0].at) > 29 * 86_400_000 && readings.some((one) => one.door_open),
    );
  });

  for (const [name, walker] of Object.entries(WALKERS)) {
    await t.step(
      `shows the ${name} no link that leads nowhere, and no English in other languages`,
      async () => {
        const session = await sessionOf(demo, walker);
        for (const lang of ["sv", "no"]) {
          const { pages } = await crawlAs(name, session, { lang });
          const deadEnds = pages.filter(({ from, status }) => from && status !== 200);
          assert.deepEqual(deadEnds.map(({ from, path, status }) => `${from} → ${path}: ${status}`), []);
          const english = pages.flatMap(({ path, document }) =>
            textsIn(document, { skipping: isNotTranslated })
              .filter((text) => englishIn(text, lang).length > 0).map((text) => [text, path])
          );
          assert.deepEqual([...new Map(english)], []);
        }
      },
    );
  }

  await t.step("stops cleanly", async () => assert.equal((await demo.stop()).code, 0));
});
