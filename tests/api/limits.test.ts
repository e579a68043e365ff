// One row for each limit in the manual that no feature's own test passes.
import assert from "node:assert/strict";
import { ENDPOINTS } from "@/adapters/api/endpoints/mod.ts";
import { scryptHasher } from "@/adapters/auth/passwords.ts";
import { withinLimits } from "@/adapters/export/account/archive.ts";
import { uploadRoom } from "@/adapters/http/upload-room.ts";
import { noMeasurements, TrackBuilder } from "@/adapters/import/track/builder.ts";
import { readUnitFile } from "@/adapters/import/unit-file.ts";
import { encodeHandshake, encodeRecords } from "@/adapters/trackers/teltonika/encode.ts";
import { avlRecordOf, SimulatedTracker } from "@/adapters/trackers/teltonika/simulator.ts";
import { findInstallation } from "@/domain/devices/mod.ts";
import { enqueueImport } from "@/domain/history/queue.ts";
import { commitInOrder, OPERATOR, put } from "@/domain/kernel/mod.ts";
import { ExportSlots } from "@/adapters/export/slots.ts";
import { setSwitches } from "@/domain/staff/mod.ts";
import { prepareRecords } from "@/domain/tracking/mod.ts";
import { eventually, PASSWORD, TestServer } from "../support/server.ts";
import { sentence } from "../support/track-files.ts";
import { DAY, HOME, north, recordOf, START_MS } from "../support/track.ts";
import { workbook } from "../support/workbook.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const imeis = (count) => times(count, (index) => `${980_000_000_000_000 + index}`);
const ids = (count) => times(count, (index) => `id${index}`);
const dayAfter = (days) => `${Temporal.PlainDate.from(DAY).add({ days })}`;
const methodOf = (path) => ENDPOINTS.find((endpoint) => endpoint.path === path).method;

/** The refusal names the limit, with or without a separator between thousands. */
function assertNames(max, { status, message, errors }, wantedStatus = 422) {
  const words = [message, ...Object.values(errors ?? {}).flat()].join(" ").replaceAll(/(?<=\d),(?=\d)/g, "");
  assert.match(words, new RegExp(`(at most|over|than|limit of) ${max}\\b`, "i"));
  assert.equal(status, wantedStatus);
}

async function upload(server, user, path, body) {
  const headers = { authorization: `Bearer ${user.token}` };
  const response = await fetch(`${server.url}/api/v1/${path}`, { method: "POST", body, headers });
  return { status: response.status, ...await response.json() };
}

/** Sends the head of a request and as much of its body as is given, and leaves the connection open. */
async function beginUpload(server, user, path, declaredBytes, body = "") {
  const connection = await Deno.connect({ hostname: "127.0.0.1", port: server.milsten.port });
  const head = [`POST /api/v1/${path} HTTP/1.1`, "host: 127.0.0.1", `authorization: Bearer ${user.token}`];
  await connection.write(
    new TextEncoder().encode([...head, `content-length: ${declaredBytes}`, "", body].join("\r\n")),
  );
  return connection;
}

