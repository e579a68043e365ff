import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { gunzipSync, gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { ownFingerprint } from "@/adapters/audit/signing.ts";
import { filesIn } from "@/adapters/backup/archive.ts";
import { restore } from "@/adapters/backup/restore.ts";
import { lockDataFolder } from "@/adapters/kv/data-folder.ts";
import { FORMAT } from "@/adapters/kv/format.ts";
import { openKvFile, openStore } from "@/adapters/kv/store.ts";
import { holdBacklog } from "../support/backlog.ts";
import { addFleet, fleetSample } from "../support/fleet.ts";
import { ROOT, runTask, tempFolder } from "../support/process.ts";
import { eventually, TestServer } from "../support/server.ts";
import { DAY, drive, minutes, park, START_MS, track } from "../support/track.ts";

const PICTURE = PNG.sync.write(new PNG({ width: 8, height: 8 }));
const TWO_TRIPS = track([drive(minutes(5)), park(100), drive(minutes(3)), park(100)]);

async function admin(dataDir, ...args) {
  const { code, stdout, stderr } = await runTask(["admin", ...args], { DATA_DIR: dataDir });
  assert.deepEqual([code, stderr], [0, ""]);
  return stdout.trim();
}

async function positionTimes(user, imei) {
  const positions = await user.get("realtimetracking/positions", { imei, from: DAY, to: DAY, limit: -1 });
  return positions.map(({ at }) => Date.parse(at));
}

/** Each unit sends its next record as soon as the last is acknowledged. */
function startLoad(server, imeis) {
  const stop = new AbortController();
  const acknowledged = imeis.map(() => 0);
  const sending = Promise.all(imeis.map(async (imei, index) => {
    using tracker = await server.connect(imei);
    while (!stop.signal.aborted) {
      await tracker.send([fleetSample(index, START_MS, acknowledged[index])]);
      acknowledged[index]++;
    }
  }));
  return { acknowledged, [Symbol.asyncDispose]: () => (stop.abort(), sending) };
}

Deno.test("a backup under load has every record acknowledged before it once, and trips, pictures and keys", async () => {
  await using folder = await tempFolder();
  await using server = await TestServer.start();
  const owner = await server.account();
  const authorization = `Bearer ${owner.token}`;
  await server.send(owner.imei, TWO_TRIPS);
  const { data: picture } =
    await (await fetch(`${server.url}/api/v1/terminal/pictures/add?imei=${owner.imei}`, {
      method: "POST",
      body: PICTURE,
      headers: { authorization },
    })).json();
  const auditKey = await ownFingerprint(server.deps.store);
  const imeis = await addFleet(server, owner, 8);

  let before, file;
  {
    await using load = startLoad(server, imeis);
    await eventually(() => load.acknowledged.every((count) => count > 20));
    before = [...load.acknowledged];
    file = await admin(server.dataDir, "backup", folder.path);
    assert.ok(load.acknowledged.every((count, index) => count > before[index]));
  }
  assert.match(readdirSync(folder.path).join(), /^milsten-\d{8}T\d{6}Z\.tar\.gz$/);
  const dataDir = join(folder.path, "restored");
  assert.match(await admin(dataDir, "restore", file), /^Restored the backup of 2\S+Z into /);
  if (Deno.build.os !== "windows") {
    for (const path of [file, dataDir, join(dataDir, "store.db")]) {
      assert.equal(statSync(path).mode & 0o77, 0);
    }
  }

  await using restored = await TestServer.start({ env: { DATA_DIR: dataDir } });
  await restored.drained();
  const again = await restored.logIn(owner.email);
  for (const [index, imei] of imeis.entries()) {
    const times = await positionTimes(again, imei);
    assert.ok(times.length >= before[index], `${times.length} of ${before[index]} records`);
    assert.equal(new Set(times).size, times.length);
    const expected = Array.from({ length: before[index] }, (_, second) => START_MS + second * 1000);
    assert.deepEqual(times.slice(0, before[index]), expected);
  }
  assert.equal((await again.trips(owner.imei)).length, 2);
  assert.deepEqual(await again.trips(owner.imei), await owner.trips(owner.imei));
  // With the token from before, which only the same signing key accepts.
  const shown = await fetch(
    `${restored.url}/api/v1/terminal/pictures/get?imei=${owner.imei}&id=${picture.id}`,
    {
      headers: { authorization },
    },
  );
  assert.ok(PICTURE.equals(await shown.bytes()));
  const { public_key } = await owner.get("alertconfig/push");
  assert.ok(public_key);
  assert.equal((await again.get("alertconfig/push")).public_key, public_key);
  assert.equal(await ownFingerprint(restored.deps.store), auditKey);
});

Deno.test("records that were only in the journal become positions and trips after a restore", async () => {
  await using folder = await tempFolder();
  const [file, dataDir] = [join(folder.path, "backup"), join(folder.path, "restored")];
  await using server = await TestServer.start();
  const owner = await server.account();
  {
    using tracker = await server.connect(owner.imei);
    using _held = await holdBacklog(server, owner.imei);
    await tracker.send(TWO_TRIPS);
    await admin(server.dataDir, "backup", file);
    assert.equal(server.milsten.services.backlog(), TWO_TRIPS.length);
  }
  await restore(dataDir, file);
  await using restored = await TestServer.start({ env: { DATA_DIR: dataDir } });
  await Promise.all([restored.drained(), server.drained()]);
  const again = await restored.logIn(owner.email);
  assert.deepEqual(await positionTimes(again, owner.imei), TWO_TRIPS.map(({ atMs }) => atMs));
  assert.deepEqual((await again.trips(owner.imei)).map((trip) => trip.distance_m), [3000, 1800]);
});

Deno.test("with the server stopped", async (t) => {
  await using folder = await tempFolder();
  const at = (...names) => join(folder.path, ...names);
  async function storeWith(name, entries) {
    await Deno.mkdir(at(name));
    using store = await openStore(at(name));
    for (const [key, value] of entries) await store.atomic().set([key], value).commit();
    return at(name);
  }
  const dataDir = await storeWith("data", [["note", "kept as it is"]]);
  const file = await admin(dataDir, "backup", at("backup"));
  const bytes = await Deno.readFile(file);

  await t.step("a backup replaces no file, and needs data and a folder to write in", async () => {
    const cases = [
      [dataDir, [file], 1, `${file} exists already; choose another name.`],
      [dataDir, [at("none", "backup")], 1, `There is no folder ${at("none")}.`],
      [
        at("none"),
        [at("new")],
        1,
        `${at("none")} holds no Milsten data; set DATA_DIR to the server's folder.`,
      ],
      [dataDir, [], 2, "Usage: deno task admin backup FILE|FOLDER"],
    ];
    for (const [DATA_DIR, args, code, message] of cases) {
      const answer = await runTask(["admin", "backup", ...args], { DATA_DIR });
      assert.deepEqual(answer, { code, stdout: "", stderr: `${message}\n` });
    }
    assert.deepEqual([readdirSync(folder.path).sort(), await Deno.readFile(file)], [
      ["backup", "data"],
      bytes,
    ]);
  });

  await t.step("a file that is not whole, or too new, is refused and leaves the folder empty", async () => {
    const repacked = (from, to) =>
      gzipSync(Buffer.from(gunzipSync(bytes).toString("latin1").replace(from, to), "latin1"));
    const flipped = (index) => bytes.with(index, bytes.at(index) ^ 1);
    const newer = await admin(
      await storeWith("newer", [["formatVersion", FORMAT + 1]]),
      "backup",
      at("next"),
    );
    const cases = [
      [bytes.subarray(0, bytes.length / 2), /is cut off/],
      [bytes.subarray(0, -4), /is cut off/],
      [new Uint8Array(), /is cut off|is not a Milsten backup/],
      [flipped(bytes.length >> 1), /is damaged/],
      [flipped(-6), /is damaged/],
      [repacked("kept as it is", "kept as it IS"), /is damaged/],
      [PICTURE, /is not a Milsten backup/],
      [gzipSync(new Uint8Array(1024)), /is not a Milsten backup/],
      [repacked('"layout": 1', '"layout": 2'), /written by a newer release/],
      [await Deno.readFile(newer), new RegExp(`has format ${FORMAT + 1}, but this release reads up to`)],
    ];
    for (const [content, message] of cases) {
      await Deno.writeFile(at("given"), content);
      await assert.rejects(restore(at("empty"), at("given")), { name: "StartupError", message });
      assert.deepEqual(readdirSync(at("empty")), ["lock"]);
    }
    await assert.rejects(restore(at("empty"), at("none")), /There is no file/);
  });

  await t.step("a folder that is in use or holds anything is left as it is", async () => {
    await Deno.mkdir(at("taken"));
    await Deno.writeTextFile(at("taken", "notes.txt"), "mine");
    await assert.rejects(restore(at("taken"), file), /is not empty/);
    using _running = await lockDataFolder(at("taken"));
    await assert.rejects(restore(at("taken"), file), /Milsten is running in/);
    assert.deepEqual(filesIn(at("taken")), ["lock", "notes.txt"]);
  });

  async function killWhen(hasBegun, DATA_DIR, args, input = new Uint8Array()) {
    const child = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", "adapters/cli/main.ts", ...args],
      cwd: ROOT,
      env: { DATA_DIR },
      stdin: "piped",
    }).spawn();
    await child.stdin.getWriter().write(input);
    await eventually(hasBegun).finally(() => child.kill("SIGKILL"));
    assert.equal((await child.status).success, false);
  }

  await t.step(
    "a backup takes the journal first; killed, it leaves no file, and the next clears up",
    async () => {
      await Deno.mkdir(at("backups"));
      {
        // The backup waits for this lock, so it cannot end, and gets to the journal only by taking that first.
        (await openKvFile(dataDir, "journal.db")).close();
        using store = new DatabaseSync(join(dataDir, "store.db"));
        store.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
        const hasJournal = () =>
          readdirSync(at("backups")).some((name) => existsSync(at("backups", name, "copy", "journal.db")));
        await killWhen(hasJournal, dataDir, ["backup", at("backups", "first")]);
      }
      assert.match(readdirSync(at("backups")).join(), /^unfinished-backup-\w+$/);
      await admin(dataDir, "backup", at("backups", "second"));
      assert.deepEqual(readdirSync(at("backups")), ["second"]);
    },
  );

  await t.step({
    name: "after a killed restore no server starts, until it has been run again",
    ignore: Deno.build.os === "windows",
    async fn() {
      const hasBegun = () => existsSync(at("new", "unfinished-restore", "store.db"));
      await killWhen(hasBegun, at("new"), ["restore", "/dev/stdin"], bytes.subarray(0, -8));
      await assert.rejects(openStore(at("new")), /A restore into .* was interrupted/);
      await restore(at("new"), file);
      using store = await openStore(at("new"));
      assert.equal((await store.get(["note"])).value, "kept as it is");
    },
  });
});
