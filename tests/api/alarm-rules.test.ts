import assert from "node:assert/strict";
import { alarmServiceDue } from "@/domain/alarm-rules/mod.ts";
import { carriedOff, HOUR_MS, MINUTE_MS, pass, powerCut, signalling, typesOf } from "../support/alarms.ts";
import { allConfirmed, obedientTracker } from "../support/commands.ts";
import { assertRefused, startCompany } from "../support/logbook.ts";
import { amsterdam, testWithShared } from "../support/shared.ts";
import { TestServer } from "../support/server.ts";
import { drive, halt, minutes, park, START_MS, track } from "../support/track.ts";

const at = (minute) => START_MS + minute * MINUTE_MS;
const periodic = (minute, values, fields) => signalling(at(minute), values, { periodic: true, ...fields });

Deno.test("what raises an alarm", async (t) => {
  await using company = await startCompany();
  const { server, owner, ann, addUnit } = company;
  const listed = async (imei) =>
    (await owner.get("alarm/list", { imei })).map(({ type, at }) =>
      `${type} ${Math.floor((Date.parse(at) - START_MS) / MINUTE_MS)}`
    );
  async function alarmsAfter(frames, { settings, unit } = {}) {
    server.nowMs += 1000;
    const imei = await addUnit(unit);
    if (settings) await owner.post("alertconfig/settings/save", { imeis: [imei], ...settings });
    for (const frame of frames) await server.send(imei, [frame].flat());
    return await listed(imei);
  }

  await t.step("each of the tracker's security events alarms on a new unit", async () => {
    const events = [{ 252: 1 }, { 246: 1 }, { 249: 1 }, { 247: 1 }, { 236: 1 }, { 155: 0 }, { 175: 1 }];
    assert.deepEqual(await alarmsAfter([events.map((values, minute) => signalling(at(minute), values))]), [
      ...["power_cut 0", "towing 1", "jamming 2", "crash 3", "sos 4", "geofence_exit 5", "geofence_enter 6"],
    ]);
    const harmless = [{ 252: 0 }, { 246: 0 }, { 318: 1 }, { 247: 2 }, { 236: 0 }, { 155: 3 }];
    assert.deepEqual(
      await alarmsAfter([harmless.map((values, minute) => signalling(at(minute), values))]),
      [],
    );
  });

  await t.step(
    "a state in every record alarms at each change, once, also across a restart and repeats",
    async () => {
      const imei = await addUnit();
      const records = [0, 1, 1, 1, 0, 1].map((value, index) => periodic(20 * index, { 252: value }));
      await server.send(imei, records.slice(0, 3));
      await server.restart();
      await server.send(imei, records);
      await server.send(imei, records);
      assert.deepEqual(await listed(imei), ["power_cut 20", "power_cut 100"]);
    },
  );

  await t.step("a supply that drops is a power cut, and the event that follows is the same one", async () => {
    assert.deepEqual(
      await alarmsAfter([periodic(0, { 66: 12_600 }), periodic(1, { 66: 0 }), powerCut(at(3))]),
      ["power_cut 1"],
    );
    assert.deepEqual(await alarmsAfter([periodic(0, { 66: 0 }), periodic(1, { 66: 0 })]), []);
  });

  await t.step("an event in an old record alarms once, with its own time", async () => {
    assert.deepEqual(await alarmsAfter([periodic(600, { 252: 0 }), powerCut(at(5)), powerCut(at(5))]), [
      "power_cut 5",
    ]);
    const newestFirst = [
      periodic(120, { 252: 1 }),
      periodic(60, { 252: 1 }),
      powerCut(at(5)),
      periodic(0, { 252: 0 }),
    ];
    assert.deepEqual(await alarmsAfter(newestFirst), ["power_cut 120"]);
  });

  await t.step("an alarm that is turned off raises nothing, and others stay on", async () => {
    const frames = [powerCut(at(0)), signalling(at(1), { 246: 1 })];
    assert.deepEqual(await alarmsAfter(frames, { settings: { types: ["towing"] } }), ["towing 1"]);
    await assertRefused(ann, "alertconfig/settings/save", { imeis: [await addUnit()], types: [] }, 403, /./);
  });

  await t.step("setting off outside working hours alarms once an outing, and a stray fix never", async () => {
    const outing = track([
      drive(minutes(3)),
      halt(minutes(5)),
      drive(minutes(3)),
      park(minutes(20)),
      drive(60),
    ]);
    const hours = (from, to) => ({ unit: { working_hours: [{ day: 1, from, to }] } });
    assert.deepEqual(await alarmsAfter([outing], hours("12:00", "17:00")), [
      "off_hours_movement 0",
      "off_hours_movement 31",
    ]);
    assert.deepEqual(await alarmsAfter([outing], hours("08:00", "09:05")), [
      "off_hours_movement 31",
    ]);
    assert.deepEqual(await alarmsAfter([outing]), []);
    const parkedAtTheMargin = [
      ...carriedOff(at(0), [0, 500, 900, 1090]),
      ...carriedOff(at(60), [1090, 1110, 1115]),
    ];
    assert.deepEqual(await alarmsAfter([parkedAtTheMargin], hours("08:00", "09:05")), []);
    assert.deepEqual(
      await alarmsAfter([carriedOff(at(0), [0, 2000, 0, 30, 2000, 10])], hours("12:00", "17:00")),
      [],
    );
    assert.deepEqual(await alarmsAfter([carriedOff(at(0), [0, 500, 900])], hours("12:00", "17:00")), [
      "off_hours_movement 2",
    ]);
    const sparse = [0, 1, 2, 3, 4, 5, 6].flatMap((step) => carriedOff(at(20 * step), [9000 * step]));
    assert.deepEqual(await alarmsAfter([sparse], hours("12:00", "17:00")), ["off_hours_movement 40"]);
    const [home, ...away] = carriedOff(at(0), [0, 500, 900]);
    assert.deepEqual(await alarmsAfter([home, { atMs: at(9) }, away], hours("12:00", "17:00")), [
      "off_hours_movement 2",
    ]);
  });

  await t.step(
    "a low battery alarms once until it has been charged, and not while on the vehicle's supply",
    async () => {
      const levels = [25, 20, 19, 21, 18, 22, 80, 15, 14].map((percent, index) =>
        periodic(10 * index, { 113: percent })
      );
      assert.deepEqual(await alarmsAfter([levels]), ["low_battery 20", "low_battery 80"]);
      assert.deepEqual(
        await alarmsAfter([[0, 10].map((minute) => periodic(minute, { 113: 0, 66: 12_600 }))]),
        [],
      );
      const volts = [12_600, 10_000, 12_500, 11_500, 11_400].map((mv, index) =>
        periodic(10 * index, { 66: mv })
      );
      assert.deepEqual(await alarmsAfter([volts], { settings: { low_vehicle_volts: "11,8" } }), [
        "low_vehicle_battery 40",
      ]);
    },
  );

  await t.step(
    "overspeeding takes two fixes, and the tracker's event at its start and end is one alarm",
    async () => {
      const speeds = [80, 150, 80, 95, 96, 89, 97, 80].map((speedKmh, minute) =>
        periodic(minute, { 240: 1 }, { speedKmh })
      );
      assert.deepEqual(await alarmsAfter([speeds], { settings: { speed_limit_kmh: 90 } }), [
        "overspeeding 4",
      ]);
      assert.deepEqual(await alarmsAfter([speeds]), []);
      const events = [
        signalling(at(0), { 255: 99 }),
        periodic(1, { 240: 1 }),
        signalling(at(2), { 255: 88 }),
      ];
      assert.deepEqual(await alarmsAfter([events]), ["overspeeding 0"]);
    },
  );

  await t.step(
    "a sensor alarms after its delay, and again only after it has been back to normal",
    async () => {
      const [imei, mac] = [await addUnit(), "282C02410001"];
      await owner.post("ble-settings/add", { mac, name: "Cold box", imei });
      {
        using _tracker = await obedientTracker(server, imei);
        await allConfirmed(owner, imei);
      }
      await assertRefused(
        owner,
        "alertconfig/ble-settings/save",
        { mac, min_temperature_c: 8, max_temperature_c: 2 },
        422,
        /above the lower/,
      );
      const limits = { max_temperature_c: 8, max_humidity_percent: 80, door_open: true, delay_minutes: 10 };
      await owner.post("alertconfig/ble-settings/save", { mac, ...limits });
      const readings = [
        [4, 50, 1],
        [9, 50, 0],
        [4, 50, 1],
        [9, 90, 1],
        [9, 90, 0],
        [9.5, 90, 0],
        [7.8, 50, 0],
        [9, 50, 1],
        [9, 50, 1],
        [9, 50, 1],
      ];
      await server.send(
        imei,
        readings.map(([celsius, humidity, magnet], index) =>
          signalling(server.nowMs + 5 * index * MINUTE_MS, {
            10_800: celsius * 100,
            10_804: humidity,
            10_808: magnet,
          }, { periodic: true })
        ),
      );
      const alarms = await owner.get("alarm/list", { imei });
      assert.deepEqual(
        alarms.map((
          { type, at, value, mac },
        ) => [type, (Date.parse(at) - server.nowMs) / MINUTE_MS, value, mac]),
        [["temperature", 25, 9.5, mac], ["humidity", 25, 90, mac], ["door", 30, null, mac]],
      );

      const viewer = await server.addUser(owner, [], { macs: [mac] });
      assert.deepEqual(
        (await viewer.get("alarm/list")).map(({ imei, lat }) => [imei, lat]),
        Array(3).fill([null, null]),
      );
      await owner.post("alertconfig/ble-settings/save", { mac, silent_hours: 3 });
      await pass(server, 4 * HOUR_MS);
      assert.deepEqual((await viewer.get("alarm/list")).at(-1).type, "silent");
    },
  );

  await t.step(
    "service and inspection alarm once as they come near and once as they pass, by day",
    async () => {
      const imei = await addUnit({ next_inspection: "2026-04-04" });
      const round = async (moment) => {
        server.nowMs = Date.parse(moment);
        await alarmServiceDue(server.deps, new AbortController().signal);
        return (await owner.get("alarm/list", { imei })).map(({ type, due }) => `${type} ${due.overdue}`);
      };
      assert.deepEqual(await round("2026-04-03T01:00Z"), []);
      assert.deepEqual(await round("2026-04-03T08:00Z"), ["inspection_due false"]);
      assert.deepEqual(await round("2026-04-04T08:00Z"), ["inspection_due false"]);
      await owner.post("terminal/service/save-interval", { imei, name: "Oil", every_m: 10_000 });
      await server.send(imei, track([drive(minutes(20)), park(10)], { startMs: server.nowMs + 1000 }));
      assert.deepEqual((await round("2026-04-05T08:00Z")).sort(), [
        "inspection_due false",
        "inspection_due true",
        "service_due true",
      ]);
    },
  );
});