Deno.test("a list in a request that is one too long is refused, with its limit", async (t) => {
  await using server = await TestServer.start();
  const [owner, operator] = [await server.account(), await server.staff("operator")];
  await owner.post("company/update", { car_schedule: true });
  const days = { from: DAY, to: DAY };
  const spans = (count) => times(count, (index) => ({ day: index % 7, from: "08:00", to: "09:00" }));
  const rows = [
    ["user/update", "imeis", 3000, imeis],
    ["user/update", "view_hours", 28, spans],
    ["user/update", "macs", 3000, (count) => times(count, (n) => `${282_000_000_000 + n}`)],
    ["terminal/share", "imeis", 3000, imeis],
    ["terminal/share", "user_ids", 2000, ids],
    [
      "payroll/toll-bills/set-many",
      "bills",
      200,
      (count) => imeis(count).map((imei) => ({ imei, total: 1 })),
    ],
    ["terminal/edit", "tag_ids", 20, ids],
    ["terminal/bulk/start", "imeis", 10_000, imeis],
    ["terminal/description/save", "links", 5, (count) => times(count, (n) => `https://test.example/${n}`)],
    ["triplog/list", "imei", 200, imeis, days],
    ["triplog/reports/summary", "imei", 200, imeis, days],
    ["triplog/reports/summary", "driver_id", 200, ids, days],
    ["triplog/one-route", "ids", 100, ids],
    ["triplog/change-type", "ids", 500, ids],
    ["attest/remind", "user_ids", 2000, ids],
    ["geofence/create", "imeis", 2000, imeis],
    ["geofence/create", "corners", 100, (count) => times(count, (n) => ({ lat: 59 + n / 1e3, lon: 18 })), {
      name: "Many corners",
      imeis: [],
    }],
    ["geofence/create", "corners", 200, (km) => [HOME, north(km * 1000), { ...HOME, lon: 18.1 }], {
      name: "Far corners",
      imeis: [owner.imei],
    }],
    ["geofence/delete", "ids", 200, ids],
    [
      "safe-home/schedule-alert",
      "schedule",
      28,
      (count) => [times(count, (n) => ({ day: n % 7, time: `1${Math.floor(n / 7)}:00` }))],
    ],
    ["safe-home/schedule-alert", "schedule", 3, (count) => times(count, () => [{ day: 0, time: "18:00" }])],
    ["places/create", "imeis", 500, imeis],
    ["car-schedule/week", "Imeis", 1000, imeis],
    ["alarm/acknowledge", "ids", 200, ids],
    ["alertconfig/settings/save", "imeis", 2000, imeis],
    ["alarm-receiver/unit/assign", "terminals", 2000, (count) => times(count, () => ({ terminal_id: "id" }))],
    [
      "staff/subsites/save",
      "payment_types",
      10,
      (count) => times(count, () => ({ sv: "A", en: "A", no: "A" })),
    ],
    ["staff/stock/add", "imeis", 10_000, imeis],
    ["staff/subsites/save", "hosts", 10, (count) => times(count, (n) => `host${n}.test.example`)],
  ];
  for (const [path, field, max, listOf, others] of rows) {
    await t.step(`${path} limits ${field} at ${max}`, async () => {
      const user = path.startsWith("staff/") ? operator : owner;
      assertNames(max, await user.call(methodOf(path), path, { ...others, [field]: listOf(max + 1) }));
    });
  }
});

