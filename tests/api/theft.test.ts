import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { SimulatedFirmware } from "@/adapters/trackers/teltonika/firmware.ts";
import {
  addReceiver,
  carriedOff,
  HOUR_MS,
  MINUTE_MS,
  pass,
  settled,
  signalling,
  typesOf,
} from "../support/alarms.ts";
import { allConfirmed, commandsOf, obedientTracker } from "../support/commands.ts";
import { assertRefused, startCompany } from "../support/logbook.ts";
import { startSmtp } from "../support/mail.ts";
import { eventually } from "../support/server.ts";
import { drive, HOME, minutes, north, park, track } from "../support/track.ts";

const PERIODS = [10_050, 10_055, 10_150, 10_155, 10_000, 10_005, 10_105];
const png = (side) => PNG.sync.write(new PNG({ width: side, height: side }));

Deno.test("guarding and theft", async (t) => {
  await using smtp = await startSmtp();
  await using company = await startCompany({ env: { SMTP_URL: smtp.url } });
  const { server, owner, ann, bob, addUnit } = company;
  await owner.post("alertconfig/language-timezone/save", { language: "en", timezone: "Europe/Stockholm" });
  const subjectsTo = (address) =>
    smtp.received.filter(({ recipients }) => recipients.includes(address)).map(({ subject }) => subject);
  const liveOf = async (user, imei) =>
    (await user.get("realtimetracking/list")).find((unit) => unit.imei === imei);
  const periodsOf = ({ parameters }) => PERIODS.map((id) => Number(parameters.get(id) ?? 0));
  async function parked(fields, imei) {
    await pass(server, 20 * MINUTE_MS);
    smtp.received.length = 0;
    imei ??= await addUnit(fields);
    await server.send(imei, carriedOff(server.nowMs, [0]));
    return imei;
  }
  async function carry(imei, metres) {
    await server.send(imei, carriedOff(server.nowMs + MINUTE_MS, metres));
    await pass(server, metres.length * MINUTE_MS);
  }
  const upload = async (user, imei, body) => {
    const headers = { authorization: `Bearer ${user.token}` };
    return await (await fetch(`${server.url}/api/v1/terminal/pictures/add?imei=${imei}`, {
      method: "POST",
      body,
      headers,
    })).json();
  };

  await t.step(
    "guarding makes a zone and a receiver, and shows when the tracker has confirmed its alerts",
    async () => {
      await assertRefused(
        owner,
        "geofence/activate-realtime",
        { imei: await addUnit() },
        422,
        /position is unknown/,
      );
      const imei = await parked({ name: "Boat" });
      await assertRefused(ann, "geofence/activate-realtime", { imei }, 403, /./);
      await owner.post("geofence/activate-realtime", { imei });
      assert.partialDeepStrictEqual(await owner.get("geofence/realtime", { imei }), {
        zone: { radius_m: 300 },
        command: { status: "waiting" },
      });
      using tracker = await obedientTracker(server, imei);
      await allConfirmed(owner, imei);
      const set = () =>
        [11_500, 11_600, 20_180, 20_185, 20_187].map((id) => tracker.firmware.parameters.get(id));
      assert.deepEqual(set(), ["2", "2", "2", "300", "59.30000"]);
      assert.deepEqual(
        [await owner.get("alertconfig/alerted", { imei }), (await liveOf(ann, imei)).guarded],
        [["Test Owner"], true],
      );
      assert.deepEqual(await ann.get("geofence/list", { imei }), []);
      assert.doesNotMatch(JSON.stringify(await ann.get("terminal/commands", { imei })), /59\.3/);

      await owner.post("terminal/features/set", {
        imei,
        feature: "geozones",
        on: true,
        zones: [{ ...north(9000), radius_m: 500 }],
      });
      await allConfirmed(owner, imei);
      assert.equal(set()[2], "2");

      await tracker.send([
        signalling(server.nowMs + 1000, { 159: 0 }, north(2000)),
        ...carriedOff(server.nowMs + MINUTE_MS, [0, 400, 800]),
      ]);
      assert.equal((await smtp.next(owner.email)).subject, "Boat has left the place where it was guarded");
      assert.deepEqual(await typesOf(owner, imei), ["geofence_exit"]);
      await owner.post("geofence/deactivate-realtime", { imei });
      await allConfirmed(owner, imei);
      assert.deepEqual([set().slice(0, 3), await owner.get("geofence/list", { imei })], [
        ["2", "2", "0"],
        [],
      ]);
    },
  );

  await t.step(
    "guarding adds no receiver when someone gets the alarm, and refuses a unit that moves",
    async () => {
      const imei = await parked();
      await addReceiver(owner, [imei], { email: "watch@test.example", name: "Watch" });
      await owner.post("geofence/activate-realtime", { imei });
      await owner.post("geofence/activate-realtime", { imei, radius_m: 500 });
      assert.deepEqual(await owner.get("alertconfig/alerted", { imei }), ["Watch"]);
      assert.deepEqual((await owner.get("geofence/list", { imei })).map(({ radius_m }) => radius_m), [500]);
      await server.send(imei, track([drive(30)], { startMs: server.nowMs + 1000 }));
      await assertRefused(owner, "geofence/activate-realtime", { imei }, 422, /is moving/);
    },
  );

  await t.step(
    "theft mode quickens only what is slower, and puts the tracker's own values back",
    async () => {
      const imei = await parked();
      const firmware = new SimulatedFirmware();
      firmware.answer("setparam 10050:10;10150:900");
      const before = periodsOf(firmware);
      async function after(path) {
        await owner.post(path, { imei });
        using _tracker = await obedientTracker(server, imei, firmware);
        await allConfirmed(owner, imei);
        return periodsOf(firmware);
      }
      assert.deepEqual(before, [10, 120, 900, 0, 3600, 120, 0]);
      assert.deepEqual(await after("terminal/theft/start"), [10, 120, 300, 300, 1800, 120, 1800]);
      await assertRefused(
        owner,
        "terminal/send-interval",
        { imei, interval: 2, interval_unit: "hour" },
        422,
        /theft mode/,
      );
      await assertRefused(bob, "terminal/theft/end", { imei }, 403, /./);
      await server.restart();
      assert.deepEqual(await after("terminal/theft/end"), before);
      firmware.answer("setparam 10000:60");
      await after("terminal/theft/start");
      assert.deepEqual((await after("terminal/theft/end"))[4], 60);
    },
  );

  await t.step(
    "a flagged zone starts it, the alarm repeats until acknowledged, and towing is tracked",
    async () => {
      const imei = await parked({ name: "Trailer" });
      await addReceiver(owner, [imei], { email: "night@test.example" });
      await owner.post("geofence/create", {
        name: "Yard",
        ...HOME,
        radius_m: 300,
        imeis: [imei],
        theft_mode: true,
      });
      await server.send(imei, carriedOff(server.nowMs + 1000, [500, 1000]));
      await settled(server);
      assert.equal((await liveOf(owner, imei)).theft_mode, true);
      await pass(server, 10 * MINUTE_MS);
      await pass(server, 10 * MINUTE_MS);
      const text = "Possible theft: Trailer left Yard";
      assert.deepEqual(subjectsTo("night@test.example"), [
        text,
        `Not yet acknowledged. ${text}`,
        `Not yet acknowledged. ${text}`,
      ]);
      await ann.post("alarm/acknowledge", {
        ids: [(await ann.get("terminal/theft/state", { imei })).open_alarm_id],
      });
      await pass(server, 2 * HOUR_MS);
      assert.equal(subjectsTo("night@test.example").length, 3);
      await carry(imei, [1500, 2000]);
      assert.deepEqual(await typesOf(owner, imei), ["geofence_exit", "theft_movement"]);
      assert.deepEqual([
        (await owner.get("terminal/theft/trail", { imei })).length,
        await owner.trips(imei, "2026-04-02"),
      ], [4, []]);
    },
  );

  await t.step("a Scout goes to one hour on a zone alarm, and another model does not", async () => {
    for (const [model, periods] of [["Scout", [3600, 3600]], ["FMB920", [86_400, 0]]]) {
      const imei = await parked({}, await server.addUnit(owner, {}, { model }));
      await owner.post("geofence/create", { name: "Yard", ...HOME, radius_m: 300, imeis: [imei] });
      await carry(imei, [500, 1000]);
      const firmware = new SimulatedFirmware();
      firmware.answer("setparam 10000:86400");
      using tracker = await obedientTracker(server, imei, firmware);
      await tracker.settled();
      await eventually(async () =>
        (await owner.get("terminal/theft/state", { imei })).reporting?.status !== "waiting"
      );
      assert.deepEqual([periodsOf(firmware)[4], periodsOf(firmware)[6]], periods, model);
    }
  });

  await t.step(
    "on a held car a zone alarms the holder and reveals nothing, until someone gives a reason",
    async () => {
      const imei = await parked({ name: "Car" });
      await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-03-01" });
      await addReceiver(owner, [imei], { email: "boss@test.example" });
      await owner.post("geofence/create", {
        name: "Yard",
        ...HOME,
        radius_m: 300,
        imeis: [imei],
        theft_mode: true,
      });
      await server.send(imei, track([drive(minutes(3)), park(10)], { startMs: server.nowMs + 1000 }));
      await pass(server, 5 * MINUTE_MS);
      assert.deepEqual([subjectsTo(ann.email), subjectsTo("boss@test.example")], [[
        "Possible theft: Car left Yard",
      ], []]);
      assert.equal((await ann.get("terminal/theft/state", { imei })).reporting.order.moving_s, 300);
      assert.partialDeepStrictEqual(await owner.get("terminal/theft/report", { imei }), {
        theft_mode: null,
        position: null,
      });
      const { log, reporting } = await owner.get("terminal/theft/state", { imei });
      assert.deepEqual([
        log,
        reporting,
        await owner.get("terminal/commands", { imei }),
        await typesOf(owner, imei),
      ], [[], null, [], []]);
      await assertRefused(
        owner,
        "terminal/theft/lift-privacy",
        { imei, reason: "Curious" },
        422,
        /theft mode first/,
      );

      assert.deepEqual(await owner.post("terminal/theft/end", { imei }), { id: null, commands: [] });
      await owner.post("terminal/send-interval", { imei, interval: 2, interval_unit: "hour" });
      {
        using tracker = await obedientTracker(server, imei);
        await allConfirmed(owner, imei);
        await eventually(async () =>
          (await ann.get("terminal/theft/state", { imei })).reporting.status === "confirmed"
        );
        assert.equal(periodsOf(tracker.firmware)[0], 300);
        assert.deepEqual([
          await commandsOf(owner, imei),
          (await owner.get("terminal/theft/state", { imei })).reporting,
        ], [["confirmed"], null]);
      }
      const trail = await ann.get("terminal/theft/trail", { imei });
      assert.ok(trail.length > 5);

      await owner.post("terminal/theft/start", { imei });
      await settled(server);
      const tellsWhere = (address) =>
        /Last known position/.test(
          smtp.received.findLast(({ recipients }) => recipients.includes(address)).text,
        );
      assert.deepEqual([tellsWhere(ann.email), tellsWhere("boss@test.example")], [true, false]);
      assert.deepEqual(await ann.get("terminal/theft/trail", { imei }), trail);
      assert.equal((await liveOf(owner, imei)).state, "hidden");
      await assertRefused(owner, "terminal/theft/lift-privacy", { imei }, 422, /Say why/);
      await assertRefused(bob, "terminal/theft/lift-privacy", { imei, reason: "Curious" }, 403, /./);
      await owner.post("terminal/theft/lift-privacy", { imei, reason: "Ann rang & reported it" });
      await eventually(() =>
        smtp.received.some(({ text, recipients }) =>
          text.includes("Ann rang & reported it") && recipients.includes(ann.email)
        )
      );
      const seen = async () => [
        (await owner.get("realtimetracking/positions", {
          imei,
          from: "2026-04-02",
          to: "2026-04-09",
          limit: -1,
        })).length,
        (await liveOf(owner, imei)).lat !== null,
      ];
      const [before] = await seen();
      assert.deepEqual(await seen(), [1, false]);
      // The alarm is of the instant when privacy was lifted, but its position is from before.
      assert.partialDeepStrictEqual(await owner.get("alarm/list", { imei }), [{
        type: "theft",
        lat: null,
        position_at: null,
      }]);
      await carry(imei, [3000, 4000]);
      assert.deepEqual(await seen(), [before + 2, true]);
      assert.equal((await owner.trips(imei, "2026-04-02"))[0].stop_address, null);
      await owner.post("alarm/acknowledge", {
        ids: [(await owner.get("terminal/theft/state", { imei })).open_alarm_id],
      });
      await pass(server, 71 * HOUR_MS);
      assert.deepEqual(await seen(), [before + 2, true]);
      await pass(server, HOUR_MS);
      assert.deepEqual(await seen(), [before, false]);
      assert.partialDeepStrictEqual((await ann.get("terminal/theft/state", { imei })).log[0], {
        deed: "revealed",
        by_name: "Test Owner",
      });
    },
  );

  await t.step(
    "a theft mode that began on a private trip stays off the map after a business trip",
    async () => {
      const imei = await parked();
      await owner.post("terminal/holders/add", { imei, user_id: ann.id, from: "2026-03-01" });
      await owner.post("geofence/create", {
        name: "Yard",
        ...HOME,
        radius_m: 300,
        imeis: [imei],
        theft_mode: true,
      });
      const outings = [drive(minutes(3)), park(minutes(20)), drive(minutes(3)), park(minutes(20))];
      const day = new Date(server.nowMs).toISOString().slice(0, 10);
      await server.send(imei, track(outings, { startMs: server.nowMs + 1000 }));
      await pass(server, HOUR_MS);
      await ann.post("triplog/change-type", {
        ids: [(await ann.trips(imei, day)).at(-1).id],
        type: "business",
      });
      const [boss, holder] = [await liveOf(owner, imei), await liveOf(ann, imei)];
      assert.deepEqual([boss.state, boss.theft_mode, holder.theft_mode], ["parked", false, true]);
      await ann.post("terminal/theft/end", { imei });
    },
  );

  await t.step(
    "a theft that is reported by hand tells where the unit was last, to those with a live map",
    async () => {
      const imei = await parked();
      const fixMs = server.nowMs;
      await addReceiver(owner, [imei], { email: "harbour@test.example" });
      const mapless = await server.addUser(owner, [imei], { RealTimeMap: false });
      await pass(server, HOUR_MS);
      await mapless.post("terminal/theft/start", { imei });
      assert.match(
        (await smtp.next("harbour@test.example")).text,
        /Last known position, .* 2026 \d\d:\d\d:\s+.*\(59\.30000, 18\.05000\)/,
      );
      const [[told], [untold]] = await Promise.all(
        [owner, mapless].map((user) => user.get("alarm/list", { imei })),
      );
      assert.deepEqual([told.lat, Date.parse(told.position_at), untold.lat], [59.3, fixMs, null]);
      await owner.post("terminal/theft/end", { imei });
    },
  );

  await t.step("a new theft keeps what is entered for it, and of an ended one only the owner", async () => {
    const imei = await parked();
    const open = await server.browse(owner.email);
    const dialog = async () =>
      await (await open(`/user/edit-terminal/theft?imei=${imei}&dialog=start`)).text();
    const turn = (deed) => owner.post(`terminal/theft/${deed}`, { imei });
    const save = (fields) => owner.post("terminal/theft/report/save", { imei, ...fields });
    const reported = async () =>
      Object.values((await owner.get("terminal/theft/report", { imei })).theft).filter(Boolean);
    await save({ stolen_from: "Pier 4", owner_name: "Eva", police_number: "K-1" });
    assert.match(await dialog(), /value="Pier 4"/);
    await turn("start");
    await turn("end");
    await save({ claim_number: "C-1" });
    const first = ["Pier 4", "Eva", "K-1", "C-1"];
    assert.deepEqual(await reported(), first);
    assert.doesNotMatch(await dialog(), /Pier 4/);
    assert.match(await dialog(), /A new report replaces the last theft's/);

    await turn("start");
    assert.deepEqual(await reported(), ["Eva"]);
    await turn("end");
    assert.deepEqual(await reported(), first, "after a false alarm");
    await turn("start");
    await save({ police_number: "K-2" });
    await turn("end");
    assert.deepEqual(await reported(), ["Eva", "K-2"]);
    assert.deepEqual(
      (await owner.get("terminal/theft/state", { imei })).log.flatMap(({ note }) => note ?? []),
      ["K-2", "K-1"],
    );

    await pass(server, HOUR_MS);
    await save({ stolen_at: new Date(server.nowMs).toISOString(), stolen_from: "Pier 9" });
    await turn("start");
    assert.deepEqual((await reported()).slice(1), ["Pier 9", "Eva"]);
    await turn("end");
  });

  await t.step(
    "pictures are checked by content and size, and served only to those who see the unit",
    async () => {
      const imei = await addUnit();
      const refusals = [
        [new TextEncoder().encode("<svg xmlns='http://www.w3.org/2000/svg'/>"), /not a whole PNG or JPEG/],
        [png(8).subarray(0, 50), /not a whole PNG or JPEG/],
        [Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 2), /not a whole PNG or JPEG/],
        [new Uint8Array(1024 * 1024 + 1), /at most 1 MB/],
        [png(3000), /over 8 million pixels/],
      ];
      for (const [bytes, message] of refusals) {
        assert.match(
          (await upload(owner, imei, bytes)).message,
          message,
        );
      }
      assert.equal((await upload(bob, imei, png(8))).success, false);
      const answers = await Promise.all(Array.from({ length: 7 }, () => upload(owner, imei, png(8))));
      assert.deepEqual(
        answers.flatMap(({ message }) => message ?? []),
        Array(2).fill("A unit can have at most 5 pictures."),
      );
      const [{ id }] = (await bob.get("terminal/theft/report", { imei })).pictures;
      const fetched = async ({ email }) => {
        const response = await (await server.browse(email))(
          `/user/edit-terminal/theft-file?imei=${imei}&part=picture&id=${id}`,
        );
        return [
          response.status,
          PNG.sync.write(new PNG({ width: 8, height: 8 })).equals(await response.bytes()),
        ];
      };
      assert.deepEqual(await fetched(bob), [200, true]);
      for (const stranger of [await server.account(), await server.addUser(owner, [])]) {
        assert.deepEqual(
          await fetched(stranger),
          [404, false],
        );
      }
      await owner.post("terminal/pictures/delete", { imei, id });
      const [folder] = Deno.readDirSync(`${server.dataDir}/pictures`);
      assert.equal([...Deno.readDirSync(`${server.dataDir}/pictures/${folder.name}`)].length, 4);
    },
  );

  await t.step(
    "the police's link shows the report live, until it expires, is revoked or the theft ends",
    async () => {
      const imei = await parked({ name: "Åsa's <boat>" });
      await owner.post("terminal/description/save", {
        imei,
        hull_number: "HULL-7",
        year: 2019,
        links: "https://test.example/a\nhttps://test.example/b",
      });
      await assertRefused(
        owner,
        "terminal/description/save",
        { imei, links: ["javascript:alert(1)"] },
        422,
        /./,
      );
      await owner.post("terminal/theft/report/save", {
        imei,
        stolen_at: "2026-04-02 03:00",
        police_number: "K-1",
      });
      assert.partialDeepStrictEqual(await owner.get("terminal/theft/report", { imei }), {
        description: {
          hull_number: "HULL-7",
          year: 2019,
          model: null,
          links: ["https://test.example/a", "https://test.example/b"],
        },
        theft: { stolen_at: "2026-04-02T03:00:00+02:00", police_number: "K-1" },
      });
      const picture = (await upload(owner, imei, png(8))).data;
      await assertRefused(owner, "terminal/theft/links/create", { imei }, 422, /theft mode first/);
      await owner.post("terminal/theft/start", { imei });
      const [short, revoked, long] = await Promise.all(
        [1, 3, 3].map((days) => owner.post("terminal/theft/links/create", { imei, days })),
      );
      await carry(imei, [5000]);
      assert.match(
        await (await fetch(short.url)).text(),
        /Stolen: Åsa's &lt;boat>[^]*59\.34497, 18\.05000[^]*K-1[^]*HULL-7/,
      );
      const part = (link, query) => link.url.replace("/stolen", "/stolen/file") + query;
      const pdf = await (await fetch(part(short, "&part=pdf"))).text();
      assert.ok(pdf.startsWith("%PDF") && pdf.includes("/Subtype /Image"));
      const statusesOf = (link) =>
        Promise.all(
          [
            link.url,
            part(link, "&part=trail"),
            part(link, `&part=picture&id=${picture.id}`),
            link.url.replace("/stolen", "/basemap/1/1/0"),
          ]
            .map((url) => fetch(url).then(async (response) => (await response.bytes(), response.status))),
        );
      const [OPEN, SHUT] = [Array(4).fill(200), Array(4).fill(404)];
      await owner.post("terminal/theft/links/revoke", { imei, id: revoked.id });
      assert.deepEqual([await statusesOf(short), await statusesOf(revoked)], [OPEN, SHUT]);
      await pass(server, 24 * HOUR_MS);
      assert.deepEqual([await statusesOf(short), await statusesOf(long)], [SHUT, OPEN]);
      await owner.post("terminal/theft/end", { imei });
      await owner.post("terminal/theft/start", { imei });
      assert.deepEqual(await statusesOf(long), SHUT);
    },
  );
});
