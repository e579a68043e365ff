import assert from "node:assert/strict";
import {
  addReceiver,
  carriedOff,
  giveCredits,
  HOUR_MS,
  MINUTE_MS,
  pass,
  powerCut,
  settled,
  signalling,
  smsSettings,
  startStandIn,
  TAKEN,
  typesOf,
} from "../support/alarms.ts";
import { assertRefused, startCompany } from "../support/logbook.ts";
import { startSmtp } from "../support/mail.ts";
import { drive, HOME, minutes, north, park, track } from "../support/track.ts";

Deno.test("a theft reaches someone", async (t) => {
  await using smtp = await startSmtp();
  await using provider = startStandIn(TAKEN["46elks"]);
  await using company = await startCompany({
    env: { SMTP_URL: smtp.url, ...smsSettings("46elks", provider) },
  });
  const { server, owner, ann, bob, addUnit } = company;
  await owner.post("alertconfig/language-timezone/save", { language: "en", timezone: "Europe/Stockholm" });
  const told = () =>
    smtp.received.filter(({ headers }) => headers.some(({ key }) => key === "list-unsubscribe"));
  const whoWasTold = () => told().flatMap(({ recipients }) => recipients);
  const flag = (imei) =>
    owner.post("geofence/create", { name: "Yard", ...HOME, radius_m: 300, imeis: [imei], theft_mode: true });
  async function parked(fields) {
    await pass(server, 20 * MINUTE_MS);
    smtp.received.length = 0;
    const imei = await addUnit(fields);
    await server.send(imei, carriedOff(server.nowMs, [0]));
    return imei;
  }
  async function report(imei, samplesFrom) {
    await server.send(imei, samplesFrom(server.nowMs + MINUTE_MS));
    await pass(server, 5 * MINUTE_MS);
  }
  const carry = (imei, metres) => report(imei, (startMs) => carriedOff(startMs, metres));
  const leaving = (atMs, northM, speedKmh) => signalling(atMs, { 159: 0 }, { ...north(northM), speedKmh });

  await t.step(
    "the administrators, when a flagged zone has no receiver, and a second theft repeats too",
    async () => {
      const imei = await parked();
      await flag(imei);
      await carry(imei, [500, 1000, 0, 0]);
      assert.deepEqual(whoWasTold(), [owner.email]);
      const openId = async () => (await owner.get("terminal/theft/state", { imei })).open_alarm_id;
      await owner.post("alarm/acknowledge", { ids: [await openId()] });
      await carry(imei, [500, 1000]);
      await pass(server, 10 * MINUTE_MS);
      assert.match(told().at(-1).subject, /^Not yet acknowledged. Possible theft/);
      await owner.post("terminal/theft/end", { imei });
    },
  );

  await t.step("the holder, when a guarded car is driven off on what counts as her trip", async () => {
    const imei = await parked();
    await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-03-01" });
    await owner.post("geofence/activate-realtime", { imei });
    await report(imei, (startMs) => track([drive(minutes(3)), park(10)], { startMs }));
    assert.deepEqual([whoWasTold(), await typesOf(owner, imei)], [[ann.email], []]);
  });

  await t.step(
    "a sole owner who holds the car, also by SMS to the number that he registered with",
    async () => {
      await giveCredits(server, owner, 100);
      const imei = await parked();
      await owner.post("terminal/holders/add", { imei, user_id: owner.id, from: "2026-03-01" });
      await owner.post("geofence/activate-realtime", { imei });
      await report(imei, (startMs) => track([drive(minutes(3)), park(10)], { startMs }));
      assert.deepEqual(provider.requests.map(({ fields }) => fields.to), ["+46701740605"]);
    },
  );

  await t.step("whoever has locked the unit, and nobody else", async () => {
    const imei = await parked({ private_car: true });
    await addReceiver(owner, [imei], { email: "boss@test.example" });
    await flag(imei);
    await bob.post("terminal/lock", { imei });
    await report(imei, (atMs) => [powerCut(atMs)]);
    await carry(imei, [500, 1000]);
    assert.deepEqual(whoWasTold(), [bob.email, bob.email]);
    await bob.post("alarm/acknowledge", { ids: (await bob.get("alarm/list", { imei })).map(({ id }) => id) });
  });

  await t.step(
    "on the tracker's own word that it is driving out of the guard, also when that comes late",
    async () => {
      for (const isLate of [false, true]) {
        const imei = await parked();
        await owner.post("geofence/activate-realtime", { imei });
        await report(
          imei,
          (atMs) => [leaving(atMs, 420, 0), ...carriedOff(atMs + 1000, [0]), leaving(atMs + 2000, 2000, 25)],
        );
        await carry(imei, [0]);
        assert.deepEqual(await typesOf(owner, imei), []);
        if (isLate) await report(imei, (atMs) => carriedOff(atMs + MINUTE_MS, [0]));
        await report(imei, (atMs) => [leaving(atMs - (isLate ? 5 * MINUTE_MS : 0), 320, 25)]);
        assert.deepEqual(await typesOf(owner, imei), ["geofence_exit"]);
        await carry(imei, isLate ? [0, 0] : [900, 1500]);
        assert.deepEqual(await typesOf(owner, imei), ["geofence_exit"]);
      }
    },
  );

  await t.step(
    "once when a guard and a flagged zone are left together, and always of theft mode",
    async () => {
      for (const isGuardFirst of [false, true]) {
        const imei = await parked({ name: "Boat" });
        await flag(imei);
        await owner.post("geofence/activate-realtime", { imei });
        if (isGuardFirst) {
          await server.send(imei, [leaving(server.nowMs + 1000, 320, 25)]);
          await settled(server);
        }
        await carry(imei, [500, 1000]);
        assert.deepEqual(told().map(({ subject }) => subject), [
          ...isGuardFirst ? ["Boat has left the place where it was guarded"] : [],
          "Possible theft: Boat left Yard",
        ]);
        const { id } = (await owner.get("alarm/list", { imei })).find((alarm) => !alarm.starts_theft_mode);
        const { deliveries } = await owner.get("alarm/get", { id });
        assert.equal(
          deliveries.find(({ channel }) => channel === "email").status,
          isGuardFirst ? "sent" : "merged",
        );
        await pass(server, 10 * MINUTE_MS);
        assert.match(told().at(-1).subject, /^Not yet acknowledged. Possible theft/);
        await owner.post("terminal/theft/end", { imei });
      }
    },
  );

  await t.step("also after a record that is dated hours ahead, and a restart", async () => {
    for (const restarts of [false, true]) {
      const imei = await parked();
      await owner.post("geofence/activate-realtime", { imei });
      const supply = (atMs, millivolts) => signalling(atMs, { 66: millivolts }, { periodic: true });
      await server.send(imei, [supply(server.nowMs + 20 * HOUR_MS, 12_600)]);
      if (restarts) await server.restart();
      await report(imei, (atMs) => carriedOff(atMs - HOUR_MS, [500, 1000]));
      assert.deepEqual(await typesOf(owner, imei), []);
      await report(imei, (atMs) => [supply(atMs, 0)]);
      await carry(imei, [500, 1000, 1500]);
      assert.deepEqual(await typesOf(owner, imei), ["power_cut", "geofence_exit"]);

      const reported = async () =>
        (await owner.get("terminal/theft/report", { imei })).position.lat.toFixed(4);
      assert.equal(await reported(), north(1500).lat.toFixed(4));
      await report(imei, (atMs) => carriedOff(atMs + 21 * HOUR_MS, [2000, 2500]));
      assert.equal(await reported(), north(2500).lat.toFixed(4));
    }
  });

  await t.step("a reminder has the newest position, unless the unit is on a private trip", async () => {
    const imei = await parked();
    await addReceiver(owner, [imei], { email: "watch@test.example" });
    await owner.post("terminal/theft/start", { imei });
    await settled(server);
    const lastMail = () => told().findLast(({ recipients }) => recipients[0] === "watch@test.example");
    async function assertReminded(northM) {
      await pass(server, 10 * MINUTE_MS);
      assert.match(lastMail().subject, /^Not yet acknowledged/);
      assert.equal(lastMail().text.match(/mlat=([\d.]+)/)[1], north(northM).lat.toFixed(5));
    }
    await assertReminded(0);
    await carry(imei, [500, 1000]);
    await assertReminded(1000);
    await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-04-02" });
    await report(imei, (startMs) => track([drive(minutes(3)), park(10)], { startMs }));
    await pass(server, 10 * MINUTE_MS);
    await assertReminded(0);
    await owner.post("terminal/theft/end", { imei });
  });

  await t.step("a guard is put where the unit stands, and not at a fix that is dated ahead", async () => {
    const imei = await parked();
    await server.send(imei, carriedOff(server.nowMs + 20 * HOUR_MS, [5000]));
    await carry(imei, [0, 0]);
    await owner.post("geofence/activate-realtime", { imei });
    await carry(imei, [0, 0]);
    assert.deepEqual(await typesOf(owner, imei), []);
    await carry(imei, [500, 1000]);
    assert.deepEqual(await typesOf(owner, imei), ["geofence_exit"]);
  });

  await t.step("a guard is not put around a stray fix, and overrules the unit's settings", async () => {
    const imei = await parked();
    await owner.post("alertconfig/settings/save", { imeis: [imei], types: ["sos"] });
    await carry(imei, [2000]);
    await assertRefused(owner, "geofence/activate-realtime", { imei }, 422, /may be wrong/);
    await carry(imei, [0, 0]);
    await owner.post("geofence/activate-realtime", { imei });
    await report(imei, (atMs) => [powerCut(atMs)]);
    assert.deepEqual(await typesOf(owner, imei), ["power_cut"]);
  });

  await t.step(
    "reminders spare credits and the reporter, and a receiver with no login gets a map",
    async () => {
      const imei = await parked();
      await addReceiver(owner, [imei], { email: "night@test.example", phone: "070-174 06 10" });
      await owner.post("geofence/activate-realtime", { imei });
      await report(imei, (atMs) => [powerCut(atMs)]);
      assert.match(provider.requests.at(-1).fields.message, /mlat=59\.30000&mlon=/);
      assert.doesNotMatch(told()[0].text, /user\/alarms/);

      await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-03-01" });
      smtp.received.length = provider.requests.length = 0;
      await ann.post("terminal/theft/start", { imei });
      for (let round = 0; round <= 9; round++) await pass(server, round && HOUR_MS);
      const mails = Object.groupBy(whoWasTold(), (address) => address);
      assert.deepEqual([
        mails["night@test.example"].length,
        provider.requests.length,
        mails[ann.email].length,
      ], [10, 7, 1]);
    },
  );
});