Deno.test("what is stored can be filled to its limit, and one more is refused", async (t) => {
  await using server = await TestServer.start({ env: { PUSH_SERVICES: "http://127.0.0.1:1" } });
  const owner = await server.account();
  const { imei } = owner;
  await owner.post("terminal/theft/start", { imei });
  const { accountId } = await findInstallation(server.deps.store, imei);
  await setSwitches(server.deps, OPERATOR, { accountId, alertNumbers: true });
  const minute = (count) => new Date(START_MS - (count + 1) * 60_000).toISOString();
  const firstOf = async (family) => (await server.deps.store.list({ prefix: [family] }).next()).value;
  // Calling thousands of times would be slow, so these copy the first item in the store.
  const asEntries = (family, changed) => async (count) => {
    const { key, value } = await firstOf(family);
    const copy = (n) => put(key.with(-1, `copy${n}`), { ...value, ...changed, id: `copy${n}` });
    await commitInOrder(server.deps.store, times(count, (n) => ({ writes: [copy(n)] })));
    server.deps.fenceBooks.clear();
  };
  const inList = (family, listIn) => async (count) => {
    const { key, value } = await firstOf(family);
    listIn(value).push(...times(count, (n) => ({ ...listIn(value)[0], id: `copy${n}`, name: `Copy ${n}` })));
    await commitInOrder(server.deps.store, [{ writes: [put(key, value)] }]);
  };
  const oneDay = (n) => ({ imei, from: dayAfter(2 * n + 1), to: dayAfter(2 * n + 1) });
  const holding = (n) => ({ imei, user_id: owner.id, from: dayAfter(10 * n), to: dayAfter(10 * n + 9) });
  const pushKeys = { p256dh: "B".repeat(87), auth: "a".repeat(22) };
  const byHand = { imei, distance_m: 100, start_address: "Here", stop_address: "There", type: "business" };
  // deno-fmt-ignore
  const rows = [
    ["api-token/create", 50, (n) => ({ name: `Token ${n}` })],
    ["tags/create", 300, (n) => ({ name: `Tag ${n}` }), inList("lists", (list) => list)],
    ["terminal/profiles/save", 50, (n) => ({ name: `Profile ${n}`, features: ["overspeeding"], limit_kmh: 90 })],
    ["terminal/service/save-interval", 20, (n) => ({ imei, name: `Interval ${n}`, every_months: 12 })],
    ["terminal/service/log", 80, (n) => ({ imei, name: `Service ${n}` }), inList("serviceBooks", (book) => book.history)],
    ["terminal/holders/add", 100, holding, inList("units", (unit) => unit.holders)],
    ["triplog/away/add", 200, (n) => ({ ...oneDay(n), kind: "holiday" }), inList("logbookHeads", (head) => head.awayPeriods)],
    ["terminal/theft/links/create", 10, () => ({ imei })],
    ["triplog/reports/mailings/add", 20, (n) => ({ report: ["summary", "eco", "fuel"][n], every: "week" }), asEntries("reportMailings")],
    ["alertconfig/save", 20, (n) => ({ country_code: "+46", phone: `7017406${10 + n}` })],
    ["alertconfig/push/subscribe", 10, (n) => ({ endpoint: `http://127.0.0.1:1/${n}`, ...pushKeys })],
    ["alarm-receiver/add-edit", 200, (n) => ({ name: `Receiver ${n}`, email: `r${n}@test.example` }), asEntries("alarmReceivers")],
    ["geofence/create", 5000, (n) => ({ name: `Zone ${n}`, ...HOME, radius_m: 500, imeis: [imei] }), asEntries("geofences", { unitIds: [] })],
    ["terminal/odometer", 5000, (n) => ({ imei, at: minute(n), value_m: 0 }), asEntries("odometerReadings")],
    ["triplog/add", 5000, (n) => ({ ...byHand, start_at: minute(2 * n + 1), stop_at: minute(2 * n) }), asEntries("manualTrips")],
  ];
  for (const [path, max, fieldsOf, copy] of rows) {
    await t.step(`${path} stores ${max}`, async () => {
      const calls = copy ? 2 : max;
      for (let made = 0; made < calls; made++) {
        await owner.post(path, fieldsOf(made));
        if (made === 0) await copy?.(max - calls);
      }
      assertNames(max, await owner.call("POST", path, fieldsOf(calls)));
    });
  }
});