Deno.test("silence alarms once for each spell, and not for the time that the server was down", async () => {
  await using server = await TestServer.start({ nowMs: START_MS });
  const owner = await server.account();
  const { imei } = owner;
  const report = () => server.send(imei, carriedOff(server.nowMs, [0]));
  await owner.post("alertconfig/settings/save", { imeis: [imei], silent_hours: 6 });
  await pass(server, 7 * HOUR_MS);
  await report();
  await pass(server, 6 * HOUR_MS - MINUTE_MS);
  assert.deepEqual(await typesOf(owner, imei), []);
  await pass(server, MINUTE_MS);
  await pass(server, 13 * HOUR_MS);
  assert.deepEqual(await typesOf(owner, imei), ["silent"]);

  await report();
  await server.stop();
  server.nowMs += 10 * HOUR_MS;
  await server.resume();
  await pass(server, 30 * MINUTE_MS);
  await report();
  await pass(server, 5 * HOUR_MS);
  assert.deepEqual(await typesOf(owner, imei), ["silent"]);
  await pass(server, HOUR_MS);
  assert.deepEqual(await typesOf(owner, imei), ["silent", "silent"]);
});

testWithShared("a recorded parked receiver never sets off outside working hours", async () => {
  await using server = await TestServer.start({ nowMs: Date.parse("2026-12-01") });
  const owner = await server.account();
  const samples = amsterdam();
  const day = (new Date(samples[0].atMs).getUTCDay() + 2) % 7;
  await owner.post("terminal/edit", {
    imei: owner.imei,
    working_hours: [{ day, from: "08:00", to: "09:00" }],
  });
  const last = samples.at(-1);
  await server.send(owner.imei, samples);
  assert.deepEqual(await typesOf(owner, owner.imei), []);
  await server.send(
    owner.imei,
    [1, 2].map((step) => ({ ...last, atMs: last.atMs + step * MINUTE_MS, lat: last.lat + step / 100 })),
  );
  assert.deepEqual(await typesOf(owner, owner.imei), ["off_hours_movement"]);
});