Deno.test("files and answers that are too large", async (t) => {
  await using server = await TestServer.start();
  const [owner, operator] = [await server.account(), await server.staff("operator")];
  const importPath = `triplog/import?imei=${owner.imei}`;

  await t.step("every upload is refused from its announced length, before any of it is sent", async () => {
    for (const { path, upload: { maxKb } } of ENDPOINTS.filter(({ upload }) => upload)) {
      using connection = await beginUpload(
        server,
        path.startsWith("staff/") ? operator : owner,
        path,
        maxKb * 1024 + 1,
      );
      let answer = "";
      for await (const text of connection.readable.pipeThrough(new TextDecoderStream())) {
        if ((answer += text).includes("}")) break;
      }
      assert.match(answer, new RegExp(`^HTTP/1.1 413[^]*limit of (${maxKb} kB|${maxKb / 1024} MB)`), path);
    }
  });

  await t.step("a file of users or units with over 2,000 rows", async () => {
    for (const [path, heading] of [["user/import", "Name,E-mail"], ["terminal/import", "IMEI,Name"]]) {
      assertNames(2000, await upload(server, owner, path, `${heading}\n${"A,B\n".repeat(2001)}`));
      // The open quotation mark at the end would be the refusal, if the whole file were read.
      assertNames(2000, await upload(server, owner, path, `${heading}\n${"A\n".repeat(10_000)}"`));
    }
    const padded = `Name;E-mail\n${";\n\n".repeat(10_000)}Ann Berg;ann@test.example`;
    const { data: { rows } } = await upload(server, owner, "user/import?preview=1", padded);
    assert.deepEqual(rows.map(({ line, errors }) => [line, errors]), [[20_002, []]]);
  });

  await t.step("a workbook when five wait to be read", async () => {
    const file = workbook([["IMEI", "Name"], [1, "A"]]);
    const outcomes = await Promise.all(times(7, () => readUnitFile(file, "km")));
    assert.deepEqual(outcomes.map(({ problems }) => problems?.[0].key), [
      ...Array(6).fill(undefined),
      "ImportsBusy",
    ]);
  });

  await t.step("a fifth long report file, whichever accounts have the others", () => {
    const slots = new ExportSlots(server.deps.clock);
    const taken = ["a", "a", "b", "c"].map((accountId) => slots.take(accountId, assert.fail));
    assert.equal(slots.refusalFor("d").problems[0].key, "TooManyExports");
    taken[0].release();
    assert.equal(slots.refusalFor("d"), null);
  });

  await t.step("a file of positions with a late heading, deep nesting or a late date", async () => {
    const titled = (lines) => `${"A title\n".repeat(lines)}time,lat,lon\n1773839109,59.3,18.05`;
    const undated = times(
      10_001,
      (n) =>
        sentence(
          `GPGGA,${
            new Date(n * 1000).toISOString().slice(11, 19).replaceAll(":", "")
          },5918.75,N,01803.00,E,1,08,1,5,M,,,,`,
        ),
    );
    const files = [
      [titled(101), /first 100 lines/],
      [`<gpx>${"<a>".repeat(100)}${"</a>".repeat(100)}</gpx>`, /cut off or damaged/],
      [[...undated, sentence("GPRMC,130509,A,5918.75,N,01803.00,E,,,180326,,")].join("\n"), /date/],
    ];
    for (const [file, words] of files) {
      const { status, message } = await upload(server, owner, importPath, file);
      assert.equal(status, 422);
      assert.match(message, words);
    }
  });

  await t.step("a stock file may be larger than a form, but not 10,001 trackers", async () => {
    const body = new FormData();
    body.set(
      "file",
      new File([imeis(10_001).map((imei) => `${imei};Made by the supplier\n`).join("")], "stock.csv"),
    );
    const page = await (await server.browse(operator.email))("/staff/stock?dialog=add", {
      method: "POST",
      body,
    });
    assert.deepEqual([page.status, /more than 10,?000 rows/.test(await page.text())], [422, true]);
  });

  await t.step("a tracker's frame or record that is one byte too long closes its link", async () => {
    const { teltonikaPort, gt06Port } = server.milsten.services.site;
    const record = avlRecordOf({ atMs: START_MS, ...HOME });
    const withValueOf = (width) =>
      encodeRecords([{ ...record, io: [{ id: 385, width, value: new Uint8Array(width) }] }]);
    const bytesAroundRecord = encodeRecords([]).length;
    const longRecord = withValueOf(2049 - (withValueOf(0).length - bytesAroundRecord));
    const greeted = (bytes) => Uint8Array.of(...encodeHandshake(owner.imei), ...bytes);
    // The frames are only their heads, so the refusal cannot have waited for the rest.
    const cases = [
      [teltonikaPort, greeted(Uint8Array.fromHex("0000000000004001")), /16385 bytes.* to 16384/],
      [teltonikaPort, greeted(longRecord), /over 2048 bytes/],
      [gt06Port, Uint8Array.fromHex("79791001"), /4097 bytes.* to 4096/],
    ];
    for (const [port, bytes, reason] of cases) {
      using link = await SimulatedTracker.open({ hostname: "127.0.0.1", port });
      await link.write(bytes);
      assert.ok((await link.read(2)).length < 2, "It is answered with more than the handshake's byte.");
      await eventually(() =>
        server.logged.some((line) => line.event === "tracker.badFrame" && reason.test(line.reason))
      );
    }
  });

  await t.step("a row of over 64 kB in a file of positions", async () => {
    const file = `time,lat,lon,note\n1773839109,59.3,18.05,${"x".repeat(70_000)}`;
    const { status, message } = await upload(server, owner, importPath, file);
    assert.deepEqual([status, /from line 2/.test(message)], [422, true]);
  });

  await t.step("an account's export breaks off where a ZIP would hold no more", async () => {
    const files = times(3, (n) => ({ name: `${n}.txt`, content: "text" }));
    const zip = (max) => Array.fromAsync(withinLimits(ReadableStream.from(files), START_MS, max));
    const bytes = (await zip()).reduce((sum, { length }) => sum + length, 0);
    await zip({ files: 3, bytes });
    for (const max of [{ files: 2, bytes }, { files: 3, bytes: bytes - 1 }]) {
      await assert.rejects(zip(max), /a year at a time/);
    }
  });

  await t.step("toll stations, a zone's corners and a logo", async () => {
    const stations = ["nvdb_id,name,lat,lon,small_nok", ...times(3001, (n) => `${n + 1},Bom,60.1,5.3,38`)];
    assertNames(3000, await upload(server, operator, "staff/tolls/import-stations", stations.join("\n")));
    const zone = { type: "Polygon", coordinates: [times(7001, (n) => [-0.1, 51.5 + n / 1e6])] };
    assertNames(7000, await upload(server, operator, "staff/tolls/import-zone", JSON.stringify(zone)));
    const logo = btoa("<svg >".padEnd(12 * 1024 + 1));
    assertNames(12, await operator.call("POST", "staff/subsites/save", { subsite_id: 1, logo }));
  });

  await t.step("a JPEG of over 100 million pixels", async () => {
    // Only a head, which says 10,001 by 10,000.
    const jpeg = Uint8Array.fromHex("ffd8ffe00004aaaaffc00011082710271103012200021101031101ffd9");
    assertNames(100, await upload(server, owner, `terminal/pictures/add?imei=${owner.imei}`, jpeg));
  });

  await t.step("a file of over 2 million positions", () => {
    const [builder, point] = [new TrackBuilder("UTC", 100e6), { ...noMeasurements(), ...HOME }];
    for (let second = 0; second < 2_000_000; second++) builder.add(START_MS + second * 1000, point);
    assert.throws(() => builder.add(START_MS, point), /TooManyPositionsInFile/);
  });

  await t.step("20 files of one account, or 256 MB, waiting to be imported", () => {
    for (const [files, bytes] of [[20, 1], [2, 128 * 1024 * 1024]]) {
      const deps = { clock: server.deps.clock, imports: new Map() };
      const enqueue = (file) => enqueueImport(deps, {}, { accountId: "a", unitId: "u" }, file);
      assert.ok(times(files, () => enqueue(new Uint8Array(bytes))).every(({ ok }) => ok));
      assert.equal(enqueue(new Uint8Array(1)).problems[0].key, "ImportsBusy");
    }
  });

  await t.step(
    "large files on their way share their room, and give it back when they are cut off",
    async () => {
      const room = server.milsten.services.limits.uploadRoom = uploadRoom(1000);
      const hasRoom = () => {
        using claim = room();
        return claim.grow(200);
      };
      const file = `time,lat,lon\n${new Date(START_MS).toISOString()},59.3,18.05`.padEnd(200, "\n");
      {
        using _stalled = await beginUpload(server, owner, importPath, 5000, "x".repeat(900));
        await eventually(() => !hasRoom());
        const { status, message } = await upload(server, owner, importPath, file);
        assert.deepEqual([status, message], [
          429,
          "Too many files are waiting to be imported. Try again in a minute.",
        ]);
      }
      await eventually(hasRoom);
      assert.equal((await upload(server, owner, importPath, file)).data.positions, 1);
    },
  );

  await t.step("over 200,000 positions must be fetched in pages", async () => {
    const imei = await server.addUnit(owner);
    const record = recordOf({ atMs: START_MS, ...HOME });
    const records = times(200_001, (n) => ({ ...record, atMs: START_MS + n * 50 }));
    const { changes } = await prepareRecords(
      server.deps,
      await findInstallation(server.deps.store, imei),
      records,
    );
    await commitInOrder(server.deps.store, changes);
    const ask = (paging) =>
      owner.call("GET", "realtimetracking/positions", { imei, from: DAY, to: DAY, ...paging });
    assertNames(200_000, await ask({ limit: -1 }));
    assert.equal((await ask({ limit: -1, offset: 200_000 })).data.length, 1);
  });
});

Deno.test("what is asked for too often gets 429", async (t) => {
  await using server = await TestServer.start();
  const owner = await server.account();
  async function assertAllows(count, status) {
    const statuses = await Promise.all(times(count + 1, status));
    assert.deepEqual([statuses.filter((one) => one === 429).length, Math.max(...statuses)], [1, 429]);
  }

  await t.step(
    "every call that needs no login and has a limit takes 60 a minute from one address",
    async () => {
      for (const { method, path } of ENDPOINTS.filter(({ limit }) => limit)) {
        server.nowMs += 60_000;
        await assertAllows(60, async () => (await server.call(method, path)).status);
      }
    },
  );

  await t.step("a phone may send a burst of 400 reports", async () => {
    const { imei } = await owner.post("terminal/add-phone", { name: "Phone" });
    const [path] = JSON.stringify(await owner.get("terminal/phone", { imei })).match(/\/track\/\w+\/\w+/);
    const report = async () => {
      const response = await fetch(server.url + path);
      await response.body.cancel();
      return response.status;
    };
    for (let sent = 0; sent < 390; sent++) assert.equal(await report(), 200);
    await assertAllows(10, report);
  });

  await t.step(
    "a user may write to support 10 times",
    () => assertAllows(10, async () => (await owner.call("POST", "support", { message: "Help" })).status),
  );

  await t.step("a login's code may be sent again 5 times", async () => {
    const user = await server.addUser(owner, []);
    await user.post("user/two-factor", { enabled: true });
    server.nowMs += 60_000;
    const { data: pending } = await server.call("POST", "login", {
      username: user.email,
      password: PASSWORD,
    });
    await assertAllows(5, async () => (await server.call("POST", "auth/2fa/generate", pending)).status);
  });

  await t.step("an invitation may be sent again 5 times", async () => {
    const { id } = await owner.post("user/add", {
      first_name: "New",
      last_name: "User",
      email: "new@test.example",
    });
    await assertAllows(5, async () => (await owner.call("POST", "user/invite", { id })).status);
  });

  await t.step("200 passwords may wait to be hashed", async () => {
    // Nothing ends before the next turn of the event loop, so the queue is full until then.
    const hasher = scryptHasher({ N: 16, r: 8, p: 1 });
    let hashing;
    server.deps.passwords = {
      verify(...args) {
        hashing = Promise.all(times(2 + 200, () => hasher.hash(PASSWORD)));
        return hasher.verify(...args);
      },
    };
    server.nowMs += 60_000;
    const { status, message } = await server.call("POST", "login", {
      username: owner.email,
      password: PASSWORD,
    });
    assert.deepEqual([status, message], [429, "Too many requests. Wait a moment and try again."]);
    await hashing;
    server.deps.passwords = hasher;
    await server.logIn(owner.email);
  });
});

Deno.test("a driver tag's 101st period is refused, with the limit", async () => {
  await using server = await TestServer.start();
  const owner = await server.account();
  const period = (day) => ({
    tag_id: "01A2B3C4D50000EF",
    user_id: owner.id,
    from: dayAfter(day),
    to: dayAfter(day),
  });
  for (let day = 0; day < 100; day++) await owner.post("driver-identification/assign", period(day));
  assertNames(100, await owner.call("POST", "driver-identification/assign", period(100)));
});
